package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Writing a large table out for each of its callers takes rows times callers.
// The two ways to stand in for a call do that work once.

// Outline returns the result type of a function with each range narrowed to what its terms can give.
func (en *Encoder) Outline(f *model.Func) model.Type { return narrowed(f.Result, en.Open(f).Result()) }

func narrowed(t model.Type, v Value) model.Type {
	switch t := t.(type) {
	case *model.Number:
		narrow := *t
		if low, high := v.Term.Bounds(); low <= t.Max && t.Min <= high {
			narrow.Min, narrow.Max = max(low, t.Min), min(high, t.Max)
		}
		return &narrow
	case *model.Optional:
		return &model.Optional{Elem: narrowed(t.Elem, v)}
	case *model.Record:
		narrow := &model.Record{Decl: t.Decl}
		for i, field := range t.Fields {
			narrow.Fields = append(narrow.Fields, narrowed(field, v.Parts[i]))
		}
		return narrow
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.List, *model.DiceType:
		return t
	}
	panic(unhandled.Case(t))
}

// A KnownCall is what the evaluator gave for some arguments. Its result is no list.
type KnownCall struct {
	Args   []model.Value
	Result model.Value
}

// Among returns the result of any one of some calls, and the formula that the arguments are those of that call.
func (fr *Frame) Among(calls []KnownCall) (result Value, known *prove.Term) {
	which := fr.Prover.Var(0, int64(len(calls)-1))
	conds := make([]*prove.Term, len(calls))
	for i := range calls {
		conds[i] = fr.In(which, runs.Only(int64(i)))
	}
	chosen := func(t model.Type, of func(KnownCall) model.Value) Value {
		values := make([]Value, len(calls))
		for i, call := range calls {
			values[i] = fr.Constant(of(call), t)
		}
		return fr.choose(conds, values, t)
	}
	same := make([]*prove.Term, len(fr.Args))
	for i, param := range fr.Func.Params {
		arg := chosen(param.Type, func(call KnownCall) model.Value { return call.Args[i] })
		same[i] = fr.equal(fr.Args[i], arg, param.Type)
	}
	return chosen(fr.Func.Result, func(call KnownCall) model.Value { return call.Result }), fr.And(same...)
}
