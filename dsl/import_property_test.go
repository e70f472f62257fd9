package dsl_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/dsl"
)

// cellSlots are the pieces of a printed cell, in their order. No two choices for a slot mean the same.
var cellSlots = [][]string{
	{"", "+", "-", "×", "~", "<", "over ", "up to ", "$", "AC "},
	{"2", "3", "12", "1.5", "1/4", "1d6", "2d6"},
	{"", "/20", "/30", "-20", " x 20", "+20", " or 20", " by 20", ", 20 cp"},
	{"", "+", "%", "'", " gp", " sp", " wood", " wool", " m", " M", " per day", "/day", " or less"},
	{"", "*", " (at night)", " (60)"},
}

// drawColumn returns cells that differ little, as those are the likeliest to be taken for one another.
func drawColumn(t *rapid.T) (cells []string) {
	pieces := make([]string, len(cellSlots))
	pieces[1] = cellSlots[1][0]
	for range rapid.IntRange(2, 5).Draw(t, "rows") {
		for range rapid.IntRange(1, 2).Draw(t, "changes") {
			slot := rapid.IntRange(0, len(pieces)-1).Draw(t, "slot")
			pieces[slot] = rapid.SampledFrom(cellSlots[slot]).Draw(t, "piece")
		}
		if pieces[0] == "over " && pieces[3] == "+" { // both say the same
			pieces[3] = ""
		}
		cells = append(cells, strings.Join(pieces, ""))
	}
	return cells
}

// importColumn returns the rule file for a column of results, and each row's values without its note.
func importColumn(cells []string, language string) (rules string, values []string) {
	page := "|Key|Value|\n|-|-|\n"
	escapes := strings.NewReplacer("|", `\|`, "*", `\*`, "<", `\<`)
	for i, cell := range cells {
		page += fmt.Sprintf("|%d|%s|\n", i+1, escapes.Replace(cell))
	}
	got, _ := dsl.Import("page.md", []byte(page), dsl.ImportOptions{Language: language})
	for _, row := range importedRow.FindAllStringSubmatch(string(got.Rules), -1) {
		values = append(values, strings.Join(strings.Fields(plusSign.ReplaceAllString(row[1], " ")), " "))
	}
	return string(got.Rules), values
}

var (
	importedRow = regexp.MustCompile(`(?m)^ +\| \d+ +\|\|(.*)\|`)
	plusSign    = regexp.MustCompile(` \+`) // +2 and 2 are one value
	remark      = regexp.MustCompile(`(?:\*| \(.*\))$`)
	wordOrWhole = regexp.MustCompile(`\pL{2,}|\d+`)
	// joiners give the figures their fields, and so need not be kept.
	joiners = []string{"or", "by", "up", "to", "less"}
)

func TestImportKeepsDifferentCellsApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cells := drawColumn(t)
		rules, values := importColumn(cells, "en")
		if rules == "" {
			return
		}
		if len(values) != len(cells) {
			t.Fatalf("%q became\n%s", cells, rules)
		}
		for i, value := range values {
			first := slices.Index(values, value)
			if remark.ReplaceAllString(cells[first], "") != remark.ReplaceAllString(cells[i], "") {
				t.Fatalf("%q and %q are the same in\n%s", cells[first], cells[i], rules)
			}
		}
	})
}

func TestImportKeepsEveryWordAndFigure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cells := drawColumn(t)
		rules, _ := importColumn(cells, "en")
		kept := wordOrWhole.FindAllString(rules, -1)
		for _, token := range wordOrWhole.FindAllString(strings.Join(cells, " "), -1) {
			if rules != "" && !slices.Contains(kept, token) && !slices.Contains(joiners, token) {
				t.Fatalf("%q of %q is not in\n%s", token, cells, rules)
			}
		}
	})
}
