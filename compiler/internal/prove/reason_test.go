package prove

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

// A sample is a term beside the same in plain Go.
type sample struct {
	term *Term
	at   func(input) int64
}

// curve returns sums, products and quotients of small linear numbers.
func (b *builder) curve(depth int) sample {
	if depth == 0 {
		i, j := b.draw(0, 2), b.draw(0, 2)
		m, n, k := b.draw(-2, 3), b.draw(-1, 1), b.draw(-3, 3)
		return sample{b.Sum(k, Product{m, b.vars[i]}, Product{n, b.vars[j]}), func(in input) int64 { return k + m*in[i] + n*in[j] }}
	}
	x, y := b.curve(depth-1), b.curve(int(b.draw(0, int64(depth-1))))
	switch k := b.draw(2, 7); b.draw(0, 7) {
	case 0, 1, 2:
		return sample{b.Mul(x.term, y.term), func(in input) int64 { return x.at(in) * y.at(in) }}
	case 3, 4:
		return sample{b.Div(x.term, y.term), func(in input) int64 { return roundDown(x.at(in), y.at(in)) }}
	case 5:
		return sample{b.Div(x.term, b.Const(k)), func(in input) int64 { return roundDown(x.at(in), k) }}
	case 6:
		return sample{b.Max(x.term, y.term), func(in input) int64 { return max(x.at(in), y.at(in)) }}
	}
	return sample{b.Sub(x.term, y.term), func(in input) int64 { return x.at(in) - y.at(in) }}
}

// modifiers returns the total of a `sum` table.
func (b *builder) modifiers() sample {
	total := sample{b.Const(0), func(input) int64 { return 0 }}
	for range b.draw(4, 12) {
		cond, holds := b.test(0)
		k, before := b.draw(-3, 3), total
		total = sample{b.Add(before.term, b.If(cond, b.Const(k), b.Const(0))), func(in input) int64 { return before.at(in) + k*bit(holds(in)) }}
	}
	return total
}

// assumption returns ranges for the variables, and perhaps ties between them.
func (b *builder) assumption() (*Term, func(input) bool) {
	var facts []sample
	for i, v := range b.vars {
		low := b.draw(v.low, 2)
		facts = append(facts, sample{b.Add(v, b.Const(-low)), func(in input) int64 { return in[i] - low }})
	}
	for range b.draw(0, 2) {
		facts = append(facts, b.curve(int(b.draw(0, 1))))
	}
	formula := b.True
	for _, fact := range facts {
		formula = b.And(formula, b.In(fact.term, runs.AtLeast(0)))
	}
	return formula, func(in input) bool { return all(facts, func(fact sample) bool { return fact.at(in) >= 0 }) }
}

// Each question is asked at the very end of a range and just past it, where an error of one would show.
func TestEachWayOfReasoningAgreesWithTryingEveryInput(t *testing.T) {
	refutations := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		b := newBuilder(t)
		assume, valid := b.assumption()
		for _, number := range []sample{b.curve(2), b.curve(3), b.modifiers()} {
			var values []int64
			eachInput(func(in input) {
				if valid(in) {
					values = append(values, number.at(in))
				}
			})
			if len(values) == 0 {
				return
			}
			low, high := slices.Min(values), slices.Max(values)
			for _, set := range []runs.Set{runs.AtLeast(high), runs.AtLeast(high + 1), runs.AtMost(low), runs.AtMost(low - 1)} {
				possible := set.Meets(low, high)
				f := b.And(assume, b.In(number.term, set))
				b.Within(Budget, func() {
					if way := b.refutedAtOnce(f); way != "" && possible {
						t.Fatalf("%s refutes what is possible", way)
					} else {
						refutations[way]++
					}
					b.spare = spareSteps
					reasoned, found, settled := b.reason(f)
					tried, foundByTrying := b.tryEveryPoint(f)
					shows := func(point Point) bool { return valid(b.at(point)) && set.Has(number.at(b.at(point))) }
					if !settled || found != possible || foundByTrying != possible || found && !(shows(reasoned) && shows(tried)) {
						t.Fatalf("possible: %v; reasoning: %v, %v; trying: %v", possible, found, settled, foundByTrying)
					}
				})
			}
		}
	})
	t.Log(refutations)
	if !testing.Short() && (refutations["algebra"] < 100 || refutations["parts"] < 50) {
		t.Errorf("reasoning was hardly reached: %v", refutations)
	}
}

// refutedAtOnce names the reasoning that refutes a formula which simplifying does not.
func (p *Prover) refutedAtOnce(f *Term) string {
	defer func() { p.trail = nil }()
	parts := p.simplify(f).conjuncts()
	units := slices.DeleteFunc(slices.Clone(parts), func(part *Term) bool { return part.op != opIn })
	switch {
	case p.algebraRefutes(units):
		return "algebra"
	case slices.ContainsFunc(units, func(unit *Term) bool { return p.partsRefute(unit, parts) }):
		return "parts"
	}
	return ""
}

func TestFewPointsAreSimplyTried(t *testing.T) {
	p := New()
	cube := func() *Term { v := p.Var(1, 120); return p.Max(p.Const(2), p.Mul(v, p.Mul(v, v))) }
	f := p.Equal(p.Add(cube(), cube()), cube())
	found := true
	if !p.Within(Budget, func() { _, found = p.tryEveryPoint(f) }) || found {
		t.Error("Fermat's last theorem for small cubes is not settled")
	}
	if f := p.And(f, p.Equal(cube(), cube())); p.Within(Budget, func() { p.tryEveryPoint(f) }) {
		t.Error("25,000,000,000 points were tried")
	}
}
