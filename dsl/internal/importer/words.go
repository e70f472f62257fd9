package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A member is a value of an enum made from words.
type member struct{ name, label string }

var truths = map[string]string{
	"yes": "true", "true": "true", "ano": "true", "pravda": "true", "ja": "true", "wahr": "true",
	"no": "false", "false": "false", "ne": "false", "nepravda": "false", "nein": "false", "falsch": "false",
}

// readWords makes the column a bool, or an enum with a member for each spelling but for case.
func (im *importer) readWords(t *table, c *column) {
	c.typ = "bool"
	for i, cell := range c.cells {
		c.written[i] = truths[strings.ToLower(cell.Text)]
		if c.written[i] == "" && !isBlank(cell.Text) {
			c.typ = ""
		}
	}
	if c.typ == "bool" {
		im.assume("%s is true or false", c.called())
		return
	}
	nameOf := im.openEnum(t, c)
	for i, cell := range c.cells {
		if !isBlank(cell.Text) {
			c.written[i] = nameOf(cell.Text)
		}
	}
	c.typ = c.enum
	im.assume("%s is the enum %s, with %s", c.called(), c.enum, phrase.Count(len(c.members), "member"))
}

// openEnum gives a column an enum, and returns a function that finds or adds the member for a label.
func (im *importer) openEnum(t *table, c *column) (nameOf func(label string) string) {
	c.enum = im.names.enum(t.name, c.name)
	names := map[string]string{}
	return func(label string) string {
		spelling := strings.ToLower(label)
		if names[spelling] == "" {
			names[spelling] = im.names.member(c.enum, c.name, label)
			c.members = append(c.members, member{name: names[spelling], label: label})
		}
		return names[spelling]
	}
}

// readWordResults makes a set of lists, an enum of names, and text of all else, so that no figure becomes a name.
func (im *importer) readWordResults(t *table, c *column, rs readings) {
	if lists := listsOf(c); lists != nil {
		im.writeSets(t, c, lists)
		return
	}
	withDigits := 0
	for i, cell := range c.cells {
		if printed.HasDigit(cell.Text) {
			withDigits++
		}
		if rs[i].kind == signs || rs[i].kind == words && (!isName(cell.Text) || 2*withDigits > len(c.cells)) {
			hint := ""
			if rs[i].kind == signs && im.isFigure(cell.Text) {
				hint = "; if it is a condition, raise `--conditions`"
			}
			im.assume("%s is text, as %s is neither one figure nor a name%s", c.called(), phrase.Quote(cell.Text), hint)
			c.writeText()
			return
		}
	}
	im.readWords(t, c)
	c.writeNone()
}

// notInName finds a digit that is no mere number at the end of a name, as in `Pro 2`, and the end of a sentence.
var notInName = lazy.Regexp(`^\PL*\d|\d\D|[-+−–×/]\d|[.!?] \pL|\S+ \S+ \S+[.!?]$`)

func isName(text string) bool {
	const mostWords = 5
	isShort := strings.Count(text, " ") < mostWords
	return isShort && !notInName().MatchString(text) && strings.ContainsFunc(text, unicode.IsLetter)
}

var itemSeparator = lazy.Regexp(`[,;] ?`)

// listsOf returns the items of each cell, if the cells are lists of names that share some.
func listsOf(c *column) [][]string {
	const mostMembers = 64
	lists := make([][]string, len(c.cells))
	firstSeenIn, shares := map[string]string{}, false
	for i, cell := range c.cells {
		if isBlank(cell.Text) || strings.EqualFold(cell.Text, "none") {
			continue
		}
		lists[i] = itemSeparator().Split(cell.Text, -1)
		for _, item := range lists[i] {
			isCut := strings.Count(item, "(") != strings.Count(item, ")")
			if !isName(item) || printed.HasDigit(item) || isCut || joinsItems().MatchString(item) {
				return nil
			}
			item, list := strings.ToLower(item), strings.ToLower(cell.Text)
			firstSeenIn[item] = cmp.Or(firstSeenIn[item], list)
			shares = shares || firstSeenIn[item] != list
		}
	}
	if !shares || areInverted(lists) || len(firstSeenIn) > mostMembers {
		return nil
	}
	return lists
}

// areInverted reports whether lists could be names such as `Bee, giant`: with a capital, and a second part
// that never stands alone.
func areInverted(lists [][]string) bool {
	alone := map[string]bool{}
	for _, list := range lists {
		if len(list) == 1 {
			alone[strings.ToLower(list[0])] = true
		}
	}
	return !slices.ContainsFunc(lists, func(list []string) bool {
		if len(list) != 2 {
			return len(list) > 2
		}
		return alone[strings.ToLower(list[1])] || list[0] == strings.ToLower(list[0])
	})
}

// joinsItems finds the words that make a sentence or a choice of a list.
var joinsItems = lazy.Regexp(`(?i)^(?:and|but|then|a|ale|und|aber) |(?:^| )(?:or|nebo|oder) `)

func (im *importer) writeSets(t *table, c *column, lists [][]string) {
	nameOf := im.openEnum(t, c)
	for i, list := range lists {
		var names []string
		for _, item := range list {
			if name := nameOf(item); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		c.written[i] = "[" + strings.Join(names, ", ") + "]"
	}
	c.typ = "set of " + c.enum
	const format = "%s holds lists, and is a set of the enum %s, with %s; `--text %s` keeps the column as printed"
	im.assume(format, c.called(), c.enum, phrase.Count(len(c.members), "member"), c.letter)
}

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
	if has(ticks) {
		yes = ticks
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
