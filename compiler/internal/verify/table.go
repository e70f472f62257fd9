package verify

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

const (
	// So many diagnostics of a kind are listed for one table, and so many counted.
	mostListed  = 50
	mostCounted = 1000
)

func (v *verifier) table(t *model.Table) {
	for _, column := range t.Columns {
		v.hazards(v.frame.Hazards(column.Value), always)
	}
	for i, row := range t.Rows {
		v.hazards(v.frame.CellHazards(row), place{row: i})
	}
	if t.Policy != model.Summed && t.Policy != model.All {
		v.attempt(v.f.Span, "that a row matches every input", v.gaps)
	}
	for _, layer := range layersOf(t) {
		if layer.Disjoint {
			v.attempt(v.f.Span, "that no input matches two rows", func() { v.overlaps(layer) })
		}
	}
	common := len(v.survived)
	var inRows []func() *prove.Term
	for i, row := range t.Rows {
		v.hazards(v.frame.Hazards(row.Result), place{row: i, result: true})
		inRows, v.survived = append(inRows, v.survived[common:]...), v.survived[:common]
	}
	v.survived = append(v.survived, inRows...)
	if v.en.Faults.Gaps[v.f] {
		v.survived = append(v.survived, func() *prove.Term { return v.en.Or(v.frame.Rows()...) })
	}
}

// A tally lists the first diagnostics of a kind and counts the rest.
type tally struct {
	v     *verifier
	noun  string
	count int
	last  int // in v.diags
}

// add counts a diagnostic, describes it if it is to be listed, and reports whether to look for more.
func (t *tally) add(describe func() diag.Diagnostic) (more bool) {
	if t.count < mostListed {
		d := describe()
		t.last, t.v.diags = len(t.v.diags), append(t.v.diags, d)
	}
	t.count++
	return t.count < mostCounted
}

func (t *tally) close() {
	more := fmt.Sprint(t.count - mostListed)
	if t.count >= mostCounted {
		more = "at least " + more
	}
	if t.count > mostListed {
		d := &t.v.diags[t.last]
		note := fmt.Sprintf("not shown: %s more %s in `%s`", more, t.noun, t.v.f.Name)
		d.Notes = append(d.Notes, diag.Note{Message: note})
	}
}

func (v *verifier) overlaps(l layer) {
	found := &tally{v: v, noun: "pairs of overlapping rows"}
	defer found.close()
	conds := v.frame.Rows()[l.start:l.end()]
	reached := v.en.And(v.assumptions(), v.frame.NoneBefore(l.start, true))
	v.en.NewRows(reached, conds).Overlaps(func(earlier, later int, at prove.Point) bool {
		w := &witness{at, v.frame.Inputs(at)}
		if v.en.Tied() || v.f.Random {
			w = v.find(v.en.And(reached, conds[earlier], conds[later]))
		}
		rows := v.f.Table.Rows[l.start:]
		return w == nil || found.add(func() diag.Diagnostic { return v.overlap(rows[earlier], rows[later], l, w) })
	})
}

func (v *verifier) overlap(earlier, later *model.Row, l layer, w *witness) diag.Diagnostic {
	_, fault := v.rows(w)
	v.confirm(fault == nil && !v.refuses(earlier) && !v.refuses(later), w.inputs)
	d := diag.Diagnostic{
		Code:    diag.Overlap,
		Span:    later.Span,
		Message: fmt.Sprintf("two rows of `%s` both cover %s", v.f.Name, v.describeOverlap(earlier, later)),
		Notes:   []diag.Note{{Span: earlier.Span, Message: "the other row is here"}},
		Hint:    "narrow one of them",
	}
	if l.Amends {
		d.Hint += ": amending rows win over the table's own, but not over each other"
	}
	if v.f.Table.Layers == nil {
		v.en.Faults.Overlaps[v.f] = true
		first := "`table first " + v.f.Name + "`"
		d.Hint += "; or, if the upper row is meant to win, write " + first
		d.Fixes = []diag.Fix{fix("Write "+first, insert(v.f.Span.Source, v.f.Span.Start, "first "))}
	}
	return v.shownBy(w, d)
}

// refuses reports whether a cell of the row is false for the columns of the latest evaluation.
func (v *verifier) refuses(row *model.Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell model.Cell) bool {
		if cell.Cond == nil {
			return false
		}
		holds, _ := v.ev.Expr(cell.Cond.Test)
		return holds == model.Bool(false)
	})
}
