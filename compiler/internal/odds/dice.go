package odds

import (
	"math/big"

	"github.com/rulec-lang/rulec/compiler/model"
)

// totals returns the odds of known dice.
func (g *engine) totals(t *term) *distribution {
	if d := g.dice[t]; d != nil {
		return d
	}
	dice, sum := t.value.(*model.DiceValue), only(0)
	for _, term := range dice.Terms {
		part := g.termCounts(term)
		if term.Negative {
			part = part.negated()
		}
		sum = g.plus(sum, part)
	}
	sum.low += dice.Modifier
	g.dice[t] = g.numbers(sum, 1)
	return g.dice[t]
}

func (g *engine) termCounts(term model.DiceTerm) counts {
	switch {
	case term.Keep > 0:
		return g.kept(g.oneDie(term), int(term.Count), int(term.Keep), term.KeepLow)
	case term.Kind == model.PlainDie:
		return g.plainDice(term.Count, term.Sides)
	}
	return g.times(int(term.Count), g.oneDie(term))
}

// oneDie returns the counts of one die of a term, by letting the model roll it in every way.
func (g *engine) oneDie(term model.DiceTerm) counts {
	die := &model.DiceValue{Terms: []model.DiceTerm{{Count: 1, Sides: term.Sides, Kind: term.Kind}}}
	low, high := die.Bounds()
	g.spend((high - low + 1) * outcomeCost)
	// Every face is one of Sides, so a roll of fewer faces than the longest counts more often.
	var lengths []int
	var totals []int64
	longest := 0
	for script := []model.Run{}; script != nil; script = nextScript(script) {
		used := 0
		totals = append(totals, die.Roll(func(low, high int64) int64 {
			if used == len(script) {
				script = append(script, model.Run{Low: low, High: high})
			}
			used++
			return script[used-1].Low
		}))
		lengths, longest = append(lengths, used), max(longest, used)
	}
	c := counts{low, make([]big.Int, high-low+1)}
	for i, total := range totals {
		ways := &c.ways[total-low]
		ways.Add(ways, power(big.NewInt(term.Sides), longest-lengths[i]))
	}
	return c
}

// nextScript returns the faces of the next roll, each the first of those left to try, or nil after the last.
func nextScript(script []model.Run) []model.Run {
	for i := len(script) - 1; i >= 0; i-- {
		if script[i].Low < script[i].High {
			script[i].Low++
			return script[:i+1]
		}
	}
	return nil
}

// plainDice returns the counts of n dice of s sides.
//
// They are the coefficients of (1 + x + … + x^(s-1))^n. Comparing that power
// with its derivative gives each from three earlier ones, so the work grows
// with the number of totals alone:
//
//	k·c[k] = (k-1+n)·c[k-1] + (k-s-n·s)·c[k-s] + (n·s-n+s+1-k)·c[k-s-1]
func (g *engine) plainDice(n, s int64) counts {
	size := n*(s-1) + 1
	g.spend(size * (outcomeCost + words(power(big.NewInt(s), int(n)))))
	c := make([]big.Int, size)
	c[0].SetInt64(1)
	var product, small big.Int
	for k := int64(1); k < size; k++ {
		terms := [...]struct{ back, factor int64 }{{1, k - 1 + n}, {s, k - s - n*s}, {s + 1, n*s - n + s + 1 - k}}
		for _, term := range terms {
			if term.back <= k {
				c[k].Add(&c[k], product.Mul(&c[k-term.back], small.SetInt64(term.factor)))
			}
		}
		c[k].Quo(&c[k], small.SetInt64(k))
	}
	return counts{n, c}
}

// kept returns the counts of the sum of the highest or lowest of n dice.
//
// It goes face by face, taking each as that of the last die kept. Fewer than
// keep dice are then above it, and add what they show beyond it: a power of the
// die above that face. The powers are summed by Horner's rule.
func (g *engine) kept(die counts, n, keep int, lowest bool) counts {
	if lowest {
		return g.kept(die.negated(), n, keep, false).negated()
	}
	if keep == 0 {
		return only(0)
	}
	faces, slot := int64(len(die.ways)), int64(n*die.total().BitLen()/64+1)
	g.foresee(faces * int64(keep-1) * productCost(faces*int64(keep)*slot/4, faces*slot/2) / 2)
	g.spend(faces * int64(keep) * slot)
	sum := counts{die.low * int64(keep), make([]big.Int, (len(die.ways)-1)*keep+1)}
	below := new(big.Int)
	for face := range die.ways {
		at := &die.ways[face]
		if at.Sign() == 0 {
			continue
		}
		above := counts{ways: append([]big.Int{{}}, die.ways[face+1:]...)}
		beyond := counts{ways: make([]big.Int, 1)}
		for higher := keep - 1; higher >= 0; higher-- {
			ways := g.atLeast(keep-higher, n-higher, at, below)
			beyond.ways[0] = *ways.Mul(ways, new(big.Int).Binomial(int64(n), int64(higher)))
			if higher > 0 {
				beyond = g.plus(beyond, above)
			}
		}
		for i := range beyond.ways {
			sum.ways[face*keep+i].Add(&sum.ways[face*keep+i], &beyond.ways[i])
		}
		below.Add(below, at)
	}
	return sum
}

// atLeast returns the ways in which k or more of n dice show a face, and the others less.
func (g *engine) atLeast(k, n int, at, below *big.Int) *big.Int {
	sum, choices, lower := new(big.Int), big.NewInt(1), big.NewInt(1)
	var product, small big.Int
	for j := n; j >= k; j-- { // Horner's rule again, with choices = C(n, j) and lower = below^(n-j)
		sum.Add(g.multiply(sum, sum, at), g.multiply(&product, choices, lower))
		choices.Mul(choices, small.SetInt64(int64(j))).Quo(choices, small.SetInt64(int64(n-j+1)))
		g.multiply(lower, lower, below)
	}
	return sum.Mul(sum, power(at, k))
}
