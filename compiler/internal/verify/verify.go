// Package verify shows that a checked rule set cannot fail at run time, or
// finds the inputs on which it does. The prover finds each input, and the
// evaluator must confirm it before it is reported.
package verify

import (
	"context"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A Subject is what the proofs are about.
type Subject struct {
	RuleSet  *model.RuleSet
	Sketches []*model.Func // further tables, whose rows have no results
	Files    []*ast.File   // where a fix finds a declared type
	Memo     *Memo         // may be nil
}

// Proofs checks every rule, table and law, and returns the diagnostics and the
// steps that they took. Once ctx is done, it returns those of the functions that it has finished.
func Proofs(ctx context.Context, subject Subject) (diags []diag.Diagnostic, steps int64) {
	s := &session{
		Subject: subject, stop: ctx.Done(), ev: eval.New(), faults: symbolic.NewFaults(),
		unsettled: map[*model.Func]bool{}, outlines: map[*model.Func]model.Type{},
		digests: digests{}, sound: map[*model.Func]bool{},
	}
	s.ev.AllowOverlap = true
	funcs := append(walk.CalleesFirst(subject.RuleSet), subject.Sketches...)
	all := append(funcs, subject.RuleSet.Laws...)
	verdict := s.prove
	if s.Memo != nil {
		s.Memo.begin(len(all))
		verdict = s.proveOnce
	}
	for i, f := range all {
		found := verdict(f, i >= len(funcs))
		if ctx.Err() != nil {
			break
		}
		diags = append(diags, found...)
	}
	return diags, s.steps
}

func (s *session) prove(f *model.Func, isLaw bool) []diag.Diagnostic {
	v := s.newVerifier(f)
	v.isLaw, v.safe = isLaw, s.safeInOutline(f)
	s.unsettled[f] = slices.ContainsFunc(walk.Callees(f), func(g *model.Func) bool { return s.unsettled[g] })
	v.function()
	s.steps += v.en.Steps()
	return v.diags
}

// A session holds what the proofs of one rule set share.
type session struct {
	Subject
	stop     <-chan struct{}
	ev       *eval.Evaluator
	faults   *symbolic.Faults
	budgets  symbolic.Budgets
	steps    int64
	outlines map[*model.Func]model.Type // of large tables
	// unsettled holds the functions that may have faults which the proofs have not found, and their callers.
	unsettled map[*model.Func]bool
	types     map[diag.Span]ast.Type // by the name that has it; filled when a fix first needs one

	digests digests
	sound   map[*model.Func]bool // shown never to fail, as its callees are; filled only with a Memo
}

func (s *session) newVerifier(f *model.Func) *verifier {
	en := symbolic.New()
	en.Faults, en.Stop = s.faults, s.stop
	return &verifier{session: s, f: f, en: en, budget: s.budgets.For(f)}
}

// A verifier follows one function in the order of evaluation.
type verifier struct {
	*session
	f      *model.Func
	en     *symbolic.Encoder
	budget int64
	// outlining says that large tables are stood in for, so that a point shows nothing.
	outlining bool
	// safe says that there is no fault, gap or overlap to look for.
	safe  bool
	isLaw bool

	frame *symbolic.Frame
	// survived says that evaluation has got this far: each `require` held and no fault struck.
	survived     []func() *prove.Term
	required     []*model.Require // so far
	faulty       bool
	refusesAll   bool
	gaveUp       bool
	disagreement *diag.Diagnostic // of the prover and the evaluator
	diags        []diag.Diagnostic
}

func (v *verifier) function() {
	if !v.attempt(v.f.Span, "that it never fails", func() { v.frame = v.en.Open(v.f) }) {
		return
	}
	for _, step := range v.f.Steps {
		v.hazards(v.frame.Hazards(walk.Step(step)), always)
		if require, ok := step.(*model.Require); ok {
			v.survived = append(v.survived, func() *prove.Term { return v.frame.Expr(require.Cond).Term })
			v.required = append(v.required, require)
			v.satisfiable(require)
		}
	}
	if v.f.Table != nil && !v.safe {
		v.table(v.f.Table)
	}
	v.hazards(v.frame.Hazards(v.f.Return), always)
	if v.f.Table != nil && !v.faulty && !v.gaveUp && !v.outlining {
		v.deadRows(v.f.Table)
	}
	if v.isLaw {
		v.law()
	}
}

// satisfiable warns of the first `require` of a rule that leaves no input. In a table, the rows say so.
func (v *verifier) satisfiable(require *model.Require) {
	if v.f.Table != nil || v.isLaw || v.faulty || v.gaveUp || v.refusesAll || v.outlining {
		return
	}
	v.en.Within(extentSteps, func() { v.refusesAll = !v.en.Possible(v.assumptions()) })
	if v.refusesAll {
		v.diags = append(v.diags, diag.Diagnostic{
			Code: diag.BrokenRequire, Span: require.Cond.Where(), Advisory: true,
			Message: fmt.Sprintf("with this `require`, `%s` refuses every input", v.f.Name),
			Hint:    "correct it, or widen the ranges of the inputs",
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
		v.gaveUp, v.unsettled[v.f] = true, true
		d := v.unproven(span, claim)
		if v.disagreement != nil {
			d = *v.disagreement
			d.Span = span
		}
		v.diags = append(v.diags, d)
	}
	return !v.gaveUp
}

const showTheBound = "make the bound plain to see with `clamp`, `min`, `max` or an `if`"

func (v *verifier) unproven(span diag.Span, claim string) diag.Diagnostic {
	d := diag.Diagnostic{
		Code:    diag.Unproven,
		Span:    span,
		Message: fmt.Sprintf("`%s` is too intricate to prove %s", v.f.Name, claim),
		Hint:    "narrow the ranges of the inputs, or " + showTheBound,
	}
	if span != v.f.Span || v.f.Table == nil {
		return d
	}
	d.Hint = "narrow the ranges of the inputs, let the rows compare one calculation with plain numbers, or "
	switch v.f.Table.Policy {
	case model.Unique:
		d.Hint += "make it a `first` table that ends in a row of `-`"
	case model.First, model.Least, model.Greatest:
		d.Hint += "end the table with a row of `-`"
	case model.Summed:
		d.Hint += "declare the result as `int` or `number`"
	case model.All:
		d.Hint += "split the table"
	}
	return d
}

// confirm ends the proof unless the evaluator saw, on these inputs, what the prover found. They
// may differ where a call was not written out, or hides a fault; anywhere else one of them is wrong.
func (v *verifier) confirm(seen bool, inputs []model.Value) {
	if seen && !v.outlining {
		return
	}
	if !v.en.Approximate && !v.unsettled[v.f] {
		v.disagreement = &diag.Diagnostic{
			Code:    diag.InternalError,
			Message: fmt.Sprintf("rulec's prover and its evaluator disagree about `%s` on this input", v.f.Name),
			Hint:    "this is a bug in rulec, not in the rules; please report it with this file",
			Example: diagnose.Example(v.f, inputs),
		}
	}
	v.en.GiveUp()
}
