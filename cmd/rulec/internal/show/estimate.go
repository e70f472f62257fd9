package show

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

// samples is the number of trials behind estimated odds, and 0 for exact ones.
type samples int

// z95 is the number of standard errors within which 95% of estimates lie.
const z95 = 1.96

func float(r *big.Rat) float64 { f, _ := r.Float64(); return f }

// margin returns the distance from a share to the far end of Wilson's interval, which is above 0 even for 0% and 100%.
func (s samples) margin(share *big.Rat) float64 {
	p, n := float(share), float64(s)
	shrink := 1 + z95*z95/n
	middle := (p + z95*z95/(2*n)) / shrink
	return math.Abs(middle-p) + z95*math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))/shrink
}

func (s samples) meanMargin(c compiler.OddsCase) float64 {
	mean, variance := float(c.Mean), 0.0
	for _, o := range c.Outcomes {
		off := float(o.Value.(model.Rat).Big()) - mean
		variance += off * off * float(o.Probability)
	}
	return z95 * math.Sqrt(variance/float64(max(s-1, 1)))
}

// roughly writes a margin, of which further digits say nothing.
func roughly(margin float64) string { return strconv.FormatFloat(margin, 'g', 3, 64) }

// chanceCells returns a fraction, if wanted, and its percentage; or an estimate and its margin.
func (s samples) chanceCells(p *big.Rat, withFraction bool) (first, second string) {
	switch {
	case s > 0:
		return percent(p), fmt.Sprintf("±%.2f%%", math.Ceil(s.margin(p)*1e4)/100)
	case withFraction:
		return fraction(p), percent(p)
	}
	return "", percent(p)
}

func (s samples) meanCell(c compiler.OddsCase) string {
	if s == 0 {
		return c.Mean.FloatString(2)
	}
	return fmt.Sprintf("%s ±%.2f", c.Mean.FloatString(2), math.Ceil(s.meanMargin(c)*100)/100)
}
