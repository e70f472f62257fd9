package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// isSideways reports whether the conditions run along the first row, and each further row is a result.
func (im *importer) isSideways(rows []spreadsheet.Row) bool {
	if im.Layout != "" || im.Conditions > 0 {
		return im.Layout == Sideways
	}
	top, corner := rows[0], rows[0].Cells[0].Text
	switch {
	case len(rows) < 2 || len(top.Cells) < 3 || strings.Contains(corner, `\`):
		return false
	case im.isFigure(corner):
		isLong := len(rows) == 2 && len(top.Cells) > 3
		return im.isScale(top, 0) && (isLong || !im.holdsFigures(under(rows[1:], 0)))
	case im.holdsFigures(under(rows[1:], 0)): // one row of figures under names is a list of them
		isWords := func(cell spreadsheet.Cell) bool { return !im.isFigure(cell.Text) }
		isRowOfFigures := len(rows) == 2 && !slices.ContainsFunc(rows[1].Cells, isWords)
		return top.Header && isRowOfFigures && !isRoll(corner) && im.allWords(top.Cells)
	case isRoll(corner):
		return im.run(top.Cells[1:]) != nil
	case len(rows) == 2:
		return im.isRowOfProse(rows) || len(top.Cells) > 3 && im.run(top.Cells[1:]) != nil
	}
	// The rows of a grid are all of one kind.
	differs := func(row spreadsheet.Row) bool {
		return im.holdsFigures(row.Cells[1:]) != im.holdsFigures(rows[1].Cells[1:])
	}
	return corner != "" && im.isScale(top, 1) && slices.ContainsFunc(rows[2:min(len(rows), sampled)], differs)
}

// isRowOfProse reports whether names head one row that begins with a sentence, by which nobody looks a row up.
func (im *importer) isRowOfProse(rows []spreadsheet.Row) bool {
	if len(rows) != 2 || !rows[0].Header || !im.allWords(rows[0].Cells) {
		return false
	}
	first := rows[1].Cells[0].Text
	return im.isSentence(first) && !isName(first) && !printed.HasDigit(first)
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

// takeGroups takes out the rows that head a group of rows, and returns for each other row the heading above it.
func (im *importer) takeGroups(body []spreadsheet.Row) (rows []spreadsheet.Row, groups []spreadsheet.Cell) {
	width := len(body[0].Cells)
	isHeading := func(row spreadsheet.Row) bool {
		isAlone := isFilled(row.Cells[0]) && !slices.ContainsFunc(row.Cells[1:], isFilled)
		return row.Banner || isAlone && (width > 2 || row.Stressed && width > 1) && !im.isFigure(row.Cells[0].Text)
	}
	// In the middle of a list, a heading does not show where its group ends, unless it runs across the table.
	isBanner := func(row spreadsheet.Row) bool { return row.Banner }
	if !isHeading(body[0]) && !slices.ContainsFunc(body, isBanner) || isHeading(body[len(body)-1]) {
		return body, nil
	}
	group := body[0].Cells[0]
	group.Text = "-"
	for i, row := range body {
		switch {
		case !isHeading(row):
			rows, groups = append(rows, row), append(groups, group)
		case i > 0 && isHeading(body[i-1]):
			group.Text += ": " + row.Cells[0].Text
		default:
			group = row.Cells[0]
		}
	}
	return rows, groups
}

// withGroups makes a column of the groups: a result, or a condition where the rows need it to differ.
func (im *importer) withGroups(columns []*column, groups []spreadsheet.Cell) []*column {
	if groups == nil {
		return columns
	}
	c := &column{header: groups[0], letter: columns[0].letter, cells: groups}
	c.header.Text = "Group"
	im.assume("a cell that stands alone in its row heads the rows below it, and goes to the column `Group`")
	if repeatedKeys(columns[:1]) > 0 {
		for i := range c.cells {
			c.cells[i].Covered = true
		}
		return slices.Insert(columns, 0, c)
	}
	return slices.Insert(columns, min(len(columns), max(1, im.Conditions)), c)
}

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
		return hasFigures && (different == 0 || same == (width-1)*(len(columns)/width-1))
	}
	stacked := stack(columns, width)[0].cells
	return im.continues(stacked, len(columns)/width) && (different == 0 || im.hasNoGap(stacked))
}

// hasNoGap reports whether each band begins right after the one before.
func (im *importer) hasNoGap(cells []spreadsheet.Cell) bool {
	run := im.run(cells)
	for i := 1; i < len(run); i++ {
		if run[i].From != run[i-1].To+printed.One && !run[i].Zeros {
			return false
		}
	}
	return run != nil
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

// numbered returns the roll that picks an item of a list.
func (im *importer) numbered(list *column) *column {
	count := len(list.cells)
	roll := &column{header: list.header, letter: list.letter, cells: slices.Clone(list.cells), die: printed.Die(count)}
	roll.header.Text = roll.die.Text
	isItem := func(cell spreadsheet.Cell) bool { // and no row whose cells were not told apart
		first, _, isCut := strings.Cut(cell.Text, " ")
		return !isCut || !im.isFigure(strings.TrimRight(first, ":)"))
	}
	named, hasDice, _ := printed.FindRoll(list.header.Text)
	switch {
	case count < 2 || !slices.ContainsFunc(list.cells, isItem):
		im.record(im.noTable())
	case count > limit.Sides:
		im.record(*spreadsheet.PastLimit(list.cells[limit.Sides].Span, limit.Sides, "items in a list"))
	case hasDice && (!named.Whole || named.Dice != roll.die):
		im.refuse(list.header, &printed.Refusal{
			Code:  diag.WrongColumns,
			Cause: "heads " + phrase.Count(count, "item") + ", and not one for each face",
			Hint:  "add a first column that says which rolls give each item",
		})
	}
	for i := range roll.cells {
		roll.cells[i].Text = strconv.Itoa(i + 1)
	}
	im.assume("the table is a list, whose items are numbered from 1")
	return roll
}
