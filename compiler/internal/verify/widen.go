package verify

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// The range that would do is a courtesy, and gets few steps.
const extentSteps = prove.Budget / 100

// suggestRange names the range that would hold every value that gets to a declared one.
func (v *verifier) suggestRange(d *diag.Diagnostic, h symbolic.Hazard, at place, misfit *eval.Misfit) {
	source := h.Site.(*model.Convert).X
	have, isNumber := model.Base(source.Type()).(*model.Number)
	want, _ := misfit.Want.(*model.Number)
	if !isNumber || want.Kind != model.Bounded {
		return
	}
	reaching := *have
	v.en.Within(extentSteps, func() {
		value := v.frame.Expr(source)
		where := v.en.And(v.within(at), h.Reached(), v.en.Present(value))
		for _, require := range v.required { // other faults will be mended, so their inputs count
			where = v.en.And(where, v.frame.Expr(require.Cond).Term)
		}
		reaching.Min, reaching.Max = v.en.Extent(where, value.Term)
		reaching.Step = v.commonStep(where, value.Term, exact.Mul(want.Step, have.Den/exact.GCD(have.Den, want.Den)))
	})
	wider := widen(want, &reaching)
	if wider == nil {
		return
	}
	d.Hint = fmt.Sprintf("the range `%s` would do", wider)
	switch _, constant := source.(*model.Literal); {
	case constant || v.f.Table != nil && h.Site == v.f.Return:
	case wider.At(wider.Step) != want.At(want.Step):
		d.Hint += "; or round the value to the step that is declared"
	default:
		d.Hint += fmt.Sprintf("; or keep the value inside with `clamp(%s, %s, %s)`", diagnose.Paste(d.Span), want.At(want.Min), want.At(want.Max))
	}
}

// commonStep returns the greatest divisor of step that divides n wherever the formula holds.
func (v *verifier) commonStep(where, n *prove.Term, step int64) int64 {
	for {
		point, found := v.en.Find(v.en.And(where, v.en.Not(v.en.MultipleOf(step, n))))
		if !found {
			return step
		}
		step = exact.GCD(step, point.Value(n))
	}
}

// widen returns the least range that holds two others, or nil if it could not be written.
func widen(a, b *model.Number) *model.Number {
	const finestStep, mostSteps = 1_000_000, 1_000_000_000
	den := exact.LCM(a.Den, b.Den)
	m, n := den/a.Den, den/b.Den
	wider := &model.Number{
		Kind: model.Bounded, Den: den, Step: exact.GCD(exact.Mul(m, a.Step), exact.Mul(n, b.Step)),
		Min: min(exact.Mul(m, a.Min), exact.Mul(n, b.Min)), Max: max(exact.Mul(m, a.Max), exact.Mul(n, b.Max)),
	}
	if exact.IsInf(den) || finestStep%wider.At(wider.Step).Den() != 0 || max(-wider.Min, wider.Max)/wider.Step > mostSteps {
		return nil
	}
	return wider
}
