package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// headsFigures reports whether the first of rows has words, or dice, where the others have figures.
func (im *importer) headsFigures(rows []spreadsheet.Row) bool {
	for i, cell := range rows[0].Cells {
		below := under(rows[1:], i)
		isLabel := namesDice(cell.Text) && !im.holdsDice(&column{cells: below}) || !printed.HasDigit(cell.Text)
		if isLabel && !isBlank(cell.Text) && !isVague(cell.Text) && im.holdsFigures(below) {
			return true
		}
	}
	return false
}

func (im *importer) isHeader(rows []spreadsheet.Row, isDoubtful bool) bool {
	first := rows[0]
	hasFigures := slices.ContainsFunc(first.Cells, func(cell spreadsheet.Cell) bool {
		return printed.HasDigit(cell.Text) && !namesDice(cell.Text)
	})
	switch {
	case len(rows) > 1 && !isFilled(first.Cells[0]) && isFilled(rows[1].Cells[0]),
		isCorner(first.Cells[0].Text):
		return true
	case im.isFigure(first.Cells[0].Text):
		return false
	case len(rows) == 1, im.headsFigures(rows), first.Stressed && !rows[1].Stressed:
		return true
	case (isDoubtful || first.Labelled && rows[1].Labelled && len(first.Cells) == 2) && !first.Header:
		return !hasFigures && namesDice(first.Cells[0].Text)
	}
	// A row that the markup calls the header is one, unless it has a figure over each column of figures.
	firstFigure := -1
	for i, cell := range first.Cells {
		switch isFigure := im.isFigureOrDice(cell.Text) || i > 0 && isFilled(cell) && isBlank(cell.Text); {
		case !im.holdsFigures(under(rows[1:], i)):
		case isFigure && firstFigure < 0:
			firstFigure = i
		case !isFigure && first.Header && !isBlank(cell.Text) && !isVague(cell.Text):
			return true
		}
	}
	i := firstFigure
	return i < 0 || i > 0 && im.isScale(first, i) || i > 1 && im.isScale(first, i-1) // as in `Level 1`, `2`, `3`
}

// isSecondHeader reports whether the second of rows divides the headers of the first.
func (im *importer) isSecondHeader(rows []spreadsheet.Row) bool {
	if len(rows) < 3 || len(rows[0].Cells) < 3 || slices.Equal(texts(rows[0].Cells), texts(rows[1].Cells)) {
		return false
	}
	upper, lower := rows[0].Cells, rows[1].Cells
	isOpen := func(cell spreadsheet.Cell) bool { return cell.Covered || !isFilled(cell) }
	switch {
	case !slices.ContainsFunc(lower[1:], isFilled):
		return false
	case rows[1].Header || rows[1].Stressed && !rows[2].Stressed:
		return true
	case !slices.ContainsFunc(upper[1:], isOpen): // but for a row of units, such as `(gp)` and `(lb)`
		return !isFilled(lower[0]) && !printed.HasDigit(strings.Join(texts(lower), "")) && im.headsFigures(rows[1:])
	}
	return isOpen(lower[0]) || !im.isFigure(lower[0].Text) && im.headsFigures(rows[1:])
}

// dividesHeader reports whether a row under two of the header is a third, and no heading of a group.
func dividesHeader(row spreadsheet.Row) bool {
	return row.Header && slices.ContainsFunc(row.Cells[1:], isFilled)
}

// splitHeader returns a cell for each column, which is empty where there is no header, and the rows below.
func (im *importer) splitHeader(
	rows []spreadsheet.Row, isDoubtful, isSideways bool,
) ([]spreadsheet.Cell, []spreadsheet.Row) {
	header, height := slices.Clone(rows[0].Cells), 1
	switch {
	case im.Header == NoHeader || im.Header == "" && !im.isHeader(rows, isDoubtful):
		if !isSideways {
			im.assume("there is no header, so the rows begin at row %d; `--header one` changes that", rows[0].Number)
		}
		for i := range header {
			header[i].Text = ""
		}
		return header, rows
	case isSideways:
	case im.Header == TwoRows && len(rows) > 1 || im.Header == "" && im.isSecondHeader(rows):
		header, height = joinHeaders(rows[0].Cells, rows[1].Cells), 2
		for ; im.Header == "" && height < len(rows)-1 && dividesHeader(rows[height]); height++ {
			header = joinHeaders(header, rows[height].Cells)
		}
		im.assume("rows %d to %d are the header; `--header one` changes that", rows[0].Number, rows[height-1].Number)
	default:
		im.assume("row %d is the header; `--header` changes that", rows[0].Number)
	}
	repeats := func(row spreadsheet.Row) bool {
		isSame := func(above spreadsheet.Row) bool { return slices.Equal(texts(row.Cells), texts(above.Cells)) }
		return slices.ContainsFunc(rows[:height], isSame)
	}
	body := slices.DeleteFunc(slices.Clone(rows[height:]), repeats)
	if repeated := len(rows) - height - len(body); repeated > 0 {
		im.assume("the header is left out where it is repeated (%s)", phrase.Count(repeated, "time"))
	}
	return header, body
}

// joinHeaders puts each upper header before the lower ones that it stands over, or over and left of.
func joinHeaders(upper, lower []spreadsheet.Cell) []spreadsheet.Cell {
	joined := slices.Clone(lower)
	isMerged := slices.ContainsFunc(upper, func(cell spreadsheet.Cell) bool { return cell.Covered })
	group := ""
	for i, cell := range upper {
		if isFilled(cell) || isMerged || i == 1 {
			group = cell.Text
		}
		if group != lower[i].Text && !(lower[i].Covered && strings.HasSuffix(group, " "+lower[i].Text)) {
			joined[i].Text, joined[i].Stored = strings.TrimSpace(group+" "+lower[i].Text), false
		} else {
			joined[i].Text = group
		}
		// Right of a header of one column, the next is likely to have one column too.
		if !isFilled(lower[i]) || i > 1 && isFilled(upper[i-1]) && isFilled(cell) && isFilled(lower[i-1]) {
			group = ""
		}
	}
	return joined
}
