package prove

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
)

// One end of one part of a sum may take so many steps.
const partSteps = 50_000

// A group is some terms of a list that hang together by their variables.
type group struct {
	vars    varSet
	members []int
}

// groups separates a list, of which it is given the variables, into groups that have none in common.
func (p *Prover) groups(n int, varsOf func(i int) varSet) (groups []group) {
	for i := range n {
		p.Spend(1 + len(groups)/4)
		own := varsOf(i)
		joined := group{vars: own}
		groups = slices.DeleteFunc(groups, func(g group) bool {
			if !g.vars.meets(own) {
				return false
			}
			if len(g.members) > len(joined.members) {
				g.members, joined.members = joined.members, g.members
			}
			joined = group{joined.vars.union(g.vars), append(joined.members, g.members...)}
			return true
		})
		groups = append(groups, group{joined.vars, append(joined.members, i)})
	}
	return groups
}

// partsRefute reports whether a unit asks more of a sum than its parts can give, each bounded on its own.
// The rows of a `sum` table that test one input exclude each other, which the range of each row does not show.
func (p *Prover) partsRefute(unit *Term, conjuncts []*Term) bool {
	sum := unit.args[0]
	if sum.op != opSum || !sum.branching {
		return false
	}
	groups := p.partsOf(sum)
	if len(groups) == 1 || len(groups) == len(sum.args) {
		return false
	}
	var low, high int64
	for _, g := range groups {
		var vars varSet
		products := make([]Product, len(g.members))
		for i, member := range g.members {
			products[i], vars = Product{sum.coefs[member], sum.args[member]}, vars.union(sum.args[member].vars)
		}
		p.Spend(len(conjuncts) / 4)
		about := slices.DeleteFunc(slices.Clone(conjuncts), func(f *Term) bool {
			return f == unit || f.vars.union(vars) != vars
		})
		extent := p.extentOfPart(p.And(about...), p.Sum(0, products...))
		low, high = lowerSum(low, extent.Low), -lowerSum(-high, -extent.High)
	}
	return !unit.set.Meets(low, high)
}

// partsOf groups the terms of a sum. Any grouping gives true bounds, so
// where all hang together, it overlooks the variables that many of them share.
func (p *Prover) partsOf(sum *Term) []group {
	args := sum.args
	groups := p.groups(len(args), func(i int) varSet { return args[i].vars })
	if len(groups) > 1 {
		return groups
	}
	var shared varSet
	for _, v := range p.varsOf(sum) {
		p.Spend(1 + len(args)/8)
		uses := 0
		for _, arg := range args {
			uses += int(bit(arg.vars.meets(v.vars)))
		}
		if uses > max(2, len(args)/4) {
			shared = shared.union(v.vars)
		}
	}
	return p.groups(len(args), func(i int) varSet { return cmp.Or(args[i].vars.without(shared), args[i].vars) })
}

// varsOf returns the variables of a term, and those that share their bits.
func (p *Prover) varsOf(t *Term) []*Term {
	p.Spend(len(p.vars) / 8)
	return slices.DeleteFunc(slices.Clone(p.vars), func(v *Term) bool { return !v.vars.meets(t.vars) })
}

// extentOfPart returns a range that holds t wherever f holds: the least, unless that is hard to find.
func (p *Prover) extentOfPart(f, t *Term) model.Run {
	extent, known := p.extents[[2]*Term{f, t}]
	if !known {
		extent = model.Run{Low: t.low, High: t.high}
		if t.weight() < exact.Inf/4 {
			p.Within(partSteps, func() { extent.High = p.greatest(f, t, p.searchAside) })
			p.Within(partSteps, func() { extent.Low = -p.greatest(f, p.Scale(-1, t), p.searchAside) })
		}
		p.Spend(1) // a range that was cut short by an outer limit is not kept
		p.extents[[2]*Term{f, t}] = extent
	}
	return extent
}
