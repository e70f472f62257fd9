package verify

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Making an example smaller is a courtesy, and gets few steps.
const shrinkingSteps, stepsPerShrink = prove.Budget / 3, prove.Budget / 100

// law proves that a law holds wherever it does not fail, or reports a small input on which it does not.
func (v *verifier) law() {
	var broken *prove.Term
	var w *witness
	v.attempt(v.f.Span, "that it always holds", func() {
		broken = v.en.And(v.assumptions(), v.en.Not(v.frame.Result().Term))
		w = v.find(broken)
		if w == nil {
			v.asksSomething()
			return
		}
		v.confirm(v.breaks(w), w.inputs)
		v.en.Within(shrinkingSteps, func() { v.shrink(w, broken) })
		v.diags = append(v.diags, v.shownBy(w, v.brokenLaw(w)))
	})
}

func (v *verifier) breaks(w *witness) bool {
	holds, _ := v.call(w)
	return holds == model.Bool(false)
}

// asksSomething reports a law that holds only because no input meets its `require`s.
func (v *verifier) asksSomething() {
	valid := v.en.True
	for _, require := range v.required {
		valid = v.en.And(valid, v.frame.Expr(require.Cond).Term)
		if !v.en.Possible(valid) {
			v.diags = append(v.diags, diag.Diagnostic{
				Code:    diag.LawBroken,
				Span:    require.Cond.Where(),
				Message: fmt.Sprintf("with this `require`, the law `%s` is about no input at all", v.f.Name),
				Hint:    "correct it, or widen the ranges of the inputs",
			})
			return
		}
	}
}

// shrink brings each number of a witness in turn as near to 0 as it can, while the law stays broken.
func (v *verifier) shrink(w *witness, broken *prove.Term) {
	for _, n := range v.frame.InputNumbers() {
		within := func(size int64) *prove.Term { return v.en.And(broken, v.en.In(n, runs.Between(-size, size))) }
		size := func() int64 { return exact.Abs(w.point.Value(n)) }
		low, high := n.Bounds()
		least := max(0, low, -high)
		for target := least; least < size(); target = least + (size()-least)/2 {
			var smaller *witness
			v.en.Within(stepsPerShrink, func() { smaller = v.find(within(target)) })
			if smaller != nil && v.breaks(smaller) {
				*w = *smaller
			} else {
				least = target + 1
			}
		}
		broken = v.en.And(broken, v.en.In(n, runs.Only(w.point.Value(n))))
	}
}

func (v *verifier) brokenLaw(w *witness) diag.Diagnostic {
	faces := &eval.Faces{Shown: v.faces(w)}
	steps := *v.f
	steps.Return = nil
	v.ev.Roller = faces
	v.ev.Call(&steps, w.inputs)
	culprit, values := replay{v.ev, faces}.whyFalse(v.f.Return)
	d := diag.Diagnostic{
		Code:    diag.LawBroken,
		Span:    culprit,
		Message: fmt.Sprintf("the law `%s` does not hold%s", v.f.Name, values),
		Hint:    "correct the rules, or leave such inputs out of the law with a `require`",
	}
	if label := v.f.Label; label != nil && !label.Unnamed {
		d.Notes = []diag.Note{{Span: v.f.Span, Message: "it says " + label.String()}}
	}
	return d
}
