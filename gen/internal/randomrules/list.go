package randomrules

import (
	"fmt"
	"strings"
)

func (m *maker) constantList(elem *typ) string {
	switch {
	case elem == size && m.oneIn(2):
		return "growth"
	case elem.accepts(wholeResult) && m.oneIn(3):
		return "ladder"
	}
	return m.brackets(elem, m.constant)
}

// brackets writes a list out in a way that gives it its type wherever it stands.
func (m *maker) brackets(elem *typ, value func(*typ) string) string {
	items := make([]string, 1+m.IntN(3))
	for i := range items {
		items[i] = m.item(elem, value)
	}
	list := "[" + strings.Join(items, ", ") + "]"
	if elem.kind == enumKind { // those would be a set
		return fmt.Sprintf("[%s for %[1]s in %s]", m.newVariable(elem).name, list)
	}
	return list
}

// item makes an optional one with `nth`: `none` alone would have no type, and a number would not be optional.
func (m *maker) item(elem *typ, value func(*typ) string) string {
	if elem.kind == optionalKind {
		return m.nth(elem.elem, 0)
	}
	return value(elem)
}

func (m *maker) nth(elem *typ, depth int) string {
	return fmt.Sprintf("nth(%s, %s)", m.expr(listOf(elem), depth-1), pick(m, "1", "2", m.expr(small, depth-1)))
}

func (m *maker) list(elem *typ, depth int) string {
	operand := func() string { return m.expr(listOf(elem), depth-1) }
	howMany := func(most int) string {
		return pick(m, "1", "2", "3", fmt.Sprintf("clamp(%s, 0, %d)", m.expr(wholeResult, depth-1), most))
	}
	if m.rolls(elem) && m.oneIn(3) {
		return fmt.Sprintf("rolls(%s, %s)", howMany(5), m.expr(anyDice, depth-1))
	}
	switch m.IntN(9) {
	case 0:
		return m.brackets(elem, m.deep(depth-1))
	case 1:
		return fmt.Sprintf("(%s + %s)", operand(), operand())
	case 2, 3:
		if elem.kind == numberKind || elem == size {
			return fmt.Sprintf("%s(%s, %s)", pick(m, "highest", "lowest"), operand(), howMany(4))
		}
	case 4:
		for _, field := range outcome.fields {
			if field.typ == elem {
				return m.givenList(outcome, depth-1) + "." + field.name
			}
		}
	case 5:
		return fmt.Sprintf("(if %s then %s else [])", m.truth(depth-1), operand())
	}
	return "[" + m.comprehension(elem, depth) + "]"
}

func (m *maker) comprehension(elem *typ, depth int) string {
	source, from := pick(m, "1..3", "-2..bonus", "4..4", "0..5"), wholeResult
	switch m.IntN(7) {
	case 0:
		source, from = m.expr(suits, depth), suit
	case 1:
		source, from = pick(m, "Size", "slight..large"), size
	case 2, 3, 4:
		from = pick(m, elem, wholeResult, pick(m, itemTypes...))
		source = m.expr(listOf(from), depth-1)
	}
	item := m.newVariable(from)
	m.scope = append(m.scope, item)
	defer func() { m.scope = m.scope[:len(m.scope)-1] }()

	value := m.item(elem, m.deep(depth-1))
	if elem.accepts(from) && m.oneIn(2) {
		value = item.name
	}
	text := fmt.Sprintf("%s for %s in %s", value, item.name, source)
	if m.oneIn(2) {
		text += " if " + m.truth(depth-1)
	}
	return text
}

// onlyArgument returns a list in parentheses.
func (m *maker) onlyArgument(elem *typ, depth int) string {
	if m.oneIn(3) {
		return "(" + m.comprehension(elem, depth) + ")"
	}
	return "(" + m.givenList(elem, depth) + ")"
}

// givenList leans to the result of a call, for which generated code has ways of its own.
func (m *maker) givenList(elem *typ, depth int) string {
	if m.oneIn(2) {
		if call := m.call(depth, func(f *function) bool { return listOf(elem).accepts(f.result) }); call != "" {
			return call
		}
	}
	return m.expr(listOf(elem), depth-1)
}

func (m *maker) listTest(depth int) string {
	elem := pick(m, wholeResult, numberResult, suit, pick(m, itemTypes...))
	list := m.givenList(elem, depth)
	if m.oneIn(2) {
		return fmt.Sprintf("(%s in %s)", m.leaf(elem), list)
	}
	written := "[" + pick(m, "", m.leaf(elem), m.leaf(elem)+", "+m.leaf(elem)) + "]"
	return fmt.Sprintf("(%s %s %s)", list, pick(m, "==", "!="), pick(m, written, m.givenList(elem, depth)))
}
