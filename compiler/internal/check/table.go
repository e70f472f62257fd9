package check

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A tableChecker holds what the rows of one table share.
type tableChecker struct {
	*checker
	f       *model.Func
	t       *model.Table
	columns []*column
	// declared is the type that a row's result must have; nil after an error.
	declared model.Type
	purpose  string
	// fields says which field of the result each output holds; nil where one output holds it whole.
	fields []int
	ragged bool // it is a grid whose amendments have other cells along the top

	conditionsOK, resultsOK bool
}

func (c *checker) table(f *model.Func, node *ast.Table, amendments []change) (conditionsOK, resultsOK bool) {
	f.Table = &model.Table{Span: node.Span, Policy: model.Policy(node.Policy), GridWidth: len(node.AcrossCells)}
	tc := &tableChecker{checker: c, f: f, t: f.Table, declared: f.Result, purpose: resultPurpose(f)}
	tc.conditionsOK, tc.resultsOK = !node.Broken, true
	for _, header := range columnsOf(node) {
		tc.column(header)
	}
	tc.resultKind()
	tc.outputs(node.Outputs)
	tc.lines(node)
	tc.amend(node, amendments)
	return tc.conditionsOK, tc.conditionsOK && tc.resultsOK && tc.declared != nil && tc.finish()
}

func (tc *tableChecker) combines() bool {
	return tc.t.Policy == model.Least || tc.t.Policy == model.Greatest || tc.t.Policy == model.Summed
}

func (tc *tableChecker) resultKind() {
	if tc.declared == nil || !tc.combines() {
		return
	}
	if _, ok := model.Base(tc.declared).(*model.Number); !ok {
		tc.report(diag.TypeMismatch, tc.f.Span, "a `%s` table gives a number, but `%s` is declared to give %s",
			tc.t.Policy, tc.f.Name, describe(tc.declared)).
			hint("write `-> int` or `-> number`, or use an `all` table to get every matching row")
		tc.declared = nil
		return
	}
	tc.declared = builtinTypes["number"] // only the total must fit the declared range
}

func (tc *tableChecker) outputs(nodes []*ast.Output) {
	record, isRecord := model.Base(tc.declared).(*model.Record)
	byField := len(nodes) > 1 ||
		len(nodes) == 1 && isRecord && len(record.Fields) == 1 && record.Decl.Fields[0].Name == nodes[0].Name.Name
	if byField && !isRecord && tc.declared != nil {
		tc.report(diag.WrongColumns, nodes[1].Span, "`%s` gives %s, so it has one column of results, not %d",
			tc.f.Name, describe(tc.declared), len(nodes)).
			hint("declare a record with a field for each column and name it after `->`; " +
				"or move `||` if this column is a condition")
		tc.declared = nil
	}
	for _, node := range nodes {
		output := &model.Output{Name: node.Name.Name}
		if byField && isRecord {
			index := tc.field(record.Decl, node.Name)
			if index >= 0 && slices.Contains(tc.fields, index) {
				tc.report(diag.WrongColumns, node.Span, "the field `%s` has two columns", output.Name).
					hint("remove or rename one of them")
				index = -1
			}
			tc.fields = append(tc.fields, index)
			if index < 0 {
				tc.declared = nil
			} else if node.Label == nil {
				output.Label = record.Decl.Fields[index].Label
			}
		}
		if output.Label == nil {
			head := ast.Head{Name: node.Name, Label: node.Label}
			output.Label = tc.label(head, tc.f.Name+"."+output.Name, tc.columnAbout())
		}
		tc.t.Outputs = append(tc.t.Outputs, output)
	}
	if tc.declared != nil && byField && len(nodes) < len(record.Fields) {
		missing := slices.DeleteFunc(domain.Names(record.Decl.Fields), func(name string) bool {
			return slices.ContainsFunc(nodes, func(node *ast.Output) bool { return node.Name.Name == name })
		})
		tc.report(diag.WrongColumns, tc.t.Span, "there is no column for %s of `%s`",
			listNames(missing), record.Decl.Name).
			hint("give each field a column right of `||`")
		tc.declared = nil
	}
}

func (tc *tableChecker) columnAbout() string {
	return fmt.Sprintf("the heading of a column in %s", tc.f.Label)
}

func (tc *tableChecker) lines(node *ast.Table) {
	var across []model.Cell
	for _, cell := range node.AcrossCells {
		across = append(across, tc.cell(tc.columns[len(tc.columns)-1], cell))
	}
	for _, line := range node.Rows {
		tc.line(line, across)
	}
}

// line adds the row on one line of the table, or in a grid a row for each result.
func (tc *tableChecker) line(line *ast.Row, across []model.Cell) {
	cells := make([]model.Cell, len(line.Cells))
	for i, cell := range line.Cells {
		cells[i] = tc.cell(tc.columns[i], cell)
	}
	var note *model.Text
	if line.Note != nil && line.Note.Value != "" {
		note = tc.text(tc.rowKey(cells, "note"), tc.rowAbout("a note on", line), line.Note.Value, line.Note.Span)
	}
	if across == nil {
		tc.row(&model.Row{Span: line.Span, Cells: cells, Note: note}, line, line.Results)
	}
	for i, top := range across {
		row := &model.Row{Span: line.Results[i].Where(), Cells: append(slices.Clip(cells), top), Note: note}
		tc.row(row, line, line.Results[i:i+1])
	}
}

func (tc *tableChecker) rowAbout(role string, line *ast.Row) string {
	return fmt.Sprintf("%s this row of %s: %s", role, tc.f.Label, phrase.Shorten(line.Span.Text()))
}

func (tc *tableChecker) row(row *model.Row, line *ast.Row, results []ast.Expr) {
	tc.t.Rows = append(tc.t.Rows, row)
	if tc.declared == nil {
		return
	}
	record, _ := model.Base(tc.declared).(*model.Record)
	for i, node := range results {
		tc.textKey = func() (string, string) {
			part := "result"
			if tc.t.GridWidth == 0 {
				part = tc.t.Outputs[i].Name
			}
			return tc.rowKey(row.Cells, part), tc.rowAbout("words in", line)
		}
		if tc.fields == nil {
			row.Result = tc.coerce(tc.expr(node, tc.declared), tc.declared)
			break
		}
		field := record.Decl.Fields[tc.fields[i]]
		value := tc.expr(node, field.Type)
		if len(results) == 1 && value != nil && sameKind(value.Type(), record) {
			row.Result = value
			break
		}
		row.Outputs = append(row.Outputs, tc.assign(value, field.Type, fieldsOf(record.Decl).purpose(tc.fields[i])))
	}
	if row.Outputs != nil {
		fields := filled{values: make([]model.Expr, len(row.Outputs)), written: tc.fields}
		for i, output := range row.Outputs {
			fields.values[tc.fields[i]] = output
		}
		row.Result = tc.recordOf(record.Decl, fields, results[0].Where().To(results[len(results)-1].Where()))
	}
	if !isOptional(tc.declared) && row.Result != nil && isNone(row.Result) {
		row.Result = tc.present(row.Result) // reported now, beside the other rows' errors
	}
	tc.resultsOK = tc.accepts(row.Result, tc.declared, tc.purpose) && tc.resultsOK
}

// finish gives the rows their common type, which is known only once all are checked.
func (tc *tableChecker) finish() bool {
	given := make([]model.Type, len(tc.t.Rows))
	for i, row := range tc.t.Rows {
		given[i] = row.Result.Type()
	}
	t := tc.instantiate(tc.declared, given)
	if !tc.instantiated(t, tc.t.Span) {
		return false
	}
	for _, row := range tc.t.Rows {
		want := t
		if tc.combines() {
			want = rescaled(model.Base(row.Result.Type()).(*model.Number), t.(*model.Number).Den)
		}
		row.Result = tc.convert(row.Result, want, tc.purpose)
		tc.resultsOK = tc.resultsOK && row.Result != nil
		if row.Outputs == nil {
			row.Outputs = []model.Expr{row.Result}
		}
	}
	switch {
	case !tc.resultsOK:
	case tc.combines():
		return tc.total(t.(*model.Number))
	case tc.t.Policy == model.All:
		tc.f.Result = &model.List{Elem: t, MaxLen: len(tc.t.Rows)}
	default:
		tc.f.Result = t
	}
	return tc.resultsOK
}

func (tc *tableChecker) total(rows *model.Number) bool {
	t := inferred(rows.Min, rows.Max, rows.Den)
	if tc.t.Policy == model.Summed {
		var low, high int64
		for _, row := range tc.t.Rows {
			term := numberType(row.Result)
			low, high = exact.Add(low, min(term.Min, 0)), exact.Add(high, max(term.Max, 0))
		}
		t = inferred(low, high, rows.Den)
		if !tc.sumFits(t, tc.f.Span) {
			return false
		}
	}
	tc.t.Total = &model.Var{Head: model.Head{Name: "total", Span: tc.f.Span}, Type: t}
	total := newRef(tc.t.Total, tc.f.Span)
	tc.f.Return = tc.assign(total, tc.f.Result, tc.purpose)
	tc.f.Result = tc.instantiate(tc.f.Result, []model.Type{t})
	return tc.f.Return != nil
}
