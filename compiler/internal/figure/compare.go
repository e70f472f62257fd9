package figure

import (
	"slices"
)

// Pairing figures by their meaning takes quadratic time, so longer texts are compared by their digits alone.
const maxFigures, maxTokens = 100, 2000

func (t *Text) isLong() bool { return len(t.figures) > maxFigures || len(t.tokens) > maxTokens }

// Compare returns the differences between two texts. The order of their figures is free.
func Compare(source, translation *Text) (differences []Difference) {
	lost, added := CompareDigits(source, translation)
	if source.isLong() || translation.isLong() {
		for _, spelling := range lost {
			differences = append(differences, Difference{Source: spelling, certain: true})
		}
		for _, spelling := range added {
			differences = append(differences, Difference{Translation: spelling, certain: true})
		}
		return differences
	}
	c := comparison{
		source: source, translation: translation, partner: map[*figure]*figure{},
		digitsDiffer: lost != nil || added != nil, inWords: source.known && translation.known,
	}
	c.pairAll()
	differences = append(c.conflicts(), c.leftovers()...)
	if differences == nil && c.inWords {
		return c.cueDifferences()
	}
	return differences
}

// CompareWithAny returns what a translation lacks of every one of the sources, and what it adds to every one.
func CompareWithAny(sources []*Text, translation *Text) []Difference {
	differences := Compare(sources[0], translation)
	for _, source := range sources[1:] {
		if len(differences) == 0 {
			return nil
		}
		lost, added := Sides(Compare(source, translation))
		for i := range differences {
			d := &differences[i]
			if !slices.Contains(lost, d.Source) {
				d.Source = ""
			}
			if !slices.Contains(added, d.Translation) {
				d.Translation = ""
			}
		}
		differences = slices.DeleteFunc(differences, func(d Difference) bool { return d.Source+d.Translation == "" })
	}
	return differences
}

type comparison struct {
	source, translation *Text
	partner             map[*figure]*figure // both ways
	digitsDiffer        bool
	inWords             bool // the words of both languages are known
}

// pairAll makes the surest pairs first. Two faint figures never pair, so that each is left for a firmer one.
func (c *comparison) pairAll() {
	agree := func(a, b *figure) bool { return c.conflict(a, b) == nil }
	alike := func(a, b *figure) bool {
		return sameAmount(a, b) && a.sign == b.sign && (a.unit == nil && b.unit == nil || sameUnit(a.unit, b.unit))
	}
	for _, pass := range []struct {
		faintest firmness
		fits     func(a, b *figure) bool
	}{
		{firm, func(a, b *figure) bool { return a.spelling == b.spelling && alike(a, b) && agree(a, b) }},
		{firm, func(a, b *figure) bool { return a.numeral != nil && a.spelling == b.spelling && agree(a, b) }},
		{weak, func(a, b *figure) bool { return alike(a, b) && agree(a, b) }},
		{weak, func(a, b *figure) bool { return (sameAmount(a, b) || c.converts(a, b)) && agree(a, b) }},
		{faint, func(a, b *figure) bool { return (alike(a, b) || c.converts(a, b)) && agree(a, b) }},
		{weak, func(a, b *figure) bool { return sameAmount(a, b) || c.converts(a, b) }},
		{faint, func(a, b *figure) bool { return sameAmount(a, b) && agree(a, b) }},
	} {
		isFree := func(f *figure) bool { return c.partner[f] == nil && f.firmness <= pass.faintest }
		for _, a := range c.source.figures {
			for _, b := range c.translation.figures {
				if isFree(a) && isFree(b) && min(a.firmness, b.firmness) != faint && pass.fits(a, b) {
					c.partner[a], c.partner[b] = b, a
				}
			}
		}
	}
}

func sameAmount(a, b *figure) bool {
	// "3d" and "three dice" may be 3d6, and "3d" just 3.
	sameSides := a.sides == b.sides || a.anyDice && b.sides == 0 || b.anyDice && a.sides == 0 ||
		a.anyDice && a.sides == 0 || b.anyDice && b.sides == 0
	return a.name == b.name && equal(a.amount, b.amount) && sameSides
}

// converts reports whether two different amounts say the same: 1000 m and 1 km, 50% and half, over 3 and 4 or more.
func (c *comparison) converts(a, b *figure) bool {
	if a.name != "" || b.name != "" || a.sides != 0 || b.sides != 0 {
		return false
	}
	if a.unit.measures() && b.unit.measures() && !sameUnit(a.unit, b.unit) {
		return sameMeasure(a, b)
	}
	x, y := c.source.readings(a), c.translation.readings(b)
	for i, left := range x {
		for j, right := range y {
			rounded := left < 1 && a.unit.isShare() != b.unit.isShare() && near(left, right, 0.011) // 33%
			if i+j > 0 && (equal(left, right) || rounded) {
				return true
			}
		}
	}
	return oneBeyond(a, b) || oneBeyond(b, a)
}

func sameMeasure(a, b *figure) bool {
	tolerance := 1e-9
	if a.unit.loose != b.unit.loose {
		tolerance = 0.12 // a yard for a metre, two pounds for a kilogram
	}
	return a.unit.dimension == b.unit.dimension && near(a.amount*a.unit.size, b.amount*b.unit.size, tolerance)
}

// readings returns the amount of a figure, and then what else it may come to.
func (t *Text) readings(f *figure) []float64 {
	amounts := []float64{f.amount}
	if f.also != 0 {
		amounts = append(amounts, f.also)
	}
	if f.unit.isShare() {
		amounts = append(amounts, f.amount*f.unit.size)
	}
	if f.amount > 1 && t.scaleOf(f).direction()&down != 0 {
		amounts = append(amounts, 1/f.amount)
	}
	return amounts
}

func oneBeyond(strict, inclusive *figure) bool {
	step := 1.0
	if strict.bound.direction == down {
		step = -1
	}
	return strict.bound.strict && !inclusive.bound.strict && strict.bound.direction == inclusive.bound.direction &&
		isWhole(strict.amount) && strict.amount+step == inclusive.amount
}
