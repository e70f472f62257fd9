package verify

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// law proves that a law holds wherever it does not fail, or reports a small input on which it does not.
func (v *verifier) law() {
	v.attempt(v.f.Span, "that it always holds", func() {
		broken := v.en.And(v.assumptions(), v.en.Not(v.frame.Result().Term))
		w := v.find(broken)
		if w == nil {
			v.asksSomething()
			return
		}
		v.shrink(w, broken)
		holds, _ := v.call(w)
		v.confirm(holds == model.Bool(false), w.inputs)
		v.diags = append(v.diags, v.shownBy(w, v.brokenLaw(w)))
	})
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
