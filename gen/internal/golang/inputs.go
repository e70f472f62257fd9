package golang

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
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
	unvisited := map[*model.Var]model.Expr{}
	for _, step := range fn.Steps {
		if let, ok := step.(*model.Let); ok {
			unvisited[let.Var] = let.Value
		}
	}
	var found []input
	var visit func(e model.Expr)
	visit = func(e model.Expr) {
		if in, ok := asInput(fn, e); ok {
			if !slices.ContainsFunc(found, func(known input) bool { return known.name == in.name }) {
				found = append(found, in)
			}
			return
		}
		if ref, ok := e.(*model.Ref); ok && unvisited[ref.Var] != nil {
			definition := unvisited[ref.Var]
			delete(unvisited, ref.Var)
			visit(definition)
		}
		for _, operand := range model.Operands(e) {
			visit(operand)
		}
	}
	visit(r.Cond)
	return found
}

func asInput(fn *model.Func, e model.Expr) (input, bool) {
	switch e := e.(type) {
	case *model.Ref:
		return input{name: e.Var.Name, param: e.Var}, slices.Contains(fn.Params, e.Var)
	case *model.Select:
		record, ok := asInput(fn, e.X)
		return input{record.name + "." + e.Field.Name, record.param, append(record.fields, e.Field)}, ok
	}
	return input{}, false
}
