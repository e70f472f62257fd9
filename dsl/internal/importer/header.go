package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// sampled is how many rows tell what a column holds, while the shape of a table is not yet known.
const sampled = 30

// isFigure reports whether a text is a number or a band, perhaps with a unit after it, or is meant to be one.
func (im *importer) isFigure(text string) bool {
	q, ok := printed.Measure(text, func(text string) bool {
		bands, refusal := im.scratch().Bands(text)
		_, isResult, _ := im.scratch().Result(text)
		return bands != nil || refusal != nil || isResult || printed.IsDate(text)
	})
	return ok && !isRoll(text) && !(q.UnitBefore && strings.ContainsFunc(q.Unit, unicode.IsLetter))
}

func (im *importer) allWords(cells []spreadsheet.Cell) bool {
	return !slices.ContainsFunc(cells, func(cell spreadsheet.Cell) bool { return im.isFigure(cell.Text) })
}

// holdsFigures reports whether most cells of a column are numbers, bands or dice.
func (im *importer) holdsFigures(cells []spreadsheet.Cell) bool {
	balance := 0
	for _, cell := range cells[:min(len(cells), sampled)] {
		_, isDice, _ := printed.ReadDice(printed.Simplify(cell.Text))
		if isDice || im.isFigure(cell.Text) {
			balance++
		} else if !isBlank(cell.Text) {
			balance--
		}
	}
	return balance > 0
}

func under(rows []spreadsheet.Row, column int) (cells []spreadsheet.Cell) {
	for _, row := range rows[:min(len(rows), sampled)] {
		cells = append(cells, row.Cells[column])
	}
	return cells
}

// headsFigures reports whether the first of rows has words, or dice, where the others have figures.
func (im *importer) headsFigures(rows []spreadsheet.Row) bool {
	for i, cell := range rows[0].Cells {
		below := under(rows[1:], i)
		isLabel := isRoll(cell.Text) && !im.holdsDice(&column{cells: below}) || !printed.HasDigit(cell.Text)
		if isLabel && !isBlank(cell.Text) && !isVague(cell.Text) && im.holdsFigures(below) {
			return true
		}
	}
	return false
}

// run returns the bands of cells, if there are several and they only rise or only fall.
func (im *importer) run(cells []spreadsheet.Cell) (run []printed.Band) {
	rises, falls := true, true
	for i, cell := range cells {
		var bands []printed.Band
		_, ok := printed.Measure(cell.Text, func(text string) bool {
			read, refusal := im.scratch().Bands(text)
			bands = read
			return read != nil && refusal == nil
		})
		if !ok {
			return nil
		}
		run = append(run, bands[0])
		if i > 0 {
			step, opens := run[i].From-run[i-1].From, run[i].Op == ast.Gt || run[i-1].Op == ast.Lt
			rises, falls = rises && (step > 0 || step == 0 && opens || run[i].Zeros), falls && step < 0
		}
	}
	if len(run) < 2 || !rises && !falls {
		return nil
	}
	return run
}

// isScale reports whether the cells of a row are the values of an input, and not results that happen to rise.
func (im *importer) isScale(row spreadsheet.Row, from int) bool {
	run := im.run(row.Cells[from:])
	if run == nil {
		return false
	}
	counts := len(run) > 2 && run[len(run)-1].From-run[0].From == printed.Number(len(run)-1)*printed.One
	isBand := func(band printed.Band) bool { return band.Op != ast.Eq }
	return row.Header || row.Stressed || counts || slices.ContainsFunc(run, isBand)
}

func (im *importer) isHeader(rows []spreadsheet.Row, isDoubtful bool) bool {
	first := rows[0]
	hasFigures := slices.ContainsFunc(first.Cells, func(cell spreadsheet.Cell) bool {
		return printed.HasDigit(cell.Text) && !isRoll(cell.Text)
	})
	switch {
	case len(rows) > 1 && !isFilled(first.Cells[0]) && isFilled(rows[1].Cells[0]),
		strings.Contains(first.Cells[0].Text, `\`):
		return true
	case im.isFigure(first.Cells[0].Text):
		return false
	case len(rows) == 1, im.headsFigures(rows), first.Stressed && !rows[1].Stressed:
		return true
	case isDoubtful && !first.Header:
		return !hasFigures && isRoll(first.Cells[0].Text)
	}
	// A row that the markup calls the header is one, unless it has a figure over each column of figures.
	firstFigure := -1
	for i, cell := range first.Cells {
		_, isDice, _ := printed.ReadDice(printed.Simplify(cell.Text))
		switch isFigure := isDice || im.isFigure(cell.Text); {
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
	case !slices.ContainsFunc(upper[1:], isOpen):
		return false
	}
	return isOpen(lower[0]) || !im.isFigure(lower[0].Text) && im.headsFigures(rows[1:])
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
		im.assume("rows %d and %d are the header; `--header one` changes that", rows[0].Number, rows[1].Number)
		header, height = joinHeaders(rows[0].Cells, rows[1].Cells), 2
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
		if group != lower[i].Text {
			joined[i].Text, joined[i].Stored = strings.TrimSpace(group+" "+lower[i].Text), false
		}
		// Right of a header of one column, the next is likely to have one column too.
		if !isFilled(lower[i]) || i > 1 && isFilled(upper[i-1]) && isFilled(cell) && isFilled(lower[i-1]) {
			group = ""
		}
	}
	return joined
}
