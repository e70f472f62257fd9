package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// isInsideOut reports whether each row shares out the same run of figures among the names along the top,
// as an oracle does with a roll.
func (im *importer) isInsideOut(t *table) bool {
	const fewestResults = 3
	isOther := func(c *column) bool { return !isName(c.header.Text) || im.isKeptAsPrinted(c) }
	if im.Layout != "" || t.rows < 2 || len(t.results) < fewestResults || t.rows*len(t.results) > limit.Rows ||
		slices.ContainsFunc(t.results, isOther) {
		return false
	}
	spans := map[[2]printed.Number]bool{}
	for row := range t.rows {
		var cells []spreadsheet.Cell
		for _, c := range t.results {
			cells = append(cells, c.cells[row])
		}
		cells = withoutBlanks(cells)
		if !im.hasNoGap(cells) || !slices.ContainsFunc(cells, im.isBand) {
			return false
		}
		run := im.run(cells)
		end := run[len(run)-1]
		if isUpward(end.Op) {
			end.To = printed.Largest
		}
		spans[[2]printed.Number{run[0].From, end.To}] = true
	}
	return len(spans) == 1
}

// turnInsideOut makes a row of each band, with the name above it as the result.
func (im *importer) turnInsideOut(t *table) {
	im.assume("the bands in each row are a second input, and the names along the top its results; " +
		"`--layout plain` changes that")
	conditions := rowsOf(t.conditions, func(int) bool { return false })
	bands, names := &column{letter: t.results[0].letter}, &column{letter: t.results[0].letter}
	var notes [][]string
	for row := range t.rows {
		for _, c := range t.results {
			if isBlank(c.cells[row].Text) {
				continue
			}
			for i, condition := range t.conditions {
				conditions[i].cells = append(conditions[i].cells, condition.cells[row])
			}
			bands.cells, names.cells = append(bands.cells, c.cells[row]), append(names.cells, c.header)
			notes, t.notes[row] = append(notes, t.notes[row]), nil
		}
	}
	t.conditions, t.results, t.rows, t.notes = append(conditions, bands), []*column{names}, len(notes), notes
}
