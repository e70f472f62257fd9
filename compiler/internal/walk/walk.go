// Package walk goes through the expressions and calls of a model.
package walk

import "github.com/rulec-lang/rulec/compiler/model"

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

// Callees returns the function of each call in f.
func Callees(f *model.Func) (callees []*model.Func) {
	Func(f, func(e model.Expr) {
		if call, ok := e.(*model.Call); ok {
			callees = append(callees, call.Func)
		}
	})
	return callees
}

// Func visits every expression of f but the tests of constant cells.
func Func(f *model.Func, visit func(model.Expr)) {
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Let:
			expr(step.Value, visit)
		case *model.Require:
			expr(step.Cond, visit)
		}
	}
	if f.Table != nil {
		for _, column := range f.Table.Columns {
			expr(column.Value, visit)
		}
		for _, row := range f.Table.Rows {
			for _, cell := range row.Cells {
				if cell.Cond != nil && cell.Cond.Keys == nil {
					expr(cell.Cond.Test, visit)
				}
			}
			expr(row.Result, visit)
		}
	}
	expr(f.Return, visit)
}

// expr visits e, which may be nil, after the expressions inside it.
func expr(e model.Expr, visit func(model.Expr)) {
	if e == nil {
		return
	}
	for _, operand := range model.Operands(e) {
		expr(operand, visit)
	}
	visit(e)
}
