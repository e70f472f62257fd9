package sheet

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
)

// Once a private rule is written out, its constant arguments settle parts of it. Players need not read "if 3 < 0".

func constantTruth(e model.Expr) (truth, known bool) {
	if literal, ok := e.(*model.Literal); ok {
		value, known := literal.Value.(model.Bool)
		return bool(value), known
	}
	return false, false
}

func foldedChoice(e *model.If) model.Expr {
	switch truth, known := constantTruth(e.Cond); {
	case !known:
		return e
	case truth:
		return e.Then
	}
	return e.Else
}

func foldedOperation(e *model.Operation) model.Expr {
	if e.Op == model.And || e.Op == model.Or {
		for i, arg := range e.Args {
			if truth, known := constantTruth(arg); known && truth == (e.Op == model.And) {
				return e.Args[1-i]
			} else if known {
				return arg
			}
		}
	}
	if _, mayBeNone := e.Args[0].Type().(*model.Optional); !mayBeNone && !isNone(e.Args[0]) {
		if e.Op == model.Coalesce {
			return e.Args[0]
		}
		if e.Op == model.IsNone {
			return &model.Literal{Node: e.Node, Value: model.Bool(false)}
		}
	}
	// In a branch that is never taken, `none` may stand where a value is needed.
	takesNone := slices.Contains([]model.Op{model.IsNone, model.Coalesce, model.Eq, model.Ne}, e.Op)
	_, isList := e.Type().(*model.List)
	if operator.Rolls(e.Op) || isList || !takesNone && slices.ContainsFunc(e.Args, isNone) {
		return e
	}
	return evaluated(e)
}

func isNone(e model.Expr) bool {
	literal, ok := e.(*model.Literal)
	return ok && literal.Value == model.Value(model.None{})
}

// evaluated returns the value of e where its operands are constants and the evaluator finds one, and else e.
func evaluated(e model.Expr) model.Expr {
	for _, operand := range model.Operands(e) {
		if _, constant := operand.(*model.Literal); !constant {
			return e
		}
	}
	value, err := compiler.NewEvaluator().Call(&model.Func{Result: e.Type(), Return: e}, nil)
	if err != nil {
		return e
	}
	return &model.Literal{Node: model.Node{Of: e.Type()}, Value: value}
}

// fieldOf selects from another owner, and takes the field itself from a record that is built on the spot.
func fieldOf(owner model.Expr, e *model.Select) model.Expr {
	if built, ok := owner.(*model.Compose); ok && recordOf(built.Type()) != nil {
		return built.Elems[e.Index]
	}
	if changed, ok := owner.(*model.With); ok {
		if at := slices.Index(changed.Indexes, e.Index); at >= 0 {
			return changed.Values[at]
		}
		return fieldOf(changed.X, e)
	}
	if literal, ok := owner.(*model.Literal); ok {
		if record, ok := literal.Value.(*model.RecordValue); ok {
			return &model.Literal{Node: e.Node, Value: record.Fields[e.Index]}
		}
	}
	return &model.Select{Node: e.Node, X: owner, Field: e.Field, Index: e.Index}
}
