package show

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	barCells       = 30
	maxFraction    = 25 // characters; longer fractions say nothing to the eye
	maxOddsColumns = 6
)

// Odds prints a distribution as a bar chart, or a line for each value of a range.
func Odds(w io.Writer, odds *compiler.OddsTable, v Voice) error {
	trials := samples(odds.Options.Samples)
	if trials > 0 {
		fmt.Fprintf(w, "Estimates from %s with --seed %d; 19 times in 20 the truth lies within ±.\n",
			phrase.Count(int(trials), "sample"), odds.Options.Seed)
	}
	if len(odds.Swept) == 0 {
		return distribution(w, odds.Cases[0], trials, v)
	}
	values, numbers := outcomesOf(odds, maxOddsColumns+1), allNumbers(odds)
	if len(values) <= maxOddsColumns || numbers {
		return sweep(w, odds, values, numbers, v)
	}
	for i, c := range odds.Cases {
		if i > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintln(w, term.Safe(report.Inputs(given(odds, c, v))))
		if err := distribution(w, c, trials, v); err != nil {
			return err
		}
	}
	return nil
}

func allNumbers(odds *compiler.OddsTable) bool {
	return !slices.ContainsFunc(odds.Cases, func(c compiler.OddsCase) bool { return c.Mean == nil })
}

// isTruth reports whether the values are only `true` and `false`.
func isTruth(values []model.Value) bool {
	return !slices.ContainsFunc(values, func(value model.Value) bool { _, ok := value.(model.Bool); return !ok })
}

func distribution(w io.Writer, c compiler.OddsCase, trials samples, v Voice) error {
	likeliest, legible := new(big.Rat), true
	for _, o := range c.Outcomes {
		if o.Probability.Cmp(likeliest) > 0 {
			likeliest = o.Probability
		}
		legible = legible && fraction(o.Probability) != ""
	}
	t := table{right: []bool{c.Mean != nil, true, true}}
	for _, o := range c.Outcomes {
		first, second := trials.chanceCells(o.Probability, legible)
		t.add(v.value(o.Value), first, second, bar(o.Probability, likeliest))
	}
	if err := t.write(w); err != nil {
		return err
	}
	switch {
	case c.Mean != nil && trials > 0:
		fmt.Fprintf(w, "mean ≈ %s ±%.4f\n", c.Mean.FloatString(4), trials.meanMargin(c))
	case c.Mean != nil:
		fmt.Fprintln(w, "mean", mean(c.Mean))
	}
	if !legible && trials == 0 {
		fmt.Fprintln(w, "The fractions are too long to show; --format json has them.")
	}
	return nil
}

// sweep prints a line for each case. It has a column for each outcome where
// they are few, and numbers also get their mean. The bar shows that mean, or the chance of true.
func sweep(w io.Writer, odds *compiler.OddsTable, values []model.Value, numbers bool, v Voice) error {
	truth, trials := isTruth(values), samples(odds.Options.Samples)
	switch {
	case truth:
		values = []model.Value{model.Bool(true)}
	case len(values) > maxOddsColumns:
		values = nil
	}
	header := slices.Clone(odds.Swept)
	for _, value := range values {
		if trials > 0 {
			header = append(header, v.value(value), "")
		} else {
			header = append(header, "", v.value(value))
		}
	}
	if values == nil {
		header = append(header, "least", "most")
	}
	full := big.NewRat(1, 1)
	if numbers {
		header, full = append(header, "mean"), largestMean(odds)
	}
	var t table
	for range header {
		t.right = append(t.right, true)
	}
	t.add(header...)

	for _, c := range odds.Cases {
		var row []string
		for _, value := range c.Given {
			row = append(row, v.value(value))
		}
		for _, value := range values {
			first, second := trials.chanceCells(chance(c, value), len(values) <= maxOddsColumns/2)
			row = append(row, first, second)
		}
		if values == nil {
			byValue := func(a, b compiler.Outcome) int { return order(a.Value, b.Value) }
			least, most := slices.MinFunc(c.Outcomes, byValue), slices.MaxFunc(c.Outcomes, byValue)
			row = append(row, least.Value.String(), most.Value.String())
		}
		switch {
		case truth:
			row = append(row, bar(chance(c, values[0]), full))
		case numbers:
			row = append(row, trials.meanCell(c), bar(c.Mean, full))
		}
		t.add(row...)
	}
	return t.write(w)
}

// outcomesOf returns the values that occur in any case, in order, but no more than limit.
func outcomesOf(odds *compiler.OddsTable, limit int) []model.Value {
	var values []model.Value
	for _, c := range odds.Cases {
		for _, o := range c.Outcomes {
			same := func(v model.Value) bool { return model.Equal(v, o.Value) }
			if len(values) < limit && !slices.ContainsFunc(values, same) {
				values = append(values, o.Value)
			}
		}
	}
	slices.SortFunc(values, order)
	return values
}

func order(a, b model.Value) int {
	if a, ok := a.(model.Rat); ok {
		if b, ok := b.(model.Rat); ok {
			return a.Cmp(b)
		}
	}
	if a, ok := a.(*model.Member); ok {
		if b, ok := b.(*model.Member); ok {
			return cmp.Compare(a.Index, b.Index)
		}
	}
	switch none := model.Value(model.None{}); {
	case a == none && b != none:
		return -1
	case b == none && a != none:
		return +1
	}
	return cmp.Compare(a.String(), b.String())
}

func chance(c compiler.OddsCase, value model.Value) *big.Rat {
	for _, o := range c.Outcomes {
		if model.Equal(o.Value, value) {
			return o.Probability
		}
	}
	return new(big.Rat)
}

func largestMean(odds *compiler.OddsTable) *big.Rat {
	largest := new(big.Rat)
	for _, c := range odds.Cases {
		if size := new(big.Rat).Abs(c.Mean); size.Cmp(largest) > 0 {
			largest = size
		}
	}
	return largest
}

// fraction returns "" for one that is too long to read.
func fraction(r *big.Rat) string {
	if s := r.RatString(); len(s) <= maxFraction {
		return s
	}
	return ""
}

// percent never rounds to "impossible" or "certain".
func percent(p *big.Rat) string {
	s := new(big.Rat).Mul(p, big.NewRat(100, 1)).FloatString(2)
	switch {
	case s == "0.00" && !p.IsInt():
		return "<0.01%"
	case s == "100.00" && !p.IsInt():
		return ">99.99%"
	}
	return s + "%"
}

func mean(m *big.Rat) string {
	if decimals, exact := m.FloatPrec(); exact && decimals <= 4 {
		return m.FloatString(decimals)
	}
	return strings.TrimSpace(fraction(m) + " ≈ " + m.FloatString(4))
}

// bar draws value against full in eighths of a cell. A negative value is drawn in a lighter shade.
func bar(value, full *big.Rat) string {
	if value.Sign() == 0 {
		return ""
	}
	share, _ := new(big.Rat).Quo(value, full).Float64()
	eighths := int(math.Round(math.Abs(share) * barCells * 8))
	if share < 0 {
		return strings.Repeat("░", (eighths+4)/8)
	}
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func given(odds *compiler.OddsTable, c compiler.OddsCase, v Voice) []diag.Binding {
	bindings := make([]diag.Binding, len(c.Given))
	for i, value := range c.Given {
		bindings[i] = diag.Binding{Name: odds.Swept[i], Text: v.part(value), JSON: model.JSON(value, v.Language)}
	}
	return bindings
}
