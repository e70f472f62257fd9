package golang

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// An input is a parameter, or a field inside one.
type input struct {
	name   string
	param  *model.Var
	fields []*model.Var
}

// RequiredInputs returns InputError.Input for a broken requirement.
func RequiredInputs(fn *model.Func, r *model.Require) string {
	var names []string
	for _, in := range inputsOf(fn, r) {
		names = append(names, in.name)
	}
	return strings.Join(names, ", ")
}

// inputsOf returns the inputs that a requirement reads, also through lets, in the order of reading.
func inputsOf(fn *model.Func, r *model.Require) []input {
	if r.Implied {
		return []input{knownInput(rolledInput(r))}
	}
	unvisited := map[*model.Var]model.Expr{}
	for _, step := range fn.Steps {
		if let, ok := step.(*model.Let); ok {
			unvisited[let.Var] = let.Value
		}
	}
	var found []input
	var visit func(e model.Expr) bool
	visit = func(e model.Expr) bool {
		in, isInput := asInput(fn, e)
		if isInput && !slices.ContainsFunc(found, func(known input) bool { return known.name == in.name }) {
			found = append(found, in)
		}
		if ref, ok := e.(*model.Ref); ok {
			definition := unvisited[ref.Var]
			delete(unvisited, ref.Var)
			walk.Expr(definition, visit)
		}
		return !isInput
	}
	walk.Expr(r.Cond, visit)
	return found
}

func asInput(fn *model.Func, e model.Expr) (input, bool) {
	if field, isField := e.(*model.Select); isField {
		record, ok := asInput(fn, field.X)
		return input{record.name + "." + field.Field.Name, record.param, append(record.fields, field.Field)}, ok
	}
	if ref, ok := e.(*model.Ref); ok {
		return input{name: ref.Var.Name, param: ref.Var}, slices.Contains(fn.Params, ref.Var)
	}
	return input{}, false
}

// rolledInput returns the number that an implied requirement keeps to the totals of its dice.
func rolledInput(r *model.Require) (rolled model.Expr) {
	walk.Expr(r.Cond, func(e model.Expr) bool {
		if test, ok := e.(*model.Operation); ok && test.Op == model.Between {
			rolled = test.Args[0]
		}
		return rolled == nil
	})
	return rolled
}

// knownInput is asInput for what is known to be one, though it may lie in an optional.
func knownInput(e model.Expr) input {
	if field, isField := unconverted(e).(*model.Select); isField {
		record := knownInput(field.X)
		return input{record.name + "." + field.Field.Name, record.param, append(record.fields, field.Field)}
	}
	param := unconverted(e).(*model.Ref).Var
	return input{name: param.Name, param: param}
}
