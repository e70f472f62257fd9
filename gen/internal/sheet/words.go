package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words are running text in which each part has a role.
type Words []Run

// A Run is a piece of Words.
type Run struct {
	Text   string
	Role   Role
	Key    string // of the text or fixed word that it shows, if any
	Anchor string // of the card that it names
	Sign   string // of the entry in the legend that explains it
}

// A Role says how a run is set.
type Role string

// The roles.
const (
	Plain      Role = ""
	Figure     Role = "figure"     // never wraps
	Connective Role = "connective" // a fixed word inside a formula
	Open       Role = "open"       // a cell that asks or gives nothing
	Mark       Role = "mark"       // a sign from the legend
)

// noBreak keeps a sign with what follows it.
const noBreak = "\u00a0"

func plain(text string) Words { return Words{{Text: text}} }

func figure(text string) Words { return Words{{Text: text, Role: Figure}} }

func parenthesized(w Words) Words { return concat(plain("("), w, plain(")")) }

// spaced joins with spaces.
func spaced(parts ...Words) Words { return join(parts, plain(" ")) }

func labelled(label, value Words) Words { return concat(label, plain(": "), value) }

// list joins with commas, or with semicolons where an item has a comma of its own, such as 1,5.
func list(items []Words) Words {
	if slices.ContainsFunc(items, func(w Words) bool { return strings.Contains(w.String(), ",") }) {
		return join(items, plain("; "))
	}
	return join(items, plain(", "))
}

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

// isOpen reports whether the words only say that a cell asks or gives nothing.
func (w Words) isOpen() bool { return len(w) == 1 && w[0].Role == Open }

// folded returns the words as far as they tell names apart.
func (w Words) folded() string { return strings.ToLower(w.String()) }

func saysTheSame(a, b Words) bool { return a.folded() == b.folded() }

func (w Words) capitalized() Words {
	if len(w) == 0 || w[0].Text == "" {
		return w
	}
	w = slices.Clone(w)
	first, size := utf8.DecodeRuneInString(w[0].Text)
	w[0].Text = string(unicode.ToTitle(first)) + w[0].Text[size:]
	return w
}

// lines splits the words where a line ends, and leaves out empty lines.
func (w Words) lines() []Words {
	lines := []Words{nil}
	for _, run := range w {
		for i, text := range strings.Split(run.Text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			run.Text = text
			lines[len(lines)-1] = append(lines[len(lines)-1], run)
		}
	}
	return slices.DeleteFunc(lines, func(line Words) bool { return line.String() == "" })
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
