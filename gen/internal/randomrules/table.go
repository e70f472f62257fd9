package randomrules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A column has the header `when` where its type is nil.
type column struct {
	header string
	typ    *typ
}

func hasCells(t *typ) bool {
	if t.kind == optionalKind {
		t = t.elem
	}
	return t.kind == truthKind || t.kind == numberKind || t.kind == enumKind || t.kind == setKind
}

func (m *maker) column() column {
	if p, ok := m.path(hasCells); ok && !m.oneIn(5) {
		return column{p.name, p.typ}
	}
	if t := pick(m, truth, wholeResult, numberResult, nil, nil); t != nil {
		return column{m.expr(t, 2), t}
	}
	return column{header: "when"}
}

// partition returns cells of which exactly one matches. They hold only constants unless computed is set.
func (m *maker) partition(t *typ, computed bool) []string {
	if t == nil {
		holds := m.expr(truth, 2)
		if p, ok := m.path(func(t *typ) bool { return t == suit || t == maybeMood }); ok && m.oneIn(2) {
			holds = fmt.Sprintf("(%s %s %s)", p.name, pick(m, "==", "!="), m.constant(p.typ))
		}
		return []string{holds, "(not " + holds + ")"}
	}
	switch t.kind {
	case truthKind:
		return []string{"true", "false"}
	case optionalKind:
		if t.elem.kind == truthKind {
			return []string{"none", "true", "false"}
		}
		one := m.constant(t.elem)
		others := "not none, " + one
		return pick(m, []string{"none", "not none"}, []string{"none", one, others}, []string{"none, " + one, others})
	case setKind:
		other := m.leaf(t)
		return []string{"== " + other, "!= " + other}
	case enumKind:
		if m.oneIn(2) {
			return t.members
		}
		some := pick(m, t.members[0]+", "+t.members[2], m.constant(t))
		if computed {
			some = m.leaf(t)
		}
		if t == suit && m.oneIn(3) {
			some = pick(m, "dark", m.leaf(suits))
		}
		return []string{some, "not " + some}
	case numberKind:
		return m.partitionNumbers(t, computed)
	default:
		panic(unhandled.Case(t.kind))
	}
}

func (m *maker) partitionNumbers(t *typ, computed bool) []string {
	if computed {
		bound := m.expr(numberResult, 1+m.IntN(2))
		return pick(m, []string{"< " + bound, ">= " + bound}, []string{"< " + bound, "== " + bound, "> " + bound})
	}
	return m.bands(t)
}

func (m *maker) bands(t *typ) []string {
	if t.step == "" {
		t = halves
	}
	var cuts []int64
	for range 1 + m.IntN(6) {
		cuts = append(cuts, t.low+m.Int64N(t.high-t.low))
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	if len(cuts) == 3 && m.oneIn(2) {
		some := fmt.Sprintf("%s, %s..%s", t.at(cuts[0]), t.at(cuts[1]), t.at(cuts[2]))
		return []string{some, "not " + some}
	}
	cells := []string{"<= " + t.at(cuts[0])}
	for i, cut := range cuts[1:] {
		cells = append(cells, fmt.Sprintf("> %s and <= %s", t.at(cuts[i]), t.at(cut)))
	}
	return append(cells, "> "+t.at(cuts[len(cuts)-1]))
}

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
	rows := make([][]string, pick(m, 1, 2, 3, 5, 8, 12, 20, 70))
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

func (m *maker) table(head string, result *typ) string {
	var columns []column
	for range 1 + m.IntN(3) {
		columns = append(columns, m.column())
	}
	computedOdds, resultDepth := pick(m, 0, 0, 3, 8), pick(m, -1, -1, 0, 1, 2)
	computed := func() bool { return computedOdds > 0 && m.oneIn(computedOdds) }
	value := func(t *typ) string {
		if resultDepth < 0 || m.oneIn(2) {
			return m.constant(t)
		}
		return m.expr(t, resultDepth)
	}

	top, outputs := columns[len(columns)-1], []variable{{"result", result}}
	isGrid := len(columns) > 1 && top.typ != nil && columns[len(columns)-2].typ != nil && m.oneIn(3)
	switch {
	case isGrid:
		columns, outputs = columns[:len(columns)-1], nil
		for _, cell := range m.partition(top.typ, computed()) {
			outputs = append(outputs, variable{cell, result})
		}
	case result.kind == recordKind && !m.oneIn(3):
		outputs = result.fields
	}

	var rows [][]string
	if head == "table" {
		rows = m.cover(columns, computed)
	} else {
		rows = m.scatter(columns, computed)
	}
	if head != "table" && head != "table sum" && head != "table all" {
		rows = append(rows, strings.Fields(strings.Repeat("- ", len(columns))))
	}

	var headers, names []string
	for _, c := range columns {
		headers = append(headers, c.header)
	}
	if isGrid {
		headers[len(headers)-1] += ` \ ` + top.header
	}
	for _, output := range outputs {
		names = append(names, output.name)
	}
	text := line(headers, names) + "\n"
	for _, cells := range rows {
		var results []string
		for _, output := range outputs {
			results = append(results, value(output.typ))
		}
		text += line(cells, results) + pick(m, "", "", "", " "+m.text()) + "\n"
	}
	return text
}

func line(cells, results []string) string {
	return "  | " + strings.Join(cells, " | ") + " || " + strings.Join(results, " | ") + " |"
}
