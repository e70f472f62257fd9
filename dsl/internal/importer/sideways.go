package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// ranks are counted, and so name the figures along the top, not the words down the side.
var ranks = lazy.Regexp(`(?i)^(?:level|rank|score|stufe|grad|úroveň|stupeň)$`)

// isSideways reports whether the conditions run along the first row, and each further row is a result.
func (im *importer) isSideways(rows []spreadsheet.Row) bool {
	if im.Layout != "" || im.Conditions > 0 {
		return im.Layout == Sideways
	}
	top, corner := rows[0], rows[0].Cells[0].Text
	switch namesTop := top.Labelled || ranks().MatchString(corner) || rollHeader().MatchString(corner); {
	case len(rows) < 2 || len(top.Cells) < 3 || isCorner(corner):
		return false
	case im.isFigure(corner):
		isLong := len(rows) == 2 && len(top.Cells) > 3
		return im.isScale(top, 0) && (isLong || !im.holdsFigures(under(rows[1:], 0)))
	case im.holdsFigures(under(rows[1:], 0)): // one row of figures under names is a list of them
		isWords := func(cell spreadsheet.Cell) bool { return !im.isFigure(cell.Text) }
		isRowOfFigures := len(rows) == 2 && !slices.ContainsFunc(rows[1].Cells, isWords)
		return top.Header && isRowOfFigures && !namesDice(corner) && im.allWords(top.Cells)
	case namesDice(corner):
		return im.run(top.Cells[1:]) != nil
	case namesTop && im.run(top.Cells[1:]) != nil && !printed.HasDigit(rows[1].Cells[0].Text):
		return true
	case len(rows) == 2:
		return im.isRowOfAnswers(rows) || len(top.Cells) > 3 && im.run(top.Cells[1:]) != nil
	}
	if im.Header == "" && im.allWords(top.Cells) && !slices.ContainsFunc(top.Cells[1:], isVacant) &&
		im.differByRow(rows[1:]) {
		return true
	}
	// The rows of a grid are all of one kind.
	differs := func(row spreadsheet.Row) bool {
		return im.holdsFigures(row.Cells[1:]) != im.holdsFigures(rows[1].Cells[1:])
	}
	return corner != "" && im.isScale(top, 1) && slices.ContainsFunc(rows[2:min(len(rows), sampled)], differs)
}

// differByRow reports whether each row has values of one form, as a column of results does, and the rows have three
// forms or more, of which none is the rule.
func (im *importer) differByRow(rows []spreadsheet.Row) bool {
	const fewestForms, fewestValues = 3, 3
	forms, rows := map[string]int{}, rows[:min(len(rows), sampled)]
	for _, row := range rows {
		values, counts, usual := withoutBlanks(row.Cells[1:]), map[string]int{}, ""
		for _, cell := range values {
			form := im.formOf(cell.Text)
			counts[form]++
			if counts[form] > counts[usual] {
				usual = form
			}
		}
		forms[usual]++
		if len(values) < fewestValues || 3*counts[usual] < 2*len(values) || 3*forms[usual] > 2*len(rows) {
			return false
		}
	}
	return len(forms) >= fewestForms
}

func (im *importer) formOf(text string) string {
	switch simple := printed.Simplify(text); {
	case plainlyDice().MatchString(text):
		return "dice"
	case !im.isFigure(text):
		return "words"
	case strings.ContainsAny(simple[:1], "+-0"):
		return "modifier"
	case strings.HasPrefix(simple, "x"), strings.HasSuffix(simple, "%"):
		return "share"
	}
	return "amount"
}

// isRowOfAnswers reports whether names head one row that begins with a sentence, or with yes or no, by which nobody
// looks up an only row.
func (im *importer) isRowOfAnswers(rows []spreadsheet.Row) bool {
	if len(rows) != 2 || !rows[0].Header || !im.allWords(rows[0].Cells) {
		return false
	}
	first := rows[1].Cells[0].Text
	return im.isSentence(first) && !isName(first) && !printed.HasDigit(first) || truths[strings.ToLower(first)] != ""
}

func turned(rows []spreadsheet.Row) []spreadsheet.Row {
	columns := make([]spreadsheet.Row, len(rows[0].Cells))
	for i, top := range rows[0].Cells {
		columns[i] = spreadsheet.Row{Number: top.Row, Span: top.Span}
		for _, row := range rows {
			columns[i].Cells = append(columns[i].Cells, row.Cells[i])
		}
	}
	return columns
}
