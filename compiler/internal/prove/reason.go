package prove

import "slices"

// Reasoning is a search that, at every turn, also asks the algebra (algebra.go)
// and bounds the parts of sums (parts.go). That is too slow for the many easy
// questions. It and trying every point have steps of their own, so that they
// take none from a plain search that would have finished.
const (
	spareSteps     = Budget // for all the questions to one prover
	reasoningSteps = Budget / 4
	stepsInParts   = Budget / 10 // of a further spareSteps
)

// onSpareSteps is Within for work that is not counted against the limit, although it may take no more than that leaves.
func (p *Prover) onSpareSteps(spare *int64, steps int64, work func()) (finished bool) {
	p.Spend(0)
	before := p.steps
	finished = p.Within(min(steps, *spare), work)
	*spare -= p.steps - before
	p.steps, p.nextLook = before, before
	return finished
}

// reason reports whether reasoning settles f, and how.
func (p *Prover) reason(f *Term) (point Point, found, settled bool) {
	p.reasoning = true
	defer func() { p.reasoning = false }()
	settled = p.onSpareSteps(&p.spare, reasoningSteps, func() { point, found = p.searchAside(f) })
	return point, found, settled
}

// reasonRefutes reports whether the units among some conjuncts cannot hold. It leaves them known.
func (p *Prover) reasonRefutes(conjuncts, units []*Term) bool {
	defer p.know(conjuncts)
	return p.algebraRefutes(units) ||
		slices.ContainsFunc(units, func(unit *Term) bool { return p.partsRefute(unit, conjuncts) })
}

// searchAside searches once, and may be called in the middle of another search, whose units it does not leave known.
func (p *Prover) searchAside(f *Term) (point Point, found bool) {
	start, splits := len(p.trail), p.splits
	defer func() { p.trail, p.splits = p.trail[:start], splits }()
	if !p.solve(f) {
		return point, false
	}
	return p.pointOf(p.trail[start:]), true
}
