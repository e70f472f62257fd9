package eval

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A Fault is the reason why an evaluation has no result.
type Fault struct {
	Code diag.Code
	In   *model.Func // the function at fault; nil for the caller from outside
	At   model.Expr  // nil for a gap, an overlap, or a call from outside

	Misfit  *Misfit        // of a conversion
	Require *model.Require // that a call broke
	Read    []Reading      // by its condition
}

// A Reading is a name or field and the value that it had.
type Reading struct {
	Expr  model.Expr
	Value model.Value
}

// readings returns the names and fields in e that have a value now.
func (ev *Evaluator) readings(root model.Expr) (read []Reading) {
	walk.Expr(root, func(e model.Expr) bool {
		value := ev.peek(e)
		if value != nil {
			read = append(read, Reading{e, value})
		}
		return value == nil
	})
	return read
}

func (ev *Evaluator) peek(e model.Expr) model.Value {
	switch e := e.(type) {
	case *model.Ref:
		return ev.values[e.Var]
	case *model.Select:
		if record, ok := ev.peek(e.X).(*model.RecordValue); ok {
			return record.Fields[e.Index]
		}
	case *model.Literal, *model.Convert, *model.Operation, *model.If, *model.Call, *model.Compose,
		*model.With, *model.Comprehension:
	}
	return nil
}

// A Misfit is the part of a value that a type does not allow.
type Misfit struct {
	Path  string // such as ".wound.damage"; empty for the value itself
	Value model.Value
	Want  model.Type
}

// Code returns the kind of fault that the misfit is.
func (m *Misfit) Code() diag.Code {
	if m.Value == (model.None{}) {
		return diag.MaybeNone
	}
	want, isNumber := m.Want.(*model.Number)
	value, isRat := m.Value.(model.Rat)
	if !isNumber || !isRat || want.Kind == model.Bounded || want.Den%value.Den() != 0 {
		return diag.OutOfRange
	}
	return diag.Overflow
}

// Fit returns nil where v is a value of type t.
func Fit(v model.Value, t model.Type) *Misfit { return fit(v, t, false) }

// FitInput is Fit for a value from outside the rules, whose dice must keep to the limits on inputs.
func FitInput(v model.Value, t model.Type) *Misfit { return fit(v, t, true) }

func fit(v model.Value, t model.Type, input bool) *Misfit {
	fits := false
	switch t := t.(type) {
	case model.BoolType:
		_, fits = v.(model.Bool)
	case model.TextType:
		_, fits = v.(*model.Text)
	case *model.Number:
		if r, ok := v.(model.Rat); ok {
			n, whole := t.Scale(r)
			fits = whole && t.Min <= n && n <= t.Max && n%t.Step == 0
		}
	case *model.DiceType:
		if dice, ok := v.(*model.DiceValue); ok && (!input || isInput(dice)) {
			low, high := dice.Bounds()
			fits = t.Min <= low && high <= t.Max
		}
	case *model.Enum:
		member, ok := v.(*model.Member)
		fits = ok && member.Enum == t
	case *model.Set:
		set, ok := v.(model.SetValue)
		fits = ok && set.Enum == t.Enum && set.Bits>>len(t.Enum.Members) == 0
	case *model.Optional:
		if v == (model.None{}) {
			return nil
		}
		return fit(v, t.Elem, input)
	case *model.Record:
		if record, ok := v.(*model.RecordValue); ok && record.Decl == t.Decl && len(record.Fields) == len(t.Fields) {
			return fitFields(record, t, input)
		}
	case *model.List:
		var list model.ListValue
		list, fits = v.(model.ListValue)
		for _, elem := range list {
			if misfit := fit(elem, t.Elem, input); misfit != nil {
				return misfit
			}
		}
	default:
		panic(unhandled.Case(t))
	}
	if fits {
		return nil
	}
	return &Misfit{Value: v, Want: t}
}

func fitFields(record *model.RecordValue, t *model.Record, input bool) *Misfit {
	for i, field := range record.Fields {
		if misfit := fit(field, t.Fields[i], input); misfit != nil {
			misfit.Path = "." + t.Decl.Fields[i].Name + misfit.Path
			return misfit
		}
	}
	return nil
}
