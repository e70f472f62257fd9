package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

var texCommand = lazy.Regexp(`\\[a-z]+\{`)

// isCorner reports whether a header names two inputs, as `Location \ Kind` does.
func isCorner(text string) bool {
	return strings.Contains(text, `\`) && !texCommand().MatchString(text)
}

// namesRun reports whether only the first header of a grid names its input, as in `Level 1`, `2`, `3`.
func (im *importer) namesRun(name, figure string, across *column) bool {
	return !im.isFigure(across.cells[0].Text) && !printed.HasDigit(name) && im.isFigure(figure) &&
		len(across.cells) > 1 && im.isFigure(across.cells[1].Text)
}

// findGrid reads a table whose corner is `Location \ Kind`, or whose results are headed by the figures of an input.
func (im *importer) findGrid(t *table) {
	corner := t.conditions[len(t.conditions)-1]
	down, along, isMarked := corner.header.Text, "", isCorner(corner.header.Text)
	if isMarked {
		down, along, _ = strings.Cut(down, `\`)
	}
	im.dropIncrements(t)
	across := &column{header: corner.header, cells: headersOf(t.results)}
	shared, rest := cutSharedWords(across.cells)
	if !isMarked && im.run(across.cells) == nil && (im.run(rest) != nil || im.areCodes(rest)) {
		along, across.cells = shared, rest // as under a merged `Range in feet`
	}
	switch {
	case im.Layout == Plain || im.errors > 0:
		return
	case isMarked:
		im.assume("the table is a grid, as its corner has a `\\`; `--layout plain` changes that")
	case im.Layout == Grid:
	case im.run(across.cells) != nil || im.withThousands(across.cells) != nil || im.areCodes(across.cells):
		im.assume("the figures in the header are the second input of a grid, which a corner such as " +
			"`Weapon \\ Range` names; `--layout plain` or `sideways` changes that")
	case im.Layout == "" && (im.areAlike(t.results) || len(t.results) > 2 && im.holdsFigures(across.cells)):
		im.assume("the names along the top are fields of the result; " +
			"`--layout grid` makes them a second input, and `sideways` the only one")
		return
	default:
		return
	}
	if t.rows*len(t.results) > limit.Rows {
		im.record(*spreadsheet.PastLimit(corner.header.Span, limit.Rows, "results in a grid"))
		return
	}
	if along == "" {
		down, along, _ = strings.Cut(down, " / ")
	}
	if name, figure, _ := strings.Cut(across.cells[0].Text, " "); along == "" && im.namesRun(name, figure, across) {
		along, across.cells[0].Text = name, figure
	}
	corner.header.Text, across.header.Text = strings.TrimSpace(down), strings.Trim(along, ` \`)
	results := &column{header: t.results[0].header, letter: t.results[0].letter}
	results.header.Text = ""
	for row := range t.rows {
		for _, c := range t.results {
			results.cells = append(results.cells, c.cells[row])
		}
	}
	t.across, t.results = across, []*column{results}
}

func headersOf(columns []*column) (headers []spreadsheet.Cell) {
	for _, c := range columns {
		headers = append(headers, c.header)
	}
	return headers
}

// dropIncrements makes a remark of a last column such as `+5` after `36-40`, which says how a grid goes on.
func (im *importer) dropIncrements(t *table) {
	_, top := cutSharedWords(headersOf(t.results))
	last := len(top) - 1
	if im.Layout == Plain || im.run(top[:last]) == nil || !isFilled(top[last]) ||
		!im.saysHowItGoesOn(texts(top[last:]), texts(top[last-1:last])) {
		return
	}
	c := t.results[last]
	im.assume("column %s says how the table goes on, which is for you to write as a rule", c.letter)
	t.remarks, t.results = append(t.remarks, c.header.Text+": "+strings.Join(texts(c.cells), ", ")), t.results[:last]
}

// areCodes reports whether the top of a table has figures that are names, such as the odds `1-2`, `1:1` and `2-1`.
func (im *importer) areCodes(top []spreadsheet.Cell) bool {
	across := &column{cells: top}
	rs := im.lookAtConditions(across)
	return len(rs) > 2 && rs.count(figure, signs) == len(rs) && repeatedKeys([]*column{across}) == 0 &&
		!slices.ContainsFunc(rs, func(r reading) bool { return r.Unit != "" }) && im.areNames(across, rs)
}

// areAlike reports whether several results are all figures or all words, as the cells of a grid would be.
func (im *importer) areAlike(results []*column) bool {
	first := im.holdsFigures(results[0].cells)
	differs := func(c *column) bool { return im.holdsFigures(c.cells) != first || !isFilled(c.header) }
	return len(results) > 2 && !slices.ContainsFunc(results, differs)
}
