package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A claim that a polynomial is at least 0 is refuted by moving one atom after
// another to where the polynomial is greatest: to an end of its range, to a
// bound that a fact sets, or, for a quotient, to what it is before rounding.
// Each new claim follows from the one before, so failing proves nothing.

// A bound is a fraction whose denominator is positive.
type bound struct{ num, den polynomial }

func whole(n int64) bound { return bound{constant(n), constant(1)} }

// impossible reports whether a claim is below 0 wherever no fact is.
func (a *algebra) impossible(claim polynomial, facts []polynomial) bool {
	claim = claim.lowestTerms()
	atoms := claim.atoms()
	// The range of any other atom may rest on the claim itself.
	plain := all(atoms, a.isVariable)
	if least, greatest := a.signs(claim); greatest < 0 || least >= 0 && plain {
		return greatest < 0
	}
	slices.Reverse(atoms)
	quotient := slices.IndexFunc(atoms, func(x atom) bool { return a.atoms[x].term.op == opDiv })
	if quotient >= 0 && a.withoutQuotient(claim, atoms[quotient], facts) {
		return true
	}
	if linear := a.isLinear(claim); linear || quotient >= 0 {
		return linear && (len(facts) > 0 || !plain) && a.searchRefutes(claim, facts)
	}
	// Nothing is lost by moving a variable that no fact ties, so no other order need be tried.
	for _, x := range atoms {
		if a.isVariable(x) && !a.mentioned(x, facts) && a.shapeIn(claim, x) < arched {
			return a.without(claim, x, nil, nil, facts)
		}
	}
	return slices.ContainsFunc(atoms, func(x atom) bool {
		return len(claim.derivative(x).atoms()) > 0 && a.without(claim, x, nil, nil, facts)
	})
}

func (a *algebra) isVariable(x atom) bool { return a.atoms[x].term.op == opVar }

func (a *algebra) mentioned(x atom, facts []polynomial) bool {
	return slices.ContainsFunc(facts, func(f polynomial) bool {
		a.spend(len(f) / 4)
		return f.has(x)
	})
}

// withoutQuotient takes each sign that the divisor may have in turn.
func (a *algebra) withoutQuotient(claim polynomial, q atom, facts []polynomial) bool {
	dividend, divisor := a.atoms[q].dividend, a.atoms[q].divisor
	_, _, others := a.boundsOn(q, facts)
	never := func(f polynomial) bool { return a.impossible(f, others) }
	nonzero := false
	for range 2 {
		positive := divisor.minus(constant(1))
		if !never(positive) {
			known := facts
			if never(divisor.negated()) {
				nonzero = true
			} else {
				known = append(slices.Clip(facts), positive)
			}
			lower, upper := bound{dividend.minus(positive), divisor}, bound{dividend, divisor}
			if !a.without(claim, q, []bound{lower}, []bound{upper}, known) {
				return false
			}
		}
		dividend, divisor = dividend.negated(), divisor.negated()
	}
	return nonzero || a.impossible(claim.powersOf(q)[0], append(others, divisor, divisor.negated()))
}

// A shape says where in the range of one atom a polynomial is greatest.
type shape int

const (
	rising  shape = iota // at the upper end
	falling              // at the lower end
	sagging              // at either end
	arched               // at the top of a parabola, if not before
	wavy                 // anywhere
)

func (a *algebra) shapeIn(f polynomial, x atom) shape {
	slope := f.derivative(x)
	switch least, greatest := a.signs(slope); {
	case least >= 0:
		return rising
	case greatest <= 0:
		return falling
	}
	bend := slope.derivative(x)
	switch least, greatest := a.signs(bend); {
	case least >= 0:
		return sagging
	case greatest < 0 && !bend.has(x):
		return arched
	}
	return wavy
}

// without refutes a claim by moving x to the given bounds, to those of the facts, or to the ends of its range.
func (a *algebra) without(claim polynomial, x atom, lower, upper []bound, facts []polynomial) bool {
	below, above, others := a.boundsOn(x, facts)
	coefs := claim.powersOf(x)
	lower, upper = append(lower, below...), append(upper, above...)
	impossibleAt := func(bounds []bound) bool {
		return slices.ContainsFunc(bounds, func(b bound) bool { return a.impossible(a.at(coefs, b), others) })
	}
	low, high := whole(a.atoms[x].low), whole(a.atoms[x].high)
	// A bound may lie outside the range, so it serves only where the shape holds out there too.
	if len(coefs) > 2 && a.sagsUpwards(coefs, x) && impossibleAt(upper) && impossibleAt([]bound{low}) {
		return true
	}
	if len(coefs) > 2 {
		lower, upper = nil, nil
	}
	lower, upper = append(lower, low), append(upper, high)
	switch shape := a.shapeIn(claim, x); shape {
	case rising:
		return impossibleAt(upper)
	case falling:
		return impossibleAt(lower)
	case sagging:
		return impossibleAt(upper) && impossibleAt(lower)
	case arched:
		discriminant := a.times(coefs[1], coefs[1]).minus(a.times(coefs[2], coefs[0]).times(constant(4)))
		return a.impossible(discriminant, others)
	case wavy:
		return false
	default:
		panic(unhandled.Case(shape))
	}
}

// sagsUpwards reports whether a polynomial in x sags everywhere above the lower end of x.
func (a *algebra) sagsUpwards(coefs []polynomial, x atom) bool {
	return (len(coefs) == 3 || a.atoms[x].low >= 0) && all(coefs[2:], func(coef polynomial) bool {
		least, _ := a.signs(coef)
		return least >= 0
	})
}

// boundsOn returns the bounds that the facts set on x, and the facts without x.
func (a *algebra) boundsOn(x atom, facts []polynomial) (lower, upper []bound, others []polynomial) {
	for _, fact := range facts {
		a.spend(len(fact))
		switch coefs := fact.powersOf(x); len(coefs) {
		case 1:
			others = append(others, fact)
		case 2:
			if least, greatest := a.signs(coefs[1]); least > 0 {
				lower = append(lower, bound{coefs[0].negated(), coefs[1]})
			} else if greatest < 0 {
				upper = append(upper, bound{coefs[0], coefs[1].negated()})
			}
		}
	}
	return lower, upper, others
}

// at returns a positive multiple of the value, at a bound, of the polynomial with these coefficients.
func (a *algebra) at(coefs []polynomial, b bound) polynomial {
	value, scale := coefs[len(coefs)-1], constant(1)
	for i := len(coefs) - 2; i >= 0; i-- {
		scale = a.times(scale, b.den)
		value = a.times(value, b.num).plus(a.times(coefs[i], scale))
	}
	if b.den.leading() != "" {
		a.spend(len(value) * len(value))
		if cancelled := value.over(b.den); cancelled != nil {
			return cancelled
		}
	}
	return value
}
