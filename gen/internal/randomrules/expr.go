package randomrules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// paths returns the names in scope, and the fields inside them.
func (m *maker) paths() []variable {
	paths := slices.Clone(m.scope)
	if m.ban == noRolledValue {
		paths = slices.DeleteFunc(paths, func(v variable) bool { return slices.Contains(m.rolled, v.name) })
	}
	for i := 0; i < len(paths); i++ {
		for _, field := range paths[i].typ.fields {
			paths = append(paths, variable{paths[i].name + "." + field.name, field.typ})
		}
	}
	return paths
}

func (m *maker) path(suits func(*typ) bool) (variable, bool) {
	var found []variable
	for _, p := range m.paths() {
		if suits(p.typ) {
			found = append(found, p)
		}
	}
	if len(found) == 0 {
		return variable{}, false
	}
	return pick(m, found...), true
}

// leaf returns a name where there is one, and sometimes a constant all the same.
func (m *maker) leaf(t *typ) string {
	if m.short && m.oneIn(5) {
		if call := m.call(1, func(f *function) bool { return f.table != nil && f.result == t }); call != "" {
			return call
		}
	}
	if m.rolls(t) && m.oneIn(3) {
		return m.roll(t, 0)
	}
	if t.kind == listKind && m.rolls(t.elem) && m.oneIn(2) {
		return fmt.Sprintf("rolls(%d, %s)", m.IntN(4), m.leaf(anyDice))
	}
	if m.ban == noBan && t.kind != textKind && t.kind != optionalKind && m.oneIn(5) {
		return m.toss(t)
	}
	if p, ok := m.path(t.accepts); ok && !m.oneIn(5) {
		return p.name
	}
	return m.constant(t)
}

func (m *maker) constant(t *typ) string {
	switch t.kind {
	case truthKind:
		return pick(m, "true", "false")
	case enumKind:
		return pick(m, t.members...)
	case setKind:
		return pick(m, "dark", "[hearts]", "[moons, clubs, stars]", "[clubs, hearts, spades, stars, moons]")
	case textKind:
		return pick(m, "motto", m.text())
	case optionalKind:
		return pick(m, "none", m.constant(t.elem), m.constant(t.elem))
	case recordKind:
		if t == outcome && m.oneIn(4) {
			return "usual"
		}
		return m.record(t, m.constant)
	case numberKind:
		return m.constantNumber(t)
	case diceKind:
		return m.constantDice()
	case listKind:
		return m.constantList(t.elem)
	default:
		panic(unhandled.Case(t.kind))
	}
}

func (m *maker) constantNumber(t *typ) string {
	switch {
	case t.some != nil:
		return pick(m, t.some...)
	case t.step != "":
		return t.at(t.low + m.Int64N(t.high-t.low+1))
	case t.whole || m.oneIn(2):
		return pick(m, "bonus", "secret", strconv.Itoa(m.IntN(20)-7), strconv.Itoa(m.IntN(5)))
	}
	return pick(m, "0.5", "-1.5", "2.25", "0.1", "third")
}

func (m *maker) record(t *typ, value func(*typ) string) string {
	var fields []string
	for _, field := range t.fields {
		if field.typ.kind != optionalKind && field.typ.kind != setKind || !m.oneIn(4) {
			fields = append(fields, field.name+": "+m.declared(field.typ, value))
		}
	}
	return t.name + "{" + strings.Join(shuffled(m, fields), ", ") + "}"
}

func (m *maker) with(t *typ, depth int) string {
	var fields []string
	for _, field := range shuffled(m, t.fields)[:1+m.IntN(3)] {
		fields = append(fields, field.name+": "+m.declared(field.typ, m.deep(depth-1)))
	}
	return fmt.Sprintf("(%s with {%s})", m.expr(t, depth-1), strings.Join(fields, ", "))
}

// varyingSet returns suits that the checker seldom folds.
func (m *maker) varyingSet() string {
	return fmt.Sprintf("(if %s then %s else %s)", m.truth(0), m.leaf(suits), m.leaf(suits))
}

// deep returns expr for one depth.
func (m *maker) deep(depth int) func(*typ) string {
	return func(t *typ) string { return m.expr(t, depth) }
}

// expr returns an expression that fits t, in parentheses unless it needs none.
func (m *maker) expr(t *typ, depth int) string {
	if depth <= 0 || m.oneIn(6) {
		return m.leaf(t)
	}
	if e := m.anyType(t, depth); e != "" {
		return e
	}
	switch t.kind {
	case truthKind:
		return m.truth(depth)
	case numberKind:
		return m.number(t, depth)
	case recordKind:
		if m.oneIn(2) {
			return m.with(t, depth)
		}
		return m.record(t, m.deep(depth-1))
	case optionalKind:
		if slices.Contains(itemTypes, t.elem) && m.oneIn(3) {
			return m.nth(t.elem, depth)
		}
		return pick(m, m.leaf(t), m.expr(t.elem, depth))
	case diceKind:
		return m.dice(t, depth)
	case listKind:
		return m.list(t.elem, depth)
	case setKind:
		if m.oneIn(4) {
			return "members(" + m.expr(listOf(pick(m, t.elem, t)), depth-1) + ")"
		}
		if m.oneIn(3) {
			return fmt.Sprintf("[%s, %s]", m.expr(t.elem, depth-1), m.constant(t.elem))
		}
		operands := shuffled(m, []string{m.expr(t, depth-1), pick(m, m.expr(t, depth-1), m.varyingSet())})
		return fmt.Sprintf("(%s %s %s)", operands[0], pick(m, "+", "-", "*"), operands[1])
	case enumKind:
		if t == size {
			return m.extreme(t, depth)
		}
		return m.leaf(t)
	case textKind:
		return m.leaf(t)
	default:
		panic(unhandled.Case(t.kind))
	}
}

// anyType sometimes returns an expression of a kind that every type has.
func (m *maker) anyType(t *typ, depth int) string {
	holdsT := func(u *typ) bool { return u.kind == optionalKind && (t.accepts(u.elem) || t.accepts(u)) }
	switch m.IntN(13) {
	case 0, 1:
		return fmt.Sprintf("(if %s then %s else %s)", m.truth(depth-1), m.expr(t, depth-1), m.expr(t, depth-1))
	case 2, 3:
		return m.call(depth, func(f *function) bool { return t.accepts(f.result) })
	case 4:
		record := pick(m, outcome, blow)
		for _, field := range record.fields {
			if t.accepts(field.typ) {
				call := m.call(depth, func(f *function) bool { return f.result == record })
				return withSuffix(call, "", "."+field.name)
			}
		}
	case 5:
		if p, ok := m.path(holdsT); ok {
			return fmt.Sprintf("(%s ?? %s)", p.name, m.expr(t, depth-1))
		}
		call := m.call(depth, func(f *function) bool { return holdsT(f.result) })
		return withSuffix(call, "(", " ?? "+m.leaf(t)+")")
	case 6:
		if p, ok := m.path(func(u *typ) bool { return u.kind == optionalKind }); ok {
			otherwise := m.expr(t, depth-1)
			m.scope = append(m.scope, variable{p.name, p.typ.elem})
			defer func() { m.scope = m.scope[:len(m.scope)-1] }()
			return fmt.Sprintf("(if %s == none then %s else %s)", p.name, otherwise, m.expr(t, depth-1))
		}
	case 7:
		if t.kind != optionalKind && slices.Contains(itemTypes, t) {
			return fmt.Sprintf("(%s ?? %s)", m.nth(t, depth), m.leaf(t))
		}
	}
	return ""
}

func withSuffix(call, prefix, suffix string) string {
	if call == "" {
		return ""
	}
	return prefix + call + suffix
}
