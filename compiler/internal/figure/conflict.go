package figure

import (
	"math"
	"slices"
)

// conflicts returns what the pairs disagree on.
func (c *comparison) conflicts() (differences []Difference) {
	if swap := c.swap(); swap != nil {
		return []Difference{*swap}
	}
	for _, a := range c.source.figures {
		if b := c.partner[a]; b != nil {
			if d := c.conflict(a, b); d != nil {
				differences = append(differences, *d)
			}
		}
	}
	return differences
}

// conflict returns the first thing that two figures with one amount disagree on, or nil.
func (c *comparison) conflict(a, b *figure) *Difference {
	for _, check := range []func(a, b *figure) *Difference{
		c.signConflict, c.scaleConflict, c.unitConflict, c.boundConflict, linkConflict,
	} {
		if d := check(a, b); d != nil {
			d.figures = []*figure{a, b}
			return d
		}
	}
	return nil
}

// swap finds a unit that has left one figure for another, as in "5 m in 2 turns" and "2 m in 5 Zügen".
// Word order differs between languages, so nothing else shows a swap.
func (c *comparison) swap() *Difference {
	moved := func(f *figure) bool {
		other := c.partner[f]
		return other != nil && max(f.firmness, other.firmness) != faint &&
			sameAmount(f, other) && !sameUnit(f.unit, other.unit)
	}
	for _, a := range c.source.figures {
		for _, b := range c.translation.figures {
			if !sameUnit(a.unit, b.unit) || !moved(a) || !moved(b) || sameAmount(a, b) {
				continue
			}
			// Languages place the name of a thing too freely for half a swap to mean anything.
			if a.unit.measures() || sameUnit(c.partner[a].unit, c.partner[b].unit) {
				return &Difference{a.measured(), b.measured(), c.digitsDiffer && a.unit.measures(), []*figure{a, b}}
			}
		}
	}
	return nil
}

// signOf returns the sign that a symbol or the words around a figure give it.
func (t *Text) signOf(f *figure) cue {
	if f.sign != 0 {
		return cue{firm: f.sign}
	}
	return cueIn(t.clauseOf(f), arithmetic, change)
}

func (c *comparison) signConflict(a, b *figure) *Difference {
	if a.sign == b.sign && a.sign != 0 {
		return nil
	}
	x, y := c.source.signOf(a), c.translation.signOf(b)
	d := &Difference{Source: x.spell(a), Translation: y.spell(b), certain: c.digitsDiffer}
	switch {
	case a.sign != 0 && b.sign != 0:
		return d
	case a.sign != 0:
		return c.translation.lacksSign(b, a, d)
	case b.sign != 0:
		return c.source.lacksSign(a, b, d)
	case x.firm.opposes(y.firm) && a.firmness != faint && b.firmness != faint:
		d.certain = false
		return d
	}
	return nil
}

// lacksSign returns d unless words give an unsigned figure of the text the sign that the other figure has.
func (t *Text) lacksSign(unsigned, signed *figure, d *Difference) *Difference {
	near := t.signOf(unsigned)
	if near.direction() == 0 {
		near = cueIn(t.sentenceOf(unsigned), arithmetic, change)
	}
	if signed.maybeDash || near.direction()&signed.sign != 0 {
		return nil
	}
	// "By 2" says that something changes, in a word that is not known here.
	if near.firm == 0 && unsigned.first > 0 && t.tokens[unsigned.first-1].is(change) {
		d.certain = false
	}
	return d
}

func (c cue) spell(f *figure) string {
	if c.words == "" {
		return f.spelling
	}
	return f.spelling + " (" + c.words + ")"
}

func (t *Text) scaleOf(f *figure) cue {
	if f.scale != 0 {
		return cue{firm: f.scale}
	}
	return cueIn(t.clauseOf(f), scaling)
}

func (c *comparison) scaleConflict(a, b *figure) *Difference {
	x, y := c.source.scaleOf(a), c.translation.scaleOf(b)
	if a.name == b.name && equal(a.amount, b.amount) && a.firmness == firm && x.firm.opposes(y.firm) {
		return &Difference{Source: x.spell(a), Translation: y.spell(b), certain: c.digitsDiffer}
	}
	return nil
}

func (c *comparison) unitConflict(a, b *figure) *Difference {
	if a.unit == b.unit || sameUnit(a.unit, b.unit) || !sameAmount(a, b) {
		return nil
	}
	d := &Difference{Source: a.measured(), Translation: b.measured()}
	switch {
	case a.unit.measures() && b.unit.measures():
		one, other := *a, *b
		one.amount, other.amount = 1, 1
		if !sameMeasure(&one, &other) {
			// A game may keep its figures when it swaps inches for centimetres.
			alike := a.unit.dimension == b.unit.dimension && a.unit.loose == b.unit.loose
			d.certain = alike && a.firmness == firm && b.firmness == firm
			return d
		}
	case c.inWords && a.unit.isShare() && !c.translation.hasUnit(a.unit),
		c.inWords && b.unit.isShare() && !c.source.hasUnit(b.unit):
		return d
	}
	return nil
}

// hasUnit reports whether any word of the text names the unit.
func (t *Text) hasUnit(u *unit) bool {
	return slices.ContainsFunc(t.tokens, func(t token) bool {
		s, _ := t.sense(unitWord)
		return sameUnit(s.unit, u)
	})
}

func (c *comparison) boundConflict(a, b *figure) *Difference {
	x, y := a.bound, b.bound
	if x.direction == 0 && y.direction == 0 {
		return nil
	}
	d := &Difference{Source: x.spell(a), Translation: y.spell(b)}
	d.certain = c.digitsDiffer && x.words == "" && y.words == "" && x.direction != 0 && y.direction != 0
	// One text may have its "not" where it was not taken for the bound's.
	doubtful := x.negated != y.negated && (x.strict || y.strict) &&
		has(c.source.sentenceOf(a), negation) && has(c.translation.sentenceOf(b), negation)
	switch {
	case doubtful:
	case x.direction.opposes(y.direction):
		if !x.weak || !y.weak || x.strict && y.strict {
			return d
		}
	case x.direction != 0 && y.direction != 0:
		if x.strict != y.strict && !x.weak && !y.weak && sameAmount(a, b) {
			return d
		}
	case c.inWords && (c.translation.lacksBound(b, a) || c.source.lacksBound(a, b)):
		return d
	}
	return nil
}

func (t *Text) lacksBound(plain, bounded *figure) bool {
	inRange := plain.link.kind == rangeWord ||
		slices.ContainsFunc(t.figures, func(f *figure) bool { return f.previous == plain && f.link.kind != "" })
	return bounded.bound.direction != 0 && !bounded.bound.weak && plain.firmness != faint &&
		!inRange && !t.limitsAnything()
}

func (b bound) spell(f *figure) string {
	switch {
	case b.words == "":
		return f.spelling
	case b.negated:
		return cue{words: map[direction]string{up: "≥", down: "≤"}[b.direction]}.spell(f)
	case b.trailing:
		return f.spelling + " " + b.words
	}
	return b.words + " " + f.spelling
}

// linkConflict tells 3–6 from 3 or 6.
func linkConflict(a, b *figure) *Difference {
	if a.link.kind == "" || b.link.kind == "" || a.link.kind == b.link.kind ||
		!sameAmount(a.previous, b.previous) || math.Abs(a.amount-a.previous.amount) <= 1 {
		return nil
	}
	spell := func(f *figure) string { return f.previous.spelling + f.link.words + f.spelling }
	return &Difference{Source: spell(a), Translation: spell(b)}
}

// cueDifferences compares what needs no figure: "round down", "HT − injury", "at most his Move", "daily".
func (c *comparison) cueDifferences() (differences []Difference) {
	for _, k := range []kind{rounding, arithmetic, scaling, limit} {
		x, y := cueIn(c.source.tokens, k), cueIn(c.translation.tokens, k)
		opposed := x.firm.opposes(y.firm) && x.firm&y.weak == 0 && y.firm&x.weak == 0
		if opposed || k == rounding && x.firm != 0 && !has(c.translation.tokens, rounding) {
			differences = append(differences, Difference{Source: x.words, Translation: y.words})
		}
	}
	a, b := c.loneMeasure(c.source, c.translation), c.loneMeasure(c.translation, c.source)
	if a != nil && b != nil && a.unit.dimension == b.unit.dimension && !sameMeasure(a, b) {
		differences = append(differences, Difference{Source: a.measured(), Translation: b.measured()})
	}
	return differences
}

// loneMeasure returns a measure that the other text does not name, and that has no figure but an article.
func (c *comparison) loneMeasure(own, other *Text) *figure {
	for _, f := range own.figures {
		if c.partner[f] == nil && f.unit.measures() && !other.hasUnit(f.unit) {
			return f
		}
	}
	return nil
}
