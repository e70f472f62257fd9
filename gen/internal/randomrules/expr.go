package randomrules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// paths returns the names in scope, and the fields inside them.
func (m *maker) paths() []variable {
	paths := append([]variable(nil), m.scope...)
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
	default:
		panic(unhandled.Case(t.kind))
	}
}

func (m *maker) constantNumber(t *typ) string {
	switch {
	case t.step != "":
		return t.at(t.low + m.Int64N(t.high-t.low+1))
	case t.whole || m.oneIn(2):
		return pick(m, "bonus", strconv.Itoa(m.IntN(20)-7), strconv.Itoa(m.IntN(5)))
	}
	return pick(m, "0.5", "-1.5", "2.25", "0.1", "third")
}

func (m *maker) record(t *typ, value func(*typ) string) string {
	var fields []string
	for _, field := range t.fields {
		if field.typ.kind != optionalKind && field.typ.kind != setKind || !m.oneIn(4) {
			fields = append(fields, field.name+": "+value(field.typ))
		}
	}
	return t.name + "{" + strings.Join(fields, ", ") + "}"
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
		return m.record(t, func(field *typ) string { return m.expr(field, depth-1) })
	case optionalKind:
		return pick(m, m.leaf(t), m.expr(t.elem, depth))
	case setKind:
		if m.oneIn(3) {
			return fmt.Sprintf("[%s, %s]", m.expr(t.elem, depth-1), m.constant(t.elem))
		}
		return fmt.Sprintf("(%s %s %s)", m.expr(t, depth-1), pick(m, "+", "-", "*"), m.expr(t, depth-1))
	case enumKind, textKind:
		return m.leaf(t)
	default:
		panic(unhandled.Case(t.kind))
	}
}

// anyType sometimes returns an expression of a kind that every type has.
func (m *maker) anyType(t *typ, depth int) string {
	holdsT := func(u *typ) bool { return u.kind == optionalKind && (t.accepts(u.elem) || t.accepts(u)) }
	switch m.IntN(12) {
	case 0, 1:
		return fmt.Sprintf("(if %s then %s else %s)", m.truth(depth-1), m.expr(t, depth-1), m.expr(t, depth-1))
	case 2, 3:
		return m.call(depth, func(f *function) bool { return !f.isList && t.accepts(f.result) })
	case 4:
		for _, field := range outcome.fields {
			if t.accepts(field.typ) {
				call := m.call(depth, func(f *function) bool { return !f.isList && f.result == outcome })
				return withSuffix(call, "", "."+field.name)
			}
		}
	case 5:
		if p, ok := m.path(holdsT); ok {
			return fmt.Sprintf("(%s ?? %s)", p.name, m.expr(t, depth-1))
		}
		call := m.call(depth, func(f *function) bool { return !f.isList && holdsT(f.result) })
		return withSuffix(call, "(", " ?? "+m.leaf(t)+")")
	case 6:
		if p, ok := m.path(func(u *typ) bool { return u.kind == optionalKind }); ok {
			otherwise := m.expr(t, depth-1)
			m.scope = append(m.scope, variable{p.name, p.typ.elem})
			defer func() { m.scope = m.scope[:len(m.scope)-1] }()
			return fmt.Sprintf("(if %s == none then %s else %s)", p.name, otherwise, m.expr(t, depth-1))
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

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

func (m *maker) truth(depth int) string {
	if depth <= 0 {
		if p, ok := m.path(truth.accepts); ok && m.oneIn(2) {
			return p.name
		}
		return fmt.Sprintf("(%s %s %s)", m.leaf(numberResult), pick(m, comparisons...), m.constant(numberResult))
	}
	switch m.IntN(9) {
	case 0:
		return "(not " + m.expr(truth, depth-1) + ")"
	case 1, 2:
		return fmt.Sprintf("(%s %s %s)", m.truth(depth-1), pick(m, "and", "or"), m.expr(truth, depth-1))
	case 3:
		return fmt.Sprintf("(%s %s %s)", m.expr(suit, depth-1), pick(m, "in", "not in"), m.expr(suits, depth-1))
	case 4, 5:
		if p, ok := m.path(func(t *typ) bool { return t.kind != numberKind }); ok {
			return fmt.Sprintf("(%s %s %s)", p.name, pick(m, "==", "!="), m.expr(p.typ, depth-1))
		}
	case 6:
		if list, elem := m.list(depth, pick(m, wholeResult, numberResult, suit)); list != "" {
			if m.oneIn(2) {
				return fmt.Sprintf("(%s in %s)", m.leaf(elem), list)
			}
			op, items := pick(m, "==", "!="), pick(m, "", m.leaf(elem), m.leaf(elem)+", "+m.leaf(elem))
			return fmt.Sprintf("(%s %s [%s])", list, op, items)
		}
	}
	left := m.expr(numberResult, depth-1)
	return fmt.Sprintf("(%s %s %s)", left, pick(m, comparisons...), m.expr(numberResult, depth-1))
}

// list returns what an `all` table gives, or a field of that, or "".
func (m *maker) list(depth int, elem *typ) (string, *typ) {
	for _, field := range outcome.fields {
		if field.typ == elem && m.oneIn(2) {
			call := m.call(depth, func(f *function) bool { return f.isList && f.result == outcome })
			return withSuffix(call, "", "."+field.name), elem
		}
	}
	return m.call(depth, func(f *function) bool { return f.isList && elem.accepts(f.result) }), elem
}

func (m *maker) number(t *typ, depth int) string {
	if t.step != "" {
		return fmt.Sprintf("(clamp(%s, %d, %d) * %s)", m.expr(wholeResult, depth-1), t.low, t.high, t.step)
	}
	operand := func() string { return m.expr(t, depth-1) }
	rounding := pick(m, "floor", "ceil", "round")
	switch m.IntN(13) {
	case 0:
		return "(-(" + operand() + "))"
	case 1:
		return "abs(" + operand() + ")"
	case 2:
		return fmt.Sprintf("%s(%s, %s%s)", pick(m, "min", "max"), operand(), operand(), pick(m, "", ", "+m.leaf(t)))
	case 3:
		return fmt.Sprintf("clamp(%s, %s, %s)", operand(), pick(m, "-3", "0"), pick(m, "4", "(abs("+m.leaf(t)+") + 1)"))
	case 4, 5:
		dividend := m.expr(numberResult, depth-1)
		return fmt.Sprintf("%s(%s / %s)", rounding, dividend, pick(m, "2", "3", "4", "-2", "1.5", "1"))
	case 6:
		divisor := m.leaf(numberResult)
		if m.oneIn(2) {
			return fmt.Sprintf("%s(%s / (abs(%s) + 1))", rounding, m.expr(numberResult, depth-1), divisor)
		}
		if p, ok := m.path(numberResult.accepts); ok {
			dividend := m.expr(numberResult, depth-1)
			return fmt.Sprintf("(if %s == 0 then 0 else %s(%s / %[1]s))", p.name, rounding, dividend)
		}
	case 7:
		return "count(" + m.expr(suits, depth-1) + ")"
	case 8:
		if list, _ := m.list(depth, t); list != "" {
			return pick(m, "sum(", "count(") + list + ")"
		}
	case 9:
		if !t.whole {
			return fmt.Sprintf("(%s / %s)", operand(), pick(m, "2", "3", "-7", "0.4"))
		}
	}
	return fmt.Sprintf("(%s %s %s)", operand(), pick(m, "+", "+", "-", "-", "*"), operand())
}
