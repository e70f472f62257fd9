package eval

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func (ev *Evaluator) table(t *model.Table) model.Value {
	rows := ev.matching(t)
	switch {
	case len(rows) == 0 && t.Policy != model.Summed && t.Policy != model.All:
		ev.fail(Fault{Code: diag.Gap})
	case len(rows) > 1 && t.Policy == model.Unique:
		if !ev.AllowOverlap {
			ev.fail(Fault{Code: diag.Overlap})
		}
		rows = rows[:1]
	}
	results := make(model.ListValue, len(rows))
	for i, row := range rows {
		results[i] = ev.expr(t.Rows[row].Result)
		if ev.Observer != nil {
			ev.Observer.Row(t.Rows[row], results[i])
		}
	}
	switch {
	case t.Policy == model.All:
		return results
	case t.Total != nil:
		ev.values[t.Total] = total(t.Policy, results)
		return ev.values[t.Total]
	}
	return results[0]
}

// matching works out the columns and returns the rows that apply.
func (ev *Evaluator) matching(t *model.Table) []int {
	point := make([]int64, len(t.Columns))
	for i, column := range t.Columns {
		if column.Value == nil {
			continue
		}
		value := ev.expr(column.Value)
		ev.values[column.Var], point[i] = value, Key(value, column.Var.Type)
		if ev.Observer != nil {
			ev.Observer.Column(column, value)
		}
	}
	var rows []int
	for row := ev.nextCandidate(t, point, -1); row < len(t.Rows); row = ev.nextCandidate(t, point, row) {
		if ev.matches(t.Rows[row]) {
			rows = append(rows, row)
			if t.Policy == model.First {
				break
			}
		}
	}
	return rows
}

func (ev *Evaluator) matches(row *model.Row) bool {
	ev.Steps++
	for _, cell := range row.Cells {
		if cell.Cond != nil && !ev.holds(cell.Cond.Test) {
			return false
		}
	}
	return true
}

// nextCandidate returns the first row past after that may match, or the number of rows.
func (ev *Evaluator) nextCandidate(t *model.Table, point []int64, after int) int {
	if len(t.Rows) < indexedRows {
		return after + 1
	}
	root := ev.indexes[t]
	if root == nil {
		root = newIndex(t)
		ev.indexes[t] = root
	}
	return root.next(point, after, len(t.Rows))
}
