package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// amend adds the rows of each amendment to those that the table was declared with.
func (tc *tableChecker) amend(own *ast.Table, amendments []change) {
	if len(amendments) == 0 {
		return
	}
	t := tc.t
	adds := t.Policy == model.All || t.Policy == model.Summed
	t.Layers = []model.Layer{{Rows: len(t.Rows), Disjoint: t.Policy == model.Unique}}
	for i, amendment := range amendments {
		if i == 0 || amendment.set != amendments[i-1].set {
			t.Layers = append(t.Layers, model.Layer{Amends: true, Disjoint: !adds})
		}
		before := len(t.Rows)
		tc.amendment(own, amendment)
		t.Layers[len(t.Layers)-1].Rows += len(t.Rows) - before
	}
	if !adds {
		tc.letLaterLayersWin()
	}
	if tc.ragged {
		t.GridWidth, t.Outputs = 0, []*model.Output{{Name: "result", Label: tc.f.Label}}
	}
}

func (tc *tableChecker) amendment(own *ast.Table, amendment change) {
	node := amendment.node.(*ast.AmendTable)
	if node.Broken || node.Table == nil || !tc.sameHeader(own, node.Table) {
		tc.conditionsOK = false
		return
	}
	env := tc.environment
	env.set = amendment.set
	defer tc.enter(env)()
	for _, col := range tc.columns {
		clear(col.known)
	}
	tc.useHeader(node.Table)
	tc.conditionsOK = tc.conditionsOK && !node.Table.Broken
	tc.ragged = tc.ragged || !slices.EqualFunc(own.AcrossCells, node.Table.AcrossCells, sameSpelling)
	tc.lines(node.Table)
}

func sameSpelling[N ast.Node](a, b N) bool { return spell(a.Where()) == spell(b.Where()) }

func (tc *tableChecker) sameHeader(own, amending *ast.Table) bool {
	sameColumn := func(a, b *ast.Column) bool {
		return a.Expr == nil && b.Expr == nil || a.Expr != nil && b.Expr != nil && sameSpelling(a.Expr, b.Expr)
	}
	sameOutput := func(a, b *ast.Output) bool { return a.Name.Name == b.Name.Name }
	if slices.EqualFunc(columnsOf(own), columnsOf(amending), sameColumn) &&
		slices.EqualFunc(own.Outputs, amending.Outputs, sameOutput) {
		return true
	}
	tc.report(diag.WrongColumns, amending.Span, "this is not the header of `%s`", tc.f.Name).
		hint("amending rows stand under the table's own header; for other columns, `replace` the table:\n%s",
			own.Span.Text()).
		note(own.Span, "its header is here").
		fix("Write the table's own header", diag.Edit{Span: amending.Span, Text: own.Span.Text()})
	return false
}

func columnsOf(t *ast.Table) []*ast.Column {
	if t.Across == nil {
		return t.Columns
	}
	return append(slices.Clip(t.Columns), t.Across)
}

// useHeader tells a tool what the names in the repeated header stand for.
func (tc *tableChecker) useHeader(t *ast.Table) {
	if tc.info == nil || !tc.conditionsOK || tc.declared == nil {
		return
	}
	for _, column := range columnsOf(t) {
		if column.Expr != nil {
			tc.expr(column.Expr, nil)
		}
	}
	for i := range tc.fields {
		tc.field(model.Base(tc.declared).(*model.Record).Decl, t.Outputs[i].Name)
	}
}

// letLaterLayersWin moves each layer above the earlier ones, and keeps those from its inputs.
func (tc *tableChecker) letLaterLayersWin() {
	t := tc.t
	var rows []*model.Row
	slices.Reverse(t.Layers)
	for _, layer := range t.Layers {
		rest := len(t.Rows) - layer.Rows
		rows, t.Rows = append(rows, t.Rows[rest:]...), t.Rows[:rest]
	}
	t.Rows = rows
	if !tc.combines() {
		t.Policy = model.First
		return
	}
	if !tc.conditionsOK {
		return
	}
	t.Columns = append(t.Columns, &model.Column{Span: t.Span})
	var above []model.Expr
	for _, layer := range t.Layers {
		cell := model.Cell{Span: t.Span}
		if above != nil {
			cell.Cond = &model.Condition{Test: tc.logic(model.Not, t.Span, tc.chain(model.Or, t.Span, above))}
		}
		for _, row := range rows[:layer.Rows] {
			above = append(above, tc.matches(row))
			row.Cells = append(slices.Clip(row.Cells), cell)
		}
		rows = rows[layer.Rows:]
	}
}

// matches returns the condition that all cells of a row hold.
func (tc *tableChecker) matches(row *model.Row) model.Expr {
	var tests []model.Expr
	for _, cell := range row.Cells {
		if cell.Cond != nil {
			tests = append(tests, cell.Cond.Test)
		}
	}
	if tests == nil {
		return newLiteral(model.Bool(true), model.BoolType{}, row.Span)
	}
	return tc.chain(model.And, row.Span, tests)
}
