package randomrules

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A column has the header `when` where its type is nil.
type column struct {
	header string
	typ    *typ
}

func hasCells(t *typ) bool {
	return slices.Contains([]kind{truthKind, numberKind, enumKind, setKind, diceKind}, t.base().kind)
}

func (m *maker) column() column {
	if m.ban == noBan && m.oneIn(3) {
		return column{m.roll(wholeResult, 1), wholeResult}
	}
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
	defer m.banning(noRoll)()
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
		if t.elem == size && m.oneIn(2) {
			return []string{"none", "< " + one, ">= " + one}
		}
		if t.elem == suits && m.oneIn(2) {
			return []string{"has clubs", "not has clubs"}
		}
		others := "not none, " + one
		return pick(m, []string{"none", "not none"}, []string{"none", one, others}, []string{"none, " + one, others})
	case setKind, diceKind:
		if t == suits && !m.oneIn(4) {
			return m.partitionSets(computed)
		}
		other := m.leaf(t)
		return []string{"== " + other, "!= " + other}
	case enumKind:
		if t == size && !m.oneIn(3) {
			return m.partitionSizes(computed)
		}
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

func (m *maker) partitionSets(computed bool) []string {
	one, other := m.constant(suit), m.constant(suit)
	if computed {
		other = m.leaf(suit)
	}
	has := "has " + one + pick(m, "", ", "+other, " and "+other)
	return []string{has, "not " + has}
}

func (m *maker) partitionSizes(computed bool) []string {
	if computed {
		bound := m.leaf(size)
		return []string{"< " + bound, ">= " + bound}
	}
	return pick(m, []string{"< slight", "slight..large", ">= huge"}, []string{"<= slight", "> slight"})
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
