package importer

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

// byRoll makes a table for each of several columns of rolls that share their results, as `Minor` and `Major` may.
func (im *importer) byRoll(columns []*column) [][]*column {
	at := slices.IndexFunc(columns, func(c *column) bool { return im.highestRoll(c) > 0 })
	end := at + 1
	for at >= 0 && end < len(columns) && im.areOtherRolls(columns[at], columns[end]) {
		end++
	}
	if end-at < 2 || (at == 0) == (end == len(columns)) {
		return nil
	}
	return im.tableForEach(columns, at, end, "roll")
}

// tableForEach makes each of some columns the condition of a table with all the others.
// A row with dashes in all of them stays in the first table, to become a remark there or be refused.
func (im *importer) tableForEach(columns []*column, at, end int, kind string) (parts [][]*column) {
	mayHaveMore := end < len(columns) && im.holdsBands(&column{cells: withoutBlanks(columns[end].cells)})
	for row, cell := range columns[at].cells {
		if (!isFilled(cell) || mayHaveMore) && !hasValue(columns[at:end], row) {
			return nil // it would be in no table
		}
	}
	for i, c := range columns[at:end] {
		im.assume("%s is a %s with a table of its own; `--layout plain` changes that", c.called(), kind)
		isOwn := func(row int) bool { return !isBlank(c.cells[row].Text) || i == 0 && !hasValue(columns[at:end], row) }
		parts = append(parts, rowsOf(slices.Concat([]*column{c}, columns[:at], columns[end:]), isOwn))
	}
	return parts
}

func (im *importer) areOtherRolls(a, b *column) bool {
	if im.highestRoll(b) > 0 && namesDice(a.header.Text) && namesDice(b.header.Text) {
		return true
	}
	// A gap or an overlap between the ends is a misprint, for check to find.
	run := im.run(withoutBlanks(b.cells))
	return run != nil && run[0].From == printed.One && slices.ContainsFunc(run, isRange) &&
		lastRoll(run) == im.highestRoll(a)
}

func lastRoll(run []printed.Band) printed.Number {
	if last := run[len(run)-1]; !last.Zeros {
		return last.To
	}
	return 100 * printed.One
}

// highestRoll returns where a column's bands end, if they could be all the rolls of some dice; else 0.
func (im *importer) highestRoll(c *column) printed.Number {
	cells := withoutBlanks(c.cells)
	if len(cells) == 0 {
		return 0
	}
	roll, hasDice, _ := printed.FindRoll(c.header.Text)
	first, _ := im.oneBand(cells[0].Text)
	startsAtBottom := first.From == printed.One
	if hasDice {
		startsAtBottom = first.From <= printed.Number(roll.Low)*printed.One || first.Op != ast.Eq
	}
	if !startsAtBottom || !im.holdsFigures(cells) || !im.hasNoGap(cells) {
		return 0
	}
	run := im.run(cells)
	endsAsDie := slices.Contains([]printed.Number{6, 8, 10, 12, 20, 100}, lastRoll(run)/printed.One)
	if !hasDice && !(endsAsDie && slices.ContainsFunc(run, isRange)) {
		return 0
	}
	return lastRoll(run)
}

// byScale makes a table for each of several columns of bands that share their results, as the levels of two classes
// may. The first must leave out rows that another has, or the others could be its results.
func (im *importer) byScale(columns []*column) [][]*column {
	isScale := func(c *column) bool {
		cells := withoutBlanks(c.cells)
		if len(cells) > 0 && !printed.HasDigit(cells[0].Text) { // a name below the first rank
			cells = cells[1:]
		}
		return isFilled(c.header) && im.countsOn(cells) && slices.ContainsFunc(cells, im.isBand)
	}
	if len(withoutBlanks(columns[0].cells)) == len(columns[0].cells) {
		return nil
	}
	end := slices.IndexFunc(columns, func(c *column) bool { return !isScale(c) })
	if end < 2 {
		return nil
	}
	return im.tableForEach(columns, 0, end, "scale")
}
