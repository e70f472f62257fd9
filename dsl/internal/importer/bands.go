package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// readBands names and types a column of numeric conditions, and writes its cells.
func (im *importer) readBands(c *column) {
	dice, otherWords, isRoll := printed.FindDice(c.header.Text)
	im.refuseDayCounts(c)
	im.readHighestFace(c, &dice)
	im.turnFallingRanges(c)
	switch {
	case !isRoll:
		c.name = im.names.local(c.header.Text, "input")
		c.typ = im.rangeOf(c)
	case dice.Count > limit.Dice || dice.Sides > limit.Sides:
		im.refuse(c.header, &printed.Refusal{
			Code:  diag.Limit,
			Cause: fmt.Sprintf("is past the limit of %d dice of %s sides", limit.Dice, phrase.Number(limit.Sides)),
			Hint:  "head the column with a word, and it gets a plain range",
		})
	default:
		im.refuseFractions(c)
		c.name, c.typ = im.names.local(otherWords, "roll"), dice.String()
		im.assume("%s is a roll of %s", c.called(), c.typ)
	}
	for i, bands := range c.bands {
		texts := make([]string, len(bands))
		for j, band := range bands {
			texts[j] = band.String()
		}
		c.written[i] = strings.Join(texts, ", ")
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

// refuseFractions keeps the faces `1,2` of a die from being read as 1.2.
func (im *importer) refuseFractions(c *column) {
	fractional := func(band printed.Band) bool { return band.From%printed.One != 0 || band.To%printed.One != 0 }
	for i, bands := range c.bands {
		if slices.ContainsFunc(bands, fractional) {
			im.refuse(c.cells[i], &printed.Refusal{
				Code:  diag.AmbiguousNumber,
				Cause: "reads as a fraction, which no die rolls",
				Hint:  "for several rolls write a space after each comma, as in `1, 2`, or a band such as `1..2`",
			})
		}
	}
}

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

// readHighestFace reads `00` on a d100 as 100, and `0` on a d10 as 10, unless the table counts from zero.
func (im *importer) readHighestFace(c *column, dice *printed.Dice) {
	isTenSided := dice.Count == 1 && dice.Bonus == 0 && (dice.Sides == 10 || dice.Sides == 100)
	if c.hasBand(func(band printed.Band) bool { return band.Op == ast.In && band.From == 0 && band.To > 0 }) {
		reachesTop := func(band printed.Band) bool { return band.To >= printed.Number(dice.Sides)*printed.One }
		if isTenSided && !c.hasBand(reachesTop) {
			dice.Bonus = -1
		}
		return
	}
	highest := 100 * printed.One
	if isTenSided {
		highest = printed.Number(dice.Sides) * printed.One
	}
	hasHighest := c.hasBand(func(band printed.Band) bool { return band.To >= highest })
	reachesIt := c.hasBand(func(band printed.Band) bool { return band.To == highest-printed.One })
	changed := false
	c.eachBand(func(band *printed.Band) {
		endsRange, alone := band.Op == ast.In && band.From > 0, band.Op == ast.Eq && (isTenSided || reachesIt)
		if band.To != 0 || hasHighest || !band.Zeros && !isTenSided || !endsRange && !alone {
			return
		}
		band.To, changed = highest, true
		if alone {
			band.From = highest
		}
	})
	if changed {
		im.assume("zero under %s is the highest roll, %s", c.called(), highest)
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

// rangeOf returns the type that holds a column's bands.
func (im *importer) rangeOf(c *column) string {
	low, high := printed.Largest, -printed.Largest
	c.eachBand(func(band *printed.Band) { low, high = min(low, band.From, band.To), max(high, band.From, band.To) })
	step := stepOf(c)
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
	hasNoTop := func(band printed.Band) bool { return band.Op == ast.Ge || band.Op == ast.Gt }
	openAbove := matchesRest || c.hasBand(hasNoTop)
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
	case openBelow && belowZero:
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
		step = gcd(gcd(step, band.From), band.To)
		series = series && band.Op == ast.Eq
		if series {
			values[band.From], low, high = true, min(low, band.From), max(high, band.From)
		}
	})
	if series && len(values) > 2 && int((high-low)/step)+1 == len(values) {
		return step
	}
	return gcd(step, printed.One)
}

func gcd(a, b printed.Number) printed.Number {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// ladder reports whether the bands are thresholds such as ≤ 1, ≤ 2, ≤ 5, of
// which the tightest is meant, and whether the print has the tightest last.
func ladder(c *column) (isLadder, upsideDown bool) {
	var rungs []printed.Band
	for _, bands := range c.bands {
		if len(bands) != 1 {
			break
		}
		rungs = append(rungs, bands[0])
	}
	direction := map[ast.Op]printed.Number{ast.Le: 1, ast.Lt: 1, ast.Ge: -1, ast.Gt: -1}
	if len(rungs) < 2 || direction[rungs[0].Op] == 0 {
		return false, false
	}
	way := direction[rungs[0].Op]
	if last := len(c.bands) - 1; len(rungs) > last && direction[rungs[last].Op] == -way {
		rungs = rungs[:last] // as in ≤ 1, ≤ 2, > 2
	}
	loosens, tightens := len(rungs) > 1 && len(rungs) >= len(c.bands)-1, len(rungs) == len(c.bands)
	for i := 1; i < len(rungs); i++ {
		change := (rungs[i].From - rungs[i-1].From) * way
		sameWay := direction[rungs[i].Op] == way
		loosens, tightens = loosens && sameWay && change > 0, tightens && sameWay && change < 0
	}
	if len(rungs) < len(c.bands) && c.bands[len(c.bands)-1] != nil {
		// `first` would hide it if the last rung overlapped the one before.
		last, before := c.bands[len(c.bands)-1], rungs[len(rungs)-1]
		inclusive := func(band printed.Band) bool { return band.Op == ast.Le || band.Op == ast.Ge }
		gap := (last[0].From - before.From) * way
		apart := gap > 0 || gap == 0 && !(inclusive(before) && inclusive(last[0]))
		loosens = loosens && len(last) == 1 && direction[last[0].Op] == -way && apart
	}
	return loosens || tightens, tightens
}
