package compat

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// testCommands runs each `$` line of commands.txt. The indented lines below it
// are what a script could rely on with the release; a later rulec may add to them.
func (c corpus) testCommands(t *testing.T) {
	const path = "testdata/commands.txt"
	var recorded strings.Builder
	for _, step := range strings.Split(read(t, path), "$ ")[1:] {
		lines := strings.Split(strings.TrimSpace(step), "\n\t")
		result := c.run(t, strings.Fields(lines[0])...)
		facts := result.facts()
		fmt.Fprintf(&recorded, "$ %s\n\t%s\n", lines[0], strings.Join(facts, "\n\t"))

		lost := slices.DeleteFunc(lines[1:], func(fact string) bool { return slices.Contains(facts, fact) })
		if *record == "" && (len(lines) == 1 || len(lost) > 0) {
			t.Errorf("rulec %s: lost %q, and printed\n%.2000s%.2000s", lines[0], lost, result.stdout, result.stderr)
		}
	}
	if *record != "" {
		write(t, path, recorded.String())
	}
}

type result struct {
	args           []string
	status         int
	stdout, stderr string
}

func (c corpus) run(t *testing.T, args ...string) result {
	var stdout, stderr strings.Builder
	cmd := exec.Command(c.rulec, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.dir, &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{args, cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// stableText matches a flag in a help text, the head of a diagnostic, and that of an annotation.
var stableText = regexp.MustCompile(`(?m)^ +(-\w, )?--[\w-]+ |(error|warning)\[[a-z-]+\]|^::\w+ [^:]+::`)

// facts leaves out all wording.
func (r result) facts() []string {
	var facts []string
	switch {
	case json.Valid([]byte(r.stdout)) && slices.Contains(r.args, "--format"):
		facts = jsonFacts("", []byte(r.stdout))
	case r.args[0] == "eval" && r.status == 0 && !slices.Contains(r.args, "--help"):
		lines := strings.Split(strings.TrimSpace(r.stdout), "\n")
		facts = []string{"prints " + lines[len(lines)-1]}
	default:
		for _, match := range stableText.FindAllString(r.stdout+r.stderr, -1) {
			facts = append(facts, strings.TrimSpace(match))
		}
	}
	slices.Sort(facts)
	return append([]string{fmt.Sprint("status ", r.status)}, slices.Compact(facts)...)
}

// stableKeys matches the paths whose values programs act on. Of any other only the type counts.
var stableKeys = regexp.MustCompile(`\.(code|severity|kind|name|language|breaking|probability|mean|file|path|uri|` +
	`check_name|fingerprint|finding/v1|ruleId|level|columnKind)$|\.(value|given)\b|^\.version$`)

// jsonFacts returns a line for each leaf of a document.
func jsonFacts(path string, value json.RawMessage) (facts []string) {
	var object map[string]json.RawMessage
	var array []json.RawMessage
	switch {
	case json.Unmarshal(value, &object) == nil && len(object) > 0:
		for key, member := range object {
			facts = append(facts, jsonFacts(path+"."+key, member)...)
		}
		return facts
	case json.Unmarshal(value, &array) == nil && len(array) > 0:
		for _, element := range array {
			facts = append(facts, jsonFacts(path+"[]", element)...)
		}
		return facts
	case stableKeys.MatchString(path) || !strings.ContainsRune(`"-0123456789`, rune(value[0])):
		return []string{path + " = " + strings.TrimSpace(string(value))}
	case value[0] == '"':
		return []string{path + " is a string"}
	}
	return []string{path + " is a number"}
}
