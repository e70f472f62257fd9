package prove

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

const (
	// One try at one side of one unit may take so many steps, and more where there are many atoms.
	algebraSteps, stepsPerAtom = 60_000, 10_000
	// Numbers without a limit are slow.
	stepsPerMonomial = 4
	// Atoms are runes below the surrogates.
	mostAtoms = 50_000
)

// An algebra turns units with products and quotients into polynomials that must be at least 0.
type algebra struct {
	p           *Prover
	atoms       []atomInfo
	polynomials map[*Term]polynomial
	ranges      []*Term // say of each variable what the units do
}

type atomInfo struct {
	term              *Term
	low, high         int64
	dividend, divisor polynomial // of a quotient
}

// algebraRefutes reports whether a unit with a product or quotient cannot hold
// beside the others. They must be known, and are not afterwards.
func (p *Prover) algebraRefutes(units []*Term) bool {
	if p.inAlgebra || !slices.ContainsFunc(units, func(unit *Term) bool { return unit.args[0].curved }) {
		return false
	}
	p.inAlgebra = true
	defer func() { p.inAlgebra = false }()
	a := &algebra{p: p, polynomials: map[*Term]polynomial{}}
	// A unit holds where all the claims of one of its runs do.
	claims, facts := make([][][]polynomial, len(units)), make([][]polynomial, len(units))
	translated := p.Within(algebraSteps, func() {
		for i, unit := range units {
			if form := unit.args[0]; form.op == opVar {
				a.ranges = append(a.ranges, unit)
			} else {
				claims[i], facts[i] = a.claims(form, unit.set)
			}
		}
	})
	for i, unit := range units {
		if !translated || !unit.args[0].curved {
			continue
		}
		others := slices.Concat(slices.Concat(facts[:i]...), slices.Concat(facts[i+1:]...))
		refuted := func(claim polynomial) (impossible bool) {
			p.Within(a.steps(), func() { impossible = a.impossible(claim, others) })
			return impossible
		}
		if all(claims[i], func(ends []polynomial) bool { return slices.ContainsFunc(ends, refuted) }) {
			return true
		}
	}
	return false
}

// claims returns what each run of a set says of a form, and what they all say, beyond what is plain.
func (a *algebra) claims(form *Term, set runs.Set) (byRun [][]polynomial, common []polynomial) {
	f := a.polynomial(form)
	low, high := form.span(a.p.bounds)
	ends := func(from, to int64) (claims []polynomial) {
		a.spend(2 * len(f))
		if from > low {
			claims = append(claims, f.minus(constant(from)))
		}
		if to < high {
			claims = append(claims, constant(to).minus(f))
		}
		return claims
	}
	set = set.Intersect(runs.Between(low, high))
	for _, run := range set {
		byRun = append(byRun, ends(run.Low, run.High))
	}
	if len(set) > 0 {
		common = ends(set.Low(), set.High())
	}
	return byRun, common
}

func (a *algebra) polynomial(t *Term) polynomial {
	f := a.polynomials[t]
	if f != nil {
		return f
	}
	switch t.op {
	case opConst, opSum:
		f = constant(t.k)
		for i, arg := range t.args {
			for m, coef := range a.times(a.polynomial(arg), constant(t.coefs[i])) {
				f.add(m, coef)
			}
		}
	case opMul:
		f = a.times(a.polynomial(t.args[0]), a.polynomial(t.args[1]))
	case opDiv:
		f = a.newAtom(atomInfo{term: t, dividend: a.polynomial(t.args[0]), divisor: a.polynomial(t.args[1])})
	case opVar, opMax, opCase:
		f = a.newAtom(atomInfo{term: t})
	default:
		panic(unhandled.Case(t.op))
	}
	a.polynomials[t] = f
	return f
}

// newAtom numbers a quotient above the atoms inside it.
func (a *algebra) newAtom(info atomInfo) polynomial {
	if len(a.atoms) == mostAtoms {
		a.p.GiveUp()
	}
	low, high := a.p.bounds(info.term)
	info.low, info.high = a.p.finite(low), a.p.finite(high)
	a.atoms = append(a.atoms, info)
	return polynomial{monomial(atom(len(a.atoms) - 1)): big.NewInt(1)}
}

func (a *algebra) steps() int64 { return algebraSteps + stepsPerAtom*int64(len(a.atoms)) }

func (a *algebra) spend(monomials int) { a.p.Spend(stepsPerMonomial * (1 + monomials)) }

func (a *algebra) times(f, g polynomial) polynomial {
	a.spend(len(f) * len(g) * (1 + (f.leading().degree()+g.leading().degree())/4))
	return f.times(g)
}

// signs returns the least and the greatest sign that f may have.
func (a *algebra) signs(f polynomial) (least, greatest int) {
	a.spend(len(f) * (1 + f.leading().degree()))
	span := f.span(func(x atom) interval { return interval{big.NewInt(a.atoms[x].low), big.NewInt(a.atoms[x].high)} })
	return span.low.Sign(), span.high.Sign()
}

func (a *algebra) isLinear(f polynomial) bool {
	return f.leading().degree() <= 1 && all(f.atoms(), func(x atom) bool { return !a.atoms[x].term.curved })
}

// searchRefutes leaves a linear claim to the search, with the linear facts.
func (a *algebra) searchRefutes(claim polynomial, facts []polynomial) (refuted bool) {
	p := a.p
	p.Within(a.steps()/2, func() {
		parts := slices.Clone(a.ranges)
		for _, f := range append(slices.Clip(facts), claim) {
			a.spend(len(f))
			if a.isLinear(f) {
				parts = append(parts, p.In(a.term(f), runs.AtLeast(0)))
			}
		}
		for _, x := range claim.atoms() {
			parts = append(parts, p.In(a.atoms[x].term, runs.Between(a.atoms[x].low, a.atoms[x].high)))
		}
		_, found := p.searchAside(p.And(parts...))
		refuted = !found
	})
	return refuted
}

// term returns a linear polynomial as a term, or gives up where that might not be exact.
func (a *algebra) term(f polynomial) *Term {
	coefOf := func(m monomial) int64 {
		coef := cmp.Or(f[m], new(big.Int))
		if coef.BitLen() > 62 {
			a.p.GiveUp()
		}
		return coef.Int64()
	}
	var products []Product
	for _, x := range f.atoms() {
		products = append(products, Product{coefOf(monomial(x)), a.atoms[x].term})
	}
	sum := a.p.Sum(coefOf(""), products...)
	if sum.weight() > exact.Inf/4 {
		a.p.GiveUp()
	}
	return sum
}
