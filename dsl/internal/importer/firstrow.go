package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// A verdict says what a row at the top of a table is.
type verdict int

const (
	inBody verdict = iota
	inHeader
	inDoubt
)

// A topping is what the markup has above the first row.
type topping int

const (
	nothingAbove topping = iota
	titleAbove           // in the place of the header
	blankAbove           // a header with nothing in it
)

// judgeFirstRow asks first the markup, then the columns of figures, and last the words.
func (im *importer) judgeFirstRow(rows []spreadsheet.Row, above topping) verdict {
	first := rows[0]
	switch {
	case len(rows) > 1 && !isFilled(first.Cells[0]) && isFilled(rows[1].Cells[0]), isCorner(first.Cells[0].Text),
		im.hasStrayCorner(rows):
		return inHeader
	case im.isFigure(first.Cells[0].Text), len(rows) == 1 && above == blankAbove:
		return inBody
	case len(rows) == 1, first.Stressed && !(rows[1].Stressed && rows[min(2, len(rows)-1)].Stressed),
		first.Header && isAloneInCapitals(rows):
		return inHeader
	}
	labels, _ := im.countLabels(rows)
	isNamed := slices.ContainsFunc(first.Cells, isColumnWord) || subject().MatchString(first.Cells[0].Text)
	switch from := firstValue(rows, im.isFigureOfColumn); {
	case labels > 0 && (isNamed || im.labelsFigures(rows, 0)):
		return inHeader
	case from >= 0:
		hasOwnUnit := first.Header && im.hasUnitOfItsOwn(rows, from)
		if hasOwnUnit && labels > 1 {
			return inHeader
		}
		isMarked := first.Stressed || hasOwnUnit || first.Header && (isNamed || firstValue(rows, im.isStray) >= 0)
		return im.judgeFigures(rows, from, labels > 0 || isMarked)
	case firstValue(rows, beginsLikeNext) >= 0 && !isNamed && !im.isScale(first, 1):
		if labels > 0 || first.Header {
			return inDoubt
		}
		return inBody
	case labels == 1 && above == blankAbove && slices.ContainsFunc(first.Cells, isWordWithFigure),
		labels == 0 && !isNamed && firstValue(rows, im.standsIn) >= 0:
		return inDoubt
	case labels > 0:
		return inHeader
	}
	return im.judgeWords(rows, above)
}

// judgeFigures is for a first row with figures from some column on, which may be results or those of a second input.
func (im *importer) judgeFigures(rows []spreadsheet.Row, from int, seemsHeader bool) verdict {
	first := rows[0]
	for from > 1 && im.isScale(first, from-1) { // as in `Level 1`, `2`, `3`
		from--
	}
	top := first.Cells[from:]
	rs := im.lookAtConditions(&column{cells: top})
	rs.settleUnits(false)
	isScale := from > 0 && im.isScale(first, from) && (rs.count(words) == 0 || !im.isFigure(top[0].Text))
	isPoint := func(cell spreadsheet.Cell) bool { return !im.isBand(cell) }
	startsWithBands := len(top) > 1 && !slices.ContainsFunc(top[:2], isPoint) && im.hasNoGap(top[:2])
	switch {
	case startsWithBands && !slices.ContainsFunc(under(rows[1:], from), im.isBand):
		return inHeader
	case !isScale && !seemsHeader:
		return inBody
	case im.hasNoGap(top[:min(2, len(top))]), isScale && (seemsHeader || !slices.ContainsFunc(top, isPoint)),
		isScale && !im.resemblesBelow(rows, from):
		return inHeader
	}
	return inDoubt
}

// judgeWords is for a first row that no column of figures tells from the others.
func (im *importer) judgeWords(rows []spreadsheet.Row, above topping) verdict {
	first := rows[0]
	has := func(row spreadsheet.Row, pattern lazy.Pattern) bool {
		return (&column{cells: row.Cells[1:]}).hasCell(pattern)
	}
	isLong := func(cell spreadsheet.Cell) bool { return isFilled(cell) && !isName(cell.Text) }
	isUnmarked := !first.Header && (above != nothingAbove || im.sheet.OnPage)
	areNamesMarked := first.Labelled && rows[1].Labelled && len(first.Cells) == 2 ||
		first.Cells[0].Stressed && rows[1].Cells[0].Stressed && !first.Stressed
	switch {
	case namesDice(first.Cells[0].Text) && !namesDice(rows[1].Cells[0].Text), has(first, columnWord),
		len(first.Cells) == 1 && above == nothingAbove:
		return inHeader
	case has(first, endsSentence) && has(rows[1], endsSentence):
		return inBody
	case isColumnWord(first.Cells[0]):
		return inHeader
	case isUnmarked && (areNamesMarked || comesAgain(rows) || slices.ContainsFunc(first.Cells[1:], isLong)):
		return inBody
	case subject().MatchString(first.Cells[0].Text), isPlainerThanBelow(rows):
		return inHeader
	case above == blankAbove && !first.Header:
		return inBody
	case isUnmarked, areNamesMarked, comesAgain(rows), has(first, rulesText) && has(rows[1], rulesText),
		has(first, givesBonus):
		return inDoubt
	}
	return inHeader
}
