// Package symbolic translates the model into the prover's terms: what a rule
// gives, which rows match and where it could fail, each as a function of its inputs.
package symbolic

import (
	"math"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Value is a value of the language made of terms. Its type says which fields count.
type Value struct {
	// Term is the scaled number, the index of the member, the formula of a truth value, or the number of a text.
	Term *prove.Term
	// Parts are the fields of a record, a truth value for each member of a set's enum, or a list's candidates.
	// Those of dice are in dice.go.
	Parts []Value
	// Present is the formula that an optional is not `none`.
	Present *prove.Term
	// Listed is, for each candidate of a list, the formula that it is in the list.
	Listed []*prove.Term
	// length, if set, says that just so many candidates are listed, the first ones.
	length *prove.Term
}

// partType returns the type of part i of a value of type t.
func partType(t model.Type, i int) model.Type {
	switch t := model.Base(t).(type) {
	case *model.Record:
		return t.Fields[i]
	case *model.List:
		return t.Elem
	case *model.DiceType:
		return diceLayout.Fields[i]
	case *model.Set:
		return model.BoolType{}
	default:
		panic(unhandled.Case(t))
	}
}

// partCount returns the number of parts that every value of a type has.
func partCount(t model.Type) int {
	switch t := t.(type) {
	case *model.Record:
		return len(t.Fields)
	case *model.Set:
		return len(t.Enum.Members)
	case *model.DiceType:
		return len(diceLayout.Fields)
	case model.BoolType, model.TextType, *model.Number, *model.Enum, *model.Optional, *model.List:
		return 0
	}
	panic(unhandled.Case(t))
}

// Unknown returns a value that can be any input of type t.
func (en *Encoder) Unknown(t model.Type) Value { return en.unknown(t, en.inputDice) }

// UnknownResult returns a value that can be anything of type t.
func (en *Encoder) UnknownResult(t model.Type) Value {
	return en.unknown(t, func(t *model.DiceType) dice {
		return en.anyDice(t, model.MaxDiceTerms, model.MaxDiceTerms*model.MaxDice)
	})
}

func (en *Encoder) unknown(t model.Type, unknownDice func(*model.DiceType) dice) Value {
	p := en.Prover
	var v Value
	_, optional := t.(*model.Optional)
	low, high, step := int64(0), int64(1), int64(1)
	switch t := model.Base(t).(type) {
	case *model.Number:
		low, high, step = t.Min/t.Step, t.Max/t.Step, t.Step
	case *model.Enum:
		high = int64(len(t.Members) - 1)
	case model.TextType:
		high = math.MaxInt32
	case *model.List:
		for range t.MaxLen {
			v.Parts = append(v.Parts, en.unknown(t.Elem, unknownDice))
		}
		return en.firstOf(v.Parts, p.Var(0, int64(t.MaxLen)))
	case *model.DiceType:
		v = unknownDice(t).value()
	case model.BoolType, *model.Set, *model.Record:
	default:
		panic(unhandled.Case(t))
	}
	if n := partCount(model.Base(t)); n > 0 {
		if optional {
			v.Present = en.Unknown(model.BoolType{}).Term
		}
		for i := len(v.Parts); i < n; i++ {
			v.Parts = append(v.Parts, en.unknown(partType(t, i), unknownDice))
		}
		return v
	}
	var variable *prove.Term
	if !optional {
		variable = p.Var(low, high)
	} else {
		// With `none` as one more value of the same variable a cell stays one
		// test, and with `none` as its 0 examples leave out what does not matter.
		variable = p.Add(p.Var(0, high-low+1), p.Const(low-1))
		v.Present = p.In(variable, runs.AtLeast(low))
	}
	v.Term = p.Scale(step, variable)
	if model.Base(t) == (model.BoolType{}) {
		v.Term = p.In(variable, runs.Only(1))
	}
	return v
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Constant returns a value of the evaluator as terms.
func (en *Encoder) Constant(value model.Value, t model.Type) Value {
	p := en.Prover
	if optional, ok := t.(*model.Optional); ok {
		if value == (model.None{}) {
			v := en.filler(optional.Elem)
			v.Present = p.False
			return v
		}
		v := en.Constant(value, optional.Elem)
		v.Present = p.True
		return v
	}
	var v Value
	switch value := value.(type) {
	case model.Bool:
		v.Term = p.Truth(bool(value))
	case *model.Text:
		v.Term = p.Const(en.TextNumber(value))
	case model.SetValue:
		for i := range value.Enum.Members {
			v.Parts = append(v.Parts, Value{Term: p.Truth(value.Bits>>i&1 != 0)})
		}
	case *model.RecordValue:
		for i, field := range value.Fields {
			v.Parts = append(v.Parts, en.Constant(field, partType(t, i)))
		}
	case model.ListValue:
		for i, item := range value {
			v.Parts = append(v.Parts, en.Constant(item, partType(t, i)))
		}
		return en.listOf(v.Parts)
	case *model.DiceValue:
		return en.constantDice(value).value()
	case model.Rat, *model.Member:
		v.Term = p.Const(eval.Key(value, t))
	default:
		panic(unhandled.Case(value))
	}
	return v
}

// filler returns something to stand where there is no value.
func (en *Encoder) filler(t model.Type) Value {
	v := Value{Term: en.Const(0)}
	if _, optional := t.(*model.Optional); optional {
		v.Present = en.False
	}
	if model.Base(t) == (model.BoolType{}) {
		v.Term = en.False
	}
	for i := range partCount(model.Base(t)) {
		v.Term, v.Parts = nil, append(v.Parts, en.filler(partType(t, i)))
	}
	return v
}

// valueAt returns what an input is at a point.
func valueAt(point prove.Point, v Value, t model.Type) model.Value {
	if v.Present != nil && !point.Holds(v.Present) {
		return model.None{}
	}
	switch t := model.Base(t).(type) {
	case *model.Number:
		return t.At(point.Value(v.Term))
	case *model.Enum:
		return t.Members[point.Value(v.Term)]
	case *model.Set:
		set := model.SetValue{Enum: t.Enum}
		for i, member := range v.Parts {
			set.Bits |= uint64(bit(point.Holds(member.Term))) << i
		}
		return set
	case *model.Record:
		record := &model.RecordValue{Decl: t.Decl}
		for i, field := range v.Parts {
			record.Fields = append(record.Fields, valueAt(point, field, t.Fields[i]))
		}
		return record
	case *model.DiceType:
		return diceOf(v).at(point)
	case model.BoolType:
		return model.Bool(point.Holds(v.Term))
	default:
		panic(unhandled.Case(t))
	}
}
