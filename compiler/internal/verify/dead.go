package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (v *verifier) deadRows(t *model.Table) {
	dead := &tally{v: v, noun: "rows that can never apply"}
	finished := v.en.Within(v.budget, func() {
		valid := v.frame.Valid()
		for _, layer := range layersOf(t) {
			conds := v.asWritten(layer)
			applies := v.applying(valid, conds, t.Policy == model.First && !layer.Disjoint)
			for row := range conds {
				why := func() diag.Diagnostic { return v.whyDead(t.Rows[layer.start:], conds, row, valid) }
				if !applies(row) && !dead.add(why) {
					return
				}
			}
		}
		v.markOverridden(valid)
	})
	dead.close()
	if !finished {
		d := v.unproven(v.f.Span, "that each of its rows can apply")
		d.Advisory = true
		d.Hint = "the table is safe to use; narrower ranges of the inputs would let this be checked too"
		v.diags = append(v.diags, d)
	}
}

// markOverridden notes the rows of an amended table that amendments leave no input to.
func (v *verifier) markOverridden(valid *prove.Term) {
	t := v.f.Table
	if t.Layers == nil || t.Policy == model.All || t.Policy == model.Summed {
		return
	}
	applies := v.applying(valid, v.frame.Rows(), t.Policy == model.First)
	for i := t.Layers[0].Rows; i < len(t.Rows); i++ {
		t.Rows[i].Overridden = !applies(i)
	}
}

// applying returns the test whether a row matches some valid input, or is the first to.
func (v *verifier) applying(valid *prove.Term, conds []*prove.Term, first bool) func(row int) bool {
	if !first {
		return func(row int) bool { return v.en.Possible(v.en.And(valid, conds[row])) }
	}
	wins := make([]bool, len(conds))
	v.en.NewRows(valid, conds).Winners(func(row int, _ func() *prove.Term) { wins[row] = true })
	return func(row int) bool {
		if !wins[row] || !v.en.Tied() {
			return wins[row]
		}
		return v.en.Possible(v.en.And(valid, conds[row], v.en.Not(v.en.Or(conds[:row]...))))
	}
}

func (v *verifier) whyDead(rows []*model.Row, conds []*prove.Term, index int, valid *prove.Term) diag.Diagnostic {
	t, row, cond := v.f.Table, rows[index], conds[index]
	d := diag.Diagnostic{
		Code:    diag.UnreachableRow,
		Span:    row.Span,
		Message: "this row can never apply: ",
		Hint:    "correct the row or remove it",
	}
	if t.GridWidth == 0 && len(t.Rows) > 1 {
		d.Fixes = []diag.Fix{fix("Remove the row", lineOf(row.Span).remove())}
	}
	if point, matches := v.en.Find(v.en.And(valid, cond)); matches {
		d.Message += "rows above it take every input that it covers"
		d.Hint = "in a `first` table the upper row wins: move this one up, or remove it"
		if winner := slices.IndexFunc(conds, point.Holds); winner < index {
			d.Notes = []diag.Note{{Span: rows[winner].Span, Message: "this one, for instance"}}
		}
		return d
	}
	if v.en.Possible(v.en.And(cond, v.showable())) {
		d.Message += "`require` rules out every input that it covers"
		return d
	}
	if v.en.Possible(cond) {
		d.Message += "it covers only totals that the dice never show"
		return d
	}
	for i, cell := range row.Cells[:writtenColumns(t)] {
		if v.en.Possible(v.frame.Cell(t.Columns[i], cell.Cond)) {
			continue
		}
		if turned := turnedRound(cell); turned != "" {
			written := phrase.Quote(cell.Span.Text())
			d.Message += fmt.Sprintf("%s runs backwards; the lower end comes first, as in `%s`", written, turned)
			d.Fixes = slices.Insert(d.Fixes, 0, fix("Write `"+turned+"`", diag.Edit{Span: cell.Span, Text: turned}))
		} else {
			d.Message += v.whyNever(t.Columns[i], cell)
		}
		return d
	}
	d.Message += "its conditions contradict each other"
	return d
}

// showable returns the formula that each input which is declared as dice has a total that they can show.
func (v *verifier) showable() *prove.Term {
	showable := v.en.True
	for _, require := range v.required {
		if require.Implied {
			showable = v.en.And(showable, v.frame.Expr(require.Cond).Term)
		}
	}
	return showable
}

// turnedRound returns a cell that is one backwards range with its ends swapped, and "" for any other.
func turnedRound(cell model.Cell) string {
	if cell.Cond.Keys == nil || len(cell.Cond.Choices) != 1 || !cell.Cond.Choices[0].Range {
		return ""
	}
	end := func(i int) model.Value { return cell.Cond.Choices[0].Bounds[i].Value.(*model.Literal).Value }
	if eval.Compare(end(0), end(1)) <= 0 {
		return ""
	}
	high, low, _ := strings.Cut(cell.Span.Text(), "..")
	return strings.TrimSpace(low) + ".." + strings.TrimSpace(high)
}

func (v *verifier) whyNever(column *model.Column, cell model.Cell) string {
	if column.Var == nil {
		return phrase.Quote(cell.Span.Text()) + " is never true"
	}
	reason := fmt.Sprintf("%s is never %s", phrase.Quote(column.Var.Span.Text()), phrase.Quote(cell.Span.Text()))
	if number, ok := column.Var.Type.(*model.Number); ok {
		v.en.Within(extentSteps, func() {
			low, high := v.en.Extent(v.en.True, v.frame.Key(column))
			reason += fmt.Sprintf(" (it goes from %s to %s", number.At(low), number.At(high))
			if number.Kind == model.Bounded && number.Step != number.Den {
				reason += fmt.Sprintf(" in steps of %s", number.At(number.Step))
			}
			reason += ")"
		})
	}
	return reason
}
