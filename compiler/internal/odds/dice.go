package odds

import (
	"math/big"

	"github.com/rulec-lang/rulec/compiler/model"
)

// totals returns the number of rolls that give each total, from the least.
//
// They are the coefficients of (1 + x + … + x^(s-1))^n. Comparing that power
// with its derivative gives each from three earlier ones, so the work grows
// with the number of totals alone:
//
//	k·c[k] = (k-1+n)·c[k-1] + (k-s-n·s)·c[k-s] + (n·s-n+s+1-k)·c[k-s-1]
func totals(dice model.Dice) []*big.Int {
	n, s := dice.Count, dice.Sides
	counts := make([]*big.Int, n*(s-1)+1)
	counts[0] = big.NewInt(1)
	for k := int64(1); k < int64(len(counts)); k++ {
		sum := new(big.Int)
		terms := [...]struct{ back, factor int64 }{{1, k - 1 + n}, {s, k - s - n*s}, {s + 1, n*s - n + s + 1 - k}}
		for _, term := range terms {
			if term.back <= k {
				sum.Add(sum, new(big.Int).Mul(counts[k-term.back], big.NewInt(term.factor)))
			}
		}
		counts[k] = sum.Quo(sum, big.NewInt(k))
	}
	return counts
}
