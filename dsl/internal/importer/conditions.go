package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

var anythingElse = []string{"any", "else", "otherwise", "jinak", "sonst", "*"}

func (im *importer) readConditions(t *table, c *column) {
	before := im.errors
	im.readWildcards(t, c)
	rs := im.lookAtConditions(c)
	unit := rs.settleUnits(false)
	figures := rs.count(figure, garbled, broken)
	isNumeric := figures > 0 && figures >= rs.count(words) && !im.isNamedAsText(c) && !im.isChoice(rs)
	if !im.isNamedAsText(c) {
		im.refuseBroken(c, rs)
	}
	if isNumeric {
		im.refuseStrays(c, rs)
	}
	c.written = make([]string, len(c.cells))
	switch {
	case im.errors > before:
		return
	case isNumeric:
		im.takeUnit(c, unit)
		im.keepAsides(t, c, rs)
		c.bands = make([][]printed.Band, len(c.cells))
		for i, r := range rs {
			im.readFigure(c.cells[i], func(figures *printed.Reader) { c.bands[i], _ = figures.Bands(r.Figure) })
		}
		im.readBands(t, c)
	case rs.count(dash) < len(rs):
		c.name = im.names.local(c.header.Text, "input")
		im.readWords(t, c)
	default:
		const hint = "write them, or delete the column"
		im.refuse(c.cells[0], unreadable("and the rest of its column do not say what values the input has", hint))
	}
	for i, r := range rs {
		if r.kind == dash {
			c.written[i] = "-"
		}
	}
}

func (im *importer) lookAtConditions(c *column) readings {
	var try figureReader = func(text string) (bool, *printed.Refusal) {
		bands, refusal := im.scratch().Bands(text)
		return bands != nil && refusal == nil, refusal
	}
	rs := look(c, try)
	if rs.count(words) == 0 {
		return rs
	}
	// Several words are a unit only where every figure has them, as in `1-2 hits`, `3 or more hits`.
	worded := slices.Clone(rs)
	for i, cell := range c.cells {
		if q, ok := printed.MeasureWithWords(cell.Text, try.accepts); ok {
			worded[i] = reading{kind: figure, Quantity: q}
		}
	}
	worded.settleUnits(false)
	if worded.count(words) == 0 {
		return worded
	}
	return rs
}

// isChoice reports whether a page prints single figures among names, as in `Cantrip`, `1`, `2`. They are names too.
func (im *importer) isChoice(rs readings) bool {
	isBand := func(r reading) bool {
		first, _ := printed.Ends(r.Figure)
		return r.kind == figure && first != r.Figure
	}
	return im.sheet.OnPage && rs.count(words) > 0 && !slices.ContainsFunc(rs, isBand)
}

// readWildcards writes a dash for each word for anything, and refuses the cells that could as well mean nothing.
func (im *importer) readWildcards(t *table, c *column) {
	for i, cell := range c.cells {
		switch isAlone := len(t.inputs()) == 1; {
		case !isFilled(cell):
			const hint = "fill it in, or write `-` if anything matches; `--empty above` repeats the cell above, " +
				"as a merged cell would"
			im.refuse(cell, unreadable("is empty", hint))
		case isAlone && i < len(c.cells)-1 && isBlank(cell.Text):
			const hint = "write when the row applies, or delete it"
			im.refuse(cell, unreadable("would match anything, and so hide the rows below it", hint))
		case slices.Contains(anythingElse, strings.ToLower(cell.Text)) && (!isAlone || i == len(c.cells)-1):
			c.cells[i].Text = "-"
		}
	}
}
