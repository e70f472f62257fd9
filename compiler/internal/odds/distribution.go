package odds

import (
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// A distribution counts the equally likely ways in which each settled term comes up. It never changes.
type distribution struct {
	outcomes []outcome // those of dice rise
	total    *big.Int
	peeled   [2]*distribution // of dice: without the highest face, and without the lowest
}

type outcome struct {
	*term
	ways *big.Int // above 0
}

var one = big.NewInt(1)

func power(base *big.Int, exponent int) *big.Int {
	return new(big.Int).Exp(base, big.NewInt(int64(exponent)), nil)
}

func words(n *big.Int) int64 { return int64(n.BitLen()/64 + 1) }

func (g *engine) multiply(product, a, b *big.Int) *big.Int {
	g.spend(productCost(words(a), words(b)))
	return product.Mul(a, b)
}

// failure returns a failed term that can come up, or nil.
func (d *distribution) failure() *term {
	for _, o := range d.outcomes {
		if o.kind == failed {
			return o.term
		}
	}
	return nil
}

func (d *distribution) allNumbers() bool {
	return !slices.ContainsFunc(d.outcomes, func(o outcome) bool { _, ok := o.value.(model.Rat); return !ok })
}

// peel returns the highest or lowest face of a die, and the die without it.
func (d *distribution) peel(lowest bool) (face outcome, rest *distribution) {
	last := len(d.outcomes) - 1
	face, others, kept := d.outcomes[last], d.outcomes[:last], &d.peeled[0]
	if lowest {
		face, others, kept = d.outcomes[0], d.outcomes[1:], &d.peeled[1]
	}
	if *kept == nil {
		*kept = &distribution{outcomes: others, total: new(big.Int).Sub(d.total, face.ways)}
	}
	return face, *kept
}

// A mixture is a distribution in the making, out of others that each have a weight.
type mixture struct {
	outcomes []outcome
	places   map[*term]int
	unit     *big.Int // the ways that a weight of 1 has, so that every part's share is whole
	failed   *term    // one fault stands for all
	product  big.Int
}

// mix adds the odds of a term.
func (g *engine) mix(m *mixture, weight *big.Int, t *term) {
	if t.settled() && m.unit == nil {
		g.tally(m, t, weight)
	} else {
		g.mixIn(m, weight, g.odds(t))
	}
}

func (g *engine) mixIn(m *mixture, weight *big.Int, part *distribution) {
	if m.unit == nil {
		m.unit = one
	}
	share := g.multiply(new(big.Int), weight, m.unit)
	if part.total.Cmp(one) != 0 {
		g.spend(outcomeCost + 8*productCost(words(share), words(part.total)))
		common := new(big.Int).GCD(nil, nil, share, part.total)
		share.Quo(share, common)
		if finer := common.Quo(part.total, common); finer.Cmp(one) != 0 {
			m.unit = new(big.Int).Mul(m.unit, finer)
			for _, o := range m.outcomes {
				g.multiply(o.ways, o.ways, finer)
			}
		}
	}
	for _, o := range part.outcomes {
		g.tally(m, o.term, g.multiply(&m.product, share, o.ways))
	}
}

func (g *engine) tally(m *mixture, t *term, ways *big.Int) {
	if t.kind == failed {
		if m.failed == nil {
			m.failed = t
		}
		t = m.failed
	}
	if at, ok := m.places[t]; ok {
		g.spend(1)
		m.outcomes[at].ways.Add(m.outcomes[at].ways, ways)
		return
	}
	if m.places == nil {
		m.places = map[*term]int{}
	}
	g.spend(outcomeCost + 2*words(ways))
	m.places[t], m.outcomes = len(m.outcomes), append(m.outcomes, outcome{t, new(big.Int).Set(ways)})
}

// done returns the distribution in lowest terms.
func (m *mixture) done() *distribution {
	d, common := &distribution{outcomes: m.outcomes, total: new(big.Int)}, new(big.Int)
	for _, o := range m.outcomes {
		d.total.Add(d.total, o.ways)
		if common.Cmp(one) != 0 {
			common.GCD(nil, nil, common, o.ways)
		}
	}
	if common.Cmp(one) > 0 {
		d.total.Quo(d.total, common)
		for _, o := range m.outcomes {
			o.ways.Quo(o.ways, common)
		}
	}
	return d
}
