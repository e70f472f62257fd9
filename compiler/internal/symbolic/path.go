package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A branch is the latest step on the way to an expression: a condition, or into the items of a comprehension.
type branch struct {
	outer   *branch
	formula func(*Frame) *prove.Term
	each    *model.Comprehension
}

func (b *branch) where(formula func(*Frame) *prove.Term) *branch {
	return &branch{outer: b, formula: formula}
}

func (b *branch) repeats() bool { return b != nil && (b.each != nil || b.outer.repeats()) }

// along returns the frames at the end of a path: fr itself, or one for each item on the way.
func (fr *Frame) along(path *branch) (ends []item) {
	if path == nil {
		return []item{{fr, fr.True}}
	}
	for _, outer := range fr.along(path.outer) {
		if path.each == nil {
			ends = append(ends, item{outer.Frame, fr.And(outer.reached, path.formula(outer.Frame))})
			continue
		}
		for _, inner := range outer.items(path.each) {
			ends = append(ends, item{inner.Frame, fr.And(outer.reached, inner.reached)})
		}
	}
	return ends
}

// follow visits an expression, which may be nil, after those inside it, each with the path that leads to it.
func follow(e model.Expr, path *branch, visit func(model.Expr, *branch)) {
	if e == nil {
		return
	}
	if each, ok := e.(*model.Comprehension); ok {
		follow(each.Source, path, visit)
		inner := &branch{outer: path, each: each}
		if each.Filter != nil {
			follow(each.Filter, inner, visit)
			inner = inner.to(operator.IfTrue, each.Filter)
		}
		follow(each.Value, inner, visit)
	} else {
		operands := model.Operands(e)
		for i, operand := range operands {
			follow(operand, path.to(laziness(e, i), operands[0]), visit)
		}
	}
	visit(e, path)
}

// laziness says for which values of its first operand e works out the given one.
func laziness(e model.Expr, operand int) operator.Laziness {
	if operand == 0 {
		return operator.Strict
	}
	switch e := e.(type) {
	case *model.Operation:
		return operator.Of(e.Op).Laziness
	case *model.If:
		if operand == 1 {
			return operator.IfTrue
		}
		return operator.IfFalse
	case *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.Call, *model.Compose, *model.With:
		return operator.Strict
	default:
		panic(unhandled.Case(e))
	}
}

// to adds what must hold of a first operand for a lazy one to be worked out.
func (b *branch) to(lazy operator.Laziness, first model.Expr) *branch {
	if lazy == operator.Strict {
		return b
	}
	return b.where(func(fr *Frame) *prove.Term { return fr.goesOn(lazy, first) })
}

// goesOn returns the formula that an operand is worked out after the first.
func (fr *Frame) goesOn(lazy operator.Laziness, first model.Expr) *prove.Term {
	switch lazy {
	case operator.Strict:
		return fr.True
	case operator.IfTrue:
		return fr.Expr(first).Term
	case operator.IfFalse:
		return fr.Not(fr.Expr(first).Term)
	case operator.IfNone:
		return fr.Not(fr.Expr(first).Present)
	}
	panic(unhandled.Case(lazy))
}
