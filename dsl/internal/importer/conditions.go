package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var anythingElse = []string{"any", "else", "otherwise", "jinak", "sonst", "*"}

func (im *importer) readConditions(t *table, c *column) {
	before := im.errors
	im.readWildcards(t, c)
	if spelled := im.withThousands(c.cells); spelled != nil && !im.isNamedAsText(c) {
		im.assume("a k after a figure under %s is a thousand", c.called())
		c.cells = spelled
	}
	im.readNamedBands(t, c)
	isOptional := im.readRankBelow(t, c)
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
			im.readForGood(c.cells[i], func(figures *printed.Reader) { c.bands[i], _ = figures.Bands(r.Figure) })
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
	if isOptional {
		c.typ, c.written[0] = c.typ+"?", "none"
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

var namedBands = lazy.Regexp(`^\pL\D* \((.+)\)$`)

// readNamedBands takes the bands out of cells such as `Even (2, 4, 6)`, under a roll or beside plain bands.
// Elsewhere the name is what the reader looks for, as in `Arrows (20)`.
func (im *importer) readNamedBands(t *table, c *column) {
	bands, named, isRolled := texts(c.cells), -1, isRoll(c.header.Text) || rollHeader().MatchString(c.header.Text)
	for i, text := range bands {
		if match := namedBands().FindStringSubmatch(text); match != nil {
			bands[i], named = match[1], i
		} else {
			isRolled = true
		}
		if read, _ := im.scratch().Bands(printed.Simplify(bands[i])); read == nil {
			return
		}
	}
	if named < 0 || !isRolled || im.isNamedAsText(c) {
		return
	}
	im.assume("of a cell such as %s, the figures count, and the name is a note on its row; `--text %s` changes that",
		phrase.Quote(c.cells[named].Text), c.letter)
	for i, band := range bands {
		if band != c.cells[i].Text {
			t.note(c, i)
			c.cells[i].Text = band
		}
	}
}

// readRankBelow reports whether a page has one name above its bands, as `Commoner` above the levels.
// That row stands for no figure; it borrows the next row's, so that the column reads as figures.
func (im *importer) readRankBelow(t *table, c *column) bool {
	name := c.cells[0].Text
	if !im.sheet.OnPage || len(c.cells) < 3 || !isName(name) || printed.HasDigit(name) || isRoll(c.header.Text) {
		return false
	}
	rs := im.lookAtConditions(c)
	if rs.count(figure) != len(rs)-1 || im.isChoice(rs) || im.isNamedAsText(c) || c == t.across {
		return false
	}
	im.assume("%s is no figure, so its row is for `none`; `--text %s` makes names of all", phrase.Quote(name), c.letter)
	t.note(c, 0)
	c.cells[0].Text = c.cells[1].Text
	return true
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
