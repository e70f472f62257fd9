package verify

import (
	"context"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Expects runs the `expect` lines, until ctx is done.
func Expects(ctx context.Context, rs *model.RuleSet) []diag.Diagnostic {
	var diags []diag.Diagnostic
	ev := eval.New()
	for _, expect := range rs.Expects {
		if ctx.Err() != nil {
			break
		}
		faces := &eval.Faces{Shown: expect.Faces}
		ev.Roller = faces
		value, fault := ev.Expr(expect.Cond)
		wrongRolls := diagnose.Faces(faces, expect.Span)
		switch {
		case wrongRolls != nil && (fault == nil || fault.Code == diag.WrongRolls):
			diags = append(diags, *wrongRolls)
		case fault != nil && fault.In == nil:
			diags = append(diags, diagnose.Fault(fault))
		case fault != nil: // the proofs of that rule report it
		case value == model.Bool(false):
			faces.Used = 0
			culprit, values := replay{ev, faces}.whyFalse(expect.Cond)
			diags = append(diags, diag.Diagnostic{
				Code:    diag.ExpectFailed,
				Span:    culprit,
				Message: "this `expect` does not hold" + values,
				Hint:    "correct the rule or the `expect`; `rulec eval --explain` shows the rows behind a result",
			})
		}
	}
	return diags
}
