package walk

import "github.com/rulec-lang/rulec/compiler/model"

// Label returns the label of the variable, field, rule or table that an expression gives, or nil.
func Label(e model.Expr) *model.Text {
	switch e := e.(type) {
	case *model.Ref:
		return e.Var.Label
	case *model.Select:
		return e.Field.Label
	case *model.Call:
		return e.Func.Label
	case *model.Literal, *model.Convert, *model.Operation, *model.If, *model.Compose, *model.With, *model.Comprehension:
	}
	return nil
}
