package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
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
	return ok && !namesDice(text) && !q.FollowsWord()
}

func (im *importer) isFigureOrDice(text string) bool {
	_, isDice, _ := printed.ReadDice(printed.Simplify(text))
	return isDice || im.isFigure(text)
}

func (im *importer) allWords(cells []spreadsheet.Cell) bool {
	return !slices.ContainsFunc(cells, func(cell spreadsheet.Cell) bool { return im.isFigure(cell.Text) })
}

// holdsFigures reports whether most cells of a column are numbers, bands or dice.
func (im *importer) holdsFigures(cells []spreadsheet.Cell) bool {
	balance := 0
	for _, cell := range cells[:min(len(cells), sampled)] {
		if im.isFigureOrDice(cell.Text) {
			balance++
		} else if !isBlank(cell.Text) {
			balance--
		}
	}
	return balance > 0
}

// under returns the first cells of a column.
func under(rows []spreadsheet.Row, column int) (cells []spreadsheet.Cell) {
	for _, row := range rows[:min(len(rows), sampled)] {
		cells = append(cells, row.Cells[column])
	}
	return cells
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
			step := run[i].From - run[i-1].From
			opens := run[i].Op == ast.Gt || run[i].WithoutFrom || run[i-1].Op == ast.Lt
			rises, falls = rises && (step > 0 || step == 0 && opens || run[i].Zeros), falls && step < 0
		}
	}
	if len(run) < 2 || !rises && !falls {
		return nil
	}
	return run
}

// hasNoGap reports whether each band begins right after the one before.
func (im *importer) hasNoGap(cells []spreadsheet.Cell) bool {
	run := im.run(cells)
	for i := 1; i < len(run); i++ {
		next := run[i-1].To + printed.One
		if run[i-1].Op == ast.Lt {
			next = run[i-1].To
		}
		if run[i].From != next && !run[i].Zeros {
			return false
		}
	}
	return run != nil
}

// countsOn reports whether so many figures follow each other that they are one scale, whatever stands beside them.
func (im *importer) countsOn(cells []spreadsheet.Cell) bool {
	const fewest = 4
	return len(cells) >= fewest && im.hasNoGap(cells)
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

func (im *importer) isSentence(text string) bool {
	return strings.ContainsAny(text, " *") && !im.isFigure(text)
}

// isBand reports whether a cell is a range or a comparison.
func (im *importer) isBand(cell spreadsheet.Cell) bool {
	band, _ := im.oneBand(cell.Text)
	return band.Op != "" && band.Op != ast.Eq
}

// oneBand returns the band that a cell is, if any.
func (im *importer) oneBand(text string) (band printed.Band, q printed.Quantity) {
	q, _ = printed.MeasureWithWords(text, func(text string) bool {
		bands, refusal := im.scratch().Bands(text)
		if len(bands) != 1 || refusal != nil {
			return false
		}
		band = bands[0]
		return true
	})
	return band, q
}
