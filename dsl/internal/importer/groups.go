package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// takeGroups takes out the rows that head a group of rows, and returns for each other row the heading above it.
func (im *importer) takeGroups(body []spreadsheet.Row) (rows []spreadsheet.Row, groups []spreadsheet.Cell) {
	width := len(body[0].Cells)
	isHeading := func(row spreadsheet.Row) bool {
		isAlone := isFilled(row.Cells[0]) && !slices.ContainsFunc(row.Cells[1:], isFilled)
		return row.Banner || isAlone && (width > 2 || row.Stressed && width > 1) && !im.isFigure(row.Cells[0].Text)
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
