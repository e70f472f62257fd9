package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// findTables returns the sheet's table, or those that stand in it side by side.
func (im *importer) findTables() []*table {
	t := &table{title: im.sheet.Heading, remarks: slices.Clone(im.sheet.Remarks)}
	rows, above := im.dropRemarks(t, im.sheet.Rows)
	if len(rows) == 0 {
		im.record(im.noTable())
		return nil
	}
	rows = im.filledOut(rows)
	if im.errors > 0 {
		return nil
	}
	isSideways := im.isSideways(rows)
	if isSideways {
		im.assume("the table lies sideways, so its rows are read as columns; `--layout plain` changes that")
		above = nothingAbove
		if im.isRowOfAnswers(rows) {
			above = blankAbove
		}
		rows = turned(rows)
	}
	header, body := im.splitHeader(rows, above, isSideways)
	switch {
	case len(body) == 0:
		im.record(diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    rows[0].Span,
			Message: "the table has no rows under its header",
			Hint:    "add them, or import the file that has them",
		})
	case len(body) > limit.Rows:
		im.record(*spreadsheet.PastLimit(body[limit.Rows].Span, limit.Rows, "rows"))
	case !isSideways:
		im.refuseSurplus(header, body)
		im.refuseCutNumbers(body)
	}
	if im.errors > 0 {
		return nil
	}
	body, groups := im.takeGroups(t, body)
	columns := im.withoutSideLabel(columnsOf(header, body, isSideways))
	if groups == nil {
		columns = im.byHeader(im.unfold(columns))
	}
	im.refuseUnknownColumns(columns)
	parts := im.setApart(im.withGroups(columns, groups))
	tables := make([]*table, len(parts))
	for i, part := range parts {
		tables[i] = &table{title: t.title, remarks: slices.Clone(t.remarks)}
		im.assignRoles(tables[i], part)
	}
	return tables
}

// filledOut gives each row a cell for every column that holds anything.
func (im *importer) filledOut(rows []spreadsheet.Row) []spreadsheet.Row {
	var numbers []int
	used := make([]bool, limit.ImportColumns+1)
	for _, row := range rows {
		for _, cell := range row.Cells {
			if !used[cell.Column] {
				used[cell.Column], numbers = true, append(numbers, cell.Column)
			}
		}
	}
	slices.Sort(numbers)
	if len(numbers)*(len(rows)-1) > limit.ImportCells {
		im.record(*spreadsheet.PastLimit(rows[1].Span, limit.ImportCells, "cells"))
		return nil
	}
	rows = slices.Clone(rows)
	for i, row := range rows {
		filled := row.Cells
		rows[i].Cells = make([]spreadsheet.Cell, len(numbers))
		for j, number := range numbers {
			rows[i].Cells[j] = spreadsheet.Cell{Sheet: im.sheet.Name, Row: row.Number, Column: number, Span: row.Span}
			if len(filled) > 0 && filled[0].Column == number {
				rows[i].Cells[j], filled = filled[0], filled[1:]
			}
		}
	}
	return rows
}

// refuseSurplus finds the pieces of cells that were cut at a separator inside them.
func (im *importer) refuseSurplus(header []spreadsheet.Cell, body []spreadsheet.Row) {
	last := 0
	for _, cell := range header {
		if isFilled(cell) {
			last = cell.Column
		}
	}
	last = cmp.Or(im.sheet.Width, last, limit.ImportColumns)
	for _, row := range body {
		for _, cell := range row.Cells {
			if cell.Column > last && isFilled(cell) {
				const hint = "give the column a header; if a cell holds the separator, put that cell in quotes, " +
					"or in Markdown write `\\|`"
				im.refuse(cell, unreadable("stands right of the last header", hint))
			}
		}
	}
}

var (
	startOfNumber = lazy.Regexp(`(?:^| )\d{1,3},$`)
	restOfNumber  = lazy.Regexp(`^\d{3}\b`)
)

// refuseCutNumbers finds `Sail 1,` beside `000 gp`.
func (im *importer) refuseCutNumbers(body []spreadsheet.Row) {
	for _, row := range body {
		for i, cell := range row.Cells[1:] {
			left := row.Cells[i].Text
			isCut := strings.HasSuffix(left, ",") && startOfNumber().MatchString(left)
			if isCut && restOfNumber().MatchString(cell.Text) {
				const cause = "seems to be the rest of a number that begins in the cell to its left"
				im.refuse(cell, unreadable(cause, "put the whole number in one cell"))
			}
		}
	}
}

func columnsOf(header []spreadsheet.Cell, body []spreadsheet.Row, isSideways bool) []*column {
	columns := make([]*column, len(header))
	for i, cell := range header {
		c := &column{header: cell, letter: spreadsheet.Letters(cell.Column)}
		if isSideways {
			c.letter = spreadsheet.Letters(i + 1)
		}
		for _, row := range body {
			c.cells = append(c.cells, row.Cells[i])
		}
		columns[i] = c
	}
	return columns
}
