package verify

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A region is a part of a table's inputs that can be written like a row.
type region struct {
	cells   []regionCell
	formula *prove.Term
}

// A regionCell holds where the column has one of the keys, `none` as eval.NoneKey, and passes the tests.
type regionCell struct {
	keys  runs.Set
	tests []regionTest
}

type regionTest struct {
	formula *prove.Term
	text    string
	alone   bool // the text cannot be joined to another by `and`
}

var everything = runs.Between(-exact.Inf, exact.Inf)

// domainOf returns the keys of a type, or nil where it has none.
func domainOf(t model.Type) runs.Set {
	domain := eval.Keys(model.Base(t))
	if domain != nil && t != model.Base(t) {
		return append(runs.Only(eval.NoneKey), domain...)
	}
	return domain
}

func (v *verifier) cellsOf(row *model.Row) []regionCell {
	cells := make([]regionCell, writtenColumns(v.f.Table))
	for i, cell := range row.Cells[:len(cells)] {
		cells[i].keys = everything
		switch {
		case cell.Cond == nil:
		case cell.Cond.Keys == nil:
			cells[i].tests = []regionTest{{text: cell.Span.Text()}}
		case cell.Cond.Keys.None:
			cells[i].keys = append(runs.Only(eval.NoneKey), cell.Cond.Keys.Runs...)
		default:
			cells[i].keys = cell.Cond.Keys.Runs
		}
	}
	return cells
}

// keyAt returns the key that a column had in the latest evaluation, or everything if its type has no keys.
func (v *verifier) keyAt(index int) runs.Set {
	column := v.f.Table.Columns[index]
	if column.Var == nil || domainOf(column.Var.Type) == nil {
		return everything
	}
	value, _ := v.ev.Expr(&model.Ref{Var: column.Var})
	return runs.Only(eval.Key(value, column.Var.Type))
}

func isPlain(cells []regionCell) bool {
	return !slices.ContainsFunc(cells, func(cell regionCell) bool { return len(cell.tests) > 0 })
}

func touch(a, b []regionCell) bool {
	for i, cell := range a {
		if !slices.ContainsFunc(cell.keys, func(run model.Run) bool { return b[i].keys.Meets(run.Low, run.High) }) {
			return false
		}
	}
	return true
}

func (v *verifier) formula(cells []regionCell) *prove.Term {
	var parts []*prove.Term
	for i, cell := range cells {
		if !slices.Equal(cell.keys, everything) {
			keys := &model.Keys{Runs: cell.keys, None: cell.keys.Has(eval.NoneKey)}
			parts = append(parts, v.frame.HasKey(v.f.Table.Columns[i], keys))
		}
		for _, test := range cell.tests {
			parts = append(parts, test.formula)
		}
	}
	return v.en.And(parts...)
}

// opposite returns the cell that matches where a computed one does not.
func opposite(cell model.Cell, column *model.Column) string {
	text := cell.Span.Text()
	test, _ := cell.Cond.Test.(*model.Operation)
	beginsWithNot := test != nil && test.Op == model.Not && strings.HasPrefix(text, "not ")
	switch {
	case cell.Cond.Negated, column.Var == nil && beginsWithNot:
		return strings.TrimSpace(strings.TrimPrefix(text, "not"))
	case column.Var == nil && !isOperand(cell.Cond.Test):
		return "not (" + text + ")"
	}
	return "not " + text
}

// isOperand reports whether e can follow `not` or stand beside `and` without parentheses.
func isOperand(e model.Expr) bool {
	switch e := e.(type) {
	case *model.Ref, *model.Select, *model.Call:
		return true
	case *model.Convert:
		return isOperand(e.X)
	case *model.Literal, *model.Operation, *model.If, *model.Compose, *model.With, *model.Comprehension:
		return false
	}
	panic(unhandled.Case(e))
}

// looseWord finds what binds less tightly than `and`.
var looseWord = regexp.MustCompile(`\b(or|if)\b`)

// write returns a cell as a rule file has it, and whether the language can say it in one cell.
func write(cell regionCell, column *model.Column) (text string, valid bool) {
	var parts []string
	valid = true
	for _, test := range cell.tests {
		valid = valid && (!test.alone || len(cell.tests) == 1)
		if column.Var == nil && len(cell.tests) > 1 && looseWord.MatchString(test.text) {
			test.text = "(" + test.text + ")"
		}
		parts = append(parts, test.text)
	}
	if !slices.Equal(cell.keys, everything) {
		valid = valid && len(parts) == 0
		parts = slices.Insert(parts, 0, writeKeys(cell.keys, column.Var.Type))
	}
	if len(parts) == 1 {
		return strings.TrimPrefix(parts[0], "== "), valid
	}
	return strings.Join(parts, " and "), valid
}

func writeKeys(keys runs.Set, t model.Type) string {
	var choices []string
	for _, run := range keys.Intersect(domainOf(t)) {
		number, isNumber := model.Base(t).(*model.Number)
		switch {
		case run.Low == eval.NoneKey:
			choices = append(choices, "none")
		case !isNumber:
			for key := run.Low; key <= run.High; key++ {
				choices = append(choices, domain.Nth(model.Base(t), key).String())
			}
		default:
			low := exact.CeilDiv(run.Low, number.Step) * number.Step
			high := exact.FloorDiv(run.High, number.Step) * number.Step
			if low == high {
				choices = append(choices, writeNumber(number.At(low)))
			} else if low < high {
				choices = append(choices, writeNumber(number.At(low))+".."+writeNumber(number.At(high)))
			}
		}
	}
	return strings.Join(choices, ", ")
}

// writeNumber avoids three decimals, which could be read as thousands, and more than a file may have.
func writeNumber(r model.Rat) string {
	text := r.String()
	whole, decimals, _ := strings.Cut(text, ".")
	switch {
	case len(decimals) > 6:
		return r.Big().String()
	case len(decimals) == 3 && strings.Trim(whole, "-0") != "":
		return text + "0"
	}
	return text
}

// describe puts a region into words, as in "kind cutting with location vitals".
func (v *verifier) describe(cells []regionCell) string {
	var parts []string
	for i, cell := range cells {
		column := v.f.Table.Columns[i]
		switch text, _ := write(cell, column); {
		case text == "":
		case column.Var == nil:
			parts = append(parts, "`"+phrase.Shorten(text)+"`")
		default:
			if len(cell.tests) == 1 && cell.tests[0].text == "== "+text {
				text = "equal to " + text
			} else if len(cell.tests) == 0 && strings.ContainsAny(column.Var.Span.Text(), " ()+-*/") {
				text = "at " + text
			}
			parts = append(parts, phrase.Shorten(column.Var.Span.Text())+" "+phrase.Shorten(text))
		}
	}
	if len(parts) == 0 {
		return "any input"
	}
	return strings.Join(parts, " with ")
}

// describeOverlap names what two rows have in common.
func (v *verifier) describeOverlap(a, b *model.Row) string {
	cells := v.cellsOf(a)
	for i, cell := range v.cellsOf(b) {
		cells[i].keys = cells[i].keys.Intersect(cell.keys)
		if !slices.Equal(cells[i].tests, cell.tests) {
			cells[i].tests = append(cells[i].tests, cell.tests...)
		}
	}
	if text := v.describe(cells); text != "any input" {
		return text
	}
	return "every input"
}
