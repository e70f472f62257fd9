// Package message reads the ICU MessageFormat subset in which texts are
// written: words, `{name}`, `{name, plural, one {# turn} other {# turns}}`,
// `{name, select, head {…} other {…}}`, and rulec's own `{name, form, gen}`.
// It renders a message for a language, and holds each plural form of a
// translation against its source.
package message

import (
	"cmp"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// A Message is a parsed text.
type Message []Part

// A Kind says whether a part chooses between branches, and how.
type Kind int

// The kinds of part.
const (
	Plain Kind = iota
	Plural
	Select
)

// A Part is plain words or a placeholder.
type Part struct {
	Kind     Kind
	Words    string
	Name     string // of the constant or input; empty for plain words. `#` has that of its plural
	Form     string // of a label, where one is asked for
	Branches []Branch
}

// A Branch is one form of a plural, or one case of a select.
type Branch struct {
	Form   string     // a CLDR category, `=` and a number as Rat.String writes it, or the name of a choice
	Number *model.Rat // the one after `=`
	Words  Message
}

// Other is the Form of the branch that is taken where no other fits.
const Other = string(cldr.Other)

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

// Names returns the constants and inputs that the message names, each once, in order.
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

// A Context gives a message its language and the values that choose its branches.
type Context struct {
	Language string
	Value    func(name string) model.Value // nil for a number that is not known
}

// Has reports whether the part has a branch of that name.
func (p Part) Has(form string) bool { return p.branch(form) != nil }

func (p Part) branch(form string) *Branch {
	for i := range p.Branches {
		if p.Branches[i].Form == form {
			return &p.Branches[i]
		}
	}
	return nil
}

// Chosen returns the branch of a plural or a select that readers see.
func (p Part) Chosen(c Context) *Branch {
	var fitting *Branch
	v := c.Value(p.Name)
	if n, isNumber := v.(model.Rat); isNumber {
		fitting = cmp.Or(p.branch("="+n.String()), p.branch(GrammarOf(c.Language).formOf(n)))
	} else if v != nil {
		fitting = p.branch(v.String())
	}
	return cmp.Or(fitting, p.branch(Other), &p.Branches[len(p.Branches)-1])
}

// choose returns the message with each choice replaced by the branch that readers see.
func (m Message) choose(c Context) Message {
	var flat Message
	for _, p := range m {
		if p.Branches == nil {
			flat = append(flat, p)
		} else {
			flat = append(flat, p.Chosen(c).Words.choose(c)...)
		}
	}
	return flat
}

// Render returns the message as readers see it. value gives the words for a placeholder.
func (m Message) Render(c Context, value func(Part) string) string {
	var out strings.Builder
	for _, p := range m.choose(c) {
		out.WriteString(p.Words)
		if p.Name != "" {
			out.WriteString(value(p))
		}
	}
	return out.String()
}
