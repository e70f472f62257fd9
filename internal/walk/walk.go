// Package walk is the one way through the expressions and calls of a model.
// For the syntax tree there is ast.Inspect.
package walk

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
)

// Expr visits e, which may be nil, and then what is inside it, in the order of
// evaluation. Where visit returns false, the inside is left out.
func Expr(e model.Expr, visit func(model.Expr) bool) {
	if e != nil && visit(e) {
		for _, operand := range model.Operands(e) {
			Expr(operand, visit)
		}
	}
}

// RuleSet does as Expr for every rule, table and expectation.
func RuleSet(rs *model.RuleSet, visit func(model.Expr) bool) {
	for _, f := range rs.Funcs() {
		Func(f, visit)
	}
	for _, expect := range rs.Expects {
		Expr(expect.Cond, visit)
		if folded, ok := expect.Cond.(*model.Literal); ok { // its generated test works it out again
			Expr(folded.From, visit)
		}
	}
}

// Func does as Expr for each of the Roots of f.
func Func(f *model.Func, visit func(model.Expr) bool) {
	Roots(f, func(root model.Expr) { Expr(root, visit) })
}

// Roots visits the outermost expressions of f, in the order of evaluation. It
// leaves out the tests of cells that have Keys, which hold only constants.
func Roots(f *model.Func, visit func(model.Expr)) {
	root := func(e model.Expr) {
		if e != nil {
			visit(e)
		}
	}
	for _, step := range f.Steps {
		root(Step(step))
	}
	if f.Table != nil {
		for _, column := range f.Table.Columns {
			root(column.Value)
		}
		for _, row := range f.Table.Rows {
			for _, cell := range row.Cells {
				if cell.Cond != nil && cell.Cond.Keys == nil {
					root(cell.Cond.Test)
				}
			}
			root(row.Result)
		}
	}
	root(f.Return)
}

// Step returns the expression that a step works out.
func Step(step model.Step) (e model.Expr) {
	switch step := step.(type) {
	case *model.Let:
		e = step.Value
	case *model.Require:
		e = step.Cond
	}
	return e
}

// Rolls reports whether working out e may roll dice, itself or in a call.
func Rolls(root model.Expr) (rolls bool) {
	Expr(root, func(e model.Expr) bool {
		operation, _ := e.(*model.Operation)
		call, _ := e.(*model.Call)
		rolls = rolls || operation != nil && operator.Rolls(operation.Op) || call != nil && call.Func.Random
		return !rolls
	})
	return rolls
}

// Callees returns the function of each call in f, that of an argument before the one that takes it.
func Callees(f *model.Func) (callees []*model.Func) {
	var visit func(model.Expr) bool
	visit = func(e model.Expr) bool {
		call, isCall := e.(*model.Call)
		if isCall {
			for _, arg := range call.Args {
				Expr(arg, visit)
			}
			callees = append(callees, call.Func)
		}
		return !isCall
	}
	Func(f, visit)
	return callees
}

// CalleesFirst returns the rules and tables so that each comes after those that it calls.
func CalleesFirst(rs *model.RuleSet) []*model.Func {
	var order []*model.Func
	seen := map[*model.Func]bool{}
	var add func(f *model.Func)
	add = func(f *model.Func) {
		if seen[f] {
			return
		}
		seen[f] = true
		for _, callee := range Callees(f) {
			add(callee)
		}
		order = append(order, f)
	}
	for _, f := range rs.Funcs() {
		add(f)
	}
	return order
}
