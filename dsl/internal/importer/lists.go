package importer

import (
	"slices"
	"strings"
)

// areLists reports whether the first column and another only end early, as lists side by side do.
func areLists(columns []*column) bool {
	endsEarly := func(c *column) bool { return !c.isFull() && c.hasNoHole() && isFilled(c.cells[0]) }
	return endsEarly(columns[0]) && slices.ContainsFunc(columns[1:], endsEarly)
}

// byHeader makes a row of each of several lists of names on a page, with its header as the condition.
func (im *importer) byHeader(columns []*column) []*column {
	isOther := func(c *column) bool {
		return !isFilled(c.header) || !c.hasNoHole() || !isFilled(c.cells[0]) || !im.allWords(c.cells) ||
			c.hasCell(itemSeparator)
	}
	if !im.sheet.OnPage || im.Layout != "" || im.Empty != "" || im.Conditions > 0 || !areLists(columns) ||
		slices.ContainsFunc(columns, isOther) {
		return columns
	}
	im.assume("each column is a list, which its header picks; `--layout plain` changes that")
	names, lists := &column{letter: "A", cells: headersOf(columns)}, &column{letter: "B"}
	for _, c := range columns {
		list := c.cells[0]
		list.Text = strings.Join(texts(withoutBlanks(c.cells)), ", ")
		lists.cells = append(lists.cells, list)
	}
	return []*column{names, lists}
}
