package importer

import "slices"

// setApart returns the columns of each table, where several are printed in one frame.
func (im *importer) setApart(columns []*column) (parts [][]*column) {
	const format = "%s begins another table beside the first; `--layout plain` changes that"
	width := im.twinWidth(columns)
	switch {
	case im.Layout == Apart && width == 0:
		const hint = "give each table a file or a sheet of its own"
		im.refuse(columns[0].header, unreadable("does not head tables of one shape side by side", hint))
		return nil
	case im.Layout != Apart && (im.Layout != "" || im.Conditions > 0):
		return [][]*column{columns}
	}
	if parts := im.byRoll(columns); parts != nil {
		return parts
	}
	if parts := im.byScale(columns); parts != nil {
		return parts
	}
	if parts := im.bySharedCondition(columns); parts != nil {
		return parts
	}
	start := 0
	for i := 2; i < len(columns)-1; i++ {
		if i > start+1 && (im.Layout == Apart && i%width == 0 || im.beginsTable(columns[start:i], columns[i:])) {
			im.assume(format, columns[i].called())
			parts, start = append(parts, tableOf(columns, start, i)), i
		}
	}
	if parts == nil && width > 0 && im.namesRows(columns[0]) && im.namesRows(columns[width]) {
		const format = "%s is a result of the row that it stands in; if it begins another list, say `--layout apart`"
		im.assume(format, columns[width].called())
	}
	if parts == nil {
		return [][]*column{columns}
	}
	return append(parts, tableOf(columns, start, len(columns)))
}

// bySharedCondition makes a table for each roll of `Level | d% | Coins | d% | Goods`, with the first column in all.
func (im *importer) bySharedCondition(columns []*column) (parts [][]*column) {
	if len(columns) < 2 || !columns[1].hasRollHeader() {
		return nil
	}
	var starts []int
	for i, c := range columns {
		if c.hasRollHeader() && im.holdsBands(&column{cells: withoutBlanks(c.cells)}) {
			starts = append(starts, i)
		}
	}
	if len(starts) < 2 || starts[0] != 1 || columns[0].isFull() && repeatedKeys(columns[:1]) == 0 {
		return nil
	}
	starts = append(starts, len(columns))
	for i, start := range starts[1:] {
		if start == starts[i]+1 {
			return nil // a roll without results
		}
	}
	shared := columns[0].clone()
	for i := 1; i < len(shared.cells); i++ {
		if !isFilled(shared.cells[i]) && im.Empty != EmptyIsNone {
			shared.repeatAbove(i)
		}
	}
	im.assume("each roll begins a table of its own, and %s is a condition of all; `--layout plain` changes that",
		shared.called())
	for i, end := range starts[1:] {
		own := columns[starts[i]:end]
		isOwn := func(row int) bool { return hasValue(own, row) }
		parts = append(parts, rowsOf(slices.Concat([]*column{shared}, own), isOwn))
	}
	return parts
}

// tableOf cuts some columns out, without the rows that only another table fills.
func tableOf(columns []*column, start, end int) []*column {
	return rowsOf(columns[start:end], func(row int) bool { return hasValue(columns[start:end], row) })
}

// twinWidth returns the least width after which the columns repeat their order of words and figures, or 0.
func (im *importer) twinWidth(columns []*column) int {
	var holdFigures []bool
	for _, c := range columns {
		holdFigures = append(holdFigures, im.holdsFigures(c.cells))
	}
	for width := 2; 2*width <= len(columns); width++ {
		if len(columns)%width == 0 && slices.Equal(holdFigures[width:], holdFigures[:len(columns)-width]) {
			return width
		}
	}
	return 0
}

func (im *importer) beginsTable(left, right []*column) bool {
	first, c := left[0], right[0]
	if c.header.Covered || c.repeats(first) {
		return false
	}
	isHeadedAlike := c.header.Text == first.header.Text && isFilled(c.header)
	return isHeadedAlike || namesDice(first.header.Text) && im.holdsRolls(c) || im.isShorterList(left, right)
}

func (c *column) repeats(other *column) bool {
	return c.header.Text == other.header.Text && slices.Equal(texts(c.cells), texts(other.cells))
}

// isShorterList reports whether the right columns are names with figures as the left ones are, but end earlier.
func (im *importer) isShorterList(left, right []*column) bool {
	last := len(left[0].cells) - 1
	isTwin := func(a, b *column) bool {
		return !isBlank(a.cells[last].Text) && isBlank(b.cells[last].Text) && !isBlank(b.cells[0].Text) &&
			im.holdsFigures(a.cells) == im.holdsFigures(b.cells)
	}
	return slices.EqualFunc(left, right, isTwin) && !im.holdsFigures(left[0].cells) && im.holdsFigures(left[1].cells)
}
