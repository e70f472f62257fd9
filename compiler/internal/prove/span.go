package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// span works out the range of a number from the ranges of its parts.
func (t *Term) span(of func(*Term) (low, high int64)) (low, high int64) {
	switch t.op {
	case opConst:
		return t.k, t.k
	case opVar:
		return t.low, t.high
	case opSum:
		var least, most exact.Total
		least.AddProduct(t.k, 1)
		most.AddProduct(t.k, 1)
		for i, arg := range t.args {
			low, high := of(arg)
			if t.coefs[i] < 0 {
				low, high = high, low
			}
			least.AddProduct(t.coefs[i], low)
			most.AddProduct(t.coefs[i], high)
		}
		return least.Value(), most.Value()
	case opCase:
		low, high = of(t.args[len(t.args)-1])
		if cond := t.args[0]; len(t.args) == 3 {
			l, h := of(t.args[1])
			l, h = testedAll(t.args[1], l, h, cond, true)
			low, high = testedAll(t.args[2], low, high, cond, false)
			return min(low, l), max(high, h)
		}
		for i := 1; i < len(t.args); i += 2 {
			l, h := of(t.args[i])
			low, high = min(low, l), max(high, h)
		}
		return low, high
	case opMax, opMul, opDiv:
		return t.binarySpan(of)
	default:
		panic(unhandled.Case(t.op))
	}
}

func (t *Term) binarySpan(of func(*Term) (low, high int64)) (low, high int64) {
	aLow, aHigh := of(t.args[0])
	bLow, bHigh := of(t.args[1])
	switch t.op {
	case opMax:
		return max(aLow, bLow), max(aHigh, bHigh)
	case opMul:
		low, high = exact.MulRange(aLow, aHigh, bLow, bHigh)
		if t.args[0] == t.args[1] {
			low = max(low, 0)
		}
		return low, high
	case opDiv:
		low, high = exact.DivRange(exact.FloorDiv, aLow, aHigh, bLow, bHigh)
		if bLow <= 0 && 0 <= bHigh {
			return min(low, 0), max(high, 0)
		}
		return low, high
	default:
		panic(unhandled.Case(t.op))
	}
}

// testedAll narrows the range of a branch by each test that is settled where cond has the given truth.
func testedAll(branch *Term, low, high int64, cond *Term, holds bool) (int64, int64) {
	tests := []*Term{cond}
	if cond.op == opAnd && holds || cond.op == opOr && !holds {
		tests = cond.args
	}
	for _, test := range tests {
		if test.op == opIn && holds {
			low, high = tested(branch, low, high, test.args[0], test.set)
		} else if test.op == opIn {
			low, high = tested(branch, low, high, test.args[0], test.set.Complement())
		}
	}
	return low, high
}

// tested narrows the range of a branch that is a multiple of the form which
// its condition tests, as in `if a >= b then a - b`.
func tested(branch *Term, low, high int64, form *Term, set runs.Set) (int64, int64) {
	k, coef := int64(0), int64(1)
	switch {
	case branch == form:
	case branch.op != opSum:
		return low, high
	case len(branch.args) == 1 && branch.args[0] == form:
		k, coef = branch.k, branch.coefs[0]
	case form.op == opSum && slices.Equal(branch.args, form.args):
		k, coef = branch.k, branch.coefs[0]/form.coefs[0]
		if !slices.EqualFunc(branch.coefs, form.coefs, func(b, f int64) bool { return b == exact.Mul(coef, f) }) {
			return low, high
		}
	default:
		return low, high
	}
	least, most := exact.MulRange(set.Low(), set.High(), coef, coef)
	least, most = max(low, lowerSum(least, k)), min(high, -lowerSum(-most, -k))
	if least > most {
		return low, high
	}
	return least, most
}
