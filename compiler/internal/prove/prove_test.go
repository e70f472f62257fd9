package prove

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

func init() {
	flag.Set("rapid.seed", "7")
	flag.Set("rapid.checks", "500")
	flag.Set("rapid.nofailfile", "true")
}

type input [3]int64

const least, greatest = -9, 12

func eachInput(visit func(input)) {
	for x := int64(least); x <= greatest; x++ {
		for y := int64(least); y <= greatest; y++ {
			for z := int64(0); z <= 3; z++ {
				visit(input{x, y, z})
			}
		}
	}
}

// A builder makes each term twice: for the prover, and as plain Go.
type builder struct {
	*Prover
	t    *rapid.T
	vars [3]*Term
}

func newBuilder(t *rapid.T) *builder {
	p := New()
	return &builder{p, t, [3]*Term{p.Var(least, greatest), p.Var(least, greatest), p.Var(0, 3)}}
}

func (b *builder) draw(low, high int64) int64 { return rapid.Int64Range(low, high).Draw(b.t, "n") }

func (b *builder) at(point Point) input {
	return input{point.Value(b.vars[0]), point.Value(b.vars[1]), point.Value(b.vars[2])}
}

func roundDown(a, b int64) (q int64) {
	if b == 0 {
		return 0
	}
	if q = a / b; q*b != a && a*b < 0 {
		q--
	}
	return q
}

func (b *builder) number(depth int) (*Term, func(input) int64) {
	if depth == 0 {
		i, coef, k := b.draw(0, 2), b.draw(-6, 6), b.draw(-4, 4)
		return b.Sum(k, Product{coef, b.vars[i]}), func(in input) int64 { return k + coef*in[i] }
	}
	x, fx := b.number(depth - 1)
	y, fy := b.number(int(b.draw(0, int64(depth-1))))
	switch k := b.draw(-7, 7); b.draw(0, 8) {
	case 0, 1, 2:
		return b.Add(x, y), func(in input) int64 { return fx(in) + fy(in) }
	case 3, 4:
		return b.Div(x, b.Const(k)), func(in input) int64 { return roundDown(fx(in), k) }
	case 5:
		return b.Mul(x, y), func(in input) int64 { return fx(in) * fy(in) }
	case 6:
		return b.Div(x, y), func(in input) int64 { return roundDown(fx(in), fy(in)) }
	case 7:
		return b.Min(b.Abs(x), y), func(in input) int64 { return min(max(fx(in), -fx(in)), fy(in)) }
	}
	cond, holds := b.test(depth - 1)
	return b.If(cond, x, y), func(in input) int64 {
		if holds(in) {
			return fx(in)
		}
		return fy(in)
	}
}

func (b *builder) test(depth int) (*Term, func(input) bool) {
	x, fx := b.number(depth)
	low := b.draw(-12, 12)
	high := low + []int64{0, 0, 1, 5, 1000}[b.draw(0, 4)]
	if b.draw(0, 3) == 3 {
		return b.Not(b.In(x, runs.Between(low, high))), func(in input) bool { return fx(in) < low || fx(in) > high }
	}
	return b.In(x, runs.Between(low, high)), func(in input) bool { return low <= fx(in) && fx(in) <= high }
}

func TestFindAgreesWithTryingEveryInput(t *testing.T) {
	verdicts := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		b := newBuilder(t)
		formula, holds := b.True, func(input) bool { return true }
		for range b.draw(1, 4) {
			x, fx := b.test(int(b.draw(1, 3)))
			before := holds
			if b.draw(0, 4) == 4 {
				formula, holds = b.Or(formula, x), func(in input) bool { return before(in) || fx(in) }
			} else {
				formula, holds = b.And(formula, x), func(in input) bool { return before(in) && fx(in) }
			}
		}
		possible := false
		eachInput(func(in input) { possible = possible || holds(in) })
		var point Point
		var found bool
		if !b.Within(Budget, func() { point, found = b.Find(formula) }) {
			t.Fatal("out of steps")
		}
		if verdicts[found]++; found != possible || found && !holds(b.at(point)) {
			t.Fatalf("found: %v, possible: %v", found, possible)
		}
	})
	// Under -short, rapid runs a fifth of its checks.
	if !testing.Short() && (verdicts[true] < 100 || verdicts[false] < 100) {
		t.Errorf("the verdicts were one-sided: %v", verdicts)
	}
}

// table returns enough rows to be split, some of them with more to them than a box.
func (b *builder) table() (conds []*Term, match []func(input) bool) {
	tangled := b.draw(0, 1) == 1
	for range b.draw(1, 4) * 30 {
		var low, high input
		cond, more := b.True, func(input) bool { return true }
		if tangled && b.draw(0, 3) == 3 {
			cond, more = b.test(1)
		}
		for i, v := range b.vars {
			low[i] = b.draw(v.low-3, v.high)
			high[i] = low[i] + 13 - b.draw(0, 13)
			cond = b.And(cond, b.In(v, runs.Between(low[i], high[i])))
		}
		conds, match = append(conds, cond), append(match, func(in input) bool {
			return low[0] <= in[0] && in[0] <= high[0] && low[1] <= in[1] && in[1] <= high[1] && low[2] <= in[2] && in[2] <= high[2] && more(in)
		})
	}
	return conds, match
}

func TestRowsAgreeWithTryingEveryInput(t *testing.T) {
	defer flag.Set("rapid.checks", flag.Lookup("rapid.checks").Value.String())
	flag.Set("rapid.checks", "60") // each tries every input on a hundred rows
	rapid.Check(t, func(t *rapid.T) {
		b := newBuilder(t)
		conds, match := b.table()
		assume, valid := b.True, func(input) bool { return true }
		if b.draw(0, 2) == 2 {
			assume, valid = b.test(1)
		}
		rows := b.NewRows(assume, conds)
		var gaps []*Term
		rows.Uncovered(func(part *Term) bool { gaps = append(gaps, part); return true })
		overlaps, wins := map[[2]int]bool{}, map[int]bool{}
		rows.Overlaps(func(i, j int, _ Point) bool { overlaps[[2]int{i, j}] = true; return true })
		rows.Winners(func(row int, _ func() *Term) { wins[row] = true })

		trueOverlaps, trueWins := map[[2]int]bool{}, map[int]bool{}
		eachInput(func(in input) {
			var matched []int
			for row := range conds {
				if valid(in) && match[row](in) {
					for _, earlier := range matched {
						trueOverlaps[[2]int{earlier, row}] = true
					}
					matched = append(matched, row)
					trueWins[matched[0]] = true
				}
			}
			point := b.pointOf([]assignment{{b.vars[0], in[0]}, {b.vars[1], in[1]}, {b.vars[2], in[2]}})
			if slices.ContainsFunc(gaps, point.Holds) != (valid(in) && len(matched) == 0) {
				t.Fatalf("%v matches the rows %v, and the gaps say otherwise", in, matched)
			}
		})
		if !maps.Equal(overlaps, trueOverlaps) || !maps.Equal(wins, trueWins) {
			t.Fatalf("%d overlaps and %d winners, in place of %d and %d", len(overlaps), len(wins), len(trueOverlaps), len(trueWins))
		}
	})
}

func TestWithinStopsAtItsBudget(t *testing.T) {
	p := New()
	cube := func() *Term { v := p.Var(1, 100_000); return p.Mul(v, p.Mul(v, v)) }
	if p.Within(100_000, func() { p.Find(p.Equal(p.Add(cube(), cube()), cube())) }) || p.Steps() > 101_000 {
		t.Errorf("Fermat's last theorem for cubes was settled, or given up, after %d steps", p.Steps())
	}
}
