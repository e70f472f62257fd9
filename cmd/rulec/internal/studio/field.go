package studio

import (
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

type fieldKind string

const (
	numberField fieldKind = "number"
	truthField  fieldKind = "truth"
	enumField   fieldKind = "enum"
	setField    fieldKind = "set"
	recordField fieldKind = "record"
	diceField   fieldKind = "dice"
)

// A field asks for one input, or for one field of a record.
type field struct {
	Name     string    `json:"name"`
	Label    string    `json:"label"`
	Kind     fieldKind `json:"kind"`
	Optional bool      `json:"optional"`
	Chance   bool      `json:"chance"`  // dice or cards decide it
	Initial  string    `json:"initial"` // as a rule file writes it
	Range    string    `json:"range,omitempty"`
	Choices  []choice  `json:"choices,omitempty"`
	Record   string    `json:"record,omitempty"`
	Fields   []field   `json:"fields,omitempty"`
}

func labelOf(h *model.Head, language string) string {
	label := h.Label.In(language)
	if h.Label.Unnamed && label == h.Label.Source {
		return strings.ReplaceAll(label, "_", " ")
	}
	return label
}

func fieldsOf(inputs []*model.Var, language string) []field {
	fields := []field{}
	for _, input := range inputs {
		f := field{Name: input.Name, Label: labelOf(&input.Head, language)}
		f.describe(input.Type, language)
		fields = append(fields, f)
	}
	return fields
}

func (f *field) describe(t model.Type, language string) {
	switch t := t.(type) {
	case *model.Optional:
		f.Optional = true
		f.describe(t.Elem, language)
		f.Initial = model.None{}.String()
	case *model.Number:
		f.Kind, f.Chance = numberField, t.Rolled != nil || t.Deck != nil
		f.Initial, f.Range = t.At(typical(t)).String(), t.At(t.Min).In(language)+" … "+t.At(t.Max).In(language)
	case model.BoolType:
		f.Kind, f.Initial = truthField, "false"
	case *model.Enum:
		f.Kind, f.Choices, f.Initial = enumField, choicesOf(t, language), t.Members[0].Name
	case *model.Set:
		f.Kind, f.Choices = setField, choicesOf(t.Enum, language)
	case *model.Record:
		f.Kind, f.Record, f.Fields = recordField, t.Decl.Name, fieldsOf(t.Decl.Fields, language)
	case *model.DiceType:
		f.Kind, f.Initial, f.Range = diceField, model.NewRat(t.Min, 1).String(), "2d6+1"
		if t.Min <= 1 && 6 <= t.Max {
			f.Initial = "1d6"
		}
	default: // no other type can be an input
		panic(unhandled.Case(t))
	}
}

// startAt sets the initial value, unless that is nil.
func (f *field) startAt(value model.Value) {
	if value != nil {
		f.Initial = value.String()
	}
	if record, ok := value.(*model.RecordValue); ok {
		for i := range f.Fields {
			f.Fields[i].startAt(record.Fields[i])
		}
	}
}

// typical returns a scaled value to start from: 0 for what may be a modifier, the middle of dice, and else up to 10.
func typical(t *model.Number) int64 {
	switch {
	case t.Deck != nil:
		return t.Deck.Cards[len(t.Deck.Cards)/2].Value
	case t.Totals != nil:
		return t.Totals.Runs[len(t.Totals.Runs)/2].Low
	case t.Min <= 0 && 0 <= t.Max:
		return 0
	}
	value := t.Min/2 + t.Max/2
	if t.Rolled == nil {
		value = min(value, 10*t.Den)
	}
	return max(t.Min, value-value%t.Step)
}
