package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

var anythingElse = []string{"any", "else", "otherwise", "jinak", "sonst", "*"}

func (im *importer) readConditions(t *table, c *column) {
	before := im.errors
	im.readWildcards(t, c)
	im.keepSections(c)
	if spelled := im.withThousands(c.cells); spelled != nil && !im.isKeptAsPrinted(c) {
		im.assume("a k after a figure under %s is a thousand", c.called())
		c.cells = spelled
	}
	if !im.isKeptAsPrinted(c) {
		im.readBracketed(c)
	}
	im.dropColons(c)
	im.readOffsets(c)
	im.readFaces(c)
	im.readOpenEnds(c)
	im.readLeadingDash(c)
	im.readTrailingDash(c)
	im.readNamedBands(t, c)
	isOptional := im.readRankBelow(t, c)
	rs := im.lookAtConditions(c)
	unit := rs.settleUnits(false)
	figures := rs.count(figure, garbled, broken)
	isNumeric := figures > 0 && figures >= rs.count(words) && !im.isKeptAsPrinted(c) && !im.areNames(c, rs)
	if !im.isKeptAsPrinted(c) {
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
		if figures > 0 && !im.isKeptAsPrinted(c) {
			im.assume("the figures under %s are names, as they do not make one scale", c.called())
		}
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
	// Several words are a unit only where every figure has them, as in `1-2 good hits` or `Win by 3+`.
	worded := slices.Clone(rs)
	shared, cells := cutSharedWords(c.cells)
	if !slices.ContainsFunc(cells, im.isBand) { // `Potion of level 1` is a name
		shared, cells = "", c.cells
	}
	for i, cell := range cells {
		// Which way `4 or better` goes, only the game knows.
		if q, ok := printed.MeasureWithWords(cell.Text, try.accepts); ok && !goesFurther().MatchString(q.Unit) {
			q.Unit = strings.TrimSpace(shared + q.Unit)
			worded[i] = reading{kind: figure, Quantity: q}
		}
	}
	worded.settleUnits(false)
	if worded.count(words) == 0 {
		return worded
	}
	return rs
}

var odds = lazy.Regexp(`^[1-9]-1$`)

// areNames reports whether a column's figures are names for the reader to pick from. Odds such as `2-1` are. On a page,
// so are figures among names (`Cantrip`, `1`, `2`), beside codes (`1+1`), or told apart only by a mark (`2`, `2*`).
func (im *importer) areNames(c *column, rs readings) bool {
	ratios, hasBands, hasCodes, hasTwins := 0, false, false, false
	for i, r := range rs {
		first, _ := printed.Ends(r.Figure)
		if odds().MatchString(r.Figure) && (i == 0 || r.Figure != rs[i-1].Figure) {
			ratios++
		}
		hasBands = hasBands || r.kind == figure && first != r.Figure
		hasCodes = hasCodes || (r.kind == words || r.kind == signs) && printed.HasDigit(c.cells[i].Text)
		if i > 0 && r.kind == figure && first == rs[i-1].Figure && c.cells[i].Text != c.cells[i-1].Text {
			hasTwins = hasTwins || r.Aside != rs[i-1].Aside || r.Figure == first+"+" && i < len(rs)-1
		}
	}
	isPicked := !hasBands && rs.count(words) > 0 || !c.hasRollHeader() && (hasCodes || hasTwins)
	return ratios > 1 || im.sheet.OnPage && isPicked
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
		case isAlone && im.sheet.OnPage && isBlank(cell.Text):
			const hint = "write `otherwise` if the row is for all other cases, or delete it"
			im.refuse(cell, unreadable("could stand for anything or for nothing", hint))
		case slices.Contains(anythingElse, strings.ToLower(cell.Text)) && (!isAlone || i == len(c.cells)-1):
			c.cells[i].Text = "-"
		}
	}
}
