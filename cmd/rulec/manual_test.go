package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// section returns the text of a page from a heading to the next one.
func section(page, heading string) (string, bool) {
	_, rest, found := strings.Cut(page, "\n### "+heading+"\n")
	text, _, _ := strings.Cut(rest, "\n##")
	return text, found
}

// TestEveryCodeIsDocumented wants a wrong example and then a right one; TestDocs runs them.
func TestEveryCodeIsDocumented(t *testing.T) {
	page := readFile(t, "../../docs/diagnostics.md")
	codes := regexp.MustCompile(`Code = "(.+)"`).FindAllStringSubmatch(readFile(t, "../../dsl/diag/codes.go"), -1)
	if headings := strings.Count(page, "\n### "); headings != len(codes) {
		t.Errorf("the page has %d headings for %d codes", headings, len(codes))
	}
	for _, match := range codes {
		code := match[1]
		text, _ := section(page, code)
		blocks := blocksOf(text)
		shows := func(b block) bool {
			return b.options["error"] == code || b.language == "console" && strings.Contains(b.text, "["+code+"]")
		}
		switch wrong := slices.IndexFunc(blocks, shows); {
		case code == string(diag.InternalError): // no known rule file gives one
		case wrong < 0:
			t.Errorf("%s has no wrong example", code)
		case shows(blocks[len(blocks)-1]):
			t.Errorf("%s has no fix", code)
		}
	}
}

func TestEveryCommandIsDocumented(t *testing.T) {
	page := readFile(t, "../../docs/commands.md")
	for _, cmd := range newRootCommand(&console{}).Commands() {
		text, found := section(page, cmd.Name())
		if !found {
			t.Errorf("%s has no section", cmd.Name())
		}
		if cmd.Example == "" {
			t.Errorf("the help of %s has no example", cmd.Name())
		}
		for _, flag := range flagsOf(cmd) {
			if !strings.Contains(text, flag) {
				t.Errorf("the section on %s lacks %s", cmd.Name(), flag)
			}
		}
	}
}

func flagsOf(cmd *cobra.Command) []string {
	var flags []string
	for _, match := range regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)`).FindAllStringSubmatch(cmd.Flags().FlagUsages(), -1) {
		flags = append(flags, match[1])
	}
	return flags
}
