package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var unitOfColumn = lazy.Regexp(`^(?:in )?(?:[%$€£]|[cgsp]p|[GSK]M|lbs?|oz|kg|[ck]?m|ft|feet|yds?|miles|[kK]č)\.?$`)

// judgeSecondRow takes the second of rows for more of the header only on strong evidence.
func (im *importer) judgeSecondRow(rows []spreadsheet.Row) verdict {
	if len(rows) < 3 || slices.Equal(texts(rows[0].Cells), texts(rows[1].Cells)) {
		return inBody
	}
	upper, lower := rows[0].Cells, rows[1].Cells
	if !slices.ContainsFunc(lower[1:], isFilled) {
		return inBody
	}
	labels, columns := im.countLabels(rows[1:])
	labelsAll := labels > 1 && labels == columns
	switch {
	case labels > 0 && im.holdsUnits(rows[1:]):
		return inHeader
	case len(upper) < 3:
		return inBody
	case rows[1].Header && (!rows[2].Header || slices.ContainsFunc(upper, isVacant)),
		rows[1].Stressed && !rows[2].Stressed:
		return inHeader
	case !slices.ContainsFunc(upper[1:], isVacant):
		if !isFilled(lower[0]) && !printed.HasDigit(strings.Join(texts(lower), "")) && labels > 0 {
			return inHeader
		}
	case isVacant(lower[0]):
		return inHeader
	case im.isFigure(lower[0].Text):
	case im.countsUnderGaps(upper, lower):
		return inHeader
	case labelsAll && (slices.ContainsFunc(upper, isCovered) || isColumnWord(lower[0])),
		!isFilled(upper[0]) && (labels > 1 || im.labelsFigures(rows[1:], 0) || isColumnWord(lower[0])):
		return inHeader
	case labelsAll, labels > 0 && !isFilled(upper[0]):
		return inDoubt
	}
	return inBody
}

// countsUnderGaps reports whether a row counts up where the row above leaves its last columns without a name.
func (im *importer) countsUnderGaps(upper, lower []spreadsheet.Cell) bool {
	const fewest = 4
	from := len(upper)
	for from > 1 && isVacant(upper[from-1]) {
		from--
	}
	return len(upper)-from >= fewest && im.hasNoGap(lower[from:])
}

// holdsUnits reports whether the first of rows has a unit, or words in brackets, over each column of amounts.
func (im *importer) holdsUnits(rows []spreadsheet.Row) bool {
	first := rows[0].Cells[0]
	// After a name, `(varies)` is that row's result.
	isItem := isFilled(first) && !isColumnWord(first) && !inBrackets().MatchString(first.Text) &&
		!unitOfColumn().MatchString(first.Text)
	units := 0
	for i, cell := range rows[0].Cells[1:] {
		isUnit := unitOfColumn().MatchString(strings.Trim(cell.Text, "()[]")) ||
			!isItem && inBrackets().MatchString(cell.Text) && !printed.HasDigit(cell.Text)
		if isUnit {
			units++
		} else if isFilled(cell) && (isItem || im.holdsFigures(under(rows[1:], i+1))) {
			return false
		}
	}
	return units > 0 && !im.isFigure(first.Text)
}

func isCovered(cell spreadsheet.Cell) bool { return cell.Covered }

// isVacant reports whether a cell of a header leaves its place to another.
func isVacant(cell spreadsheet.Cell) bool { return cell.Covered || !isFilled(cell) }

// dividesHeader reports whether a row under two of the header is a third, and no heading of a group.
func dividesHeader(row, above spreadsheet.Row) bool {
	return row.Header && slices.ContainsFunc(row.Cells[1:], isFilled) &&
		(slices.ContainsFunc(above.Cells, isVacant) || slices.ContainsFunc(row.Cells, isVacant))
}

// headerHeight returns how many rows the header has, and refuses a row that could as well be in it as under it.
func (im *importer) headerHeight(rows []spreadsheet.Row, above topping, isSideways bool) int {
	switch {
	case im.Header == NoHeader:
		return 0
	case im.Header == TwoRows && !isSideways:
		return min(2, len(rows))
	case im.Header != "":
		return 1
	}
	switch first := im.judgeFirstRow(rows, above); {
	case first == inBody:
		return 0
	case isSideways:
		return 1
	case first == inDoubt:
		im.refuseRow(rows[0], "could be the header, or the first row", "say which: `--header one` or `--header none`")
		return 1
	}
	switch im.judgeSecondRow(rows) {
	case inDoubt:
		const hint = "say which: `--header two` or `--header one`"
		im.refuseRow(rows[1], "could be more of the header, or the first row", hint)
	case inHeader:
		height := 2
		for height < len(rows)-1 && dividesHeader(rows[height], rows[height-1]) {
			height++
		}
		return height
	case inBody:
	}
	return 1
}

func (im *importer) refuseRow(row spreadsheet.Row, cause, hint string) {
	im.refuse(row.Cells[max(0, slices.IndexFunc(row.Cells, isFilled))], unreadable("begins a row that "+cause, hint))
}

// splitHeader returns a cell for each column, which is empty where there is no header, and the rows below.
func (im *importer) splitHeader(
	rows []spreadsheet.Row, above topping, isSideways bool,
) ([]spreadsheet.Cell, []spreadsheet.Row) {
	header, height := slices.Clone(rows[0].Cells), im.headerHeight(rows, above, isSideways)
	switch height {
	case 0:
		if !isSideways {
			im.assume("there is no header, so the rows begin at row %d; `--header one` changes that", rows[0].Number)
		}
		for i := range header {
			header[i].Text = ""
		}
		return header, rows
	case 1:
		if !isSideways {
			im.assume("row %d is the header; `--header` changes that", rows[0].Number)
		}
	default:
		for _, row := range rows[1:height] {
			header = joinHeaders(header, row.Cells)
		}
		im.assume("rows %d to %d are the header; `--header one` changes that", rows[0].Number, rows[height-1].Number)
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
	isMerged := slices.ContainsFunc(upper, isCovered)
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
