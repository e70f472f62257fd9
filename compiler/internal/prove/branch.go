package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

// appendCuts adds the places from low to high where membership of set changes.
// A cut lies between its value and the next.
func appendCuts(cuts []int64, set runs.Set, low, high int64) []int64 {
	for _, run := range set.From(low) {
		if run.Low > high {
			break
		}
		if run.Low > low {
			cuts = append(cuts, run.Low-1)
		}
		if run.High < high {
			cuts = append(cuts, run.High)
		}
	}
	return cuts
}

const sampleSize = 63

// sortedSample moves an even sample of cuts to their front, and returns it in order.
func sortedSample(cuts []int64) []int64 {
	if n := len(cuts); n > sampleSize {
		for i := range sampleSize {
			j := int(int64(2*i+1) * int64(n) / (2 * sampleSize))
			cuts[i], cuts[j] = cuts[j], cuts[i]
		}
		cuts = cuts[:sampleSize]
	}
	slices.Sort(cuts)
	return cuts
}

func median(cuts []int64) int64 {
	cuts = sortedSample(cuts)
	return cuts[len(cuts)/2]
}

// busiestForm returns the form on which the formulas set the most bounds, and
// the median of these. Bounds in a short choice count for more, since settling
// one nearly settles the choice.
func (p *Prover) busiestForm(formulas []*Term) (busiest *Term, cut int64) {
	type tally struct {
		cuts   []int64
		weight int
	}
	tallies := map[*Term]*tally{}
	var best *tally
	var collect func(f *Term, weight int)
	collect = func(f *Term, weight int) {
		p.Spend(1)
		if f.op != opIn {
			if f.visited != p.visit {
				f.visited = p.visit
				for _, arg := range f.args {
					collect(arg, weight)
				}
			}
			return
		}
		form := f.args[0]
		t := tallies[form]
		if t == nil {
			t = &tally{}
			tallies[form] = t
		}
		low, high := p.bounds(form)
		before := len(t.cuts)
		t.cuts = appendCuts(t.cuts, f.set, low, high)
		if len(t.cuts) == before {
			return
		}
		p.Spend(len(t.cuts) - before)
		t.weight += weight
		if best == nil || t.weight > best.weight {
			busiest, best = form, t
		}
	}
	p.visit++
	for _, f := range formulas {
		collect(f, 1+64>>min(len(f.args), 7))
	}
	if best == nil {
		p.GiveUp()
	}
	return busiest, median(best.cuts)
}

// branchConditions returns the conditions of the choice that matters most in the simplest unit that has one.
func (p *Prover) branchConditions(units []*Term) []*Term {
	var t *Term
	for _, unit := range units {
		if form := unit.args[0]; form.branching && (t == nil || terms(form) < terms(t)) {
			t = form
		}
	}
	form := t
	for t.op != opCase && t.op != opMax {
		t = p.widestBranching(t)
	}
	if t.op == opMax {
		return []*Term{p.firstIsGreater(t)}
	}
	conditions := t.appendConditions(nil)
	// The rows of a long `sum` table are split like those of any table, at the median of all their bounds.
	const longSum = 32
	if terms(form) > longSum && fewFlags(conditions) == nil {
		for _, arg := range form.args {
			conditions = arg.appendConditions(conditions)
		}
	}
	return conditions
}

func (t *Term) appendConditions(conditions []*Term) []*Term {
	for i := 0; t.op == opCase && i+1 < len(t.args); i += 2 {
		conditions = append(conditions, t.args[i])
	}
	return conditions
}

// fewFlags returns the variables of one condition that tests a few yes-or-no variables and nothing else.
func fewFlags(conditions []*Term) (flags []*Term) {
	const most = 4
	var collect func(f *Term) bool
	collect = func(f *Term) bool {
		if f.op != opIn {
			return f.depth <= most && len(f.args) <= most && all(f.args, collect)
		}
		if !slices.Contains(flags, f.args[0]) {
			flags = append(flags, f.args[0])
		}
		return f.args[0].isFlag() && len(flags) <= most
	}
	if len(conditions) > 1 || !collect(conditions[0]) {
		return nil
	}
	return flags
}

func all[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(x T) bool { return !holds(x) })
}

func (t *Term) isFlag() bool { return t.op == opVar && t.low == 0 && t.high == 1 }

func terms(form *Term) int { return max(1, len(form.coefs)) }

func (p *Prover) widestBranching(t *Term) (widest *Term) {
	most := int64(-1)
	for i, arg := range t.args {
		low, high := p.bounds(arg)
		width := exact.Add(high, -low)
		if t.op == opSum {
			width = exact.Mul(width, exact.Abs(t.coefs[i]))
		}
		if arg.branching && width > most {
			widest, most = arg, width
		}
	}
	return widest
}

// An Edge is one side of a bound that a formula sets.
type Edge struct {
	On     *Term // the formula that an input lies just there
	Beyond *Term // that it lies anywhere on that side
}

// Edges returns both sides of each bound in a formula.
func (p *Prover) Edges(f *Term) (edges []Edge) {
	p.visit++
	var collect func(f *Term)
	collect = func(f *Term) {
		if f.visited == p.visit {
			return
		}
		f.visited = p.visit
		if f.op != opIn {
			for _, arg := range f.args {
				collect(arg)
			}
			return
		}
		form := f.args[0]
		for _, cut := range appendCuts(nil, f.set, form.low, form.high) {
			edges = append(edges,
				Edge{p.In(form, runs.Only(cut)), p.In(form, runs.AtMost(cut))},
				Edge{p.In(form, runs.Only(cut+1)), p.In(form, runs.AtLeast(cut+1))})
		}
	}
	collect(f)
	return edges
}
