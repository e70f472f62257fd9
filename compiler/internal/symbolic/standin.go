package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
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
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.List:
		return t
	}
	panic(unhandled.Case(t))
}

// A KnownCall is what the evaluator gave for some arguments. Its result is no list.
type KnownCall struct {
	Args   []model.Value
	Result model.Value
}

// Among returns a value that is the function's result where the arguments are those
// of a known call, and anything elsewhere; and the formula that they are.
func (fr *Frame) Among(calls []KnownCall) (result Value, known *prove.Term) {
	conds, results := make([]*prove.Term, len(calls)), make([]Value, len(calls))
	for i, call := range calls {
		same := make([]*prove.Term, len(call.Args))
		for j, param := range fr.Func.Params {
			same[j] = fr.equal(fr.Args[j], fr.Constant(call.Args[j], param.Type), param.Type)
		}
		conds[i], results[i] = fr.And(same...), fr.Constant(call.Result, fr.Func.Result)
	}
	return fr.choose(conds, append(results, fr.Unknown(fr.Func.Result)), fr.Func.Result), fr.Or(conds...)
}
