package golang

import (
	"cmp"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A tableWriter writes the body of a table in one of five layouts:
//
//   - a ladder, where a few rows compute something;
//   - an array, where constants decide every cell and the combinations are few;
//   - a split, where one column leaves few rows of a list or a sum, or there are few anyway;
//   - row masks, where each column rules out rows and what is left matches;
//   - plain tests, where there is nothing to look up.
type tableWriter struct {
	*function
	fn       *model.Func
	stem     string       // starts the names of its arrays
	steps    []model.Step // its own, and a let for each column that needs working out
	rows     []*model.Row // without those whose constants match nothing
	result   model.Type   // the form of a row's result
	gathered value        // the total, or where the items of a list go
	row      value        // the number of the row whose turn it is, where a layout has one
	rowInfos string       // names the array that describes the rows in an explainer
}

func newTableWriter(f *function, fn *model.Func, dst value) *tableWriter {
	t := &tableWriter{function: f, fn: fn, stem: lowerFirst(stemOf(&fn.Head)), result: resultForm(fn.Result)}
	for _, row := range fn.Table.Rows {
		if !slices.ContainsFunc(row.Cells, matchesNothing) || slices.ContainsFunc(testsOf(row), f.hasEffects) {
			t.rows = append(t.rows, row)
		}
	}
	if list, ok := t.result.(*model.List); ok {
		t.result, t.gathered = list.Elem, dst
	}
	if total := fn.Table.Total; total != nil {
		t.result = total.Type
		for _, row := range t.rows {
			t.result = commonForm(t.result, row.Result.Type())
		}
	}
	return t
}

func matchesNothing(cell model.Cell) bool {
	return layout.IsKeyed(cell) && len(cell.Cond.Keys.Runs) == 0 && !cell.Cond.Keys.None
}

func hasComputedCell(row *model.Row) bool { return slices.ContainsFunc(row.Cells, layout.IsComputed) }

func testsOf(row *model.Row) []model.Expr {
	var tests []model.Expr
	for _, cell := range row.Cells {
		if cell.Cond != nil {
			tests = append(tests, cell.Cond.Test)
		}
	}
	return tests
}

// computedTestsOf returns what must all hold in the cells that are no constants.
func computedTestsOf(row *model.Row) (tests []model.Expr) {
	for _, cell := range row.Cells {
		if layout.IsComputed(cell) {
			tests = append(tests, split(cell.Cond.Test, model.And)...)
		}
	}
	return tests
}

// oneRow reports whether the first row that matches gives the result.
func (t *tableWriter) oneRow() bool {
	return t.fn.Table.Policy == model.Unique || t.fn.Table.Policy == model.First
}

// columnLets treats the headers that need working out as lets, and reads the others in place.
func (t *tableWriter) columnLets() []model.Step {
	for _, step := range t.fn.Steps { // the author's names come first
		if let, ok := step.(*model.Let); ok {
			t.declareLet(let)
		}
	}
	var lets []model.Step
	for _, column := range t.fn.Table.Columns {
		if column.Var == nil {
			continue
		}
		_, constant := layout.ConstantOf(column.Value)
		_, isField := unconverted(column.Value).(*model.Select)
		if isTrivial(column.Value) && !constant && !t.isStep(column.Var) && !(isField && t.fillsRoom()) {
			t.vars[column.Var] = &binding{alias: column.Value}
			continue
		}
		t.declare(column.Var, lowerFirst(nameOf(column.Value)))
		lets = append(lets, &model.Let{Var: column.Var, Value: column.Value})
	}
	return lets
}

// fillsRoom reports whether rows write to memory, after each of which Go would read a field anew.
func (t *tableWriter) fillsRoom() bool {
	return t.explanation == nil && t.fn.Table.Policy == model.All && t.splitOf(t.fn) != nil
}

// nameOf returns words for an expression, as part of a Go name.
func nameOf(e model.Expr) string {
	if field, ok := unconverted(e).(*model.Select); ok {
		return field.Field.GoName
	}
	if call, ok := unconverted(e).(*model.Call); ok {
		return stemOf(&call.Func.Head)
	}
	return cmp.Or(wordsOf(e.Where().Text()), "Column")
}

func (t *tableWriter) write() {
	if t.explanation != nil {
		t.writeExplained()
		return
	}
	if t.isLadder() {
		t.add(t.returning(t.ladder("")))
		return
	}
	keys := t.keys()
	computed := slices.ContainsFunc(t.rows, hasComputedCell)
	if len(keys) > 0 && !computed && t.writeArray(keys) {
		return
	}
	t.begin()
	fewBands := !slices.ContainsFunc(keys, func(k key) bool { return len(k.Starts) > 2*maxBandTests })
	switch {
	case t.writeSplit(keys):
	case len(t.rows) <= 2 && fewBands || len(keys) == 0 && (len(t.rows) <= layout.WordSize || !computed):
		t.writeTests()
	default:
		t.writeMasks(keys)
	}
	t.finish()
}

// begin declares the total with a value that every row's result replaces or adds to.
func (t *tableWriter) begin() {
	total := t.fn.Table.Total
	if total == nil {
		return
	}
	bounds := total.Type.(*model.Number)
	switch policy := t.fn.Table.Policy; policy {
	case model.Least:
		t.gathered = t.define("least", whole(bounds.Max, t.result))
	case model.Greatest:
		t.gathered = t.define("greatest", whole(bounds.Min, t.result))
	case model.Summed:
		t.gathered = t.define("total", whole(0, t.result))
	default:
		panic(unhandled.Case(policy))
	}
}

func (t *tableWriter) finish() {
	switch {
	case t.fn.Table.Total != nil:
		t.vars[t.fn.Table.Total] = &binding{value: t.gathered}
		t.returnAs(t.fn.Return, resultForm(t.fn.Result))
	case t.fn.Table.Policy == model.All:
		t.endList(t.fn, t.gathered)
	}
}

// deliver does with the result of a matching row what the policy says.
func (t *tableWriter) deliver(result value) {
	if t.explanation != nil {
		result = t.explainRow(result)
	}
	switch policy := t.fn.Table.Policy; policy {
	case model.Summed:
		t.add(jen.Add(t.gathered.code).Op("+=").Add(result.code))
	case model.Least, model.Greatest:
		t.add(jen.Add(t.gathered.code).Op("=").Id(string(policy)).Call(t.gathered.code, result.code))
	case model.All:
		t.handOver(t.fn, t.gathered, result)
	case model.Unique, model.First:
		t.add(t.returning(result))
	default:
		panic(unhandled.Case(policy))
	}
}

func (t *tableWriter) deliverRow(row *model.Row) {
	if t.oneRow() && t.explanation == nil {
		t.returnAs(row.Result, t.result)
	} else {
		t.deliver(t.inlined(t.as(row.Result, t.result)))
	}
}

// returnUnreached ends a search that is proved to find a row.
func (t *tableWriter) returnUnreached() {
	if t.oneRow() {
		t.add(commented(t.returning(t.literal(nil, t.result)), "not reached: the table has no gap"))
	}
}

// writeTests tests the rows in order. As there is no gap, the last needs no test where one row is wanted.
func (t *tableWriter) writeTests() {
	for i, row := range t.rows {
		tests := testsOf(row)
		t.add(comment(reasons.RowText(row)))
		if len(tests) > 0 && (!t.oneRow() || i < len(t.rows)-1) {
			t.addIf(t.allOf(tests), func() { t.deliverRow(row) })
			continue
		}
		if t.deliverRow(row); t.oneRow() {
			return
		}
	}
	t.returnUnreached()
}
