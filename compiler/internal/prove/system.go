package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A system is the linear facts that follow from some units. Each term that is
// not a sum is an unknown of its own, tied to its operands as far as linear
// facts can do that.
type system struct {
	p        *Prover
	units    []*Term
	unknowns []*Term
	column   map[*Term]int
	facts    []fact
	// What is worth splitting where the facts do not settle the units.
	factors    []*Term // variables under a product or a divisor that varies
	unsigned   *Term   // a sum under a product, whose sign is not known
	remainders []fact

	rows       []row
	eliminated []elimination
}

// A fact says that a number lies from low to high.
type fact struct {
	term      *Term
	low, high int64
}

func (p *Prover) newSystem(units []*Term) *system {
	s := &system{p: p, units: units, column: map[*Term]int{}}
	p.visit++
	for _, unit := range units {
		s.stateBounds(unit.args[0])
	}
	return s
}

func (s *system) stateBounds(t *Term) (low, high int64) {
	low, high = s.p.bounds(t)
	s.state(t, low, high)
	return low, high
}

func (s *system) state(t *Term, low, high int64) {
	s.facts = append(s.facts, fact{t, low, high})
	_, products := t.linear()
	s.p.Spend(1 + len(products))
	for _, product := range products {
		if _, known := s.column[product.Term]; !known {
			s.introduce(product.Term)
		}
	}
}

func (s *system) introduce(t *Term) {
	p := s.p
	s.column[t] = len(s.unknowns)
	s.unknowns = append(s.unknowns, t)
	low, high := p.bounds(t)
	s.facts = append(s.facts, fact{t, low, high})
	switch t.op {
	case opMax:
		s.state(p.Sub(t, t.args[0]), 0, exact.Inf)
		s.state(p.Sub(t, t.args[1]), 0, exact.Inf)
	case opMul:
		s.noteFactors(t)
		s.envelope(t, t.args[0], t.args[1])
		if expanded := p.multiplyOut(t.args[0], t.args[1]); expanded != nil && expanded != t {
			s.state(p.Sub(t, expanded), 0, 0)
		}
	case opDiv:
		s.quotient(t, t.args[0], t.args[1])
	case opVar, opCase: // their bounds are all that is linear about them
	default:
		panic(unhandled.Case(t.op))
	}
}

func (s *system) noteFactors(t *Term) {
	if t.visited == s.p.visit {
		return
	}
	s.p.Spend(1)
	t.visited = s.p.visit
	if t.op == opVar {
		s.factors = append(s.factors, t)
	}
	for _, arg := range t.args {
		s.noteFactors(arg)
	}
}

// envelope ties product to a*b: (a - an end of a) * (b - an end of b) has a known sign.
func (s *system) envelope(product, a, b *Term) {
	p := s.p
	aLow, aHigh := s.stateBounds(a)
	bLow, bHigh := s.stateBounds(b)
	for _, operand := range [...]fact{{a, aLow, aHigh}, {b, bLow, bHigh}} {
		if operand.term.op == opSum && operand.low < 0 && 0 < operand.high && a != b {
			s.unsigned = operand.term
		}
	}
	if exact.Mul(a.weight(), b.weight()) > exact.Inf/4 {
		return
	}
	for i, aEnd := range [...]int64{aLow, aHigh} {
		for j, bEnd := range [...]int64{bLow, bHigh} {
			corner := p.Sum(aEnd*bEnd, Product{1, product}, Product{-bEnd, a}, Product{-aEnd, b})
			if i == j {
				s.state(corner, 0, exact.Inf)
			} else {
				s.state(corner, -exact.Inf, 0)
			}
		}
	}
}

// quotient ties q to a/b by the range of the remainder.
func (s *system) quotient(q, a, b *Term) {
	p := s.p
	s.stateBounds(a)
	bLow, _ := s.stateBounds(b)
	s.noteFactors(b)
	if bLow <= 0 || exact.Mul(b.weight(), q.weight()) > exact.Inf/4 {
		return
	}
	remainder := p.Sub(a, p.Mul(b, q))
	s.state(remainder, 0, exact.Inf)
	s.state(p.Sub(b, remainder), 1, exact.Inf)
	if b.op == opConst {
		s.remainders = append(s.remainders, fact{remainder, 0, b.k - 1})
		return
	}
	// What a unit says of q, times the divisor, says something of a.
	for _, unit := range s.units {
		if form := unit.args[0]; form.op == opSum && slices.Contains(form.args, q) {
			low, high := p.bounds(form)
			for _, slack := range [...]*Term{p.Sum(-low, Product{1, form}), p.Sum(high, Product{-1, form})} {
				if product := p.multiplyOut(slack, b); product != nil {
					s.state(product, 0, exact.Inf)
				}
			}
		}
	}
}

// narrowest returns the variable or remainder with the fewest values left, and the cut that halves them.
// Once it is fixed, a product is linear or a division exact.
func (s *system) narrowest() (form *Term, cut int64) {
	p := s.p
	if s.unsigned != nil { // a product is tied far more tightly once the signs are known
		k, coef, form := p.factor(s.unsigned)
		low, high := p.bounds(form)
		cuts := appendCuts(nil, p.solveFor(runs.AtLeast(0), k, coef), low, high)
		if len(cuts) > 0 && p.In(form, runs.AtMost(cuts[0])).subject() == form {
			return form, cuts[0]
		}
	}
	least := int64(exact.Inf)
	consider := func(t *Term, low, high int64) {
		if width := exact.Add(high, -low); width > 0 && (form == nil || width < least) {
			form, cut, least = t, middle(low, high), width
		}
	}
	for _, factor := range s.factors {
		low, high := p.bounds(factor)
		consider(factor, low, high)
	}
	if form != nil {
		return form, cut
	}
	for _, t := range s.unknowns {
		if t.op == opVar {
			low, high := p.bounds(t)
			consider(t, low, high)
		}
	}
	for _, r := range s.remainders {
		k, coef, shape := p.factor(r.term)
		low, high := p.bounds(shape)
		if possible := p.solveFor(runs.Between(r.low, r.high), k, coef); possible.Meets(low, high) {
			low, high = possible.Trim(low, high)
			consider(shape, low, high)
		}
	}
	if form == nil {
		p.GiveUp()
	}
	return form, cut
}
