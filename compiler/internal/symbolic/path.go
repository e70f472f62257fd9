package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A branch is the latest of the conditions under which an expression is worked out.
type branch struct {
	outer   *branch
	formula func() *prove.Term
}

func (fr *Frame) along(path *branch) *prove.Term {
	var conds []*prove.Term
	for b := path; b != nil; b = b.outer {
		conds = append(conds, b.formula())
	}
	return fr.And(conds...)
}

// follow visits an expression, which may be nil, after those inside it, each with the path that leads to it.
func (fr *Frame) follow(e model.Expr, path *branch, visit func(model.Expr, *branch)) {
	if e == nil {
		return
	}
	operands := model.Operands(e)
	for i, operand := range operands {
		fr.follow(operand, fr.pathTo(laziness(e, i), operands[0], path), visit)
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
	case *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.Call, *model.Compose:
		return operator.Strict
	}
	panic(unhandled.Case(e))
}

// pathTo adds what must hold of a first operand for a lazy one to be worked out.
func (fr *Frame) pathTo(lazy operator.Laziness, first model.Expr, path *branch) *branch {
	switch lazy {
	case operator.Strict:
		return path
	case operator.IfTrue:
		return &branch{path, func() *prove.Term { return fr.Expr(first).Term }}
	case operator.IfFalse:
		return &branch{path, func() *prove.Term { return fr.Not(fr.Expr(first).Term) }}
	case operator.IfNone:
		return &branch{path, func() *prove.Term { return fr.Not(fr.Expr(first).Present) }}
	}
	panic(unhandled.Case(lazy))
}

// Turns visits each formula in an expression at whose bounds its value may
// take a turn, with the formula that this part is worked out.
func (fr *Frame) Turns(root model.Expr, visit func(turn, reached *prove.Term)) {
	fr.follow(root, nil, func(e model.Expr, path *branch) {
		turn := func(formula *prove.Term) { visit(formula, fr.along(path)) }
		switch e := e.(type) {
		case *model.If:
			turn(fr.Expr(e.Cond).Term)
		case *model.Operation:
			fr.operationTurns(e, turn)
		case *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.Call, *model.Compose:
		default:
			panic(unhandled.Case(e))
		}
	})
}

func (fr *Frame) operationTurns(e *model.Operation, turn func(*prove.Term)) {
	first := func() Value { return fr.Expr(e.Args[0]) } // a call is written out only where it matters
	switch e.Op {
	case model.Min, model.Max, model.Clamp:
		for _, other := range e.Args[1:] {
			turn(fr.Equal(first().Term, fr.Expr(other).Term))
		}
	case model.Abs, model.Floor, model.Ceil, model.Round:
		turn(fr.Equal(first().Term, fr.Const(0)))
	case model.Coalesce:
		turn(first().Present)
	case model.Eq, model.Ne, model.Lt, model.Le, model.Gt, model.Ge, model.In, model.IsNone:
		turn(fr.Expr(e).Term)
	case model.Not, model.And, model.Or, model.Neg, model.Add, model.Sub, model.Mul, model.Div,
		model.Union, model.Difference, model.Intersect, model.Count, model.Sum:
	default:
		panic(unhandled.Case(e.Op))
	}
}
