package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var (
	caseName = lazy.Regexp(`^\pL{2}[^()]*$`)
	openEnds = slices.Concat(anythingElse, lowerWords, higherWords, negativeWords)
)

// namesCase reports whether a condition is one such as `Natural 20`, and no band in words.
func namesCase(text string) bool {
	return caseName().MatchString(text) && !printed.IsBound(text) && !slices.Contains(openEnds, strings.ToLower(text))
}

// readSpecialCases reads a page's only condition where some rows among its bands are named, as `Double six` is.
// The names become a second input, which is `none` for the bands. It reports whether the table is such a one.
func (im *importer) readSpecialCases(t *table) bool {
	c := t.conditions[0]
	if !im.sheet.OnPage || len(t.inputs()) > 1 || im.isKeptAsPrinted(c) || im.hasRankBelow(c) {
		return false
	}
	word, _ := cutSharedWords(c.cells) // as in `Level 1`, `Level 2`
	isBanded := func(row int) bool {
		text := c.cells[row].Text
		isCounted := word != "" && strings.TrimRight(text, "0123456789") == word
		return isCounted || !namesCase(text) || !hasValue(t.results, row)
	}
	columns := rowsOf(slices.Concat(t.conditions, t.results), isBanded)
	bands := columns[0]
	rows := len(bands.cells)
	if rows < 2 || rows == t.rows || 2*rows < t.rows {
		return false
	}
	rs := im.lookAtConditions(bands)
	rs.settleUnits(false)
	isScale := c.hasRollHeader() || slices.ContainsFunc(bands.cells, im.isBand) || im.countsOn(bands.cells)
	if !isScale || rs.count(figure) < rows || im.areNames(bands, rs) {
		return false
	}
	banded := &table{title: t.title, rows: rows, conditions: columns[:1], results: columns[1:]}
	banded.notes = make([][]string, rows)
	im.readConditions(banded, bands)
	im.closeRungs(bands)

	cases, written := c.clone(), slices.Clone(bands.written)
	bands.written = nil
	for row := range t.rows {
		if !isBanded(row) {
			bands.written = append(bands.written, "-")
			continue
		}
		cases.cells[row].Text = ""
		t.notes[row] = append(t.notes[row], banded.notes[0]...)
		bands.written, written, banded.notes = append(bands.written, written[0]), written[1:], banded.notes[1:]
	}
	im.assume("a row such as %s is a case of its own, whatever the figure; `--text %s` makes names of all",
		phrase.Quote(cases.cells[slices.IndexFunc(cases.cells, isFilled)].Text), c.letter)
	cases.name = im.names.local("special", "special")
	t.conditions = []*column{bands, cases}
	im.readNames(t, cases)
	cases.writeNone()
	cases.typ = cases.fullType()
	return true
}
