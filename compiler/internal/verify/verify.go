// Package verify shows that a checked rule set cannot fail at run time, or
// finds the inputs on which it does. The prover finds each input, and the
// evaluator must confirm it before it is reported.
package verify

import (
	"context"
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// Proofs checks every rule and table, and returns the findings and the steps
// that they took. Sketches are further tables, whose rows have no results.
// Once ctx is done, it returns what it has.
func Proofs(ctx context.Context, rs *model.RuleSet, sketches ...*model.Func) (diags []diag.Diagnostic, steps int64) {
	ev := eval.New()
	ev.AllowOverlap = true
	faults := symbolic.NewFaults()
	var budgets symbolic.Budgets
	for _, f := range append(walk.CalleesFirst(rs), sketches...) {
		if ctx.Err() != nil {
			break
		}
		en := symbolic.New()
		en.Faults = faults
		v := &verifier{f: f, en: en, ev: ev, budget: budgets.For(f)}
		v.function()
		if en.Steps() > v.budget {
			budgets.Exhausted++
		}
		diags, steps = append(diags, v.diags...), steps+en.Steps()
	}
	return diags, steps
}

// A verifier follows one function in the order of evaluation.
type verifier struct {
	f      *model.Func
	en     *symbolic.Encoder
	ev     *eval.Evaluator
	budget int64

	frame *symbolic.Frame
	// survived says that evaluation has got this far: each `require` held and no fault struck.
	survived   []func() *prove.Term
	required   []*model.Require // so far
	faulty     bool
	refusesAll bool
	gaveUp     bool
	diags      []diag.Diagnostic
}

func (v *verifier) function() {
	if !v.attempt(v.f.Span, "that it never fails", func() { v.frame = v.en.Open(v.f) }) {
		return
	}
	for _, step := range v.f.Steps {
		switch step := step.(type) {
		case *model.Let:
			v.hazards(v.frame.Hazards(step.Value), always)
		case *model.Require:
			v.hazards(v.frame.Hazards(step.Cond), always)
			v.survived = append(v.survived, func() *prove.Term { return v.frame.Expr(step.Cond).Term })
			v.required = append(v.required, step)
			v.satisfiable(step)
		}
	}
	if v.f.Table != nil {
		v.table(v.f.Table)
	}
	v.hazards(v.frame.Hazards(v.f.Return), always)
	if v.f.Table != nil && !v.faulty && !v.gaveUp {
		v.deadRows(v.f.Table)
	}
}

// satisfiable warns of the first `require` of a rule that leaves no input. In a table, the rows say so.
func (v *verifier) satisfiable(require *model.Require) {
	if v.f.Table != nil || v.faulty || v.gaveUp || v.refusesAll {
		return
	}
	v.en.Within(extentSteps, func() { v.refusesAll = !v.en.Possible(v.assumptions()) })
	if v.refusesAll {
		v.diags = append(v.diags, diag.Diagnostic{
			Code: diag.BrokenRequire, Span: require.Cond.Where(), Advisory: true,
			Message: fmt.Sprintf("with this `require`, `%s` refuses every input", v.f.Name), Hint: "correct it, or widen the ranges of the inputs",
		})
	}
}

func (v *verifier) assumptions() *prove.Term {
	conds := make([]*prove.Term, len(v.survived))
	for i, cond := range v.survived {
		conds[i] = cond()
	}
	return v.en.And(conds...)
}

// attempt runs a proof with the steps that are left, and reports it as unproven if they run out.
func (v *verifier) attempt(span diag.Span, claim string, proof func()) bool {
	if v.gaveUp {
		return false
	}
	if !v.en.Within(v.budget-v.en.Steps(), proof) {
		v.gaveUp = true
		v.diags = append(v.diags, v.unproven(span, claim))
	}
	return !v.gaveUp
}

func (v *verifier) unproven(span diag.Span, claim string) diag.Diagnostic {
	hint := "narrow the ranges of the inputs, or make the bound plain to see with `clamp`, `min`, `max` or an `if`"
	if span == v.f.Span && v.f.Table != nil {
		hint = "narrow the ranges of the inputs, let the rows compare one calculation with plain numbers, " +
			"or make it a `first` table that ends in a row of `-`"
	}
	return diag.Diagnostic{Code: diag.Unproven, Span: span, Message: fmt.Sprintf("`%s` is too intricate to prove %s", v.f.Name, claim), Hint: hint}
}

// confirm gives up unless the evaluator saw what the prover found. They can
// differ only where calls were too many to write out.
func (v *verifier) confirm(seen bool) {
	if !seen {
		v.en.GiveUp()
	}
}
