package prove

import "slices"

// Differ returns the formula that two numbers, or two formulas, are not equal.
// It also says that some pair of their unlike parts differs. That follows
// anyway, but it leads the search to the edit and not through all that is alike.
func (p *Prover) Differ(a, b *Term) *Term {
	d := differ{p, map[[2]*Term]*Term{}}
	return p.And(p.unequal(a, b), d.cause(a, b))
}

func (p *Prover) unequal(a, b *Term) *Term {
	if a.op >= opIn {
		return p.Not(p.Iff(a, b))
	}
	return p.Not(p.Equal(a, b))
}

type differ struct {
	*Prover
	causes map[[2]*Term]*Term
}

// cause returns a formula that holds wherever a and b differ.
func (d differ) cause(a, b *Term) *Term {
	if a == b {
		return d.False
	}
	pair := [2]*Term{a, b}
	if d.causes[pair] == nil {
		d.Spend(1 + len(a.args) + len(b.args))
		d.causes[pair] = d.causeInParts(a, b)
		if d.causes[pair] == nil {
			d.causes[pair] = d.unequal(a, b)
		}
	}
	return d.causes[pair]
}

// causeInParts returns nil where a and b are not built alike.
func (d differ) causeInParts(a, b *Term) *Term {
	if a.op == opSum || b.op == opSum {
		k, rest := d.Sub(a, b).linear()
		if k == 0 && len(rest) == 2 && rest[0].Coef == -rest[1].Coef {
			return d.cause(rest[0].Term, rest[1].Term)
		}
		return nil
	}
	switch {
	case a.op != b.op || a.op == opConst || a.op == opVar || !slices.Equal(a.set, b.set):
		return nil
	case a.op == opCase:
		return d.causeInCases(a, b)
	case a.op == opDiv || a.op == opIn:
		return d.causeInPairs(a.args, b.args)
	}
	// The order of the other operations' operands does not matter.
	if onlyA, onlyB := without(a.args, b.args), without(b.args, a.args); len(onlyA) == len(onlyB) && len(onlyA) > 0 {
		return d.causeInPairs(onlyA, onlyB)
	}
	return nil
}

func without(terms, others []*Term) []*Term {
	shared := make(map[*Term]int, len(others))
	for _, t := range others {
		shared[t]++
	}
	return slices.DeleteFunc(slices.Clone(terms), func(t *Term) bool { shared[t]--; return shared[t] >= 0 })
}

func (d differ) causeInPairs(a, b []*Term) *Term {
	causes := make([]*Term, len(a))
	for i := range a {
		causes[i] = d.cause(a[i], b[i])
	}
	return d.Or(causes...)
}

// causeInCases pairs the branches that have the same condition in the same
// order. Where none of the others applies, both cases take the same pair.
func (d differ) causeInCases(a, b *Term) *Term {
	places := map[*Term]int{}
	for j := 0; j+1 < len(b.args); j += 2 {
		places[b.args[j]] = j
	}
	var causes []*Term
	next := 0
	skipTo := func(end int) {
		for ; next < end; next += 2 {
			causes = append(causes, b.args[next])
		}
	}
	for i := 0; i+1 < len(a.args); i += 2 {
		j, shared := places[a.args[i]]
		if !shared || j < next {
			causes = append(causes, a.args[i])
			continue
		}
		skipTo(j)
		next += 2
		causes = append(causes, d.And(a.args[i], d.cause(a.args[i+1], b.args[j+1])))
	}
	skipTo(len(b.args) - 1)
	// Where no condition is shared, they may just be built on unlike parts.
	if len(a.args) == len(b.args) && len(causes) == len(a.args)-1 {
		return d.causeInPairs(a.args, b.args)
	}
	return d.Or(append(causes, d.cause(a.args[len(a.args)-1], b.args[len(b.args)-1]))...)
}
