package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// readBands names and types a column of numeric conditions, and writes its cells.
func (im *importer) readBands(t *table, c *column) {
	roll, hasDice, refusal := printed.FindRoll(c.header.Text)
	if refusal != nil {
		im.refuse(c.header, refusal)
		return
	}
	if c.die.Text != "" {
		roll, hasDice = printed.Roll{Dice: c.die, Whole: true}, true
	}
	if titled, ok := rollInTitle(t, c); ok && !hasDice {
		roll, hasDice = titled, true
	}
	isShare := func(band printed.Band) bool { return band.To > 0 && band.To < printed.One } // as a computer rolls
	if hasDice || c.hasRollHeader() && !c.hasBand(isShare) {
		im.refuseFractions(c)
	}
	im.refuseDayCounts(c)
	im.readHighestFace(c, &roll.Dice)
	im.turnFallingRanges(c)
	im.turnLastBound(c)
	im.startBeyond(t, c)
	isAlone := len(t.conditions) == 1 && c != t.across
	if isAlone && (!hasDice || im.Thresholds != "") {
		im.readThresholds(t, c)
	}
	if hasDice {
		c.name = im.names.local(roll.Words, "roll")
		c.typ = im.typeOfRoll(c, roll)
	} else {
		c.name = im.names.local(cmp.Or(c.header.Text, c.unit), "input")
		c.typ = im.rangeOf(c, printed.Dice{})
	}
	for i, bands := range c.bands {
		texts := make([]string, len(bands))
		for j, band := range bands {
			texts[j] = band.String()
		}
		c.written[i] = strings.Join(texts, ", ")
	}
	if c == t.across {
		im.closeRungs(c)
	}
}

func (c *column) eachBand(visit func(band *printed.Band)) {
	for _, bands := range c.bands {
		for i := range bands {
			visit(&bands[i])
		}
	}
}

func (c *column) hasBand(matches func(band printed.Band) bool) bool {
	return slices.ContainsFunc(c.bands, func(bands []printed.Band) bool { return slices.ContainsFunc(bands, matches) })
}

func isRange(band printed.Band) bool { return band.Op == ast.In }

func isDayCount(band printed.Band) bool { return band.Op == ast.Eq && printed.IsDayCount(band.From) }

// refuseDayCounts finds dates that were formatted back as numbers: 45385 among small bands.
func (im *importer) refuseDayCounts(c *column) {
	large := func(band printed.Band) bool { return band.To > 1000*printed.One && !isDayCount(band) }
	if c.hasBand(large) || !c.hasBand(func(band printed.Band) bool { return !isDayCount(band) }) {
		return
	}
	for i, bands := range c.bands {
		// Nobody prints such a figure; 40000 or 50000 they do.
		if len(bands) == 1 && isDayCount(bands[0]) && bands[0].From%(1000*printed.One) != 0 {
			im.refuse(c.cells[i], printed.DateRefusal)
		}
	}
}

// turnFallingRanges reads `10-6` as 6..10 where the column is printed so. A
// lone range that falls among rising ones is a misprint, unless it counts down below zero.
func (im *importer) turnFallingRanges(c *column) {
	rises := c.hasBand(func(band printed.Band) bool { return band.From < band.To })
	turned := false
	c.eachBand(func(band *printed.Band) {
		if band.From > band.To && (!rises || band.From <= 0) {
			band.From, band.To, turned = band.To, band.From, true
		}
	})
	if turned {
		im.assume("some ranges under %s are printed from their upper end", c.called())
	}
}

// openEnd returns the band of a last row such as `9+`, or nil, and that of the row before it.
func (c *column) openEnd() (open *printed.Band, before printed.Band) {
	last := len(c.bands) - 1
	if last < 1 || len(c.bands[last]) != 1 || len(c.bands[last-1]) != 1 || c.bands[last][0].Op != ast.Ge {
		return nil, before
	}
	return &c.bands[last][0], c.bands[last-1][0]
}

// turnLastBound reads `-16 or more` after -15..-11 as going further down.
func (im *importer) turnLastBound(c *column) {
	open, before := c.openEnd()
	if open != nil && before.From < 0 && before.Op == ast.In && open.From == before.From-printed.One {
		im.assume("%s goes on downwards, as the rows above it do", phrase.Quote(c.cells[len(c.bands)-1].Text))
		open.Op = ast.Le
	}
}

// rangeOf returns the type that holds a column's bands, and the totals of the dice, if any, that are modified there.
func (im *importer) rangeOf(c *column, dice printed.Dice) string {
	low, high := printed.Largest, -printed.Largest
	step, hasDice := stepOf(c), dice.Text != ""
	if hasDice {
		low, high = printed.Number(dice.Low)*printed.One, printed.Number(dice.High)*printed.One
		step = printed.GCD(step, printed.One)
	}
	c.eachBand(func(band *printed.Band) {
		from, to := band.From, band.To
		if band.WithoutFrom {
			from += step
		}
		if band.WithoutTo {
			to -= step
		}
		low, high = min(low, from, to), max(high, from, to)
	})
	furthest := step * (printed.Largest / printed.One)
	if step > printed.One {
		furthest = printed.Largest
	}
	if max(high, -low) > furthest {
		im.refuse(c.header, &printed.Refusal{
			Code:  diag.Limit,
			Cause: "heads a range of more than the limit of 1,000,000,000 steps",
			Hint:  "use fewer decimals, or a larger unit",
		})
	}

	matchesRest := slices.ContainsFunc(c.bands, func(bands []printed.Band) bool { return bands == nil })
	openBelow := c.hasBand(func(band printed.Band) bool { return band.Op == ast.Le || band.Op == ast.Lt })
	openAbove := matchesRest || c.hasBand(func(band printed.Band) bool { return isUpward(band.Op) })
	belowZero := low < 0 || c.hasBand(func(band printed.Band) bool { return band.Op == ast.Lt && band.From == 0 })
	far := 1000 * printed.One
	for far < 10*max(high, -low) {
		far *= 10
	}
	far = min(far, furthest)
	if openAbove {
		high = far
	}
	switch {
	case openBelow && (belowZero || hasDice):
		low = -far
	case openBelow || matchesRest:
		low = min(low, 0)
	}

	typ := low.String() + ".." + high.String()
	if step != printed.One {
		typ += " step " + step.String()
	}
	if openBelow || openAbove {
		im.assume("%s runs over %s; the print leaves an end open, so put in the real one", c.called(), typ)
	} else {
		im.assume("%s runs over %s", c.called(), typ)
	}
	return typ
}

// stepOf returns the coarsest step that all figures lie on. It is above 1 only for a plain series such as 10, 20, 30.
func stepOf(c *column) printed.Number {
	var step printed.Number
	values := map[printed.Number]bool{}
	low, high, series := printed.Largest, -printed.Largest, true
	for _, bands := range c.bands {
		series = series && bands != nil
	}
	c.eachBand(func(band *printed.Band) {
		step = printed.GCD(printed.GCD(step, band.From), band.To)
		series = series && band.Op == ast.Eq
		if series {
			values[band.From], low, high = true, min(low, band.From), max(high, band.From)
		}
	})
	if series && len(values) > 2 && int((high-low)/step)+1 == len(values) {
		return step
	}
	return printed.GCD(step, printed.One)
}
