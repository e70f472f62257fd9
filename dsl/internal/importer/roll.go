package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func namesDice(header string) bool {
	_, ok, _ := printed.FindRoll(header)
	return ok
}

func (c *column) isD66() bool {
	roll, _, _ := printed.FindRoll(c.header.Text)
	return roll.Dice == printed.D66
}

var rollHeader = lazy.Regexp(`(?i)^(?:(?:die |dice )?roll|die|dice|wurf|würfel|augen|hod|kostka)$`)

// hasRollHeader reports whether a column is headed by dice, or by `Roll`.
func (c *column) hasRollHeader() bool {
	return namesDice(c.header.Text) || rollHeader().MatchString(c.header.Text)
}

// rollInTitle finds the dice of a column headed `Roll` or nothing, if the title names some with the totals of the rows.
func rollInTitle(t *table, c *column) (roll printed.Roll, ok bool) {
	roll, ok, _ = printed.FindRoll(t.title)
	low, high := printed.Largest, -printed.Largest
	c.eachBand(func(band *printed.Band) { low, high = min(low, band.From), max(high, band.To) })
	fits := low == printed.Number(roll.Low)*printed.One && high == printed.Number(roll.High)*printed.One
	roll.Words = c.header.Text
	mayBeRoll := rollHeader().MatchString(c.header.Text) || c.header.Text == "" && len(t.inputs()) == 1
	return roll, ok && roll.Whole && fits && roll.Dice != printed.D66 && mayBeRoll
}

// typeOfRoll returns the dice of a header, or a plain range where they are not all that makes the roll.
func (im *importer) typeOfRoll(c *column, roll printed.Roll) string {
	if roll.Dice == printed.D66 && c.hasBand(countsToSixtySix) {
		roll.Dice = printed.Die(66)
	}
	low, high := printed.Number(roll.Low)*printed.One, printed.Number(roll.High)*printed.One
	switch {
	case !roll.Whole:
		im.assume("%s says more than %s, so it is a plain number and not a roll", c.called(), roll.Text)
		return im.rangeOf(c, printed.Dice{})
	case c.hasBand(func(band printed.Band) bool { return liesOutside(band, low, high) }):
		im.assume("%s has rows that %s cannot show, so it is a roll with modifiers", c.called(), roll.Text)
		return im.rangeOf(c, roll.Dice)
	}
	im.assume("%s is a roll of %s", c.called(), roll.Text)
	return roll.Text
}

// countsToSixtySix reports whether a band begins at a number that two six-sided dice cannot spell.
func countsToSixtySix(band printed.Band) bool { return band.Op != ast.Lt && band.From < 11*printed.One }

func liesOutside(band printed.Band, low, high printed.Number) bool {
	from, to := min(band.From, band.To), max(band.From, band.To)
	isBelow := band.Op != ast.Ge && band.Op != ast.Gt && (to < low || band.Op == ast.Lt && to == low)
	isAbove := band.Op != ast.Le && band.Op != ast.Lt && (from > high || band.Op == ast.Gt && from == high)
	return isBelow || isAbove
}

var rollSeparator = lazy.Regexp(` ?[;,/] ?`)

// splitRolls makes a column for each roll of a header such as `1d6;1d6`, whose cells are like `1-3;5`.
func (im *importer) splitRolls(c *column) []*column {
	headers := rollSeparator().Split(c.header.Text, -1)
	if len(headers) < 2 || slices.ContainsFunc(headers, func(header string) bool { return !namesDice(header) }) {
		return []*column{c}
	}
	rolls := make([]*column, len(headers))
	for i, header := range headers {
		rolls[i] = &column{header: c.header, letter: c.letter, cells: slices.Clone(c.cells)}
		rolls[i].header.Text = strings.TrimSpace(strings.TrimPrefix(header, "dice:"))
	}
	for row, cell := range c.cells {
		parts := rollSeparator().Split(cell.Text, -1)
		if len(parts) != len(rolls) {
			const hint = "give each roll a column of its own, and say with `--conditions` how many there are"
			im.refuse(cell, unreadable("does not have one band for each roll of its header", hint))
			continue
		}
		for i, part := range parts {
			rolls[i].cells[row].Text = part
		}
	}
	im.assume("%s is %d separate rolls", c.called(), len(rolls))
	return rolls
}

var faceSeparator = lazy.Regexp(`[,/:]| & `)

// readFaces makes a band of neighbouring faces of a die, as in `1,2` or `5/6`: under a roll, or where the column
// then counts up from 1.
func (im *importer) readFaces(c *column) {
	if im.isKeptAsPrinted(c) || !c.hasCell(faceSeparator) {
		return
	}
	banded := slices.Clone(c.cells)
	for i, cell := range c.cells {
		faces := faceSeparator().Split(cell.Text, -1)
		first, err := strconv.Atoi(faces[0])
		areNeighbours := err == nil && len(faces) > 1
		for n, face := range faces {
			areNeighbours = areNeighbours && face == strconv.Itoa(first+n)
		}
		if areNeighbours {
			banded[i].Text = faces[0] + "-" + faces[len(faces)-1]
		}
	}
	first, _ := im.oneBand(banded[0].Text)
	if c.hasRollHeader() || first.From == printed.One && len(banded) > 2 && im.hasNoGap(banded) {
		c.cells = banded
	}
}

// refuseFractions keeps the faces `1,3` of a die from being read as 1.3.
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

// readHighestFace reads `00` on a d100 as 100, and `0` on a d10 as 10, unless the table counts from zero.
func (im *importer) readHighestFace(c *column, dice *printed.Dice) {
	isTenSided := *dice == printed.Die(10) || *dice == printed.Die(100)
	if c.hasBand(func(band printed.Band) bool { return band.Op == ast.In && band.From == 0 && band.To > 0 }) {
		reachesTop := func(band printed.Band) bool { return band.To >= printed.Number(dice.High)*printed.One }
		if isTenSided && !c.hasBand(reachesTop) {
			*dice = printed.Dice{Text: dice.Text + "-1", High: dice.High - 1}
		}
		return
	}
	highest := 100 * printed.One
	if isTenSided {
		highest = printed.Number(dice.High) * printed.One
	}
	hasHighest := c.hasBand(func(band printed.Band) bool { return band.From <= highest && highest <= band.To })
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

// numbered returns the roll that picks an item of a list.
func (im *importer) numbered(list *column) *column {
	count := len(list.cells)
	roll := &column{header: list.header, letter: list.letter, cells: slices.Clone(list.cells), die: printed.Die(count)}
	roll.header.Text = roll.die.Text
	isItem := func(cell spreadsheet.Cell) bool { // and no row whose cells were not told apart
		first, _, isCut := strings.Cut(cell.Text, " ")
		return !isCut || !im.isFigure(strings.TrimRight(first, ":)"))
	}
	named, hasDice, _ := printed.FindRoll(list.header.Text)
	switch {
	case count < 2 || !slices.ContainsFunc(list.cells, isItem) || im.sheet.Width == 0 && list.isLinedUp():
		im.record(im.noTable())
	case count > limit.Sides:
		im.record(*spreadsheet.PastLimit(list.cells[limit.Sides].Span, limit.Sides, "items in a list"))
	case hasDice && (!named.Whole || named.Dice != roll.die):
		im.refuse(list.header, &printed.Refusal{
			Code:  diag.WrongColumns,
			Cause: "heads " + phrase.Count(count, "item") + ", and not one for each face",
			Hint:  "add a first column that says which rolls give each item",
		})
	}
	for i := range roll.cells {
		roll.cells[i].Text = strconv.Itoa(i + 1)
	}
	im.assume("the table is a list, whose items are numbered from 1")
	return roll
}

// isLinedUp reports whether most cells have a wide gap, as the rows of a table that is set with spaces do.
func (c *column) isLinedUp() bool {
	gaps := 0
	for _, cell := range c.cells {
		if strings.Contains(strings.TrimSpace(cell.Span.Text()), "  ") {
			gaps++
		}
	}
	return 2*gaps > len(c.cells)
}
