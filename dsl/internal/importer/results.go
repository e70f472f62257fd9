package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// vague are the words that books print among figures where there is none to give.
var vague = regexp.MustCompile(`(?i)^(?:none|n/?a|special|spec\.|varies|variable|unlimited|see (?:text|below|above|` +
	`description)|nil|negligible|zanedbateln[ýáé]|vernachlässigbar|` +
	`žádn[ýáé]|různ[éá]|zvláštní|viz text|kein[er]?|speziell|variabel|siehe text|[*†‡∞]+)\**$`)

func isVague(text string) bool { return vague.MatchString(text) }

// readResults types and writes a column. It returns it, and after it a column for its units where those differ.
func (im *importer) readResults(t *table, c *column) []*column {
	c.name = im.names.local(c.header.Text, "result")
	c.written = make([]string, len(c.cells))
	if im.isNamedAsText(c) || c.holdsNotes() {
		c.writeText()
		return []*column{c}
	}
	if im.readTicks(c) {
		return []*column{c}
	}
	im.readEmptyResults(c)
	readDice := im.diceReader(c)
	rs := im.lookAtResults(c, readDice)
	settled := slices.Clone(rs)
	settled.settleUnits(t.across == nil)
	figures, strays := settled.count(figure, garbled, broken), settled.count(words, signs)
	im.refuseBroken(c, rs)
	// With a figure that cannot be read, text would hide that `--language` is missing.
	isMixed := strays > 0 && (settled.count(garbled) == 0 || figures < strays)
	isMeant := im.sheet.OnPage || figures <= 2*strays // else the few strays are likely to be slips
	isWords := figures == 0 && strays > 0 && slices.ContainsFunc(c.cells, isLegible)
	if !isWords && !(figures > 0 && isMixed && isMeant) {
		return im.readFigures(t, c, rs, readDice)
	}
	if im.readChances(t, c) {
		return []*column{c}
	}
	if columns := im.readCompounds(t, c); columns != nil {
		return columns
	}
	if isWords {
		im.readWordResults(t, c, settled)
		return []*column{c}
	}
	stray := slices.IndexFunc(settled, func(r reading) bool { return r.kind == words || r.kind == signs })
	im.assume("%s is text, as not all of its cells are figures of one kind: see %s", c.called(),
		phrase.Quote(c.cells[stray].Text))
	c.writeText()
	return []*column{c}
}

// readFigures writes a column of numbers or dice, and refuses its other cells.
func (im *importer) readFigures(t *table, c *column, rs readings, readDice diceReader) []*column {
	unit, unitsDiffer := rs.settleUnits(t.across == nil)
	im.refuseStrays(c, rs)
	im.keepAsides(t, c, rs)
	im.writeFigures(c, rs, readDice)
	if unitsDiffer {
		return []*column{c, im.unitsOf(t, c, rs)}
	}
	im.takeUnit(c, unit)
	return []*column{c}
}

func isLegible(cell spreadsheet.Cell) bool {
	return printed.HasDigit(cell.Text) || strings.ContainsFunc(cell.Text, unicode.IsLetter)
}

func (im *importer) lookAtResults(c *column, readDice diceReader) readings {
	// Beside `8/20`, `1/3` is two figures as well.
	isPair := func(cell spreadsheet.Cell) bool { return slashed.MatchString(cell.Text) && !isFraction(cell.Text) }
	hasPairs := slices.ContainsFunc(c.cells, isPair)
	rs := look(c, func(text string) (bool, *printed.Refusal) {
		if _, ok, refusal := readDice(text); ok || refusal != nil {
			return ok, refusal
		}
		_, ok, refusal := im.scratch().Result(text)
		return ok && !(hasPairs && strings.Contains(text, "/")), refusal
	})
	hasFigures := rs.count(figure, garbled) > 0
	for i, cell := range c.cells {
		switch {
		case printed.IsSlashed(cell.Text):
			rs[i] = reading{kind: signs}
		case rs[i].UnitBefore && im.isBand(cell.Text): // `over` is no unit
			rs[i] = reading{kind: words}
		case hasFigures && isVague(cell.Text):
			rs[i] = reading{kind: dash, Quantity: printed.Quantity{Aside: cell.Text}}
		}
	}
	return rs
}

func (im *importer) isBand(text string) bool {
	bands, _ := im.scratch().Bands(printed.Simplify(text))
	return bands != nil
}

var slashed = regexp.MustCompile(`^[-+]?\d+(?: ?/ ?[-+]?\d+)+$`)

func isFraction(text string) bool {
	_, _, ok := printed.Fraction(text)
	return ok
}

// readEmptyResults refuses them in separated cells, where a merged cell is saved as empty too.
func (im *importer) readEmptyResults(c *column) {
	for _, cell := range c.cells {
		switch {
		case isFilled(cell):
		case im.Empty == EmptyIsNone:
			return
		case im.sheet.Width > 0:
			im.assume("an empty cell under %s has no value; `--empty above` repeats the cell above", c.called())
			return
		default:
			const hint = "fill it in, or say what empty cells mean: `--empty none`, or `--empty above` for merged cells"
			im.refuse(cell, unreadable("is empty", hint))
		}
	}
}

type diceReader func(text string) (printed.Dice, bool, *printed.Refusal)

var modifiedDice = regexp.MustCompile(`^\d+[dkw] ?[-+] ?\d+$`)

// diceReader returns a reader for a column's dice. `2k` and `2w` are dice only in their language, or beside
// one such as `2k+1`: elsewhere they are thousands and weeks.
func (im *importer) diceReader(c *column) diceReader {
	base, _ := im.Language.Base()
	letters := "d" + map[string]string{"cs": "k", "sk": "k", "de": "w"}[base.String()]
	if slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool {
		return modifiedDice.MatchString(printed.Simplify(cell.Text))
	}) {
		letters = "dkw"
	}
	return func(text string) (printed.Dice, bool, *printed.Refusal) {
		dice, ok, refusal := printed.ReadDice(text)
		if ok && strings.Contains(text, "-") {
			_, _, isBand := risingDice(text)
			ok = !isBand
		}
		isSideless := dice.Sideless || refusal != nil && !printed.HasDigit(text[len(text)-1:])
		if isSideless && (refusal != nil || !strings.ContainsAny(text, letters)) || text == printed.D66.Text {
			return dice, false, nil
		}
		return dice, ok, refusal
	}
}

func (im *importer) holdsDice(c *column) bool {
	readDice := im.diceReader(c)
	return slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool {
		if !strings.ContainsFunc(cell.Text, unicode.IsLetter) {
			return false
		}
		_, ok := printed.Measure(cell.Text, func(text string) bool {
			_, ok, _ := readDice(text)
			return ok
		})
		return ok
	})
}

func (im *importer) writeFigures(c *column, rs readings, readDice diceReader) {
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
			im.readFigure(c.cells[i], func(figures *printed.Reader) { result, _, _ = figures.Result(r.Figure) })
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
	if rs.count(dash) > 0 {
		im.assume("a dash under %s is `none`, not 0", c.called())
	}
}

// unitsOf makes a column of the units in one such as `5 sp`, `2 gp`.
func (im *importer) unitsOf(t *table, c *column, rs readings) *column {
	im.assume("the figures under %s stay as printed, and the words after them get a column of their own; "+
		"`--text %s` keeps them together", c.called(), c.letter)
	units := &column{header: c.header, letter: c.letter, cells: slices.Clone(c.cells), written: make([]string, len(rs))}
	units.name = im.names.local(c.name+" unit", "unit")
	spellings := map[string]string{} // by their first letters
	for i, r := range rs {
		stem := strings.TrimRight(r.Unit[:min(len(r.Unit), 3)], ".s")
		if !printed.SameUnit(spellings[stem], r.Unit) {
			spellings[stem] = r.Unit
		}
		units.cells[i].Text = spellings[stem]
	}
	im.readWords(t, units)
	units.writeNone()
	return units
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
	for i, cell := range c.cells {
		if !isBlank(cell.Text) {
			c.written[i] = quote(cell.Text)
		}
	}
	c.writeNone()
}
