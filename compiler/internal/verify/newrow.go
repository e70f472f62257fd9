package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// offerRow gives a gap the hint and the fix that fill it, where it can be written as a row or a grid's column.
func (g *gapFinder) offerRow(d *diag.Diagnostic, gap []regionCell) {
	t := g.f.Table
	written := make([]string, len(gap))
	for i, cell := range gap {
		text, valid := write(cell, t.Columns[i])
		if !valid {
			return
		}
		written[i] = cmp.Or(text, "-")
	}
	results := len(t.Outputs)
	if t.GridWidth > 0 {
		side, top := written[:len(written)-1], written[len(written)-1]
		switch {
		case top == "-":
			written, results = side, t.GridWidth
		case !slices.ContainsFunc(side, func(cell string) bool { return cell != "-" }):
			d.Hint = fmt.Sprintf("add a column headed `%s`, or widen one", top)
			if t.Layers == nil {
				d.Fixes = []diag.Fix{fix("Add the missing column", addColumn(t, top)...)}
			}
			return
		default:
			d.Hint = "add the line or the column that is missing from the grid, or widen one"
			return
		}
	}
	cells := slices.Concat(written, []string{""}, strings.Split(strings.Repeat("?", results), ""))
	d.Hint = fmt.Sprintf("widen a row, or add this one and fill in each `?`:\n| %s ||%s",
		strings.Join(written, " | "), strings.Repeat(" ? |", results))
	d.Fixes = []diag.Fix{fix("Add the missing row", g.addRow(gap, cells))}
}

func addColumn(t *model.Table, heading string) []diag.Edit {
	width := phrase.Width(heading)
	edits := []diag.Edit{lineOf(t.Span).addCell(heading, width)}
	for i := 0; i < len(t.Rows); i += t.GridWidth {
		edits = append(edits, lineOf(t.Rows[i].Span).addCell("?", width))
	}
	return edits
}

func (g *gapFinder) addRow(gap []regionCell, cells []string) diag.Edit {
	t := g.f.Table
	above := lineOf(t.Span)
	row := above.align(cells)
	if at := g.placeFor(gap); at > 0 {
		above = lineOf(t.Rows[at-1].Span)
	} else if len(t.Rows) > 0 { // a line of dashes may follow the header
		return insert(above.Source, lineOf(t.Rows[0].Span).Start, row+"\n")
	}
	return insert(above.Source, above.End, "\n"+row)
}

// placeFor returns the number of rows that go above a new one, so that rising or falling rows keep their order.
// A row with a computed cell goes last, where earlier rows guard it as they do the cells that it was made from.
func (g *gapFinder) placeFor(gap []regionCell) int {
	rows := g.taken[:layersOf(g.f.Table)[0].Rows] // the latest amendment is the one that can be edited
	if len(rows) == 0 || !isPlain(gap) {
		return len(rows)
	}
	direction := cmp.Or(compareCells(rows[len(rows)-1].cells, rows[0].cells), 1)
	for at := len(rows); at > 0; at-- {
		if compareCells(gap, rows[at-1].cells) != -direction {
			return at
		}
	}
	return 0
}

// compareCells orders rows by the lowest key of each cell. A cell that takes any key has no say.
func compareCells(a, b []regionCell) int {
	hasSay := func(keys runs.Set) bool { return len(keys) > 0 && !slices.Equal(keys, everything) }
	for i := range a {
		x, y := a[i].keys, b[i].keys
		if hasSay(x) && hasSay(y) && x.Low() != y.Low() {
			return cmp.Compare(x.Low(), y.Low())
		}
	}
	return 0
}
