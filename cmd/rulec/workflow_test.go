package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// githubConditions holds the conditions of the manual's steps as shell.
var githubConditions = map[string]string{
	"startsWith(github.head_ref, 'translate/')":         `[ "${GITHUB_HEAD_REF%%/*}" = translate ]`,
	"${{ !startsWith(github.head_ref, 'translate/') }}": `[ "${GITHUB_HEAD_REF%%/*}" != translate ]`,
}

// scriptJob writes the shell steps of a job on GitHub or GitLab into a script.
// It knows as much of YAML as docs/ci.md uses.
func scriptJob(ts *testscript.TestScript, args []string) {
	workflow, job := strings.Split(strings.ReplaceAll(ts.ReadFile(args[0]), "\r", ""), "\n"), args[1]+":"
	script := "set -e\n"
	for _, step := range items(nested(nested(workflow, job), "script:")) {
		script += strings.TrimPrefix(step, "|\n") + "\n"
	}
	for _, step := range items(nested(nested(workflow, job), "steps:")) {
		before, run, ok := strings.Cut(step, "run: ")
		if !ok {
			continue
		}
		condition := "true"
		if written, ok := strings.CutPrefix(strings.TrimSpace(before), "if: "); ok {
			condition = githubConditions[written] // without one the script is not valid
		}
		// Each step has a shell of its own, whose status counts also after `a && b`.
		script += fmt.Sprintf("if %s; then (\n%s\n) fi\n", condition, strings.TrimPrefix(run, "|\n"))
	}
	if script == "set -e\n" {
		ts.Fatalf("%s has no steps for %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), []byte(script), 0o666))
}

// nested returns the lines that are indented below a key.
func nested(lines []string, key string) []string {
	start := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == key })
	if start < 0 {
		return nil
	}
	deeper := strings.TrimSuffix(lines[start], key) + " "
	end := start + 1
	for end < len(lines) && strings.HasPrefix(lines[end], deeper) {
		end++
	}
	return lines[start+1 : end]
}

// items returns the text of each item of a sequence.
func items(lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	indent, _, _ := strings.Cut(lines[0], "- ")
	return strings.Split("\n"+strings.Join(lines, "\n"), "\n"+indent+"- ")[1:]
}
