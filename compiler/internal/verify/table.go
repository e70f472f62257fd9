package verify

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	// So many findings of a kind are listed for one table, and so many counted.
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

// A tally lists the first findings of a kind and counts the rest.
type tally struct {
	v     *verifier
	noun  string
	count int
	last  int // in v.diags
}

// add counts a finding, describes it if it is to be listed, and reports whether to look for more.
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
		d.Notes = append(d.Notes, diag.Note{Message: fmt.Sprintf("not shown: %s more %s in `%s`", more, t.noun, t.v.f.Name)})
	}
}

func (v *verifier) overlaps() {
	t := v.f.Table
	found := &tally{v: v, noun: "pairs of overlapping rows"}
	defer found.close()
	v.en.NewRows(v.assumptions(), v.frame.Rows()).Overlaps(func(earlier, later int, at prove.Point) bool {
		v.en.Faults.Overlaps[v.f] = true
		return found.add(func() diag.Diagnostic {
			inputs := v.frame.Inputs(at)
			rows, _ := v.ev.Rows(v.f, inputs)
			v.confirm(slices.Contains(rows, earlier) && slices.Contains(rows, later))
			return diag.Diagnostic{
				Code:    diag.Overlap,
				Span:    t.Rows[later].Span,
				Message: fmt.Sprintf("two rows of `%s` both cover %s", v.f.Name, v.describeOverlap(t.Rows[earlier], t.Rows[later])),
				Notes:   []diag.Note{{Span: t.Rows[earlier].Span, Message: "the other row is here"}},
				Hint:    fmt.Sprintf("narrow one of them; or, if the upper row is meant to win, write `table first %s`", v.f.Name),
				Example: diagnose.Example(v.f, inputs),
			}
		})
	})
}

func (v *verifier) deadRows(t *model.Table) {
	dead := &tally{v: v, noun: "rows that can never apply"}
	finished := v.en.Within(v.budget, func() {
		valid, conds := v.frame.Valid(), v.frame.Rows()
		applies := func(row int) bool { return v.en.Possible(v.en.And(valid, conds[row])) }
		if t.Policy == model.First {
			wins := make([]bool, len(conds))
			v.en.NewRows(valid, conds).Winners(func(row int, _ func() *prove.Term) { wins[row] = true })
			applies = func(row int) bool { return wins[row] }
		}
		for row := range conds {
			if !applies(row) && !dead.add(func() diag.Diagnostic { return v.whyDead(row, valid) }) {
				break
			}
		}
	})
	dead.close()
	if !finished {
		d := v.unproven(v.f.Span, "that each of its rows can apply")
		d.Advisory, d.Hint = true, "the table is safe to use; narrower ranges of the inputs would let this be checked too"
		v.diags = append(v.diags, d)
	}
}

func (v *verifier) whyDead(index int, valid *prove.Term) diag.Diagnostic {
	t, cond := v.f.Table, v.frame.Rows()[index]
	row := t.Rows[index]
	d := diag.Diagnostic{Code: diag.UnreachableRow, Span: row.Span, Message: "this row can never apply: ", Hint: "correct the row or remove it"}
	if point, matches := v.en.Find(v.en.And(valid, cond)); matches {
		d.Message += "rows above it take every input that it covers"
		d.Hint = "in a `first` table the upper row wins: move this one up, or remove it"
		if winner := slices.IndexFunc(v.frame.Rows(), point.Holds); winner < index {
			d.Notes = []diag.Note{{Span: t.Rows[winner].Span, Message: "this one, for instance"}}
		}
		return d
	}
	if v.en.Possible(cond) {
		d.Message += "`require` rules out every input that it covers"
		return d
	}
	for i, cell := range row.Cells {
		if column := t.Columns[i]; !v.en.Possible(v.frame.Cell(column, cell.Cond)) {
			d.Message += v.whyNever(column, cell)
			return d
		}
	}
	d.Message += "its conditions contradict each other"
	return d
}

func (v *verifier) whyNever(column *model.Column, cell model.Cell) string {
	if column.Var == nil {
		return phrase.Quote(cell.Span.Text()) + " is never true"
	}
	reason := fmt.Sprintf("%s is never %s", phrase.Quote(column.Var.Span.Text()), phrase.Quote(cell.Span.Text()))
	if cell.Cond.Keys != nil && len(cell.Cond.Choices) == 1 && cell.Cond.Choices[0].Range {
		ends := cell.Cond.Choices[0].Bounds
		if low, high := ends[0].Value.(*model.Literal).Value.(model.Rat), ends[1].Value.(*model.Literal).Value.(model.Rat); low.Cmp(high) > 0 {
			return fmt.Sprintf("%s runs backwards; the lower end comes first, as in `%s..%s`", phrase.Quote(cell.Span.Text()), high, low)
		}
	}
	if number, ok := column.Var.Type.(*model.Number); ok {
		v.en.Within(extentSteps, func() {
			low, high := v.en.Extent(v.en.True, v.frame.Key(column))
			if reason += fmt.Sprintf(" (it goes from %s to %s", number.At(low), number.At(high)); number.Kind == model.Bounded && number.Step != number.Den {
				reason += fmt.Sprintf(" in steps of %s", number.At(number.Step))
			}
			reason += ")"
		})
	}
	return reason
}
