package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// figureAndClause leaves out `1, or 2`, where the clause is another figure.
var figureAndClause = lazy.Regexp(`^([-+−–]?\d+|\d*[dkwDKW]\d+(?:[-+]\d+)?)[,;] (\pL{4}.*)$`)

// readMixed writes a column in which most cells are figures, and the others formulas or sentences.
// Those go to a field of text, so that a few of them do not make text of all. Else it returns nil.
func (im *importer) readMixed(t *table, c *column) []*column {
	figures, rest := c.clone(), c.clone()
	for i, cell := range c.cells {
		rest.cells[i].Text = ""
		if match := figureAndClause().FindStringSubmatch(cell.Text); match != nil {
			figures.cells[i].Text, rest.cells[i].Text = match[1], match[2]
		}
	}
	rs := im.lookAtResults(figures)
	others := 0 // and zeros, which also stand among codes
	for i, r := range rs {
		if r.kind == words || r.kind == signs || r.FollowsWord() {
			rs[i], rest.cells[i].Text, others = reading{kind: empty}, c.cells[i].Text, others+1
		} else if r.Figure == "0" {
			others++
		}
	}
	// Figures with different words, as in `1 moon` and `2 rings`, are things and no measure.
	amounts := slices.Clone(rs)
	amounts.settleUnits(false)
	count, example := amounts.count(figure), slices.IndexFunc(rest.cells, isFilled)
	if count < 2 || count <= others || count < rs.count(figure) || rs.count(garbled) > 0 || example < 0 {
		return nil
	}
	im.assume("what is no figure under %s, such as %s, is text in a field of its own; `--text %s` keeps all together",
		c.called(), phrase.Quote(rest.cells[example].Text), c.letter)
	columns := im.writeWithUnits(t, figures, rs)
	rest.name = im.names.local(c.name+" text", "text")
	rest.writeText()
	return append(columns, rest)
}
