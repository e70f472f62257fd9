package sample

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
)

const (
	// In a table of more rows a bound is tried once, not in each row that has it.
	fewRows = 64
	// An input that takes the prover longer is done without.
	stepsPerInput = prove.Budget / 200
	// Once the inputs hold so many values, those in records counted, no more are sought for bounds, or at all.
	valuesForBounds, mostValues = 250_000, 5_000_000
)

// A finder asks the prover for the inputs of one function.
type finder struct {
	en      *symbolic.Encoder
	frame   *symbolic.Frame
	inputs  [][]model.Value
	valid   []model.Value // one input that meets every `require`
	seen    map[string]bool
	tried   map[*prove.Term]bool
	answers map[*prove.Term]bool
	width   int           // the values in one input
	known   []*prove.Term // say that the calls which are stood in for give their true results
}

func (s *finder) add(input []model.Value) {
	if key := model.ListValue(input).String(); !s.seen[key] {
		s.seen[key], s.inputs = true, append(s.inputs, input)
	}
}

// find adds an input for which the formulas hold, and reports whether there was one.
func (s *finder) find(formulas ...*prove.Term) (found bool) {
	if len(s.inputs)*s.width >= mostValues {
		return false
	}
	try := func(more []*prove.Term) bool {
		s.en.Within(stepsPerInput, func() {
			found = s.ask(s.en.And(slices.Concat(formulas, more)...))
		})
		return found
	}
	return len(s.known) > 0 && try(s.known) || try(nil)
}

// ask puts each question to the prover once. About a third come up again, as where two calls share a bound.
func (s *finder) ask(formula *prove.Term) bool {
	found, asked := s.answers[formula]
	if !asked {
		var point prove.Point
		point, found = s.en.Find(formula)
		if found {
			s.add(s.frame.Inputs(point))
		}
		s.answers[formula] = found
	}
	return found
}

// edges adds both sides of each bound of a formula, inside the context where that can be.
func (s *finder) edges(turn, context *prove.Term) {
	for _, edge := range s.en.Edges(turn) {
		if len(s.inputs)*s.width >= valuesForBounds {
			return
		}
		if !s.find(context, edge.On) {
			s.find(context, edge.Beyond)
		}
	}
}

func (s *finder) expr(e model.Expr, context func() *prove.Term) {
	s.frame.Turns(e, func(turn, reached *prove.Term) { s.edges(turn, s.en.And(context(), reached)) })
}

func (s *finder) function(f *model.Func) {
	s.frame = s.en.Open(f)
	valid := s.en.True
	anywhere := func() *prove.Term { return valid }
	for _, step := range f.Steps {
		if require, ok := step.(*model.Require); ok {
			s.expr(require.Cond, anywhere)
			cond := s.frame.Expr(require.Cond).Term
			s.find(valid, s.en.Not(cond))
			valid = s.en.And(valid, cond)
		}
	}
	if point, found := s.en.Find(valid); found {
		s.valid = s.frame.Inputs(point)
		s.add(s.valid)
	}
	if f.Table != nil {
		s.table(f.Table, valid)
	}
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok {
			s.expr(let.Value, anywhere)
		}
	}
	s.expr(f.Return, anywhere)
}

func (s *finder) table(t *model.Table, valid *prove.Term) {
	conds := s.frame.Rows()
	if t.Policy == model.First {
		s.en.NewRows(valid, conds).Winners(func(_ int, where func() *prove.Term) { s.find(where()) })
	} else {
		for _, cond := range conds {
			s.find(valid, cond)
		}
	}
	few := len(t.Rows) <= fewRows
	for i, row := range t.Rows {
		reached := s.en.And(valid, s.frame.NoneBefore(i, few && t.Policy == model.First))
		s.cells(t, row, reached, few)
		s.expr(row.Result, func() *prove.Term { return s.en.And(reached, conds[i]) })
	}
	for _, column := range t.Columns {
		s.expr(column.Value, func() *prove.Term { return valid })
	}
}

// cells moves each cell across its bounds while the others match.
func (s *finder) cells(t *model.Table, row *model.Row, reached *prove.Term, again bool) {
	formulas := make([]*prove.Term, len(row.Cells))
	for i, cell := range row.Cells {
		formulas[i] = s.frame.Cell(t.Columns[i], cell.Cond)
	}
	for i, formula := range formulas {
		if s.tried[formula] && !again {
			continue
		}
		s.tried[formula], formulas[i] = true, reached
		context := s.en.And(formulas...)
		formulas[i] = formula
		s.edges(formula, context)
		if cond := row.Cells[i].Cond; cond != nil && cond.Keys == nil {
			s.expr(cond.Test, func() *prove.Term { return context })
		}
	}
}
