package model

import (
	"strings"

	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Wording is a message in one language. Its constants are filled in, so only its inputs are left to decide.
type Wording struct {
	// Language chooses plural forms and the decimal mark. It is that of the
	// source where the message has no current translation.
	Language string
	Die      string // the letter for dice
	Parts    []Part
}

// A PartKind says what a part of a wording does.
type PartKind int

// The kinds of part.
const (
	PartWords  PartKind = iota
	PartValue           // shows a number as Rat.In does, dice as DiceValue.Spell does, or a name as it is
	PartLabel           // shows one of Labels
	PartPlural          // chooses a branch by a number
	PartSelect          // chooses a branch by a member or a truth value
)

// A Part is a piece of a wording.
type Part struct {
	Kind  PartKind
	Words string
	Input int // the index in the message's Params, for all kinds but PartWords
	// Labels holds the words for each key: a member's Index, or 0 for false and 1
	// for true. They are in the form that the wording asks for.
	Labels []string
	// Branches are tried in order. The last one is taken whatever it asks.
	Branches []Branch
}

// A Branch is one case of a plural or a select.
type Branch struct {
	Number   *Rat   // of a plural: exactly this number; else nil
	Category string // of a plural without Number: "zero", "one", "two", "few", "many" or "other"
	Key      int    // of a select, as for Part.Labels
	Parts    []Part
}

// In returns the message in one of RuleSet.Languages. There is one argument for
// each of Params, and of its type; a `name` is a Text whose Source holds it.
func (m *Message) In(language string, args ...Value) string {
	w := m.Text.Wordings[language]
	if w == nil {
		w = m.Text.Wordings[m.Text.Language]
	}
	var out strings.Builder
	w.write(&out, w.Parts, args)
	return out.String()
}

func (w *Wording) write(out *strings.Builder, parts []Part, args []Value) {
	for _, p := range parts {
		switch p.Kind {
		case PartWords:
			out.WriteString(p.Words)
		case PartValue:
			out.WriteString(w.spell(args[p.Input]))
		case PartLabel:
			out.WriteString(p.Labels[keyOf(args[p.Input])])
		case PartPlural:
			n := args[p.Input].(Rat)
			category := string(cldr.PluralOf(w.Language).Category(cldr.Decimal(n.Big())))
			fits := func(b Branch) bool { return b.Category == category || b.Number != nil && *b.Number == n }
			w.write(out, p.choose(fits), args)
		case PartSelect:
			w.write(out, p.choose(func(b Branch) bool { return b.Key == keyOf(args[p.Input]) }), args)
		default:
			panic(unhandled.Case(p.Kind))
		}
	}
}

func (p Part) choose(fits func(Branch) bool) []Part {
	for _, b := range p.Branches {
		if fits(b) {
			return b.Parts
		}
	}
	return p.Branches[len(p.Branches)-1].Parts
}

func (w *Wording) spell(v Value) string {
	switch v := v.(type) {
	case Rat:
		return v.In(w.Language)
	case *DiceValue:
		return v.Spell(w.Die)
	case *Text:
		return v.Source
	default:
		panic(unhandled.Case(v))
	}
}

func keyOf(v Value) int {
	if member, ok := v.(*Member); ok {
		return member.Index
	}
	if v.(Bool) {
		return 1
	}
	return 0
}
