package randomrules

import (
	"strings"
)

// cover returns rows of which exactly one matches.
func (m *maker) cover(columns []column, computed func() bool) [][]string {
	if len(columns) == 0 {
		return [][]string{nil}
	}
	cells := []string{"-"}
	if !m.oneIn(5) {
		cells = m.partition(columns[0].typ, computed())
	}
	var rows [][]string
	for _, cell := range cells {
		for _, rest := range m.cover(columns[1:], computed) {
			rows = append(rows, append([]string{cell}, rest...))
		}
	}
	return rows
}

func (m *maker) scatter(columns []column, computed func() bool) [][]string {
	lengths := []int{1, 2, 3, 5, 8, 12, 20, 70}
	if m.short {
		lengths = []int{1, 2, 2, 3, 3, 9}
	}
	rows := make([][]string, pick(m, lengths...))
	for i := range rows {
		for _, c := range columns {
			cell := "-"
			if !m.oneIn(4) {
				cell = pick(m, m.partition(c.typ, computed())...)
			}
			rows[i] = append(rows[i], cell)
		}
	}
	return rows
}

// A table is what the rows of a table, and those that amend it, have in common.
type table struct {
	policy  string   // as written after `table`
	columns []column // in a grid, the last is along the top
	isGrid  bool
	result  *typ
	outputs []variable
	top     []string // the cells along the top of a grid

	computed func() bool // whether the next cell reads the inputs
	value    func(*typ) string
}

func (t *table) adds() bool { return t.policy == "sum" || t.policy == "all" }

// side returns the columns of which each line has a cell.
func (t *table) side() []column {
	if t.isGrid {
		return t.columns[:len(t.columns)-1]
	}
	return t.columns
}

func (m *maker) newTable(policy string, result *typ) *table {
	t := &table{policy: policy, result: result, outputs: []variable{{"result", result}}}
	for range 1 + m.IntN(3) {
		t.columns = append(t.columns, m.column())
	}
	computedOdds, resultDepth := pick(m, 0, 0, 3, 8), pick(m, -1, -1, 0, 1, 2)
	if m.ban == noBan {
		resultDepth = pick(m, -1, 0, 0, 1, 2)
	}
	if m.short {
		t.columns, computedOdds, resultDepth = t.columns[:1], pick(m, 0, 1, 2), pick(m, 0, 0, 1)
	}
	t.computed = func() bool { return computedOdds > 0 && m.oneIn(computedOdds) }
	t.value = func(t *typ) string {
		if resultDepth < 0 || m.oneIn(2) {
			return m.constant(t)
		}
		return m.expr(t, resultDepth)
	}
	last := len(t.columns) - 1
	t.isGrid = last > 0 && t.columns[last].typ != nil && t.columns[last-1].typ != nil && m.oneIn(2)
	t.top = m.newTop(t)
	if result.kind == recordKind && !m.oneIn(3) {
		t.outputs = shuffled(m, result.fields)
	}
	return t
}

// newTop returns cells for the top of a grid, and else nil.
func (m *maker) newTop(t *table) []string {
	if !t.isGrid {
		return nil
	}
	return m.partition(t.columns[len(t.columns)-1].typ, t.computed())
}

func (m *maker) rows(t *table) [][]string {
	switch {
	case t.policy == "":
		return m.cover(t.side(), t.computed)
	case t.adds():
		return m.scatter(t.side(), t.computed)
	}
	return append(m.scatter(t.side(), t.computed), anyCells(len(t.side())))
}

func anyCells(count int) []string { return strings.Fields(strings.Repeat("- ", count)) }

// lines writes the header, and the rows with results.
func (m *maker) lines(t *table, top []string, rows [][]string) string {
	var headers, names []string
	for _, c := range t.side() {
		headers = append(headers, c.header)
	}
	outputs := t.outputs
	if t.isGrid {
		headers[len(headers)-1] += ` \ ` + t.columns[len(headers)].header
		outputs = nil
		for _, cell := range top {
			outputs = append(outputs, variable{cell, t.result})
		}
	}
	for _, output := range outputs {
		names = append(names, output.name)
	}
	text := line(headers, names) + "\n"
	for _, cells := range rows {
		var results []string
		for _, output := range outputs {
			results = append(results, m.declared(output.typ, t.value))
		}
		text += line(cells, results) + pick(m, "", "", "", " "+m.text()) + "\n"
	}
	return text
}

func line(cells, results []string) string {
	return "  | " + strings.Join(cells, " | ") + " || " + strings.Join(results, " | ") + " |"
}
