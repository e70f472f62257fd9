package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// writeSplit switches on one column of a list or a sum and tests the rows that are left, if that suits the table.
func (t *tableWriter) writeSplit(keys []key) bool {
	if policy := t.fn.Table.Policy; policy != model.All && policy != model.Summed || t.isVisited(t.fn) {
		return false
	}
	computedTests := mapped(t.rows, func(row *model.Row) int { return len(computedTestsOf(row)) })
	plan := layout.NewSplit(mapped(keys, func(k key) *layout.Axis { return k.Axis }), computedTests)
	if plan == nil {
		return false
	}
	t.takeRows(plan.Before, noColumn)
	if len(plan.Cases) > 0 {
		t.switchOn(keys[plan.Axis], plan.Cases)
	}
	t.takeRows(plan.After, noColumn)
	return true
}

func (t *tableWriter) switchOn(k key, cases []layout.Case) {
	d := t.dimension(k)
	var clauses []jen.Code
	for _, c := range cases {
		slots := slices.DeleteFunc(c.Slots, func(slot int) bool { return slot < d.firstSlot() })
		if len(slots) == 0 {
			continue
		}
		labels := mapped(slots, func(slot int) jen.Code { return d.key(slot) })
		clauses = append(clauses, jen.Case(labels...).Block(t.nested(func() { t.takeRows(c.Rows, k.column) })...))
	}
	t.add(jen.Switch(d.index.code).Block(clauses...))
}

// takeRows adds the results of the rows that match, where one column is known to.
func (t *tableWriter) takeRows(rows []int, settled int) {
	for _, r := range rows {
		row := t.rows[r]
		var tests []model.Expr
		for column, cell := range row.Cells {
			if cell.Cond != nil && (column != settled || isComputed(cell)) {
				tests = append(tests, cell.Cond.Test)
			}
		}
		t.add(comment(reasons.RowText(row)))
		switch {
		case len(tests) == 0:
			t.deliverRow(row)
		case slices.ContainsFunc(tests, t.isCostly) || t.isCostly(row.Result):
			t.addIf(t.allOf(tests), func() { t.deliverRow(row) })
		case t.fn.Table.Policy == model.Summed:
			holds := t.joinedEagerly("both", tests)
			t.deliver(t.pick(t.result, holds, t.as(row.Result, t.result), whole(0, t.result)))
		default:
			t.addIf(t.joinedEagerly("both", tests), func() { t.deliverRow(row) })
		}
	}
}
