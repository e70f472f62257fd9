package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
)

// choose returns the value after the first condition that holds, and else the last value.
func (en *Encoder) choose(conds []*prove.Term, values []Value, t model.Type) (v Value) {
	en.Spend(len(values))
	if list, ok := t.(*model.List); ok {
		return en.chooseList(conds, values, list)
	}
	pick := func(part func(Value) Value, t model.Type) Value {
		parts := make([]Value, len(values))
		for i, value := range values {
			parts[i] = part(value)
		}
		return en.choose(conds, parts, t)
	}
	if optional, ok := t.(*model.Optional); ok {
		present := pick(func(v Value) Value { return Value{Term: v.Present} }, model.BoolType{}).Term
		// What stands in for `none` must not widen the range of the others.
		if some := slices.IndexFunc(values, func(v Value) bool { return v.Present != en.False }); some >= 0 {
			v = pick(func(v Value) Value {
				if v.Present == en.False {
					return values[some]
				}
				return v
			}, optional.Elem)
		} else {
			v = values[0]
		}
		v.Present = present
		return v
	}
	for i := range partCount(t) {
		v.Parts = append(v.Parts, pick(func(v Value) Value { return v.Parts[i] }, partType(t, i)))
	}
	if v.Parts == nil {
		v.Term = en.chooseTerm(conds, values, t == model.BoolType{})
	}
	return v
}

func (en *Encoder) chooseTerm(conds []*prove.Term, values []Value, truth bool) *prove.Term {
	if truth && len(values) == 2 {
		if then, otherwise := values[0].Term, values[1].Term; then != otherwise {
			return en.Or(en.And(conds[0], then), en.And(en.Not(conds[0]), otherwise))
		}
	}
	args := make([]*prove.Term, 0, 2*len(values))
	for i, value := range values {
		if i < len(values)-1 {
			args = append(args, conds[i])
		}
		if truth {
			value.Term = en.oneIf(value.Term)
		}
		args = append(args, value.Term)
	}
	if truth {
		return en.In(en.Case(args), runs.Only(1))
	}
	return en.Case(args)
}

func (en *Encoder) oneIf(cond *prove.Term) *prove.Term { return en.If(cond, en.Const(1), en.Const(0)) }

// chooseList is choose for lists. A shorter one borrows candidates, so that it widens no range.
func (en *Encoder) chooseList(conds []*prove.Term, lists []Value, t *model.List) (v Value) {
	longest := slices.MaxFunc(lists, func(a, b Value) int { return len(a.Parts) - len(b.Parts) })
	items, listed := make([]Value, len(lists)), make([]Value, len(lists))
	for place, borrowed := range longest.Parts {
		for i, list := range lists {
			items[i], listed[i].Term = borrowed, en.False
			if place < len(list.Parts) {
				items[i], listed[i].Term = list.Parts[place], list.Listed[place]
			}
		}
		v.Parts = append(v.Parts, en.choose(conds, items, t.Elem))
		v.Listed = append(v.Listed, en.chooseTerm(conds, listed, true))
	}
	lengths := make([]Value, len(lists))
	for i, list := range lists {
		if list.length == nil {
			return v
		}
		lengths[i].Term = list.length
	}
	v.length = en.chooseTerm(conds, lengths, false)
	return v
}
