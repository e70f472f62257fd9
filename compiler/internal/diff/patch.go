package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A table with fewer rows is as quickly written out in each caller, which gives the smallest examples.
const leastRowsToPatch = 100

// An edit is the rows in which two versions of a table differ. Where none of them matches, both give the same.
type edit struct{ old, now []*model.Row }

// edit returns nil where the rows cannot be paired.
func (q *question) edit(old, now *symbolic.Frame) *edit {
	oldTable, newTable := q.oldFunc.Table, q.now.Table
	if oldTable == nil || newTable == nil || oldTable.Policy != newTable.Policy || rolls(q.oldFunc, q.now) {
		return nil
	}
	twins := q.twinRows(old, now)
	if twins == nil {
		return nil
	}
	oldType, newType := rowType(q.oldFunc), rowType(q.now)
	agree := func(was, is *model.Row) bool {
		return q.differ(old.Expr(was.Result), now.Expr(is.Result), oldType, newType) == q.en.False
	}
	e, unchanged := &edit{}, make([]bool, len(newTable.Rows))
	for i, twin := range twins {
		row := oldTable.Rows[i]
		if twin >= 0 && agree(row, newTable.Rows[twin]) {
			unchanged[twin] = true
		} else {
			e.old = append(e.old, row)
		}
	}
	for i, row := range newTable.Rows {
		if !unchanged[i] {
			e.now = append(e.now, row)
		}
	}
	return e
}

// rowType returns a type that says what the results of the rows mean.
func rowType(f *model.Func) model.Type {
	if f.Table.Total != nil {
		return f.Table.Total.Type
	}
	if list, ok := f.Result.(*model.List); ok {
		return list.Elem
	}
	return f.Result
}

// twinRows returns for each old row the new one with the same condition, or -1.
// Where several rows may match, they must all have stayed in their places.
func (q *question) twinRows(old, now *symbolic.Frame) []int {
	anyOrder := q.now.Table.Policy == model.Unique
	if !anyOrder && !slices.Equal(old.Rows(), now.Rows()) {
		return nil
	}
	index := map[*prove.Term]int{}
	for i, cond := range now.Rows() {
		index[cond] = i + 1
	}
	twins := make([]int, len(old.Rows()))
	for i, cond := range old.Rows() {
		twins[i] = i
		if anyOrder {
			twins[i] = index[cond] - 1
		}
	}
	return twins
}

// focus returns a formula that holds wherever the versions differ.
func (q *question) focus(e *edit, old *symbolic.Frame) *prove.Term {
	if e == nil {
		return q.en.True
	}
	var conds []*prove.Term
	for i, row := range q.oldFunc.Table.Rows {
		if len(conds) < len(e.old) && row == e.old[len(conds)] {
			conds = append(conds, old.Rows()[i])
		}
	}
	return q.en.Or(conds...)
}

// patch lets the callers of a large table look at its edited rows alone. Each
// version is stood in for by those rows, and else by one opaque call that both share.
func (c *comparison) patch(old, now *model.Func, e *edit) {
	if rows := len(now.Table.Rows); rows < leastRowsToPatch || 2*len(e.now) > rows {
		return
	}
	rest := c.opaqueCopy(old)
	c.patches[old], c.patches[now] = c.patched(old, e.old, rest), c.patched(now, e.now, rest)
}

func (c *comparison) opaqueCopy(f *model.Func) *model.Func {
	opaque := *f
	c.same[&opaque] = &opaque
	return &opaque
}

func (c *comparison) patched(f *model.Func, edited []*model.Row, rest *model.Func) *model.Func {
	call := func(callee *model.Func) model.Expr {
		call := &model.Call{Node: model.Node{Of: f.Result}, Func: callee}
		for _, param := range f.Params {
			call.Args = append(call.Args, &model.Ref{Node: model.Node{Of: param.Type}, Var: param})
		}
		return call
	}
	table := &model.Table{Policy: model.First, Columns: f.Table.Columns}
	unknown := call(c.opaqueCopy(f))
	for _, row := range edited {
		result := row.Result
		if f.Table.Policy != model.Unique { // other rows have a say too
			result = unknown
		}
		table.Rows = append(table.Rows, &model.Row{Cells: row.Cells, Result: result})
	}
	table.Rows = append(table.Rows, &model.Row{Cells: make([]model.Cell, len(table.Columns)), Result: call(rest)})
	return &model.Func{Head: f.Head, Params: f.Params, Steps: f.Steps, Result: f.Result, Table: table}
}
