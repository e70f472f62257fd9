package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var (
	lowerWords    = strings.Fields("less lower below fewer méně weniger darunter")
	negativeWords = strings.Fields("negative negativ záporné záporný záporná")
	higherWords   = strings.Fields(`more higher above beyond further farther longer larger deeper heavier older
		více víc dále déle výše hlouběji delší větší těžší mehr darüber weiter höher länger größer tiefer schwerer`)
)

var openRange = lazy.Regexp(`^(\d+) ?[-–] ?\d+\+$`)

// readOpenEnds spells out a first row such as `Less` and a last one such as `More` or `81-100+`.
func (im *importer) readOpenEnds(c *column) {
	last := len(c.cells) - 1
	if last < 2 || im.isKeptAsPrinted(c) {
		return
	}
	spell := func(at int, words []string, bound string) {
		if slices.Contains(words, strings.ToLower(c.cells[at].Text)) {
			im.assume("%s under %s is %s", phrase.Quote(c.cells[at].Text), c.called(), phrase.Quote(bound))
			c.cells[at].Text = bound
		}
	}
	if match := openRange().FindStringSubmatch(c.cells[last].Text); match != nil {
		im.assume("%s under %s has no upper end", phrase.Quote(c.cells[last].Text), c.called())
		c.cells[last].Text = match[1] + "+"
	}
	if im.run(c.cells[1:3]) != nil {
		spell(0, negativeWords, "< 0")
	}
	rises := func(cells []spreadsheet.Cell) bool {
		run := im.run(cells)
		return run != nil && run[0].From < run[1].From
	}
	if band, q := im.oneBand(c.cells[1].Text); band.Op != ast.Le && band.Op != ast.Lt && rises(c.cells[1:3]) {
		first, _ := printed.Ends(q.Figure)
		spell(0, lowerWords, "< "+q.Around(first))
	}
	if band, q := im.oneBand(c.cells[last-1].Text); !isUpward(band.Op) && rises(c.cells[last-2:last]) {
		_, end := printed.Ends(q.Figure)
		spell(last, higherWords, "> "+q.Around(end))
	}
}

// dropColons takes off the colon that ends every cell of a column, as in `DC 11-15:`.
func (im *importer) dropColons(c *column) {
	lacksColon := func(cell spreadsheet.Cell) bool { return len(cell.Text) < 2 || !strings.HasSuffix(cell.Text, ":") }
	if im.isKeptAsPrinted(c) || slices.ContainsFunc(c.cells, lacksColon) {
		return
	}
	for i, cell := range c.cells {
		c.cells[i].Text = strings.TrimSuffix(cell.Text, ":")
	}
}

var namedBands = lazy.Regexp(`^\pL\D* \((.+)\)$`)

// readNamedBands takes the bands out of cells such as `Even (2, 4, 6)`, under a roll or beside plain bands.
// Elsewhere the name is what the reader looks for, as in `Arrows (20)`.
func (im *importer) readNamedBands(t *table, c *column) {
	bands, named, isRolled := texts(c.cells), -1, c.hasRollHeader()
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
	if named < 0 || !isRolled || im.isKeptAsPrinted(c) {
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

// hasRankBelow reports whether a page has one name above its bands, as `Commoner` above the levels.
func (im *importer) hasRankBelow(c *column) bool {
	name := c.cells[0].Text
	if !im.sheet.OnPage || len(c.cells) < 3 || !isName(name) || printed.HasDigit(name) || namesDice(c.header.Text) {
		return false
	}
	rs := im.lookAtConditions(c)
	return rs.count(figure) == len(rs)-1 && (im.countsOn(c.cells[1:]) || !im.areNames(c, rs)) && !im.isKeptAsPrinted(c)
}

// readRankBelow reports whether the first row stands for no figure. It borrows the next row's, so that the column
// reads as figures.
func (im *importer) readRankBelow(t *table, c *column) bool {
	if c == t.across || !im.hasRankBelow(c) {
		return false
	}
	name := c.cells[0].Text
	im.assume("%s is no figure, so its row is for `none`; `--text %s` makes names of all", phrase.Quote(name), c.letter)
	t.note(c, 0)
	c.cells[0].Text = c.cells[1].Text
	return true
}

// cutSharedWords takes off the words before a figure that all cells begin with, unless they are a bound.
func cutSharedWords(cells []spreadsheet.Cell) (shared string, rest []spreadsheet.Cell) {
	first := cells[0].Text
	shared = first[:strings.LastIndex(first[:max(0, strings.IndexAny(first, "0123456789"))], " ")+1]
	for i := len(shared) - 1; i >= 0; i-- {
		if i < len(shared) && (i == 0 || shared[i-1] == ' ') && printed.IsBound(shared[i:]) {
			shared = shared[:i]
		}
	}
	rest = slices.Clone(cells)
	for i, cell := range cells {
		if !strings.HasPrefix(cell.Text, shared) {
			return "", cells
		}
		rest[i].Text = cell.Text[len(shared):]
	}
	return shared, rest
}
