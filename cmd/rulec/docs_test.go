package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// TestDocs runs the examples of the manual. Each page has a scratch folder
// with a copy of rulesets/, and the first line of a fenced block says what to do:
//
//	rules             must pass `check --advice` without a diagnostic; a `ruleset` line is added if it has none
//	rules error=CODE  must give diagnostics, all with that code
//	rules continued   is appended to the rules block before it
//	LANG file=PATH    is written to PATH, for the blocks after it
//	po entry          is appended to the last PO file written, and its rule set is checked; takes error= too
//	console           each `$ rulec …` must print the lines below it, where `...` stands for any lines
//
// A rules block with file= alone is only written, as it may be one file of several.
func TestDocs(t *testing.T) {
	for _, path := range manualPages(t) {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "../../"), func(t *testing.T) {
			t.Parallel()
			runPage(t, path)
		})
	}
}

func manualPages(t *testing.T) []string {
	t.Helper()
	var pages []string
	for _, pattern := range []string{"README.md", "docs/*.md", "rulesets/*/README.md"} {
		found, err := filepath.Glob("../../" + pattern)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, found...)
	}
	return pages
}

// A block is a fenced block of a page.
type block struct {
	line     int
	language string
	options  map[string]string
	text     string
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

var fenceLine = regexp.MustCompile("^( *)(```+)(.*)")

func blocksOf(page string) []block {
	var blocks []block
	lines := strings.Split(page, "\n")
	for i := 0; i < len(lines); i++ {
		fence := fenceLine.FindStringSubmatch(lines[i])
		if fence == nil {
			continue
		}
		language, options, _ := strings.Cut(fence[3], " ")
		b := block{line: i + 1, language: language, options: map[string]string{}}
		for _, option := range strings.Fields(options) {
			name, value, _ := strings.Cut(option, "=")
			b.options[name] = value
		}
		for i++; i < len(lines) && strings.TrimSpace(lines[i]) != fence[2]; i++ {
			b.text += strings.TrimPrefix(lines[i], fence[1]) + "\n"
		}
		blocks = append(blocks, b)
	}
	return blocks
}

var rulesetLine = regexp.MustCompile(`(?m)^ruleset `)

func runPage(t *testing.T, path string) {
	dir := t.TempDir()
	if _, err := os.Stat("../../rulesets"); err == nil {
		if err := copyTree(filepath.FromSlash("../../rulesets"), filepath.Join(dir, "rulesets")); err != nil {
			t.Fatal(err)
		}
	}
	previous := ""   // the last rules that were right
	var locale block // the last PO file
	for _, b := range blocksOf(readFile(t, path)) {
		if _, ok := b.options["continued"]; ok {
			b.text = previous + "\n" + b.text
		}
		file, code := b.options["file"], diag.Code(b.options["error"])
		if file != "" {
			writeFile(t, filepath.Join(dir, file), b.text)
		}
		switch _, entry := b.options["entry"]; {
		case b.language == "po" && file != "":
			locale = b
		case b.language == "po" && entry:
			path := filepath.Join(dir, locale.options["file"])
			writeFile(t, path, locale.text+"\n"+b.text)
			wantDiagnostics(t, filepath.Join(path, "..", ".."), b, code)
		case b.language == "console":
			runSession(t, dir, b)
		case b.language == "rules" && (file == "" || code != ""):
			checkRules(t, b, code)
		}
		if b.language == "rules" && code == "" {
			previous = b.text
		}
	}
}

// rulec runs the command in dir, and returns stdout and stderr as a terminal shows them.
func rulec(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("rulec", args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if exit := new(exec.ExitError); err != nil && !errors.As(err, &exit) {
		t.Fatal(err)
	}
	return string(out)
}

func checkRules(t *testing.T, b block, want diag.Code) {
	dir := t.TempDir()
	if !rulesetLine.MatchString(b.text) {
		b.text = "ruleset example language en\n" + b.text
	}
	writeFile(t, filepath.Join(dir, "example.rules"), b.text)
	wantDiagnostics(t, dir, b, want)
}

// wantDiagnostics checks that the rule set in dir has diagnostics with one code only, or none for "".
func wantDiagnostics(t *testing.T, dir string, b block, want diag.Code) {
	var report struct{ Diagnostics []struct{ Code diag.Code } }
	err := json.Unmarshal([]byte(rulec(t, dir, "check", "--advice", "--format", "json", ".")), &report)
	right := err == nil && (want == "") == (len(report.Diagnostics) == 0)
	for _, d := range report.Diagnostics {
		right = right && d.Code == want
	}
	if !right {
		t.Errorf("line %d: want the diagnostics [%s], got\n%s", b.line, want, rulec(t, dir, "check", "--advice", "."))
	}
}

var shellWord = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(#.*)|(\S+)`)

func runSession(t *testing.T, dir string, b block) {
	steps := strings.Split("\n"+b.text, "\n$ ")
	if steps[0] != "" {
		t.Errorf("line %d: a console block opens with `$ rulec`", b.line)
	}
	for _, step := range steps[1:] {
		line, want, _ := strings.Cut(step, "\n")
		var words []string
		for _, word := range shellWord.FindAllStringSubmatch(line, -1) {
			if word[3] == "" {
				words = append(words, word[1]+word[2]+word[4])
			}
		}
		if words[0] != "rulec" {
			t.Errorf("line %d: only rulec can be run; put `%s` in an sh block", b.line, line)
			continue
		}
		target := ""
		if n := len(words); n > 2 && words[n-2] == ">" {
			words, target = words[:n-2], words[n-1]
		}
		got := ""
		if target == "" {
			got = rulec(t, dir, words[1:]...)
		} else {
			got = redirected(t, dir, words[1:], target)
		}
		if !matches(linesOf(want), linesOf(got)) {
			t.Errorf("line %d: $ %s\nprinted\n%s\nbut the page says\n%s", b.line, line, got, want)
		}
	}
}

// redirected runs `rulec ARGS > target`, and returns stderr.
func redirected(t *testing.T, dir string, args []string, target string) string {
	var stderr strings.Builder
	cmd := exec.Command("rulec", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	stdout, _ := cmd.Output() // a failure shows on stderr
	writeFile(t, filepath.Join(dir, target), string(stdout))
	return stderr.String()
}

// linesOf drops what a page cannot show: spaces at the end of a line, and empty lines at the end.
func linesOf(text string) []string {
	var lines []string
	if text = strings.TrimRight(text, "\n "); text != "" {
		for _, line := range strings.Split(text, "\n") {
			lines = append(lines, filepath.ToSlash(strings.TrimRight(line, " ")))
		}
	}
	return lines
}

func matches(want, got []string) bool {
	switch {
	case len(want) == 0:
		return len(got) == 0
	case strings.TrimSpace(want[0]) == "...":
		return matches(want[1:], got) || len(got) > 0 && matches(want, got[1:])
	}
	return len(got) > 0 && want[0] == got[0] && matches(want[1:], got[1:])
}

func TestMatches(t *testing.T) {
	for want, same := range map[string]bool{
		"a\nb\nc": true, "...": true, "a\n...": true, "...\nb\n...": true, "a\n...\nb\nc": true,
		"": false, "a\nb": false, "a\nb\nc\nd": false, "...\nb": false, "c\n...": false,
	} {
		if matches(linesOf(want), linesOf("a\nb\nc\n")) != same {
			t.Errorf("%q against a, b, c: want %t", want, same)
		}
	}
}
