package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// mostUnpacked bounds the bytes in a workbook's parts, and those in the cells of any file.
const mostUnpacked = 4 * limit.FileBytes

// A budget bounds what a file may unfold into: a few bytes can repeat or merge a cell a billion times.
type budget struct{ cells, bytes int }

func (b *budget) spend(cells, bytes int) bool {
	b.cells, b.bytes = b.cells+cells, b.bytes+bytes
	return !b.spent()
}

func (b *budget) spent() bool { return b.cells > limit.ImportCells || b.bytes > mostUnpacked }

func pastBudget(span diag.Span) *diag.Diagnostic {
	const format = "the file unpacks to more than the limit of %s cells or %d MiB"
	return &diag.Diagnostic{
		Code:    diag.Limit,
		Span:    span,
		Message: fmt.Sprintf(format, phrase.Number(limit.ImportCells), mostUnpacked>>20),
		Hint:    "copy the tables into a file of their own, and import that",
	}
}

type position struct{ row, column int }

// A grid collects the cells of a sheet that may be merged, and so come in any order.
type grid struct {
	*Sheet
	budget *budget
	cells  map[position]Cell
}

func newGrid(b *budget, sheet *Sheet) *grid {
	b.spend(1, 0)
	return &grid{Sheet: sheet, budget: b, cells: map[position]Cell{}}
}

// put sets a cell, and repeats it over the rows and columns that it is merged across.
func (g *grid) put(cell Cell, rows, columns int) {
	cell.Sheet = g.Name
	if columns > 1 {
		cell.MergedFrom = cell.Column
	}
	for i := 0; i < rows*columns && g.budget.spend(1, len(cell.Text)); i++ {
		part := cell
		part.Row, part.Column, part.Covered = cell.Row+i/columns, cell.Column+i%columns, i > 0
		g.cells[position{part.Row, part.Column}] = part
	}
}

// inRows returns the cells in reading order.
func (g *grid) inRows() (rows [][]Cell) {
	cells := make([]Cell, 0, len(g.cells))
	for _, cell := range g.cells {
		cells = append(cells, cell)
	}
	slices.SortFunc(cells, func(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	for start, end := 0, 1; start < len(cells); end++ {
		if end == len(cells) || cells[end].Row != cells[start].Row {
			rows, start = append(rows, cells[start:end]), end
		}
	}
	return rows
}

// finish makes the sheet of rows, whose cells have their spans.
func (g *grid) finish(rows [][]Cell) *Sheet {
	leftmost := widestSheet
	for _, cells := range rows {
		leftmost, g.Width = min(leftmost, cells[0].Column), max(g.Width, cells[len(cells)-1].Column)
	}
	for _, cells := range rows {
		row := Row{Number: cells[0].Row, Span: cells[0].Span, Cells: cells}
		row.Header = !slices.ContainsFunc(cells, func(cell Cell) bool { return !cell.header && cell.Text != "" })
		row.Labelled = !row.Header && cells[0].header
		differs := func(cell Cell) bool { return !cell.Covered || cell.Text != cells[0].Text }
		if len(cells) > 1 && cells[0].Column == leftmost && !slices.ContainsFunc(cells[1:], differs) {
			if cells[0].Covered { // the lower part of a tall banner
				continue
			}
			row.Cells, row.Banner = cells[:1], true
		}
		g.add(row)
	}
	// Some converters put every row in the head.
	first := slices.IndexFunc(g.Rows, func(row Row) bool { return !row.Banner })
	if first >= 0 && !slices.ContainsFunc(g.Rows, func(row Row) bool { return !row.Header }) {
		for i := first + 1; i < len(g.Rows); i++ {
			g.Rows[i].Header = false
		}
	}
	return g.Sheet
}
