package show

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/plot"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// oddsWords are the fixed words of a chart or spreadsheet.
type oddsWords struct{ result, atLeast, probability, mean, margin, estimate, hidden string }

var oddsWordsIn = map[string]oddsWords{
	"en": {"result", "at least this result", "probability", "mean", "margin",
		"estimate from %d samples", "not shown: %s"},
	"cs": {"výsledek", "alespoň tento výsledek", "pravděpodobnost", "průměr", "(odchylka)",
		"odhad, počet pokusů: %d", "nezobrazeno: %s"},
	"de": {"Ergebnis", "mindestens dieses Ergebnis", "Wahrscheinlichkeit", "Mittelwert", "(Fehler)",
		"Schätzung, %d Versuche", "nicht gezeigt: %s"},
}

func (v Voice) words() oddsWords {
	base, _, _ := strings.Cut(v.Language, "-")
	if words, ok := oddsWordsIn[base]; ok && v.Labels {
		return words
	}
	return oddsWordsIn["en"]
}

// swept returns the name or label of a swept argument.
func (v Voice) swept(odds *compiler.OddsTable, i int) string {
	return v.name(&model.Head{Name: odds.Swept[i], Label: odds.SweptLabels[i]})
}

// A charter chooses what to draw of some odds.
type charter struct {
	Voice
	plot.Chart
	rs     *model.RuleSet
	odds   *compiler.OddsTable
	placed []model.Value // along the axis
}

// OddsChart returns the picture of the answer to a question, with labels in one of the rule set's languages.
func OddsChart(rs *model.RuleSet, question string, odds *compiler.OddsTable, language string) (*plot.Chart, error) {
	c := &charter{Voice: Reader(rs, language), rs: rs, odds: odds}
	c.brief, c.Title, c.DecimalMark = true, question, cldr.DecimalMark(language)
	if odds.Label != nil {
		c.Title, c.Notes = odds.Label.In(language), []string{question}
	}
	if odds.Options.Repeat > 1 {
		c.Notes = append(c.Notes, fmt.Sprintf("%d×", odds.Options.Repeat))
	}
	if odds.Options.Samples > 0 {
		c.Notes = append(c.Notes, c.estimate())
	}
	c.X.Title, c.Y = c.words().result, plot.Axis{Title: c.words().probability, Percent: true}
	if len(odds.Swept) == 0 {
		c.distribution(odds.Cases[0])
	} else {
		c.sweep()
	}
	if len(c.Series) > plot.MostSeries {
		return nil, fmt.Errorf("the plot would have more than %d lines; sweep fewer values, or ask for a number or a "+
			"truth value, such as one field of the result", plot.MostSeries)
	}
	return &c.Chart, nil
}

// estimate names the widest margin that a chance can have.
func (c *charter) estimate() string {
	trials := samples(c.odds.Options.Samples)
	margin := "±" + c.Percent(trials.margin(big.NewRat(1, 2)))
	if c.showsMeans() {
		widest := 0.0
		for _, one := range c.odds.Cases {
			widest = max(widest, trials.meanMargin(one))
		}
		margin = "±" + c.Number(widest, 2)
	}
	return fmt.Sprintf(c.words().estimate, trials) + ", " + margin
}

func (c *charter) label(value model.Value) string {
	phrases := map[model.Value]model.Phrase{
		model.Bool(true): model.PhraseYes, model.Bool(false): model.PhraseNo, model.None{}: model.PhraseNone,
	}
	if number, ok := value.(model.Rat); ok {
		return number.In(c.Language)
	}
	for plain, word := range phrases {
		if model.Equal(plain, value) {
			return c.rs.Phrase(word).In(c.Language)
		}
	}
	return c.value(value)
}

func (c *charter) distribution(one compiler.OddsCase) {
	c.Bars = true
	if one.Mean != nil {
		c.Series = []plot.Series{{Points: pointsOf(one)}}
		c.Mark = &plot.Mark{X: float(one.Mean), Text: c.words().mean + " " + c.Number(float(one.Mean), 2)}
		c.dropTails()
		return
	}
	const mostBars = 30
	shown := slices.Clone(one.Outcomes)
	if len(shown) > mostBars {
		slices.SortStableFunc(shown, func(a, b compiler.Outcome) int { return b.Probability.Cmp(a.Probability) })
		shown = shown[:mostBars]
	}
	c.Series = make([]plot.Series, 1)
	hidden := big.NewRat(1, 1)
	for _, o := range shown {
		c.add(0, c.place(o.Value), float(o.Probability))
		hidden.Sub(hidden, o.Probability)
	}
	c.noteHidden(float(hidden))
}

func pointsOf(one compiler.OddsCase) (points []plot.Point) {
	for _, o := range one.Outcomes {
		points = append(points, plot.Point{X: float(o.Value.(model.Rat).Big()), Y: float(o.Probability)})
	}
	return points
}

// dropTails leaves out the long ends of a distribution, such as that of exploding dice, which would squeeze the rest.
func (c *charter) dropTails() {
	const fewPoints, negligible = 24, 0.0005
	most := 0.0
	for i, series := range c.Series {
		points, low, high := series.Points, 0.0, 0.0
		for len(series.Points) > fewPoints && low+points[0].Y < negligible {
			low, points = low+points[0].Y, points[1:]
		}
		for len(series.Points) > fewPoints && high+points[len(points)-1].Y < negligible {
			high, points = high+points[len(points)-1].Y, points[:len(points)-1]
		}
		c.Series[i].Points, most = points, max(most, low+high)
	}
	c.noteHidden(most)
}

func (c *charter) noteHidden(share float64) {
	if share > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf(c.words().hidden, c.Percent(share)))
	}
}

// place returns where a value that is no number stands on the axis.
func (c *charter) place(value model.Value) float64 {
	at := slices.IndexFunc(c.placed, func(other model.Value) bool { return model.Equal(other, value) })
	if at < 0 {
		at, c.placed, c.X.Names = len(c.placed), append(c.placed, value), append(c.X.Names, c.label(value))
	}
	return float64(at)
}

func (c *charter) add(series int, x, y float64) {
	c.Series[series].Points = append(c.Series[series].Points, plot.Point{X: x, Y: y})
}

// alongAxis returns the sweep to draw from left to right: the last one over numbers, or else the last.
func (c *charter) alongAxis() (sweep int, numbers bool) {
	for i := len(c.odds.Swept) - 1; i >= 0; i-- {
		noNumber := func(one compiler.OddsCase) bool { _, ok := one.Given[i].(model.Rat); return !ok }
		if !slices.ContainsFunc(c.odds.Cases, noNumber) {
			return i, true
		}
	}
	return len(c.odds.Swept) - 1, false
}

// showsMeans reports whether a sweep's numbers are drawn as their means, not as a line for each distribution.
func (c *charter) showsMeans() bool {
	_, numbers := c.alongAxis()
	return allNumbers(c.odds) && (numbers || len(c.odds.Cases) > plot.MostSeries)
}

// lineName names the values of the sweeps but one.
func (c *charter) lineName(one compiler.OddsCase, but int) (parts []string) {
	for i, value := range one.Given {
		switch _, isMember := value.(*model.Member); {
		case i == but:
		case isMember:
			parts = append(parts, c.label(value))
		default:
			parts = append(parts, c.swept(c.odds, i)+": "+c.label(value))
		}
	}
	return parts
}

func (c *charter) sweep() {
	if allNumbers(c.odds) && !c.showsMeans() {
		for _, one := range c.odds.Cases {
			mean := fmt.Sprintf(" (%s %s)", c.words().mean, c.Number(float(one.Mean), 2))
			name := phrase.Shorten(strings.Join(c.lineName(one, -1), ", ")) + mean
			c.Series = append(c.Series, plot.Series{Name: name, Points: pointsOf(one)})
		}
		c.dropTails()
		for _, series := range c.Series {
			atLeast(series.Points)
		}
		c.X.Title = c.words().atLeast
		return
	}
	along, numbers := c.alongAxis()
	c.X.Title = c.swept(c.odds, along)
	values, means := outcomesOf(c.odds, plot.MostSeries+1), c.showsMeans()
	switch {
	case means:
		c.Y, values = plot.Axis{Title: c.words().mean}, []model.Value{nil}
	case isTruth(values):
		values = []model.Value{model.Bool(true)}
	}
	lines := map[string]int{} // by the other sweeps' values and the outcome, as two labels may be the same
	for _, one := range c.odds.Cases {
		var x float64
		if numbers {
			x = float(one.Given[along].(model.Rat).Big())
		} else {
			x = c.place(one.Given[along])
		}
		for _, value := range values {
			name, y := c.lineName(one, along), one.Mean
			if !means {
				y = chance(one, value)
			}
			if len(values) > 1 || !means && !isTruth(values) {
				name = append(name, c.label(value))
			}
			key := fmt.Sprint(one.Given[:along], one.Given[along+1:], value)
			if _, begun := lines[key]; !begun {
				lines[key], c.Series = len(c.Series), append(c.Series, plot.Series{Name: strings.Join(name, ", ")})
			}
			c.add(lines[key], x, float(y))
		}
	}
	c.Bars = !numbers && len(c.Series) == 1 // a line from one member to the next would mean nothing
}

// atLeast gives each result the chance of reaching it. Such lines can be compared even where results skip numbers.
func atLeast(points []plot.Point) {
	left := 1.0
	for i, p := range points {
		points[i].Y, left = left, left-p.Y
	}
}
