package randomrules

import "fmt"

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

func (m *maker) truth(depth int) string {
	if m.ban == noBan && m.oneIn(5) {
		return fmt.Sprintf("(%s %s %s)", m.leaf(truth), pick(m, "and", "or"), m.toss(truth))
	}
	if depth <= 0 {
		if p, ok := m.path(truth.accepts); ok && m.oneIn(2) {
			return p.name
		}
		return fmt.Sprintf("(%s %s %s)", m.leaf(numberResult), pick(m, comparisons...), m.constant(numberResult))
	}
	switch m.IntN(13) {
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
		return m.listTest(depth)
	case 7:
		return pick(m, "any", "all") + m.onlyArgument(truth, depth)
	case 8:
		return m.rangeTest(pick(m, wholeResult, numberResult, size), depth)
	case 9:
		t := pick(m, size, size, anyDice)
		op := pick(m, comparisons...)
		if t == anyDice {
			op = pick(m, "==", "!=")
		}
		return fmt.Sprintf("(%s %s %s)", m.expr(t, depth-1), op, m.expr(t, depth-1))
	}
	left := m.expr(numberResult, depth-1)
	return fmt.Sprintf("(%s %s %s)", left, pick(m, comparisons...), m.expr(numberResult, depth-1))
}

func (m *maker) rangeTest(t *typ, depth int) string {
	ends := pick(m, "2..9", "-3..bonus", "0.5..4")
	if t == size {
		ends = pick(m, "tiny..large", "slight..huge", "large..large")
	}
	if p, ok := m.path(t.accepts); ok && m.oneIn(2) {
		ends = pick(m, p.name+".."+m.leaf(t), m.expr(t, depth-1)+".."+p.name)
	}
	return fmt.Sprintf("(%s %s %s)", m.expr(t, depth-1), pick(m, "in", "in", "not in"), ends)
}

func (m *maker) number(t *typ, depth int) string {
	switch {
	case m.rolls(t) && m.oneIn(3):
		return m.roll(t, depth)
	case t.some != nil:
		return m.leaf(t)
	case t.step != "":
		return fmt.Sprintf("(clamp(%s, %d, %d) * %s)", m.expr(wholeResult, depth-1), t.low, t.high, t.step)
	}
	operand := func() string { return m.expr(t, depth-1) }
	rounding := pick(m, "floor", "ceil", "round")
	switch m.IntN(19) {
	case 0:
		return "(-(" + operand() + "))"
	case 1:
		return "abs(" + operand() + ")"
	case 2:
		return m.extreme(t, depth)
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
		return "count(" + m.expr(suits, depth) + ")"
	case 8:
		return "sum" + m.onlyArgument(t, depth)
	case 9:
		if !t.whole {
			return fmt.Sprintf("(%s / %s)", operand(), pick(m, "2", "3", "-7", "0.4"))
		}
	case 10:
		return "count" + m.onlyArgument(pick(m, itemTypes...), depth)
	case 11:
		return fmt.Sprintf("mod(%s, %s)", operand(), pick(m, "2", "6", "-3", "(abs("+m.leaf(t)+") + 1)", m.divisor(t)))
	case 12:
		return "rank(" + m.expr(size, depth-1) + ")"
	case 13, 14:
		return m.partOfDice(depth)
	}
	return fmt.Sprintf("(%s %s %s)", operand(), pick(m, "+", "+", "-", "-", "*"), operand())
}

// divisor returns one that is never 0, and may have either sign.
func (m *maker) divisor(t *typ) string {
	sizes := []string{"4", "-7", "1"}
	if !t.whole {
		sizes = append(sizes, "1.5", "-0.4")
	}
	return fmt.Sprintf("(if %s then %s else %s)", m.leaf(truth), pick(m, sizes...), pick(m, sizes...))
}

// extreme returns the least or greatest of some numbers or sizes.
func (m *maker) extreme(t *typ, depth int) string {
	function := pick(m, "min", "max")
	if m.oneIn(2) {
		third := pick(m, "", ", "+m.leaf(t))
		return fmt.Sprintf("%s(%s, %s%s)", function, m.expr(t, depth-1), m.expr(t, depth-1), third)
	}
	if p, ok := m.path(listOf(t).accepts); ok {
		return fmt.Sprintf("(if count(%s) > 0 then %s(%[1]s) else %[3]s)", p.name, function, m.leaf(t))
	}
	return fmt.Sprintf("%s(%s + [%s])", function, m.expr(listOf(t), depth-1), m.leaf(t))
}
