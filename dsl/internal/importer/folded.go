package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// unfold stacks the parts of a table that are printed side by side.
func (im *importer) unfold(columns []*column) []*column {
	if im.Layout != "" && im.Layout != Folded {
		return columns
	}
	for width := 1; 2*width <= len(columns); width++ {
		if len(columns)%width != 0 || !im.isFolded(columns, width) {
			continue
		}
		stacked := stack(columns, width)
		if len(stacked[0].cells) == 0 || width > 1 && im.Layout == "" && repeatsPart(columns, width) {
			continue
		}
		if im.Layout == "" && im.mayBeResults(columns, width) {
			const hint = "say `--layout folded` for one list, `apart` for two, or `plain` for more results of each row"
			im.refuse(columns[width].header, unreadable("could head more of the first column, or a result", hint))
		}
		im.assume("the table is folded into %d parts side by side; `--layout plain` changes that", len(columns)/width)
		for i, c := range columns[width:] {
			if isFilled(c.header) && !strings.EqualFold(c.header.Text, columns[i].header.Text) {
				im.assume("%s goes on under %s", columns[i].called(), c.called())
			}
		}
		return stacked
	}
	if im.Layout == Folded {
		im.refuse(columns[0].header, unreadable("does not head parts of one width", "repeat the header over each part"))
	}
	return columns
}

func (im *importer) isFolded(columns []*column, width int) bool {
	same, different := 0, 0 // headers
	for i, c := range columns[width:] {
		if strings.EqualFold(c.header.Text, columns[i].header.Text) {
			same++
		} else if c.header.Text != "" {
			different++
		}
	}
	if different > 0 && same == 0 && im.Layout != Folded {
		return false
	}
	sameKinds, hasFigures := true, false
	for i, c := range columns[width:] {
		holdsFigures := im.holdsFigures(c.cells)
		sameKinds = sameKinds && holdsFigures == im.holdsFigures(columns[i].cells)
		hasFigures = hasFigures || holdsFigures
	}
	switch {
	case same == len(columns)-width && columns[0].header.Text != "" && !columns[1].header.Covered:
		return width > 1 || !hasFigures
	case width == 1 || !sameKinds:
		return false
	case im.Layout == Folded:
		return true
	case !im.holdsFigures(columns[0].cells):
		differsInNames := !strings.EqualFold(columns[0].header.Text, columns[width].header.Text) &&
			same == (width-1)*(len(columns)/width-1) && !columns[width].oftenRepeats()
		return hasFigures && (different == 0 || differsInNames)
	}
	stacked := stack(columns, width)[0].cells
	return im.continues(stacked, len(columns)/width) && (different == 0 || im.hasNoGap(stacked))
}

// oftenRepeats reports whether a column has too few different cells to be a list of names.
func (c *column) oftenRepeats() bool {
	return 4*repeatedKeys([]*column{{cells: withoutBlanks(c.cells)}}) >= len(c.cells)
}

// mayBeResults reports whether nothing shows that `Weapon|Damage|Type|Damage` is two lists: no empty column between
// them, no difference in length, and no alphabetical order.
func (im *importer) mayBeResults(columns []*column, width int) bool {
	const fewestSorted = 4
	first, second := columns[0], columns[width]
	if len(columns) > 2*width || im.holdsFigures(first.cells) || !isFilled(second.header) ||
		strings.EqualFold(first.header.Text, second.header.Text) {
		return false
	}
	last := len(first.cells) - 1
	isApart := second.header.Column > columns[width-1].header.Column+1
	isShorter := !isFilled(first.cells[last]) || !isFilled(second.cells[last]) && second.hasNoHole()
	return !isApart && !isShorter && !(last+1 >= fewestSorted && first.isAlphabetical() && second.isAlphabetical())
}

func (c *column) hasNoHole() bool {
	return !slices.ContainsFunc(c.cells[len(withoutBlanks(c.cells)):], isFilled)
}

// isAlphabetical looks at first letters only, as books differ in how they sort the rest.
func (c *column) isAlphabetical() bool {
	initial := func(cell spreadsheet.Cell) int { return int(strings.ToLower(cell.Text + " ")[0]) }
	return slices.IsSortedFunc(c.cells, func(a, b spreadsheet.Cell) int { return initial(a) - initial(b) })
}

// continues reports whether stacked conditions are one run, read down the parts or across them.
func (im *importer) continues(cells []spreadsheet.Cell, parts int) bool {
	across := slices.Clone(cells)
	slices.SortStableFunc(across, func(a, b spreadsheet.Cell) int { return a.Row - b.Row })
	return len(cells) > parts && (im.run(cells) != nil || im.run(across) != nil)
}

// repeatsPart reports whether the second part begins with the same condition, and so does not go on from the first.
func repeatsPart(columns []*column, width int) bool {
	return columns[0].cells[0].Text == columns[width].cells[0].Text
}

func stack(columns []*column, width int) []*column {
	stacked := make([]*column, width)
	for i, c := range columns[:width] {
		stacked[i] = &column{header: c.header, letter: c.letter}
	}
	for ; len(columns) > 0; columns = columns[width:] {
		for row := range columns[0].cells {
			if !hasValue(columns[:width], row) {
				continue // the last part is shorter
			}
			for i, c := range columns[:width] {
				stacked[i].cells = append(stacked[i].cells, c.cells[row])
			}
		}
	}
	return stacked
}
