package importer

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

const (
	ticks   = "✓✔☑✅√●•■"
	crosses = "✗✘✕❌☐○□"
	exes    = "xX×" // a tick, unless there are real ones
)

// readTicks makes a bool of a column of ticks, and reports whether it is one.
func (im *importer) readTicks(c *column) bool {
	markOf := func(cell spreadsheet.Cell) string { return strings.TrimRight(cell.Text, "\ufe0e\ufe0f") }
	has := func(marks string) bool {
		return slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool { return isOneOf(markOf(cell), marks) })
	}
	isOther := func(cell spreadsheet.Cell) bool {
		return !isBlank(cell.Text) && !isOneOf(markOf(cell), ticks+crosses+exes)
	}
	if slices.ContainsFunc(c.cells, isOther) || !has(ticks+exes) {
		return false
	}
	yes := exes
	for _, tick := range ticks {
		if has(string(tick)) && yes != exes {
			return false // two kinds of tick say two things
		} else if has(string(tick)) {
			yes = string(tick)
		}
	}
	for i, cell := range c.cells {
		c.written[i] = strconv.FormatBool(isOneOf(markOf(cell), yes))
	}
	c.typ = "bool"
	im.assume("%s is true where it is ticked, and else false", c.called())
	return true
}

func isOneOf(text, marks string) bool {
	return utf8.RuneCountInString(text) == 1 && strings.Contains(marks, text)
}
