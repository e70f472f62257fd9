package prove

import (
	"math/rand/v2"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Point gives each variable a value.
type Point struct {
	prover *Prover
	values map[*Term]int64 // also of the terms that have been worked out
}

type assignment struct {
	variable *Term
	value    int64
}

func (p *Prover) pointOf(assignments []assignment) Point {
	point := Point{p, make(map[*Term]int64, len(assignments))}
	for _, a := range assignments {
		point.values[a.variable] = a.value
	}
	return point
}

// Holds reports whether a formula is true at the point.
func (pt Point) Holds(f *Term) bool { return pt.Value(f) != 0 }

// Value returns the value of a number at the point. A variable that nothing
// constrains is as near to 0 as it can be.
func (pt Point) Value(t *Term) int64 {
	value, known := pt.values[t]
	switch {
	case known:
	case t.op == opConst:
		return t.k
	case t.op == opVar:
		return max(t.low, min(0, t.high))
	default:
		pt.prover.Spend(2 + len(t.args))
		value = pt.compute(t)
		pt.values[t] = value
	}
	return value
}

func (pt Point) compute(t *Term) int64 {
	switch t.op {
	case opCase:
		for i := 0; i+1 < len(t.args); i += 2 {
			if pt.Holds(t.args[i]) {
				return pt.Value(t.args[i+1])
			}
		}
		return pt.Value(t.args[len(t.args)-1])
	case opIn:
		return bit(t.set.Has(pt.Value(t.args[0])))
	case opAnd, opOr:
		for _, arg := range t.args {
			if pt.Holds(arg) == (t.op == opOr) {
				return bit(t.op == opOr)
			}
		}
		return bit(t.op == opAnd)
	case opConst, opVar, opSum, opMul, opDiv, opMax:
		value, _ := t.span(func(arg *Term) (int64, int64) { v := pt.Value(arg); return v, v })
		return value
	}
	panic(unhandled.Case(t.op))
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// guess tries points at random, always the same ones. It finds what holds
// nearly everywhere but for reasons that no splitting sees.
func (p *Prover) guess(f *Term) (Point, bool) {
	source := rand.NewPCG(1, 2)
	point := p.pointOf(nil)
	for {
		clear(point.values)
		p.Spend(1 + len(p.vars))
		for _, v := range p.vars {
			value := v.low + int64(source.Uint64()%uint64(exact.Add(exact.Add(v.high, -v.low), 1)))
			switch source.Uint64() % 8 {
			case 0:
				value = v.low
			case 1:
				value = v.high
			}
			point.values[v] = value
		}
		if point.Holds(f) {
			return point, true
		}
	}
}
