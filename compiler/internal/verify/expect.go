package verify

import (
	"context"
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Expects runs the `expect` lines, until ctx is done.
func Expects(ctx context.Context, rs *model.RuleSet) []diag.Diagnostic {
	var diags []diag.Diagnostic
	ev := eval.New()
	for _, expect := range rs.Expects {
		if ctx.Err() != nil {
			break
		}
		switch value, fault := ev.Expr(expect.Cond); {
		case fault != nil && fault.In == nil:
			diags = append(diags, diagnose.Fault(fault))
		case fault != nil: // the proofs of that rule report it
		case value == model.Bool(false):
			diags = append(diags, failure(ev, expect.Cond))
		}
	}
	return diags
}

// failure shows the values on both sides of the part of cond that is false.
func failure(ev *eval.Evaluator, cond model.Expr) diag.Diagnostic {
	culprit := falsePart(ev, cond)
	d := diag.Diagnostic{
		Code:    diag.ExpectFailed,
		Span:    culprit.Where(),
		Message: "this `expect` does not hold",
		Hint:    "correct the rule or the `expect`; `rulec eval --explain` shows the rows behind a result",
	}
	if not, ok := culprit.(*model.Operation); ok && not.Op == model.Not {
		culprit = unfolded(not.Args[0])
	}
	sides := []model.Expr{culprit}
	if operation, ok := culprit.(*model.Operation); ok {
		sides = operation.Args
	}
	values := make([]model.Value, len(sides))
	for i, side := range sides {
		values[i], _ = ev.Expr(side)
		if values[i] == nil { // a side that `or` skipped
			return d
		}
	}
	if len(values) == 1 {
		d.Message += fmt.Sprintf(": %s is %s", phrase.Quote(sides[0].Where().Text()), values[0])
	} else {
		d.Message += fmt.Sprintf(": the left side is %s, the right side is %s", values[0], values[1])
	}
	return d
}

func falsePart(ev *eval.Evaluator, cond model.Expr) model.Expr {
	cond = unfolded(cond)
	both, ok := cond.(*model.Operation)
	if !ok || both.Op != model.And {
		return cond
	}
	if first, _ := ev.Expr(both.Args[0]); first == model.Bool(false) {
		return falsePart(ev, both.Args[0])
	}
	return falsePart(ev, both.Args[1])
}

func unfolded(e model.Expr) model.Expr {
	if literal, ok := e.(*model.Literal); ok && literal.From != nil && literal.Const == nil {
		return literal.From
	}
	return e
}
