package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// unstack cuts a sheet where another header stands between rows of figures.
func (im *importer) unstack() (sheets []*spreadsheet.Sheet) {
	rows, start := im.sheet.Rows, 0
	cut := func(end int) {
		part := *im.sheet
		part.Rows, start = rows[start:end:end], end
		sheets = append(sheets, &part)
	}
	var header, last spreadsheet.Row // of the table so far
	for i, row := range rows {
		if len(row.Cells) == 1 {
			continue
		}
		top := i
		for top > start && len(rows[top-1].Cells) == 1 && (top == i || rows[top-1].Number+1 == rows[top].Number) {
			top--
		}
		isApart := top > 0 && rows[top].Number > rows[top-1].Number+1 && !rows[top-1].Header
		isApart = isApart || sharesHeader(row, header)
		isNew := i+1 < len(rows) && !slices.Equal(texts(row.Cells), texts(header.Cells))
		if isNew && last.Number > header.Number &&
			(im.isLikeHeader(last, row, header) || im.headsAnotherTable(last, row, rows[i+1], isApart)) {
			cut(top)
			header = row
		} else if header.Cells == nil {
			header = row
		}
		last = row
	}
	cut(len(rows))
	return sheets
}

// headsAnotherTable reports whether a row of words stands out from those around it, which have figures.
func (im *importer) headsAnotherTable(above, row, below spreadsheet.Row, isApart bool) bool {
	isMarked := isApart || standsOut(row) && !standsOut(above) && !standsOut(below)
	isFollowed := below.Number == row.Number+1 && !isLone(below)
	return isMarked && isFollowed && im.allWords(row.Cells) && !im.allWords(above.Cells) && !im.allWords(below.Cells)
}

// sharesHeader reports whether a row has one of the headers of the results again, as `Cost` under `Cost`.
func sharesHeader(row, header spreadsheet.Row) bool {
	for i := 1; i < min(len(row.Cells), len(header.Cells)); i++ {
		if cell, above := row.Cells[i], header.Cells[i]; cell.Text == above.Text && !cell.Covered && isName(cell.Text) {
			return row.Number > header.Number+1
		}
	}
	return false
}

// isLikeHeader reports whether a row of words is marked as the header is, or has most of its cells again.
func (im *importer) isLikeHeader(above, row, header spreadsheet.Row) bool {
	const fewest = 3
	same := 0
	for i := 1; i < min(len(row.Cells), len(header.Cells)); i++ {
		if cell := row.Cells[i]; cell.Text == header.Cells[i].Text && !cell.Covered && isName(cell.Text) {
			same++
		}
	}
	isMarked := row.Header && !above.Header && len(row.Cells) == len(header.Cells) &&
		!slices.ContainsFunc(row.Cells, isCovered)
	return header.Header && (isMarked || same >= fewest && 2*same >= len(header.Cells)) && im.allWords(row.Cells)
}
