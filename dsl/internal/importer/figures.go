package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// lookAtWorded reads each cell as a figure with the words around it for its unit, as in `40 or less` and `2 per day`,
// or as a name that stands in for a figure, as `Touch` does. It returns nil unless all cells are one or the other,
// and there are more figures than different names.
func (im *importer) lookAtWorded(c *column) readings {
	isFigure := im.resultReader(c)
	rs := im.lookAtResults(c)
	plain := slices.Clone(rs) // its unit may stand first, as in `AC 15`
	plain.settleUnits(false)
	if plain.count(figure) > 0 && plain.count(figure, dash, empty) == len(rs) {
		return plain
	}
	figures, names := 0, map[string]bool{}
	for i, cell := range c.cells {
		if rs[i].kind == dash || rs[i].kind == empty {
			continue
		}
		q, ok := printed.MeasureWithBound(cell.Text, isFigure.accepts)
		switch {
		case ok:
			rs[i], figures = reading{kind: figure, Quantity: q}, figures+1
		case isName(cell.Text) && !printed.HasDigit(cell.Text):
			rs[i], names[cell.Text] = reading{kind: dash, Quantity: printed.Quantity{Unit: cell.Text}}, true
		default:
			return nil
		}
	}
	if figures <= len(names) {
		return nil
	}
	return rs
}

// writeWithUnits writes the figures, and puts their words in the label if all have the same, or else in another column.
func (im *importer) writeWithUnits(t *table, c *column, rs readings) []*column {
	im.keepAsides(t, c, rs)
	im.writeFigures(c, rs)
	rs.keepOperators()
	unit := ""
	for _, r := range rs {
		unit = cmp.Or(unit, r.Unit)
	}
	if slices.ContainsFunc(rs, func(r reading) bool { return r.differsFrom(unit) }) {
		return []*column{c, im.unitsOf(t, c, rs)}
	}
	im.takeUnit(c, unit)
	return []*column{c}
}

// keepOperators adds to the units what a number cannot hold: the sign of `x2`, and that of `+2` beside a plain 5.
func (rs readings) keepOperators() {
	isAmount := func(r reading) bool { return r.kind == figure && strings.Trim(r.Figure, "+-±/ ") != "0" }
	hasTotals := slices.ContainsFunc(rs, func(r reading) bool {
		return isAmount(r) && !strings.ContainsAny(r.Figure[:1], "+-") && !strings.Contains(r.Figure, "x")
	})
	for i, r := range rs {
		switch {
		case !isAmount(r):
		case strings.Contains(r.Figure, "x"):
			rs[i].Unit = strings.TrimSpace(times + " " + r.Unit)
		case hasTotals && r.Figure[0] == '+':
			rs[i].Unit = strings.TrimSpace("+ " + r.Unit)
		}
	}
}

// differsFrom lets zero go without its unit.
func (r reading) differsFrom(unit string) bool {
	if r.kind != figure {
		return r.Unit != ""
	}
	return !printed.SameUnit(unit, r.Unit) && (r.Unit != "" || !r.isZero())
}

// unitsOf makes a column of the units in one such as `5 sp`, `2 gp`.
func (im *importer) unitsOf(t *table, c *column, rs readings) *column {
	im.assume("the figures under %s stay as printed, and the words with them get a column of their own; "+
		"`--text %s` keeps them together", c.called(), c.letter)
	units := c.clone()
	units.name, units.optional = im.names.local(c.name+" unit", "unit"), false
	spellings := map[string]string{} // by their first letters
	for i, r := range rs {
		units.cells[i].Text = r.Unit
		if r.kind != figure {
			continue
		}
		stem := strings.TrimRight(r.Unit[:min(len(r.Unit), 3)], ".s")
		if !printed.SameUnit(spellings[stem], r.Unit) {
			spellings[stem] = r.Unit
		}
		units.cells[i].Text = spellings[stem]
	}
	im.readNames(t, units)
	units.writeNone()
	return units
}

func (im *importer) writeFigures(c *column, rs readings) {
	readDice := im.diceReader(c)
	hasDice, fractional, sideless, fraction := false, -1, -1, -1
	for i, r := range rs {
		dice, isDice, _ := readDice(r.Figure)
		switch {
		case r.kind != figure:
			c.written[i], c.optional = "none", true
		case isDice:
			c.written[i], hasDice = dice.Text, true
			if dice.Sideless && sideless < 0 {
				sideless = i
			}
		default:
			var result printed.Result
			im.readForGood(c.cells[i], func(figures *printed.Reader) { result, _, _ = figures.Result(r.Figure) })
			c.written[i] = result.Text
			if !result.Whole {
				fractional = i
			}
			if strings.Contains(result.Text, "/") {
				fraction = i
			}
		}
	}
	asPrinted := "`--text " + c.letter + "` keeps the column as printed"
	c.typ = "int"
	switch {
	case hasDice && fractional >= 0:
		im.refuse(c.cells[fractional], unreadable("is not whole, but stands among dice", asPrinted))
	case hasDice:
		c.typ = "dice"
		im.assume("%s holds dice, which are not yet rolled", c.called())
	case fractional >= 0:
		c.typ = "number"
	}
	if sideless >= 0 {
		const format = "dice without sides have six, so %s is %s; %s"
		im.assume(format, phrase.Quote(c.cells[sideless].Text), c.written[sideless], asPrinted)
	}
	if fraction >= 0 {
		im.assume("%s is a fraction; %s", phrase.Quote(c.cells[fraction].Text), asPrinted)
	}
	if slices.ContainsFunc(rs, func(r reading) bool { return r.kind == dash && r.Unit == "" }) {
		im.assume("a dash under %s is `none`, not 0", c.called())
	}
}
