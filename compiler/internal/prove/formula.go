package prove

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
)

// Truth returns True or False.
func (p *Prover) Truth(holds bool) *Term {
	if holds {
		return p.True
	}
	return p.False
}

// In returns the formula "t is in set".
func (p *Prover) In(t *Term, set runs.Set) *Term {
	switch {
	case !set.Meets(t.low, t.high):
		return p.False
	case set.Covers(t.low, t.high):
		return p.True
	}
	// Ends that t cannot pass are left open, so that equal tests look alike.
	set = set.Intersect(runs.Between(t.low, t.high))
	if set[0].Low == t.low {
		set[0].Low = -exact.Inf
	}
	if last := &set[len(set)-1]; last.High == t.high {
		last.High = exact.Inf
	}
	if k, coef, form := p.factor(t); form != t {
		return p.In(form, p.solveFor(set, k, coef))
	}
	switch {
	case t.op == opDiv && t.args[1].op == opConst:
		divisor := t.args[1].k
		return p.In(t.args[0], mapRuns(set,
			func(low int64) int64 { return p.finite(exact.Mul(low, divisor)) },
			func(high int64) int64 { return p.finite(exact.Mul(high+1, divisor)) - 1 }))
	case t.op == opCase:
		if formula := p.caseIn(t, set); formula != nil {
			return formula
		}
	}
	return p.intern(Term{op: opIn, args: []*Term{t}, set: set})
}

// solveFor returns the x for which k + coef*x is in set.
func (p *Prover) solveFor(set runs.Set, k, coef int64) runs.Set {
	size := exact.Abs(coef)
	solved := mapRuns(set,
		func(low int64) int64 { return exact.CeilDiv(p.finite(exact.Add(low, -k)), size) },
		func(high int64) int64 { return exact.FloorDiv(p.finite(exact.Add(high, -k)), size) })
	if coef > 0 {
		return solved
	}
	for i, run := range solved {
		solved[i] = model.Run{Low: -run.High, High: -run.Low}
	}
	slices.Reverse(solved)
	return solved
}

// mapRuns moves the ends of a set that are not open.
func mapRuns(set runs.Set, low, high func(int64) int64) runs.Set {
	moved := slices.Clone(set)
	for i, run := range set {
		if !exact.IsInf(run.Low) {
			moved[i].Low = low(run.Low)
		}
		if !exact.IsInf(run.High) {
			moved[i].High = high(run.High)
		}
	}
	return runs.Merge(moved)
}

// caseIn tests a choice between constants without the choice where that is plain, and else returns nil.
func (p *Prover) caseIn(t *Term, set runs.Set) *Term {
	otherwise := t.args[len(t.args)-1]
	if otherwise.op != opConst {
		return nil
	}
	if key, keys := p.lookupIn(t, set); key != nil {
		return p.In(key, keys)
	}
	for i := 1; i < len(t.args); i += 2 {
		p.Spend(1)
		switch value := t.args[i]; {
		case value.op != opConst:
			return nil
		case set.Has(value.k) == set.Has(otherwise.k):
		case len(t.args) > 3:
			return nil
		case set.Has(value.k):
			return t.args[0]
		default:
			return p.Not(t.args[0])
		}
	}
	return p.Truth(set.Has(otherwise.k))
}

// lookupIn returns the form by which a short choice picks a constant, and its
// values for which that constant is in set. It returns nil for any other choice.
func (p *Prover) lookupIn(t *Term, set runs.Set) (key *Term, keys runs.Set) {
	const longest = 500
	key = t.args[0].subject()
	if len(t.args) > longest {
		return nil, nil
	}
	for i := 0; i+1 < len(t.args); i += 2 {
		if t.args[i].op != opIn || t.args[i].args[0] != key || t.args[i+1].op != opConst {
			return nil, nil
		}
	}
	if set.Has(t.args[len(t.args)-1].k) {
		keys = runs.AtLeast(-exact.Inf)
	}
	for i := len(t.args) - 3; i >= 0; i -= 2 { // backwards, since the first condition wins
		p.Spend(2 + len(keys))
		if set.Has(t.args[i+1].k) {
			keys = runs.Merge(slices.Concat(keys, t.args[i].set))
		} else {
			keys = keys.Without(t.args[i].set)
		}
	}
	return key, keys
}

// Equal returns the formula a == b for numbers.
func (p *Prover) Equal(a, b *Term) *Term { return p.In(p.Sub(a, b), runs.Only(0)) }

// AtLeast returns the formula a >= b.
func (p *Prover) AtLeast(a, b *Term) *Term { return p.In(p.Sub(a, b), runs.AtLeast(0)) }

// MultipleOf returns the formula that a positive constant divides t.
func (p *Prover) MultipleOf(divisor int64, t *Term) *Term {
	return p.Equal(t, p.Scale(divisor, p.Div(t, p.Const(divisor))))
}

// Not returns the opposite of a formula.
func (p *Prover) Not(f *Term) *Term {
	if f.negation != nil {
		return f.negation
	}
	if f.op == opIn {
		f.negation = p.In(f.args[0], f.set.Complement())
		return f.negation
	}
	opposites := make([]*Term, len(f.args))
	for i, arg := range f.args {
		opposites[i] = p.Not(arg)
	}
	opposite := p.junction(opAnd+opOr-f.op, opposites)
	f.negation = opposite
	if opposite.negation == nil {
		opposite.negation = f
	}
	return opposite
}

// And returns the formula that all of the given ones hold.
func (p *Prover) And(formulas ...*Term) *Term { return p.junction(opAnd, formulas) }

// Or returns the formula that any of the given ones holds.
func (p *Prover) Or(formulas ...*Term) *Term { return p.junction(opOr, formulas) }

// Iff returns the formula that a and b both hold or both fail.
func (p *Prover) Iff(a, b *Term) *Term {
	if a == b {
		return p.True
	}
	return p.Or(p.And(a, b), p.And(p.Not(a), p.Not(b)))
}

// junction builds an And or Or that is flat, ordered, and tests each form once.
func (p *Prover) junction(kind op, formulas []*Term) *Term {
	settled := p.Truth(kind == opOr)
	parts := make([]*Term, 0, len(formulas))
	for _, f := range formulas {
		switch {
		case f == settled:
			return settled
		case f.op == kind:
			parts = append(parts, f.args...)
		default:
			parts = append(parts, f)
		}
	}
	p.Spend(len(parts))
	slices.SortFunc(parts, func(a, b *Term) int { return cmp.Or(byID(a.subject(), b.subject()), byID(a, b)) })
	parts = slices.Compact(parts)
	merged, again := parts[:0], false
	for i := 0; i < len(parts); {
		part, next := parts[i], i+1
		for next < len(parts) && parts[next].subject() == part.subject() {
			next++
		}
		if next > i+1 {
			tests := parts[i:next]
			part = p.mergeTests(kind, tests)
			again = again || part.subject() != tests[0].subject()
		}
		merged, i = append(merged, part), next
	}
	switch {
	case again:
		return p.junction(kind, merged)
	case len(merged) == 1:
		return merged[0]
	}
	return p.intern(Term{op: kind, args: merged})
}

// subject returns the form that a test is about, and any other formula itself.
func (t *Term) subject() *Term {
	if t.op == opIn {
		return t.args[0]
	}
	return t
}

func (p *Prover) mergeTests(kind op, tests []*Term) *Term {
	var all []model.Run
	for _, test := range tests {
		if kind == opOr {
			all = append(all, test.set...)
		} else {
			all = append(all, test.set.Complement()...)
		}
	}
	p.Spend(len(all))
	set := runs.Merge(all)
	if kind == opAnd {
		set = set.Complement()
	}
	return p.In(tests[0].args[0], set)
}

// conjuncts returns the formulas that must all hold for f to hold.
func (t *Term) conjuncts() []*Term {
	if t.op == opAnd {
		return t.args
	}
	return []*Term{t}
}
