package verify

import (
	"fmt"
	"slices"
	"strings"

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
	_, plain := source.Type().(*model.Number)
	if plain && want.Step == want.Den && misfit.Value.(model.Rat).Den() != 1 && v.canWrap(h.Site) {
		for _, rounding := range []string{"floor", "ceil", "round"} {
			v.offerCall(d, rounding)
		}
	}
	if !isNumber || want.Kind != model.Bounded {
		return
	}
	reaching := *have
	v.en.Within(extentSteps, func() {
		value, reached := h.Operand()
		where := v.en.And(v.reaches(at), reached, v.en.Present(value))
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
	if declared := v.declaredType(h.Site); declared != nil && want.Dice == nil && want.Deck == nil {
		written := writeRange(wider)
		edit := diag.Edit{Span: declared.Where(), Text: written}
		d.Fixes = append(d.Fixes, fix("Declare the range `"+written+"`", edit))
	}
	switch {
	case !v.canWrap(h.Site):
	case wider.At(wider.Step) != want.At(want.Step):
		d.Hint += "; or round the value to the step that is declared"
	default:
		low, high := writeNumber(want.At(want.Min)), writeNumber(want.At(want.Max))
		d.Hint += fmt.Sprintf("; or keep the value inside with `clamp(%s, %s, %s)`", diagnose.Paste(d.Span), low, high)
		if plain {
			v.offerCall(d, "clamp", low, high)
		}
	}
}

// canWrap reports whether a conversion is of a calculation that stands in the file.
func (v *verifier) canWrap(site model.Expr) bool {
	_, constant := site.(*model.Convert).X.(*model.Literal)
	return !constant && (v.f.Table == nil || site != v.f.Return)
}

// offerCall adds the fix that passes the place of d to a built-in function, unless a declaration hides that.
func (v *verifier) offerCall(d *diag.Diagnostic, builtin string, more ...string) {
	if slices.ContainsFunc(v.RuleSet.Decls, func(decl model.Decl) bool { return decl.Heading().Name == builtin }) {
		return
	}
	call := func(value string) string {
		return builtin + "(" + strings.Join(append([]string{value}, more...), ", ") + ")"
	}
	edit := diag.Edit{Span: d.Span, Text: call(d.Span.Text())}
	d.Fixes = append(d.Fixes, fix("Write `"+call(diagnose.Paste(d.Span))+"`", edit))
}

func writeRange(t *model.Number) string {
	written := writeNumber(t.At(t.Min)) + ".." + writeNumber(t.At(t.Max))
	if t.Step != t.Den {
		written += " step " + writeNumber(t.At(t.Step))
	}
	return written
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
	if exact.IsInf(den) || finestStep%wider.At(wider.Step).Den() != 0 ||
		max(-wider.Min, wider.Max)/wider.Step > mostSteps {
		return nil
	}
	return wider
}
