package prove

import "slices"

// A formula is loosened by putting a variable, always the same, in place of a number
// in it. Where the result holds nowhere, neither does the formula.

// One question about a loosened formula may take so many steps.
const looseSteps = Budget / 100

// Loosen stands in for each maximum at the top of one of the numbers.
func (p *Prover) Loosen(f *Term, numbers []*Term) *Term {
	var maxima []*Term
	for _, n := range numbers {
		_, products := n.linear()
		for _, product := range products {
			if product.Term.op == opMax {
				maxima = append(maxima, product.Term)
			}
		}
	}
	return p.loosen(f, maxima)
}

func (p *Prover) loosen(f *Term, hidden []*Term) *Term {
	p.know(nil)
	p.Spend(len(hidden))
	for _, t := range hidden {
		if p.standIns[t] == nil {
			p.standIns[t] = p.Var(p.finite(t.low), p.finite(t.high))
		}
		t.rewritten, t.rewrittenIn = p.standIns[t], p.pass
	}
	return p.rewrite(f)
}

// isKnot reports whether a term is a number that is neither a variable nor a sum.
func (t *Term) isKnot() bool { return t.op < opIn && t.op != opVar && !t.isSum() }

// refutedNearTop reports whether f is ruled out by its upper knots alone, and what is
// known of the order of the others. How a number came about seldom matters to its users.
func (p *Prover) refutedNearTop(f *Term, mostLevels int, known []ordering) (refuted bool) {
	levels := p.levels(f)
	for shown := 0; shown <= mostLevels && !refuted; shown++ {
		hidden := p.knotsBelow(f, func(t *Term) bool { return levels[t] <= shown })
		parts := []*Term{f}
		for _, o := range known {
			p.Spend(1 + len(hidden)/8)
			bothOccur := levels[o.less] > 0 && levels[o.more] > 0
			if bothOccur && (slices.Contains(hidden, o.less) || slices.Contains(hidden, o.more)) {
				parts = append(parts, p.AtLeast(o.more, o.less))
			}
		}
		finished := p.Within(looseSteps, func() {
			_, found := p.searchAside(p.loosen(p.And(parts...), hidden))
			refuted = !found
		})
		if !finished || len(hidden) == 0 {
			break
		}
	}
	return refuted
}

// levels returns, for each term in f, the most knots on a way from f down to it, itself included.
func (p *Prover) levels(f *Term) map[*Term]int {
	levels := map[*Term]int{}
	terms := p.termsIn(f, func(*Term) bool { return true })
	slices.SortFunc(terms, func(a, b *Term) int { return byID(b, a) }) // a term is younger than its operands
	for _, t := range terms {
		levels[t] += int(bit(t.isKnot()))
		for _, arg := range t.args {
			levels[arg] = max(levels[arg], levels[t])
		}
	}
	return levels
}

// knotsBelow returns the knots that are not shown, but lie directly in what is.
func (p *Prover) knotsBelow(f *Term, shown func(*Term) bool) []*Term {
	open := func(t *Term) bool { return !t.isKnot() || shown(t) }
	return slices.DeleteFunc(p.termsIn(f, open), open)
}

// termsIn returns f and each term in it once, without looking into those that are not open.
func (p *Prover) termsIn(f *Term, open func(*Term) bool) []*Term {
	p.visit++
	terms := []*Term{f}
	for i := 0; i < len(terms); i++ {
		if !open(terms[i]) {
			continue
		}
		p.Spend(2 + len(terms[i].args))
		for _, arg := range terms[i].args {
			if arg.visited != p.visit {
				arg.visited, terms = p.visit, append(terms, arg)
			}
		}
	}
	return terms
}
