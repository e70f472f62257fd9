package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// vague are the words that books print among figures where there is none to give.
var vague = lazy.Regexp(`(?i)^(?:(?:none|n/?a|special|spec\.|varies|variable|unlimited|see (?:text|below|above|` +
	`description)|tb[ad]|nil|negligible|zanedbateln[ýáé]|vernachlässigbar|` +
	`žádn[ýáé]|různ[éá]|zvláštní|viz text|kein[er]?|speziell|variabel|siehe text)(?: ?\(.*\))?|` +
	`[*†‡∞]+|/|[-–—] ?(?:\(\pL.*\)|[*†‡¹²³⁴-⁹]))\**$`)

func isVague(text string) bool { return vague().MatchString(text) }

// isUnknown finds what is a mark in a book, but in the author's own sheet a cell still to be filled.
func isUnknown(text string) bool { return strings.Trim(text, "?") == "" }

// readResults types and writes a column. It returns it, and after it a column for its units where those differ.
func (im *importer) readResults(t *table, c *column) []*column {
	c.name = im.names.local(c.header.Text, "result")
	c.written = make([]string, len(c.cells))
	im.keepSections(c)
	if im.isKeptAsPrinted(c) || c.holdsNotes() {
		c.writeText()
		return []*column{c}
	}
	if im.readTicks(c) {
		return []*column{c}
	}
	im.readEmptyResults(c)
	bare, marked := c.withoutFootnoteMarks()
	columns := im.readValues(t, bare)
	if columns == nil {
		c.writeText()
		return []*column{c}
	}
	for _, i := range marked {
		im.assume("the mark of a footnote under %s is no part of the value; the cell as printed is a note on its row",
			c.called())
		t.renote(c, bare, i)
	}
	return columns
}

// readValues writes a column as figures or names, or returns nil for text.
func (im *importer) readValues(t *table, c *column) []*column {
	im.readOffsets(c)
	asPrinted := slices.Clone(c.cells)
	im.readNumerals(c)
	im.readHundreds(c)
	im.readMillions(c)
	im.readThousands(c)
	im.readTrailingDash(c)
	im.readBracketed(c)
	rs := im.lookAtResults(c)
	settled := slices.Clone(rs)
	settled.settleUnits(true)
	figures, strays := settled.count(figure, garbled, broken), settled.count(words, signs)
	im.refuseBroken(c, rs)
	// With a figure that cannot be read, text would hide that `--language` is missing.
	isMixed := strays > 0 && (settled.count(garbled) == 0 || figures < strays)
	isMeant := im.sheet.OnPage || figures <= 2*strays // else the few strays are likely to be slips
	isWords := figures == 0 && strays > 0 && (im.sheet.OnPage || slices.ContainsFunc(c.cells, isLegible))
	isFigures := !isWords && !(figures > 0 && isMixed && isMeant)
	if !isFigures || rs.haveSecondFigures() {
		if columns := im.readAmounts(t, c, rs); columns != nil {
			return columns
		}
	}
	if isFigures {
		return im.readPlainFigures(t, c, rs)
	}
	c.cells = asPrinted // what was spelled out was for figures only
	if isWords && im.readWordResults(t, c, settled) {
		return []*column{c}
	}
	if columns := im.readWording(t, c); columns != nil {
		return columns
	}
	im.explainText(c, settled, isWords)
	return nil
}

func (im *importer) explainText(c *column, rs readings, isWords bool) {
	if !isWords {
		stray := slices.IndexFunc(rs, func(r reading) bool { return r.kind == words || r.kind == signs })
		im.assume("%s is text, as not all of its cells are figures of one kind: see %s", c.called(),
			phrase.Quote(c.cells[stray].Text))
		return
	}
	stray, hint := c.firstNoName(rs), ""
	if rs[stray].kind == signs && im.isFigure(c.cells[stray].Text) {
		hint = "; if it is a condition, raise `--conditions`"
	}
	im.assume("%s is text, as %s is neither one figure nor a name%s", c.called(), phrase.Quote(c.cells[stray].Text),
		hint)
}

// haveSecondFigures reports whether most figures are like `120' (40')`. A few such are remarks.
func (rs readings) haveSecondFigures() bool {
	seconds := 0
	for _, r := range rs {
		if r.kind == figure && strings.ContainsAny(r.Aside, "0123456789") {
			seconds++
		}
	}
	return 2*seconds > rs.count(figure)
}

// readAmounts writes a column whose cells are more than one figure with a unit, and yet amounts. Else it returns nil.
func (im *importer) readAmounts(t *table, c *column, rs readings) []*column {
	if !slices.ContainsFunc(c.cells, hasDigit) {
		return nil
	}
	if im.readChances(t, c) {
		return []*column{c}
	}
	if columns := im.readCompounds(t, c); columns != nil {
		return columns
	}
	if worded := im.lookAtWorded(c); worded != nil {
		return im.writeWithUnits(t, c, worded)
	}
	if columns := im.readNamedFigures(t, c); columns != nil {
		return columns
	}
	return im.readMixed(t, c, rs)
}

// readPlainFigures writes a column of numbers or dice, and refuses its other cells.
func (im *importer) readPlainFigures(t *table, c *column, rs readings) []*column {
	rs.settleUnits(true)
	im.refuseStrays(c, rs)
	return im.writeWithUnits(t, c, rs)
}

func isLegible(cell spreadsheet.Cell) bool {
	return printed.HasDigit(cell.Text) || strings.ContainsFunc(cell.Text, unicode.IsLetter)
}

func (im *importer) resultReader(c *column) figureReader {
	hasFractions, readDice := im.slashesDivide(c), im.diceReader(c)
	return func(text string) (bool, *printed.Refusal) {
		if _, ok, refusal := readDice(text); ok || refusal != nil {
			return ok, refusal
		}
		_, ok, refusal := im.scratch().Result(text)
		return ok && (hasFractions || !strings.Contains(text, "/")), refusal
	}
}

func (im *importer) lookAtResults(c *column) readings {
	rs := look(c, im.resultReader(c))
	hasFigures := rs.count(figure, garbled) > 0
	for i, cell := range c.cells {
		switch {
		case rs[i].kind == figure && !rs[i].UnitBefore:
		case printed.IsSlashed(cell.Text):
			rs[i] = reading{kind: signs}
		case rs[i].UnitBefore && printed.IsBound(cell.Text): // `over` is no unit
			rs[i] = reading{kind: words}
		case hasFigures && (isVague(cell.Text) || im.sheet.OnPage && isFilled(cell) && isUnknown(cell.Text)):
			rs[i] = reading{kind: dash, Quantity: printed.Quantity{Aside: cell.Text}}
		}
	}
	return rs
}

// readEmptyResults refuses them in separated cells, where a merged cell is saved as empty too,
// unless the column begins with one.
func (im *importer) readEmptyResults(c *column) {
	for i, cell := range c.cells {
		switch {
		case isFilled(cell):
		case im.Empty == EmptyIsNone:
			return
		case im.sheet.Width > 0, i == 0:
			im.assume("an empty cell under %s has no value; `--empty above` repeats the cell above", c.called())
			return
		default:
			const hint = "fill it in, or say what empty cells mean: `--empty none`, or `--empty above` for merged cells"
			im.refuse(cell, unreadable("is empty", hint))
		}
	}
}

// writeNone fills the cells that have no value.
func (c *column) writeNone() {
	for i, written := range c.written {
		if written == "" {
			c.written[i], c.optional = "none", true
		}
	}
}

func (c *column) writeText() {
	c.typ = "text"
	hasMinus := slices.Contains(texts(c.cells), "+") // beside which a dash is its opposite
	for i, cell := range c.cells {
		if !isBlank(cell.Text) || hasMinus {
			c.written[i] = quote(cell.Text)
		}
	}
	c.writeNone()
}
