package prove

import (
	"math/rand/v2"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

// A search that takes longer than these allow is interrupted for a spell of guessing,
// for a proof in parts, for reasoning, for trying every point, and then for some short searches in random order.
const (
	restarts          = 24
	firstTrySteps     = Budget / 100
	firstTryTermSteps = 100
)

// Find returns a point at which f holds, or reports that there is none. It prefers values near 0.
func (p *Prover) Find(f *Term) (point Point, found bool) {
	search := func() { point, found = p.searchAside(f) }
	spell := min(firstTrySteps+firstTryTermSteps*int64(p.count), Budget/2)
	if p.Within(spell, search) || p.Within(firstTrySteps, func() { point, found = p.guess(f) }) {
		return point, found
	}
	refuted := false
	p.onSpareSteps(&p.spareForParts, stepsInParts, func() { refuted = p.refutedInParts(f) })
	if refuted {
		return point, false
	}
	point, found, settled := p.reason(f)
	if settled || p.onSpareSteps(&p.spare, spareSteps, func() { point, found = p.tryEveryPoint(f) }) {
		return point, found
	}
	// An early choice may have led into a large part without a solution. What
	// each try refutes is remembered, so little is lost if there is none at all.
	p.coin = rand.NewPCG(1, 2)
	defer func() { p.coin = nil }()
	for range restarts {
		if p.Within(firstTrySteps/2, search) {
			return point, found
		}
	}
	p.coin = nil
	search()
	return point, found
}

// Possible reports whether f holds anywhere.
func (p *Prover) Possible(f *Term) bool {
	_, found := p.Find(f)
	return found
}

// Extent returns the least and greatest value of t where f holds, which it must somewhere.
func (p *Prover) Extent(f, t *Term) (low, high int64) {
	find := func(f *Term) (Point, bool) { // the ends of a range are where plain searches are at their worst
		if point, found, settled := p.reason(f); settled {
			return point, found
		}
		return p.Find(f)
	}
	return -p.greatest(f, p.Scale(-1, t), find), p.greatest(f, t, find)
}

func (p *Prover) greatest(f, t *Term, find func(*Term) (Point, bool)) int64 {
	reached, bound := t.low, t.high
	for target := bound; reached < bound; target = middle(reached, bound) + 1 {
		if point, ok := find(p.And(f, p.In(t, runs.AtLeast(target)))); ok {
			reached = point.Value(t)
		} else {
			bound = target - 1
		}
	}
	return reached
}

// middle returns a number from low to just below high.
func middle(low, high int64) int64 { return low + int64((uint64(high)-uint64(low))/2) }

// solve reports whether f can hold, and if so adds the values that make it hold to the trail.
func (p *Prover) solve(f *Term) bool {
	if p.solveBox(f) {
		return true
	}
	start := len(p.trail)
	f = p.simplify(f)
	solved := f != p.False
	if solved {
		parts := p.independent(f)
		solved = !slices.ContainsFunc(parts, p.isRefuted) && all(parts, p.solveConnected)
	}
	if !solved {
		p.trail = p.trail[:start]
	}
	return solved
}

// solveBox solves a formula that only bounds variables, and reports whether f is one.
func (p *Prover) solveBox(f *Term) bool {
	parts := f.conjuncts()
	p.Spend(len(parts))
	if slices.ContainsFunc(parts, func(part *Term) bool { return part.subject().op != opVar }) {
		return false
	}
	for _, unit := range parts {
		v := unit.args[0]
		p.trail = append(p.trail, assignment{v, unit.set.Intersect(runs.Between(v.low, v.high)).Nearest(0)})
	}
	return true
}

// independent splits f into formulas without common variables.
func (p *Prover) independent(f *Term) []*Term {
	parts := f.conjuncts()
	groups := p.groups(len(parts), func(i int) varSet { return parts[i].vars })
	if len(groups) == 1 {
		return []*Term{f}
	}
	formulas := make([]*Term, len(groups))
	for i, g := range groups {
		members := make([]*Term, len(g.members))
		for j, member := range g.members {
			members[j] = parts[member]
		}
		formulas[i] = p.And(members...)
	}
	return formulas
}

// solveConnected solves a simplified formula that does not fall apart.
func (p *Prover) solveConnected(f *Term) bool {
	if p.solveBox(f) || p.search(f) {
		return true
	}
	p.noteRefuted(f)
	return false
}

func (p *Prover) search(f *Term) bool {
	parts := f.conjuncts()
	p.know(parts)
	var units, choices []*Term
	relations := 0
	for _, part := range parts {
		if part.op != opIn {
			choices = append(choices, part)
			continue
		}
		units = append(units, part)
		if part.args[0].op != opVar {
			relations++
		}
	}
	if p.reasoning && p.reasonRefutes(parts, units) {
		return false
	}
	if len(choices) == 0 && !f.branching {
		return p.solveArithmetic(f, units)
	}
	if relations > 1 && p.newSystem(units).refuted() {
		return false
	}
	if len(choices) == 0 {
		choices = p.branchConditions(units)
		if flags := fewFlags(choices); flags != nil {
			return p.settle(f, flags)
		}
	}
	form, cut := p.busiestForm(choices)
	return p.split(f, form, cut)
}

// split solves f with the form up to cut and above it, the side nearer to 0 first.
func (p *Prover) split(f, form *Term, cut int64) bool {
	side := p.In(form, runs.AtMost(cut))
	if p.coin == nil && cut < 0 || p.coin != nil && p.coin.Uint64()%2 == 0 {
		side = p.Not(side)
	}
	p.splits++
	if p.splits > maxDepth {
		p.GiveUp()
	}
	solved := p.solve(p.And(f, side)) || p.solve(p.And(f, p.Not(side)))
	p.splits--
	return solved
}

// settle solves f with each combination of values of some yes-or-no variables.
// Fixing all that a choice rests on at once, such as one member of two sets,
// leaves formulas that differ in constants alone, and so are refuted only once.
func (p *Prover) settle(f *Term, flags []*Term) bool {
	if len(flags) == 1 {
		return p.split(f, flags[0], 0)
	}
	off := p.In(flags[0], runs.Only(0))
	return p.settle(p.And(f, off), flags[1:]) || p.settle(p.And(f, p.Not(off)), flags[1:])
}

// solveArithmetic solves units that hold no choice any more.
func (p *Prover) solveArithmetic(f *Term, units []*Term) bool {
	s := p.newSystem(units)
	if s.refuted() {
		return false
	}
	if proposal := s.propose(); proposal != nil {
		point := p.pointOf(proposal)
		if point.Holds(f) {
			p.trail = append(p.trail, proposal...)
			return true
		}
		for _, unit := range units { // elimination does not see the holes in a set
			form := unit.args[0]
			if low, high := p.bounds(form); !point.Holds(unit) && low < point.Value(form) && point.Value(form) < high {
				return p.split(f, form, point.Value(form))
			}
		}
	}
	if s.points() <= fewPoints {
		return p.tryAll(compile(f))
	}
	form, cut := s.narrowest()
	return p.split(f, form, cut)
}
