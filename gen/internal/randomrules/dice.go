package randomrules

import "fmt"

// A ban says how far an expression must keep from dice.
type ban int

const (
	noBan ban = iota
	noRoll
	noRolledValue // it reads no `let` that may come from a roll either
)

// banning tightens the ban until leave is called.
func (m *maker) banning(b ban) (leave func()) {
	before := m.ban
	m.ban = max(before, b)
	return func() { m.ban = before }
}

// rolls reports whether a roll can stand here for a t.
func (m *maker) rolls(t *typ) bool {
	return m.ban == noBan && t.kind == numberKind && (t.step == "" || t.dice != "")
}

func (m *maker) roll(t *typ, depth int) string {
	if t.dice != "" {
		return "roll(" + t.dice + ")"
	}
	return "roll(" + m.expr(anyDice, depth-1) + ")"
}

// toss lets a die choose between two constants, so that a value of any type can come from a roll.
func (m *maker) toss(t *typ) string {
	return fmt.Sprintf("(if roll(1d%d) == 1 then %s else %s)", 2+m.IntN(3), m.constant(t), m.constant(t))
}

// constantDice returns dice whose totals fit inputDice.
func (m *maker) constantDice() string {
	if !m.oneIn(3) {
		return pick(m, "1d2", "1d4", "1d6", "d6", "2d6", "(2d6+1)", "(1d8-2)", "club", "fist")
	}
	return pick(m, "d20", "(1d8+2d6)", "(1d6-1d4)", "4d6kh3", "4k6kh3", "2d20kl1", "3W4", "4dF", "d66", "1d66",
		"1d6!", "2d2!", "Ability", "Omen", "Wild", "dice(0, 6)")
}

func (m *maker) dice(t *typ, depth int) string {
	whole := func(low, high int) string {
		return fmt.Sprintf("clamp(%s, %d, %d)", m.expr(wholeResult, depth-1), low, high)
	}
	switch {
	case m.oneIn(3):
		return fmt.Sprintf("dice(%s, %s)", whole(0, 4), pick(m, "6", "10", whole(1, 8)))
	case t == inputDice:
		return fmt.Sprintf("(%s + %s)", m.constantDice(), whole(-5, 5))
	case m.oneIn(10):
		return fmt.Sprintf("(nth(ladder, %s) ?? %s)", m.constant(small), m.leaf(t))
	case m.oneIn(8):
		return "(-" + m.expr(t, depth-1) + ")"
	}
	operands := shuffled(m, []string{m.expr(t, depth-1), pick(m, m.expr(t, depth-1), m.leaf(t), whole(-9, 9))})
	return fmt.Sprintf("(%s %s %s)", operands[0], pick(m, "+", "+", "-"), operands[1])
}

// partOfDice asks fixed dice only for their modifier, as some have no count or sides.
func (m *maker) partOfDice(depth int) string {
	dice := ""
	if p, ok := m.path(anyDice.accepts); ok {
		dice = pick(m, p.name, fmt.Sprintf("(%s + %s)", p.name, m.leaf(anyDice)))
	} else if p, ok := m.path(wholeResult.accepts); ok {
		dice = fmt.Sprintf("(dice(clamp(%s, 0, 3), 6) + %s)", p.name, pick(m, "1", "1d6", "1d4"))
	}
	if dice != "" && !m.oneIn(3) {
		return fmt.Sprintf("(%s.%s ?? %s)", dice, pick(m, "count", "sides"), m.leaf(wholeResult))
	}
	return "(" + m.expr(anyDice, depth-1) + ").modifier"
}

// declared returns a value for a place whose type is written down, where a whole number serves as dice.
func (m *maker) declared(t *typ, value func(*typ) string) string {
	if t.base().kind == diceKind && m.oneIn(6) {
		return value(small)
	}
	return value(t)
}
