package randomrules

import (
	"fmt"
)

// housePreludes open two rule sets, of which the first uses the base and the second the first.
var housePreludes = []string{
	`ruleset house language en
use "../0"

replace const bonus = +5
replace const club = 2d4
amend enum Mood { sly }
`, `ruleset home language en
use "../1"

replace const ladder = [3, 1]
`,
}

// change adds what one more rule set says of the function that was made last.
func (m *maker) change(f *function) {
	source, isFirst := "", len(f.sources) == 1
	switch {
	case f.result == nil:
		if !isFirst && m.oneIn(3) {
			source = "\ndrop law " + f.name + "\n"
		}
	case isFirst && len(moodColumns(f.table)) > 0:
		source = m.rowsForSly(f)
	case m.oneIn(8):
		source = "\nreplace " + m.definition(f)
		for len(moodColumns(f.table)) > 0 { // it would lack the new member
			source = "\nreplace " + m.definition(f)
		}
	case f.table != nil && !m.oneIn(3):
		source = m.amendment(f)
	}
	f.sources = append(f.sources, source)
}

// moodColumns returns those in which the member that is added to the enum could fall into a gap.
func moodColumns(t *table) (indexes []int) {
	for i := 0; t != nil && i < len(t.columns); i++ {
		if of := t.columns[i].typ; of != nil && of.base() == mood {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (m *maker) rowsForSly(f *function) (source string) {
	cells, side := anyCells(len(f.table.columns)), len(f.table.side())
	for _, i := range moodColumns(f.table) {
		cells[i] = "sly"
		source += m.amend(f, cells[side:], [][]string{cells[:side]})
		cells[i] = "not sly"
	}
	return source
}

func (m *maker) amendment(f *function) string {
	t := f.table
	top := pick(m, t.top, t.top, m.newTop(t))
	if t.adds() {
		return m.amend(f, top, m.scatter(t.side(), t.computed))
	}
	rows := shuffled(m, m.cover(t.side(), t.computed))
	return m.amend(f, top, rows[:1+m.IntN(len(rows))/2])
}

func (m *maker) amend(f *function, top []string, rows [][]string) string {
	return fmt.Sprintf("\namend %s {\n%s}\n", f.name, m.lines(f.table, top, rows))
}
