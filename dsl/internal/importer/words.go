package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A member is a value of an enum made from words.
type member struct{ name, label string }

var truths = map[string]string{
	"yes": "true", "true": "true", "ano": "true", "pravda": "true", "ja": "true", "wahr": "true",
	"no": "false", "false": "false", "ne": "false", "nepravda": "false", "nein": "false", "falsch": "false",
}

// readWords makes the column a bool, or an enum with a member for each name.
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
	im.readNames(t, c)
}

func (im *importer) readNames(t *table, c *column) {
	nameOf := im.enumFor(t, c)
	for i, cell := range c.cells {
		c.written[i] = ""
		if !isBlank(cell.Text) {
			c.written[i] = nameOf(cell.Text)
		}
	}
	c.typ = c.enum
	if c.members != nil {
		im.assume("%s is the enum %s, with %s", c.called(), c.enum, phrase.Count(len(c.members), "member"))
	}
}

// enumFor lets a result share the enum of an earlier one that has most of its names, so that rules can compare them.
// A condition has its own, as each of its members needs a row.
func (im *importer) enumFor(t *table, c *column) (nameOf func(label string) string) {
	if slices.Contains(t.inputs(), c) {
		return im.openEnum(t, c)
	}
	labels := map[string]bool{}
	for _, cell := range withoutBlanks(c.cells) {
		labels[cell.Text] = true
	}
	for _, earlier := range im.enums {
		shared := 0
		for _, m := range earlier.members {
			if labels[m.label] {
				shared++
			}
		}
		fewer, more := min(len(labels), len(earlier.members)), max(len(labels), len(earlier.members))
		if shared > 0 && (2*shared >= more || shared == fewer) {
			im.assume("%s shares the enum %s, which has most of its names", c.called(), earlier.enum)
			c.enum = earlier.enum
			return earlier.nameOf
		}
	}
	c.nameOf, im.enums = im.openEnum(t, c), append(im.enums, c)
	return c.nameOf
}

// openEnum gives a column an enum, and returns a function that finds or adds the member for a label.
func (im *importer) openEnum(t *table, c *column) (nameOf func(label string) string) {
	c.enum = im.names.enum(t.name, c.name)
	names := map[string]string{}
	return func(label string) string {
		spelling := label // `Dr` and `DR` are two results of a battle, and `m` and `M` two units
		if utf8.RuneCountInString(label[strings.LastIndex(label, " ")+1:]) > 2 {
			spelling = strings.ToLower(label)
		}
		if names[spelling] == "" {
			names[spelling] = im.names.member(c.enum, c.name, label)
			c.members = append(c.members, member{name: names[spelling], label: label})
		}
		return names[spelling]
	}
}

// readWordResults makes a set of lists or an enum of names, and reports whether the column holds either.
func (im *importer) readWordResults(t *table, c *column, rs readings) bool {
	if lists := listsOf(c); lists != nil {
		im.writeSets(t, c, lists)
		return true
	}
	if c.firstNoName(rs) >= 0 {
		return false
	}
	im.readWords(t, c)
	c.writeNone()
	return true
}

// firstNoName returns the first row that keeps a column from being an enum, so that no figure becomes a name; or -1.
func (c *column) firstNoName(rs readings) int {
	withDigits := 0
	for i, cell := range c.cells {
		if printed.HasDigit(cell.Text) {
			withDigits++
		}
		if rs[i].kind == signs || rs[i].kind == words && (!isName(cell.Text) || 2*withDigits > len(c.cells)) {
			return i
		}
	}
	return -1
}

// notInName finds a digit that is no mere number at the end of a name, as in `Pro 2`, and the end of a sentence.
var notInName = lazy.Regexp(`^\PL*\d|\d\D|[-+−–×/]\d|[.!?] \pL|\S+ \S+ \S+[.!?]$`)

func isName(text string) bool {
	const mostWords = 5
	isShort := strings.Count(text, " ") < mostWords
	return isShort && !notInName().MatchString(text) && strings.ContainsFunc(text, unicode.IsLetter)
}
