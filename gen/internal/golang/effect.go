package golang

import (
	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// hasEffects reports whether e must be worked out just once, and in its turn.
func (f *function) hasEffects(e model.Expr) bool {
	return walk.Rolls(e) || f.explanation != nil && firstCalled(e) != nil
}

// An origin is the statement that put an expression in a variable.
type origin struct {
	statement jen.Code
	value     value
}

// effect works out at once an expression that has effects, and returns the variable that holds it.
func (f *function) effect(hint string, v value) value {
	held := f.define(hint, v)
	held.origin = &origin{f.block[len(f.block)-1], v}
	return held
}

// inlined undoes effect where that wrote the latest statement. The result must go into the next one, once.
func (f *function) inlined(v value) value {
	last := len(f.block) - 1
	if v.origin == nil || last < 0 || f.block[last] != v.origin.statement {
		return v
	}
	f.block = f.block[:last]
	inner := v.origin.value
	inner.form = v.form
	return inner
}

// discard writes the effects of an expression whose value nothing reads.
func (f *function) discard(e model.Expr) {
	switch {
	case !f.hasEffects(e):
	case is[*model.List](e.Type()):
		f.eachItem(e, "item", f.discard)
	default:
		f.set(variable("_", nil), f.inlined(f.as(e, e.Type())))
	}
}

// named returns an expression that reads a value, and its binding.
func (f *function) named(v value) (model.Expr, *binding) {
	name := &model.Var{Type: v.form}
	f.vars[name] = &binding{value: v}
	return &model.Ref{Node: model.Node{Of: v.form}, Var: name}, f.vars[name]
}

// settled works out e now, and returns an expression that only reads the value.
func (f *function) settled(hint string, e model.Expr) model.Expr {
	v := f.once(hint, f.as(e, e.Type()))
	v.origin = nil
	read, _ := f.named(v)
	return read
}

// before returns e so that it may be written after or among the later expressions, although it comes before them.
func (f *function) before(e model.Expr, later ...model.Expr) model.Expr {
	for _, next := range later {
		if f.hasEffects(next) && f.hasEffects(e) {
			return f.settled("items", e)
		}
	}
	return e
}
