// Package message reads the ICU MessageFormat subset in which texts are
// written: words, `{name}` and `{name, plural, one {# turn} other {# turns}}`.
// It renders a message for a language, and holds each plural form of a
// translation against its source.
package message

import (
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// A Message is a parsed text.
type Message []Part

// A Part is plain words or a placeholder.
type Part struct {
	Words    string
	Name     string   // of the constant; empty for plain words. `#` has that of its plural
	Branches []Branch // of a plural
}

// A Branch is one form of a plural.
type Branch struct {
	Form  string // a CLDR category, or `=` and a number as Rat.String writes it
	Words Message
}

// Walk calls visit for each placeholder, also inside every branch.
func (m Message) Walk(visit func(Part)) {
	for _, p := range m {
		if p.Name != "" {
			visit(p)
		}
		for _, b := range p.Branches {
			b.Words.Walk(visit)
		}
	}
}

// Names returns the constants that the message names, each once, in order.
func (m Message) Names() []string {
	var names []string
	seen := map[string]bool{}
	m.Walk(func(p Part) {
		if !seen[p.Name] {
			seen[p.Name] = true
			names = append(names, p.Name)
		}
	})
	return names
}

// A Context gives a message its language and the values that choose plural forms.
type Context struct {
	Language string
	Number   func(name string) model.Rat
}

// choose returns the message with each plural replaced by the form that readers see.
func (m Message) choose(c Context) Message {
	var flat Message
	for _, p := range m {
		if p.Branches == nil {
			flat = append(flat, p)
		} else {
			flat = append(flat, p.branchFor(c.Language, c.Number(p.Name)).Words.choose(c)...)
		}
	}
	return flat
}

// Render returns the message as readers see it. value gives the words for a placeholder.
func (m Message) Render(c Context, value func(name string) string) string {
	var out strings.Builder
	for _, p := range m.choose(c) {
		out.WriteString(p.Words)
		if p.Name != "" {
			out.WriteString(value(p.Name))
		}
	}
	return out.String()
}
