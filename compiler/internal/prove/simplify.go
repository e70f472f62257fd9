package prove

import (
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A unit is a test that stands at the top of a formula, and so must hold.
// What the units say is known while the rest is rewritten.

// simplify rewrites f under its units until nothing changes. It takes out the
// variables that the units fix, noting them on the trail, and leaves the units
// of the result known.
func (p *Prover) simplify(f *Term) *Term {
	for {
		parts := f.conjuncts()
		p.know(parts)
		rewritten := make([]*Term, len(parts))
		for i, part := range parts {
			rewritten[i] = p.rewriteConjunct(part)
			if rewritten[i] == p.False {
				return p.False
			}
		}
		simpler := p.And(rewritten...)
		if simpler == f {
			return f
		}
		f = simpler
	}
}

// know starts a pass in which the units among parts are known.
func (p *Prover) know(parts []*Term) {
	p.pass++
	for _, part := range parts {
		if part.op == opIn {
			part.args[0].known, part.args[0].knownIn = part.set, p.pass
		}
	}
}

// rewriteConjunct must not let a unit vouch for itself.
func (p *Prover) rewriteConjunct(f *Term) *Term {
	if f.op != opIn {
		return p.rewrite(f)
	}
	form := f.args[0]
	if form.op == opVar {
		if low, high := p.bounds(form); low == high {
			p.trail = append(p.trail, assignment{form, low})
			return p.True
		}
		return f
	}
	if simpler := p.rewriteParts(form); simpler != form {
		return p.In(simpler, f.set)
	}
	switch low, high := form.span(p.bounds); {
	case !f.set.Meets(low, high):
		return p.False
	case f.set.Covers(low, high):
		return p.True
	}
	return f
}

// bounds returns the range of a number under what is known.
func (p *Prover) bounds(t *Term) (low, high int64) {
	if t.op == opConst {
		return t.k, t.k
	}
	if t.boundedIn != p.pass {
		p.Spend(1 + len(t.args))
		low, high = t.span(p.bounds)
		// Where what is known cannot be, its unit turns out false in this pass.
		if t.knownIn == p.pass && t.known.Meets(low, high) {
			low, high = t.known.Trim(low, high)
		}
		t.nowLow, t.nowHigh, t.boundedIn = low, high, p.pass
	}
	return t.nowLow, t.nowHigh
}

func (p *Prover) rewrite(t *Term) *Term {
	if t.op == opConst {
		return t
	}
	if t.rewrittenIn != p.pass {
		rewritten := p.rewriteParts(t)
		if t.op < opIn {
			if low, high := p.bounds(rewritten); low == high {
				rewritten = p.Const(low)
			}
		}
		t.rewritten, t.rewrittenIn = rewritten, p.pass
	}
	return t.rewritten
}

func (p *Prover) rewriteParts(t *Term) *Term {
	p.Spend(1)
	switch t.op {
	case opConst, opVar:
		return t
	case opIn:
		if decided := p.decide(t); decided != t {
			return decided
		}
		if form := p.rewrite(t.args[0]); form != t.args[0] {
			return p.decide(p.In(form, t.set))
		}
		return t
	case opCase:
		return p.rewriteCase(t)
	case opSum, opMul, opDiv, opMax, opAnd, opOr:
		return p.rewriteOperands(t)
	}
	panic(unhandled.Case(t.op))
}

func (p *Prover) rewriteOperands(t *Term) *Term {
	var args []*Term // stays nil while nothing changes
	for i, arg := range t.args {
		rewritten := p.rewrite(arg)
		if t.op >= opAnd && rewritten == p.Truth(t.op == opOr) {
			return rewritten
		}
		if rewritten != arg && args == nil {
			args = append(make([]*Term, 0, len(t.args)), t.args[:i]...)
		}
		if args != nil {
			args = append(args, rewritten)
		}
	}
	if args != nil {
		t = p.rebuild(t, args)
	}
	if t.op == opMax {
		return p.decideMax(t)
	}
	return t
}

func (p *Prover) rebuild(t *Term, args []*Term) *Term {
	switch t.op {
	case opSum:
		products := make([]Product, len(args))
		for i, arg := range args {
			products[i] = Product{t.coefs[i], arg}
		}
		return p.Sum(t.k, products...)
	case opMul:
		return p.Mul(args[0], args[1])
	case opDiv:
		return p.Div(args[0], args[1])
	case opMax:
		return p.Max(args[0], args[1])
	case opAnd, opOr:
		return p.junction(t.op, args)
	default:
		panic(unhandled.Case(t.op))
	}
}

// firstIsGreater returns the condition under which a Max is its first operand.
func (p *Prover) firstIsGreater(t *Term) *Term { return p.AtLeast(t.args[0], t.args[1]) }

func (p *Prover) decideMax(t *Term) *Term {
	switch p.rewrite(p.firstIsGreater(t)) {
	case p.True:
		return t.args[0]
	case p.False:
		return t.args[1]
	}
	return t
}

func (p *Prover) rewriteCase(t *Term) *Term {
	var args []*Term
	for i := 0; i+1 < len(t.args); i += 2 {
		switch cond := p.rewrite(t.args[i]); cond {
		case p.False:
		case p.True:
			return p.Case(append(args, p.rewrite(t.args[i+1])))
		default:
			args = append(args, cond, p.rewrite(t.args[i+1]))
		}
	}
	return p.Case(append(args, p.rewrite(t.args[len(t.args)-1])))
}

// decide returns True or False where what is known settles a test, and else f.
func (p *Prover) decide(f *Term) *Term {
	if f.op != opIn {
		return f
	}
	form := f.args[0]
	low, high := p.bounds(form)
	possible := runs.Set{{Low: low, High: high}}
	if form.knownIn == p.pass && len(form.known) > 1 {
		possible = form.known.Intersect(possible)
		p.Spend(len(possible))
	}
	always, never := true, true
	for _, run := range possible {
		always = always && f.set.Covers(run.Low, run.High)
		never = never && !f.set.Meets(run.Low, run.High)
	}
	if always || never {
		return p.Truth(always)
	}
	return f
}
