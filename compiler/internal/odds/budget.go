package odds

import "github.com/rulec-lang/rulec/compiler/internal/exact"

// DefaultSteps is the budget of one distribution: a few seconds, and a few hundred megabytes.
const DefaultSteps = 60_000_000

// What things cost, in steps of roughly the evaluator's size. What is kept costs more than its time.
const (
	termCost     = 30
	lookUpCost   = 4
	evaluateCost = 6
	outcomeCost  = 8
)

// A budget counts steps, not seconds, so that a question is refused on every machine or on none.
type budget struct{ left int64 }

// overBudget is thrown to end a calculation.
type overBudget struct{}

func (b *budget) spend(steps int64) {
	b.foresee(steps)
	b.left -= steps
}

// foresee gives up before work that is sure to be too much.
func (b *budget) foresee(steps int64) {
	if steps > b.left {
		panic(overBudget{})
	}
}

// within does work, and reports whether so many steps were enough.
func (b *budget) within(steps int64, work func()) (done bool) {
	defer func() {
		if thrown := recover(); thrown != nil && thrown != (overBudget{}) {
			panic(thrown)
		}
	}()
	b.left = steps
	work()
	return true
}

// productCost is that of multiplying numbers of so many words, as math/big does it.
func productCost(a, b int64) int64 {
	const karatsubaFrom, wordProductsInAStep = 40, 50
	cost := exact.Mul(a, b)
	for short := min(a, b); short > karatsubaFrom; short /= 2 {
		cost = cost / 4 * 3
	}
	return 1 + cost/wordProductsInAStep
}
