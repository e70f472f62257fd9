package figure

import "slices"

// leftovers returns the figures that have found no partner.
func (c *comparison) leftovers() (differences []Difference) {
	lost, added := c.unpaired(c.source, c.translation), c.unpaired(c.translation, c.source)
	isWeak := func(f *figure) bool { return f.firmness == weak }
	if len(lost) == 1 && len(added) == 1 {
		a, b := lost[0], added[0]
		certain := c.isSurelyMissed(a, c.source) || c.isSurelyMissed(b, c.translation) || isOtherCount(a, b) ||
			c.digitsDiffer && a.numeral != nil && b.numeral != nil
		return []Difference{{a.withUnit(b), b.withUnit(a), certain, []*figure{a, b}}}
	}
	// A weak figure counts only as what a firm one has become.
	lostFirm, addedFirm := slices.DeleteFunc(slices.Clone(lost), isWeak), slices.DeleteFunc(slices.Clone(added), isWeak)
	if len(addedFirm) == 0 {
		lost = lostFirm
	}
	if len(lostFirm) == 0 {
		added = addedFirm
	}
	bothInDigits := c.digitsDiffer && slices.ContainsFunc(lost, inDigits) && slices.ContainsFunc(added, inDigits)
	for _, f := range lost {
		certain := c.isSurelyMissed(f, c.source) || bothInDigits && inDigits(f)
		differences = append(differences, Difference{f.spelling, "", certain, []*figure{f}})
	}
	for _, f := range added {
		certain := c.isSurelyMissed(f, c.translation) || bothInDigits && inDigits(f)
		differences = append(differences, Difference{"", f.spelling, certain, []*figure{f}})
	}
	return differences
}

func inDigits(f *figure) bool { return f.numeral != nil }

// unpaired returns the figures of a text that the other one should have had.
func (c *comparison) unpaired(own, other *Text) (left []*figure) {
	for _, f := range own.figures {
		switch {
		case c.partner[f] != nil, f.firmness == faint:
		case f.numeral == nil && !c.inWords: // the other text may have it in words that are not known here
		case f.name != "" && (f.sign == 0 || f.maybeDash):
		case c.repeats(f, own) && has(other.tokens, eachWord): // "-2 kneeling, -2 sitting" and "-2 each"
		case liesInRange(f, other): // "4, 5 or 6" and "4–6"
		default:
			left = append(left, f)
		}
	}
	return left
}

// repeats reports whether a figure says again what one with a partner says.
func (c *comparison) repeats(f *figure, own *Text) bool {
	return slices.ContainsFunc(own.figures, func(twin *figure) bool {
		return c.partner[twin] != nil && twin.firmness != faint && sameAmount(twin, f) && twin.sign == f.sign
	})
}

func liesInRange(f *figure, other *Text) bool {
	listed := f.previous != nil && f.previous.last+1 == f.first && f.previous.amount+1 == f.amount
	return listed && slices.ContainsFunc(other.figures, func(end *figure) bool {
		return end.link.kind == rangeWord && end.previous.amount < f.amount && f.amount < end.amount
	})
}

// isSurelyMissed leaves room for doubt where a figure is in words, is a repetition,
// or is a plain 1, which a language without articles may leave to the singular.
func (c *comparison) isSurelyMissed(f *figure, own *Text) bool {
	plainOne := f.cardinal && f.amount == 1 && f.sign == 0 && !f.unit.measures()
	return c.digitsDiffer && f.numeral != nil && !(c.inWords && (plainOne || c.repeats(f, own)))
}

// isOtherCount reports whether two figures plainly count the same thing differently: "two attacks", "drei Angriffe".
func isOtherCount(a, b *figure) bool {
	isPlain := func(f *figure) bool {
		return f.cardinal && f.firmness == firm && f.amount > 1 && f.bound.direction == 0
	}
	return isPlain(a) && isPlain(b) && sameUnit(a.unit, b.unit)
}

// withUnit spells a figure, with its measure where the other figure has another.
func (f *figure) withUnit(other *figure) string {
	if f.unit.measures() && !sameUnit(f.unit, other.unit) {
		return f.measured()
	}
	return f.spelling
}

func (f *figure) measured() string {
	if f.unitWord == "" {
		return f.spelling
	}
	return f.spelling + " " + f.unitWord
}
