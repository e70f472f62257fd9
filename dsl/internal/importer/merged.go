package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var dittoMarks = strings.Fields(`" '' ” „ 〃 ^ ^^ -"- -„- -//- ditto Ditto dito dto. dtto`)

func (im *importer) fillFromAbove(columns []*column) {
	// A page has no other way to merge the cells of a heading over its rows.
	isGrouped := im.Empty == "" && im.sheet.OnPage && len(columns) > 2 && isFilled(columns[0].cells[0]) &&
		!columns[0].isFull() && columns[1].isFull() && !areLists(columns)
	if isGrouped {
		im.assume("an empty cell under %s repeats the cell above; `--empty none` changes that", columns[0].called())
		im.joinRemarksToNames(columns[0])
	}
	for at, c := range columns {
		fills := im.Empty == EmptyIsAbove && !c.holdsNotes() || isGrouped && at == 0
		for i := 1; i < len(c.cells); i++ {
			cell := &c.cells[i]
			isDitto := slices.Contains(dittoMarks, cell.Text) && isFilled(c.cells[i-1]) && !im.isKeptAsPrinted(c)
			if isDitto {
				im.assume("%s under %s repeats the cell above", phrase.Quote(cell.Text), c.called())
			}
			if isDitto || fills && !isFilled(*cell) {
				c.repeatAbove(i)
			}
		}
	}
}

func (c *column) repeatAbove(row int) {
	cell, above := &c.cells[row], c.cells[row-1]
	cell.Text, cell.Stored, cell.Covered = above.Text, above.Stored, true
}

// namesSteps reports whether the first column has words beside figures that run on through the whole table.
func (im *importer) namesSteps(columns []*column) bool {
	const fewestRows = 5 // fewer rise by chance
	return len(columns) > 2 && len(columns[0].cells) >= fewestRows && im.allWords(columns[0].cells) &&
		im.run(columns[1].cells) != nil
}

// joinRemarksToNames is for a name over several rows whose second line is a remark in brackets.
func (im *importer) joinRemarksToNames(c *column) {
	for i := 1; i < len(c.cells); i++ {
		if name, cell := &c.cells[i-1], &c.cells[i]; isFilled(*name) && inBrackets().MatchString(cell.Text) {
			im.assume("%s belongs to the name above it", phrase.Quote(cell.Text))
			name.Text, cell.Text = name.Text+" "+cell.Text, ""
		}
	}
}

// emptyMergedResults keeps a condition that is merged into a column of results from being its own result.
func (im *importer) emptyMergedResults(columns []*column, conditions int) {
	conditions = min(conditions, len(columns))
	for _, c := range columns[conditions:] {
		for row, cell := range c.cells {
			isSame := func(condition *column) bool { return areOneCell(condition.cells[row], cell) }
			if slices.ContainsFunc(columns[:conditions], isSame) {
				im.assume("where a condition is merged into %s, that has no value", c.called())
				c.cells[row].Text = ""
			}
		}
	}
}

func areOneCell(a, b spreadsheet.Cell) bool {
	return a.MergedFrom > 0 && a.MergedFrom == b.MergedFrom && a.Row == b.Row && a.Column != b.Column
}
