package odds

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
)

// counts holds the ways in which each whole number from low on comes up: the
// coefficients of a polynomial, so that adding two rolls is multiplying these.
type counts struct {
	low  int64
	ways []big.Int
}

func only(n int64) counts { return counts{n, []big.Int{*one}} }

func (c counts) high() int64 { return c.low + int64(len(c.ways)) - 1 }

func (c counts) total() *big.Int {
	total := new(big.Int)
	for i := range c.ways {
		total.Add(total, &c.ways[i])
	}
	return total
}

func (c counts) negated() counts {
	ways := slices.Clone(c.ways)
	slices.Reverse(ways)
	return counts{-c.high(), ways}
}

func scaled(o outcome, den int64) int64 {
	n := o.value.(model.Rat)
	return n.Num() * (den / n.Den())
}

// spanOf returns the least and greatest of some numbers, times their common denominator.
func spanOf(d *distribution, den int64) (low, high int64) {
	low, high = exact.Inf, -exact.Inf
	for _, o := range d.outcomes {
		low, high = min(low, scaled(o, den)), max(high, scaled(o, den))
	}
	return low, high
}

func countsOf(d *distribution, den int64) counts {
	low, high := spanOf(d, den)
	c := counts{low, make([]big.Int, high-low+1)}
	for _, o := range d.outcomes {
		c.ways[scaled(o, den)-low] = *o.ways
	}
	return c
}

// numbers is the reverse of countsOf.
func (g *engine) numbers(c counts, den int64) *distribution {
	d := &distribution{total: c.total()}
	for i := range c.ways {
		if c.ways[i].Sign() > 0 {
			d.outcomes = append(d.outcomes, outcome{g.known(model.NewRat(c.low+int64(i), den)), &c.ways[i]})
		}
	}
	return d
}

// added returns the odds of the sum of two numbers, or nil where they lie too far apart for counts.
func (g *engine) added(x, y *distribution, den int64) *distribution {
	const sparsest = 16
	for _, d := range []*distribution{x, y} {
		if slices.ContainsFunc(d.outcomes, func(o outcome) bool { return den%o.value.(model.Rat).Den() != 0 }) {
			return nil
		}
		low, high := spanOf(d, den)
		if exact.Add(high, -low) > sparsest*int64(len(d.outcomes)) || max(-low, high) > model.MaxScaled/2 {
			return nil
		}
	}
	return g.numbers(g.plus(countsOf(x, den), countsOf(y, den)), den)
}

// plus returns the counts of a sum. It writes each side as one long number with
// room for every count of the result, and lets math/big multiply those (Kronecker substitution).
func (g *engine) plus(a, b counts) counts {
	room := a.total().BitLen() + b.total().BitLen()
	size, slot := len(a.ways)+len(b.ways)-1, int64(room/64+1)
	cost := productCost(exact.Mul(int64(len(a.ways)), slot), exact.Mul(int64(len(b.ways)), slot))
	g.spend(exact.Add(cost, exact.Mul(int64(size), 2+slot/2)))
	width := room/bits.UintSize + 1
	product := make([]big.Word, size*width)
	copy(product, new(big.Int).Mul(a.packed(width), b.packed(width)).Bits())
	sum := counts{a.low + b.low, make([]big.Int, size)}
	for i := range sum.ways {
		sum.ways[i].SetBits(product[i*width : (i+1)*width : (i+1)*width])
	}
	return sum
}

func (c counts) packed(width int) *big.Int {
	packed := make([]big.Word, len(c.ways)*width)
	for i := range c.ways {
		copy(packed[i*width:], c.ways[i].Bits())
	}
	return new(big.Int).SetBits(packed)
}

// times returns the counts of the sum of n rolls.
func (g *engine) times(n int, c counts) counts {
	if n == 0 {
		return only(0)
	}
	// The last product is the largest, so a sum that is too large is refused before the first.
	half := exact.Mul(int64(n/2*len(c.ways)), int64(n*c.total().BitLen()/64+1))
	g.foresee(productCost(half, half))
	sum := g.times(n/2, c)
	sum = g.plus(sum, sum)
	if n%2 == 1 {
		sum = g.plus(sum, c)
	}
	return sum
}
