package verify

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A table with more cells is first taken to give anything in its outline.
const fewCells = 256

// safeInOutline reports whether a function that calls large tables is sound whatever they give inside their outlines.
func (s *session) safeInOutline(f *model.Func) bool {
	callsLarge := func(callee *model.Func) bool { return s.budgets.LargestTable(callee) > fewCells }
	if !slices.ContainsFunc(walk.Callees(f), callsLarge) {
		return false
	}
	v := s.newVerifier(f)
	v.outlining, v.budget = true, v.budget/10
	v.en.StandIn = func(callee *symbolic.Frame) (symbolic.Value, bool) {
		if symbolic.Cells(callee.Func) <= fewCells {
			return symbolic.Value{}, false
		}
		return v.en.UnknownResult(s.outline(callee.Func)), true
	}
	v.function()
	s.steps += v.en.Steps()
	return !v.gaveUp && !v.faulty
}

// outline has a prover of its own, so that the first caller does not pay for the others.
func (s *session) outline(f *model.Func) model.Type {
	if s.outlines[f] == nil {
		s.outlines[f] = f.Result
		v := s.newVerifier(f)
		v.en.Within(v.budget, func() { s.outlines[f] = v.en.Outline(f) })
		s.steps += v.en.Steps()
	}
	return s.outlines[f]
}
