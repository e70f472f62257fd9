package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
)

// Rows answers the questions that take in every row of a table. It sees each
// row as a box, with a column for each form that the rows test, and splits
// the space at the rows' own bounds.
type Rows struct {
	p      *Prover
	assume *Term
	rows   []boxedRow
	forms  []*Term
	// tangled says that a box may hold no input, because forms share variables or something is assumed.
	tangled bool

	box      []model.Run // the part of the space being looked at
	narrowed []int       // the columns in which it has been split
	cuts     [][]int64   // room for splitting, by column
}

type boxedRow struct {
	cond  *Term
	tests []boxTest // by column
	// partial says that the condition has more to it than the tests.
	partial bool
}

type boxTest struct {
	column int
	set    runs.Set
}

// NewRows takes the condition of each row, and what may be assumed of the inputs.
func (p *Prover) NewRows(assume *Term, conds []*Term) *Rows {
	r := &Rows{p: p, assume: assume, rows: make([]boxedRow, len(conds)), tangled: assume != p.True}
	columns := map[*Term]int{}
	for i, cond := range conds {
		row := boxedRow{cond: cond}
		for _, part := range cond.conjuncts() {
			if part.op != opIn {
				row.partial = true
				continue
			}
			form := part.args[0]
			column, known := columns[form]
			if !known {
				column, columns[form] = len(r.forms), len(r.forms)
				r.forms = append(r.forms, form)
				r.tangled = r.tangled || form.op != opVar
			}
			row.tests = append(row.tests, boxTest{column, part.set})
		}
		slices.SortFunc(row.tests, func(a, b boxTest) int { return a.column - b.column })
		r.rows[i] = row
	}
	r.cuts = make([][]int64, len(r.forms))
	return r
}

// start looks at the whole space, and returns the rows that are not plainly false.
func (r *Rows) start() (rows []int32) {
	r.box, r.narrowed = r.box[:0], r.narrowed[:0]
	for _, form := range r.forms {
		r.box = append(r.box, model.Run{Low: form.low, High: form.high})
	}
	for i, row := range r.rows {
		if row.cond != r.p.False {
			rows = append(rows, int32(i))
		}
	}
	return rows
}

// inBox returns the formula that an input is valid, lies in the box, and meets more.
func (r *Rows) inBox(more ...*Term) *Term {
	parts := append(more, r.assume)
	for i, column := range r.narrowed {
		if !slices.Contains(r.narrowed[:i], column) {
			parts = append(parts, r.p.In(r.forms[column], runs.Set{r.box[column]}))
		}
	}
	return r.p.And(parts...)
}

// spans reports whether a row's tests hold all over the box.
func (r *Rows) spans(row int32) bool {
	for _, test := range r.rows[row].tests {
		if box := r.box[test.column]; !test.set.Covers(box.Low, box.High) {
			return false
		}
	}
	return true
}

func (r *Rows) covers(row int32) bool { return !r.rows[row].partial && r.spans(row) }

// touch reports whether the boxes of two rows have a point in common.
func (r *Rows) touch(i, j int32) bool {
	r.p.Spend(1)
	others := r.rows[j].tests
	for _, test := range r.rows[i].tests {
		for len(others) > 0 && others[0].column < test.column {
			others = others[1:]
		}
		if len(others) > 0 && others[0].column == test.column &&
			!slices.ContainsFunc(test.set, func(run model.Run) bool { return others[0].set.Meets(run.Low, run.High) }) {
			return false
		}
	}
	return true
}
