package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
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

// walk visits an expression after those inside it, each with the path that leads to it.
func (fr *Frame) walk(e model.Expr, path *branch, visit func(model.Expr, *branch)) {
	for i, operand := range model.Operands(e) {
		fr.walk(operand, fr.pathTo(e, i, path), visit)
	}
	visit(e, path)
}

// pathTo adds what must hold for a lazy operand of e to be worked out.
func (fr *Frame) pathTo(e model.Expr, operand int, path *branch) *branch {
	var op model.Op
	if operation, ok := e.(*model.Operation); ok {
		op = operation.Op
	}
	_, isIf := e.(*model.If)
	if operand == 0 || !isIf && op != model.And && op != model.Or && op != model.Coalesce {
		return path
	}
	return &branch{path, func() *prove.Term {
		switch first := fr.Expr(model.Operands(e)[0]); {
		case op == model.Coalesce:
			return fr.Not(first.Present)
		case op == model.And, isIf && operand == 1:
			return first.Term
		default:
			return fr.Not(first.Term)
		}
	}}
}

// Turns visits each formula in an expression at whose bounds its value may
// take a turn, with the formula that this part is worked out.
func (fr *Frame) Turns(root model.Expr, visit func(turn, reached *prove.Term)) {
	fr.walk(root, nil, func(e model.Expr, path *branch) {
		switch e := e.(type) {
		case *model.If:
			visit(fr.Expr(e.Cond).Term, fr.along(path))
		case *model.Operation:
			switch x := fr.Expr(e.Args[0]); e.Op {
			case model.Min, model.Max, model.Clamp:
				for _, other := range e.Args[1:] {
					visit(fr.Equal(x.Term, fr.Expr(other).Term), fr.along(path))
				}
			case model.Abs, model.Floor, model.Ceil, model.Round:
				visit(fr.Equal(x.Term, fr.Const(0)), fr.along(path))
			case model.Coalesce:
				visit(x.Present, fr.along(path))
			case model.Eq, model.Ne, model.Lt, model.Le, model.Gt, model.Ge, model.In, model.IsNone:
				visit(fr.Expr(e).Term, fr.along(path))
			}
		}
	})
}
