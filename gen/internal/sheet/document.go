// Package sheet makes the printed reference sheet of a rule set. Compose puts
// the model into players' words, as a Document that knows no markup; HTML and
// Markdown only lay that out, and escape every word of it.
package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Document is a whole sheet in one language.
type Document struct {
	Title, Language string
	Sections        []*Section
}

// A Section is a heading and what follows it. What comes before the first heading has no Title.
type Section struct {
	Title  string
	Blocks []Block
}

// A Block is either a run of constants or a card.
type Block struct {
	Facts []Fact
	Card  *Card
}

// A Fact is a constant. A rule that is only words may have no Label.
type Fact struct {
	Label string
	Value Words
	Prose bool // set as running text, not as a figure at the margin
}

// A Card is a rule, a table or a deck.
type Card struct {
	Anchor, Title string
	Explanation   []string // the author's words in place of Definitions; several are numbered steps
	Remarks       []Words  // the dice that it takes, and what it requires
	Definitions   []Definition
	Advice        string // how to read the table
	Table         *Table
}

// A Definition is a step on the way, or a result. The only one of a card has no Label: the title serves.
type Definition struct {
	Label  string
	Lines  []Line
	Result bool
}

// A Line is a case of a choice, or a term of a long sum or condition.
type Line struct {
	Lead  Words // the operator that joins it to the line above
	Words Words
}

// A Table has Conditions columns of conditions, then those of results.
type Table struct {
	Across     Words // what the result columns of a grid are values of
	Header     []Words
	Conditions int
	CaseHeader Words // heads the Case of the rows
	Rows       []Row
}

// A Row is a line of a table.
type Row struct {
	Cells []Words
	Case  Words // all its conditions in one phrase, where the table has a column of free conditions
	Note  string
}

// Words are running text in which each part has a role.
type Words []Run

// A Run is a piece of Words.
type Run struct {
	Text   string
	Role   Role
	Anchor string // of the card that it names
}

// A Role says how a run is set.
type Role string

// The roles.
const (
	Plain      Role = ""
	Figure     Role = "figure"     // never wraps
	Connective Role = "connective" // a fixed word inside a formula
	Open       Role = "open"       // a cell that asks or gives nothing
)

func plain(text string) Words { return Words{{Text: text}} }

func concat(parts ...Words) Words { return slices.Concat(parts...) }

func join(parts []Words, separator Words) Words {
	var joined Words
	for i, part := range parts {
		if i > 0 {
			joined = append(joined, separator...)
		}
		joined = append(joined, part...)
	}
	return joined
}

// String returns the words without their roles.
func (w Words) String() string {
	var text strings.Builder
	for _, run := range w {
		text.WriteString(run.Text)
	}
	return text.String()
}

func (w Words) length() int { return utf8.RuneCountInString(w.String()) }

// IsOpen reports whether the words only say that a cell asks or gives nothing.
func (w Words) IsOpen() bool { return len(w) == 1 && w[0].Role == Open }

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// nameAsWords turns `left_arm` into "left arm" and `DamageType` into "Damage type".
func nameAsWords(name string) string {
	runes := []rune(name)
	var words []rune
	for i, r := range runes {
		switch {
		case r == '_':
			r = ' '
		case unicode.IsUpper(r) && i > 0 && unicode.IsLower(runes[i-1]):
			words = append(words, ' ')
			if i+1 < len(runes) && unicode.IsLower(runes[i+1]) {
				r = unicode.ToLower(r)
			}
		}
		words = append(words, r)
	}
	return strings.Join(strings.Fields(string(words)), " ")
}
