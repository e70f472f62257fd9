package verify

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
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
	if t.Policy == model.Unique {
		v.attempt(v.f.Span, "that no input matches two rows", v.overlaps)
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

func (v *verifier) overlaps() {
	t := v.f.Table
	found := &tally{v: v, noun: "pairs of overlapping rows"}
	defer found.close()
	v.en.NewRows(v.assumptions(), v.frame.Rows()).Overlaps(func(earlier, later int, at prove.Point) bool {
		return found.add(func() diag.Diagnostic {
			inputs := v.frame.Inputs(at)
			rows, _ := v.ev.Rows(v.f, inputs)
			v.confirm(slices.Contains(rows, earlier) && slices.Contains(rows, later), inputs)
			v.en.Faults.Overlaps[v.f] = true
			both, first := v.describeOverlap(t.Rows[earlier], t.Rows[later]), "`table first "+v.f.Name+"`"
			return diag.Diagnostic{
				Code:    diag.Overlap,
				Span:    t.Rows[later].Span,
				Message: fmt.Sprintf("two rows of `%s` both cover %s", v.f.Name, both),
				Notes:   []diag.Note{{Span: t.Rows[earlier].Span, Message: "the other row is here"}},
				Hint:    "narrow one of them; or, if the upper row is meant to win, write " + first,
				Fixes:   []diag.Fix{fix("Write "+first, insert(v.f.Span.Source, v.f.Span.Start, "first "))},
				Example: diagnose.Example(v.f, inputs),
			}
		})
	})
}
