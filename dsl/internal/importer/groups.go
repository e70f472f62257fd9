package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func standsOut(row spreadsheet.Row) bool { return row.Header || row.Stressed || row.Banner }

// takeGroups takes out the rows that head a group of rows, and returns for each other row the heading above it.
func (im *importer) takeGroups(t *table, body []spreadsheet.Row) (rows []spreadsheet.Row, groups []spreadsheet.Cell) {
	if !body[0].Banner {
		body = im.withoutDescriptions(t, body)
	}
	width := len(body[0].Cells)
	// An item may have no values, so a heading is marked as the first is, or else has another like it.
	isHeading := func(row spreadsheet.Row) bool {
		isAlone := isFilled(row.Cells[0]) && !slices.ContainsFunc(row.Cells[1:], isFilled)
		isAlike := standsOut(row) && width > 1 || !standsOut(body[0]) && width > 2
		return row.Banner || isAlone && isAlike && !im.isFigure(row.Cells[0].Text)
	}
	if !standsOut(body[0]) && !slices.ContainsFunc(body[1:], isHeading) {
		return body, nil
	}
	// In the middle of a list, a heading does not show where its group ends, unless it runs across the table.
	isBanner := func(row spreadsheet.Row) bool { return row.Banner }
	if !isHeading(body[0]) && !slices.ContainsFunc(body, isBanner) || isHeading(body[len(body)-1]) {
		return body, nil
	}
	group := body[0].Cells[0]
	group.Text = "-"
	for i, row := range body {
		switch {
		case !isHeading(row):
			rows, groups = append(rows, row), append(groups, group)
		case i > 0 && isHeading(body[i-1]):
			group.Text += ": " + row.Cells[0].Text
		default:
			group = row.Cells[0]
		}
	}
	return rows, groups
}

// withoutDescriptions makes remarks of the sentences across a table, which may be about the row above or those below.
func (im *importer) withoutDescriptions(t *table, body []spreadsheet.Row) (rows []spreadsheet.Row) {
	for _, row := range body {
		if text := row.Cells[0].Text; row.Banner && !row.Header && !row.Stressed && !isName(text) {
			im.assume("a sentence across the table is kept as a comment")
			t.remarks = append(t.remarks, text)
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// withGroups makes a column of the groups: a result, or a condition where the rows need it to differ.
func (im *importer) withGroups(columns []*column, groups []spreadsheet.Cell) []*column {
	if groups == nil {
		return columns
	}
	c := &column{header: groups[0], letter: columns[0].letter, cells: groups}
	c.header.Text = "Group"
	im.assume("a cell that stands alone in its row heads the rows below it, and goes to the column `Group`")
	if repeatedKeys(columns[:1]) > 0 {
		for i := range c.cells {
			c.cells[i].Covered = true
		}
		return slices.Insert(columns, 0, c)
	}
	return slices.Insert(columns, min(len(columns), max(1, im.Conditions)), c)
}

// withoutSideLabel moves a word that is merged down the whole left side, as `Attacker`, to the next column's header.
func (im *importer) withoutSideLabel(columns []*column) []*column {
	side := columns[0]
	isOwn := func(cell spreadsheet.Cell) bool { return !cell.Covered }
	isMerged := len(side.cells) > 1 && isFilled(side.cells[0]) && !slices.ContainsFunc(side.cells[1:], isOwn)
	if !isMerged || len(columns) < 3 || isFilled(side.header) || isFilled(columns[1].header) {
		return columns
	}
	im.assume("%s stands beside all rows, and so heads column %s", phrase.Quote(side.cells[0].Text), columns[1].letter)
	columns[1].header.Text = side.cells[0].Text
	return columns[1:]
}
