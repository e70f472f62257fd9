package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var (
	// figureAndClause leaves out `1, or 2`, where the clause is another figure.
	figureAndClause  = lazy.Regexp(`^([-+−–]?\d+|` + modifiedDice + `)[,;] (\pL{4}.*)$`)
	modifierAndWords = lazy.Regexp(`^([-+−–]\d+),? (\pL{2}.*)$`)
	diceAndWords     = lazy.Regexp(`^(` + modifiedDice + `) ((?:\([-+−–][^()]*\) )?\pL{2}\D*)$`)
	figurePlusWords  = lazy.Regexp(`^(\d+|` + someDice + `) (\+ \pL{2}.*)$`)
	// arithmetic begins the words that make another figure of the one before them.
	arithmetic  = lazy.Regexp(`(?i)^(?:(?:times|plus|minus|mal|krát) |(?:to|or|bis|oder|až|nebo) [-+−–]?\d)`)
	countedCode = lazy.Regexp(`^\d+\pL+[-,/]\pL`)
)

// readMixed writes a column in which half the cells or more are figures, and the others formulas or sentences.
// Those go to a field of text, so that a few of them do not make text of all. Else it returns nil.
func (im *importer) readMixed(t *table, c *column, whole readings) []*column {
	figures, rest := c.clone(), c.clone()
	isModifier := func(cell spreadsheet.Cell) bool { return modifier().MatchString(cell.Text) }
	hasModifiers := len(c.cells)-len(slices.DeleteFunc(slices.Clone(c.cells), isModifier)) > 1
	hasPlain := whole.count(figure) > 0
	for i, cell := range c.cells {
		rest.cells[i].Text = ""
		match := figureAndClause().FindStringSubmatch(cell.Text)
		if match == nil && hasModifiers {
			match = modifierAndWords().FindStringSubmatch(cell.Text)
		}
		if match == nil {
			match = diceAndWords().FindStringSubmatch(cell.Text)
		}
		if match == nil && hasPlain { // else the cells may share a wording
			match = figurePlusWords().FindStringSubmatch(cell.Text)
		}
		if match != nil && !arithmetic().MatchString(match[2]) {
			figures.cells[i].Text, rest.cells[i].Text = match[1], match[2]
		}
	}
	rs := im.lookAtResults(figures)
	others, zeros, areCodes, haveCounts := 0, 0, true, false
	for i, r := range rs {
		if text := c.cells[i].Text; r.kind == words || r.kind == signs || r.FollowsWord() {
			rs[i], rest.cells[i].Text = reading{kind: empty}, text
			others, areCodes = others+1, areCodes && !strings.Contains(text, " ")
			haveCounts = haveCounts || countedCode().MatchString(text)
		} else if r.Figure == "0" {
			zeros++
		}
	}
	// Figures with different words, as in `1 moon` and `2 rings`, are things and no measure.
	amounts := slices.Clone(rs)
	amounts.settleUnits(false)
	count, example := amounts.count(figure), slices.IndexFunc(rest.cells, isFilled)
	isCode := areCodes && (haveCounts || count-zeros <= others) // as `0` and `2R` are beside `R` or `2R-G`
	if count < max(2, others, rs.count(figure)) || isCode || rs.count(garbled) > 0 || example < 0 {
		return nil
	}
	im.assume("what is no figure under %s, such as %s, is text in a field of its own; `--text %s` keeps all together",
		c.called(), phrase.Quote(rest.cells[example].Text), c.letter)
	return append(im.writeWithUnits(t, figures, rs), im.textBeside(rest))
}

// textBeside writes what is left of a column when its figures have their fields.
func (im *importer) textBeside(rest *column) *column {
	rest.name = im.names.local(rest.name+" text", "text")
	rest.writeText()
	return rest
}

var (
	namedFigure  = lazy.Regexp(`^(\pL[^\d()]*?) ?\(([^()]+)\)$`)
	pageNumber   = lazy.Regexp(`(?i)^(?:pp?|pg|page|s|seite|str|strana)\.? ?\d`)
	modifiedCode = lazy.Regexp(`^(\p{Lu}\pL*)(?: ([-+−–]\d+))?$`)
)

// readNamedFigures makes two columns of one whose cells are all like `Hard (-10)`, or like `W` and `W +2`.
// Else it returns nil.
func (im *importer) readNamedFigures(t *table, c *column) []*column {
	names, figures := c.clone(), c.clone()
	for i, cell := range c.cells {
		match := namedFigure().FindStringSubmatch(cell.Text)
		if match == nil {
			match = modifiedCode().FindStringSubmatch(cell.Text)
		}
		switch {
		case match != nil && isName(match[1]):
			names.cells[i].Text, figures.cells[i].Text = match[1], match[2]
		case !isBlank(cell.Text):
			return nil
		}
	}
	rs := im.lookAtResults(figures)
	rs.settleUnits(false)
	if rs.count(figure) < 2 || rs.count(figure, dash, empty) < len(rs) || figures.hasCell(pageNumber) {
		return nil
	}
	im.assume("a cell such as %s is a name and a figure, in 2 fields; `--text %s` keeps the column as printed",
		phrase.Quote(c.cells[slices.IndexFunc(rs, func(r reading) bool { return r.kind == figure })].Text), c.letter)
	im.readNames(t, names)
	names.writeNone()
	figures.name = im.names.local(c.name+" figure", "result")
	return append([]*column{names}, im.writeWithUnits(t, figures, rs)...)
}
