package randomrules

import (
	"math/big"
	"strings"
)

const prelude = `ruleset random language en

type Dice = 2d6+1
type Card = deck(1: 2, 2: 3, 5: 1)

enum Suit { clubs, hearts, spades, stars, moons }
enum Mood { calm, wary, wild }

const bonus = +3
private const secret = 4
const third = 1 / 3
const dark: set of Suit = [clubs, spades]
const motto = "Go on"

record Plain { suit: Suit, level: -5..9, flag: bool }
record Mixed { size: -4..6 step 0.5, plain: Plain, mood: Mood?, suits: set of Suit, depth: Tenths? }
record Outcome { amount: number, whole: int, maybe: number?, suit: Suit }
record Report { outcome: Outcome, note: text, extra: Outcome?, suits: set of Suit, fine: bool }
type Tenths = 1..30 step 0.1
type Suits = set of Suit
type Level = 2..12

const usual = Outcome{amount: 2.5, whole: -1, maybe: third, suit: stars}
`

// gamePrelude adds dice and lists, which the large tables do without.
const gamePrelude = prelude + `
type Ability = 4d6kh3
type Omen = d66
type Wild = 1d4!
type Perhaps = number?

enum Size ordered { tiny, slight, large, huge }

const club = 1d6 + 1
const ladder = [1, 2, 4, 8]
const growth: list of Size = [huge, tiny, huge]
private const fist: dice = 1d3

record Weapon { damage: dice in -20..90, size: Size, spare: dice in -20..90?, omen: Omen? }
record Blow { damage: dice, total: int, more: dice?, size: Size }
`

type kind int

const (
	truthKind kind = iota
	numberKind
	enumKind
	setKind
	recordKind
	optionalKind
	textKind
	diceKind
	listKind
)

type typ struct {
	name      string
	kind      kind
	whole     bool
	step      string // of a declared range, which is from low to high steps; else ""
	low, high int64
	dice      string   // whose totals the range is; else ""
	some      []string // of its values, where it has none between others
	members   []string
	elem      *typ
	fields    []variable
}

func steps(name string, low, high int64, step string) *typ {
	return &typ{name: name, kind: numberKind, whole: !strings.Contains(step, "."), step: step, low: low, high: high}
}

func totals(name, dice string, low, high int64, some ...string) *typ {
	t := steps(name, low, high, "1")
	t.dice, t.some = dice, some
	return t
}

func listOf(elem *typ) *typ { return &typ{name: "list of " + elem.name, kind: listKind, elem: elem} }

func optional(elem *typ) *typ { return &typ{name: elem.name + "?", kind: optionalKind, elem: elem} }

var (
	truth        = &typ{name: "bool", kind: truthKind}
	words        = &typ{name: "text", kind: textKind}
	wholeResult  = &typ{name: "int", kind: numberKind, whole: true}
	numberResult = &typ{name: "number", kind: numberKind}

	small  = steps("-5..9", -5, 9, "1")
	level  = steps("Level", 2, 12, "1")
	halves = steps("-4..6 step 0.5", -8, 12, "0.5")
	tenths = steps("Tenths", 10, 300, "0.1")

	suit  = &typ{name: "Suit", kind: enumKind, members: []string{"clubs", "hearts", "spades", "stars", "moons"}}
	mood  = &typ{name: "Mood", kind: enumKind, members: []string{"calm", "wary", "wild"}}
	size  = &typ{name: "Size", kind: enumKind, members: []string{"tiny", "slight", "large", "huge"}}
	suits = &typ{name: "Suits", kind: setKind, elem: suit}

	anyDice   = &typ{name: "dice", kind: diceKind}
	inputDice = &typ{name: "dice in -20..90", kind: diceKind}
	omen      = totals("Omen", "Omen", 11, 66, "11", "26", "31", "66")

	maybeMood, maybeOutcome = optional(mood), optional(outcome)
	maybeNumber             = &typ{name: "Perhaps", kind: optionalKind, elem: numberResult}

	plain = &typ{name: "Plain", kind: recordKind, fields: []variable{{"suit", suit}, {"level", small}, {"flag", truth}}}
	mixed = &typ{name: "Mixed", kind: recordKind, fields: []variable{
		{"size", halves}, {"plain", plain}, {"mood", maybeMood}, {"suits", suits}, {"depth", optional(tenths)},
	}}
	outcome = &typ{name: "Outcome", kind: recordKind, fields: []variable{
		{"amount", numberResult}, {"whole", wholeResult}, {"maybe", maybeNumber}, {"suit", suit},
	}}
	report = &typ{name: "Report", kind: recordKind, fields: []variable{
		{"outcome", outcome}, {"note", words}, {"extra", maybeOutcome}, {"suits", suits}, {"fine", truth},
	}}
	weapon = &typ{name: "Weapon", kind: recordKind, fields: []variable{
		{"damage", inputDice}, {"size", size}, {"spare", optional(inputDice)}, {"omen", optional(omen)},
	}}
	blow = &typ{name: "Blow", kind: recordKind, fields: []variable{
		{"damage", anyDice}, {"total", wholeResult}, {"more", optional(anyDice)}, {"size", size},
	}}

	inputTypes = []*typ{
		truth, truth, small, small, level, halves, tenths, suit, suit, mood, suits, plain, mixed,
		totals("Dice", "Dice", 3, 13), steps("Card", 1, 5, "1"), steps("-30..45 step 5", -6, 9, "5"),
		steps("-0.9..2.1 step 0.3", -3, 7, "0.3"), steps("-700..2000", -700, 2000, "1"),
		steps("-1000000000..1000000000", -1e9, 1e9, "1"), steps("0..2000000000 step 2.5", 0, 8e8, "2.5"),
		steps("-2147483000..2147483000 step 1000", -2147483, 2147483, "1000"),
		optional(small), optional(level), optional(halves), maybeMood,
		optional(truth), optional(plain), optional(mixed),
		size, size, suits, optional(size), optional(suits), inputDice, inputDice, weapon, optional(inputDice),
		omen, totals("Ability", "Ability", 3, 18), totals("d20", "d20", 1, 20), totals("4dF", "4dF", -4, 4),
		totals("1d8+2d6", "1d8+2d6", 3, 20), totals("1d6-1d4", "1d6-1d4", -3, 5),
		totals("2d20kl1", "2d20kl1", 1, 20),
		totals("1d4!", "Wild", 1, 40, "1", "3", "5", "40"),
	}
	itemTypes = []*typ{
		wholeResult, wholeResult, wholeResult, numberResult, truth, suit, size,
		suits, outcome, plain, anyDice, maybeNumber,
	}
	letTypes = []*typ{
		truth, wholeResult, wholeResult, numberResult, numberResult, suit, suits, outcome, plain, size, anyDice, blow,
		listOf(wholeResult), listOf(wholeResult), listOf(numberResult), listOf(size), listOf(outcome),
	}
	resultTypes = []*typ{
		truth, wholeResult, wholeResult, numberResult, numberResult, small, halves, suit, mood, suits, words,
		maybeNumber, optional(wholeResult), maybeMood, maybeOutcome, outcome, outcome, report, plain, mixed,
		wholeResult, wholeResult, size, anyDice, anyDice, inputDice, optional(anyDice), blow, weapon,
	}
)

// base returns T of `T?`, and any other type as it is.
func (t *typ) base() *typ {
	if t.kind == optionalKind {
		return t.elem
	}
	return t
}

// accepts reports whether any value of type u may stand where t is wanted.
func (t *typ) accepts(u *typ) bool {
	switch {
	case t.kind == numberKind && t.step == "":
		return u.kind == numberKind && (u.whole || !t.whole)
	case t == anyDice:
		return u.kind == diceKind
	case t.kind == u.kind && (t.kind == optionalKind || t.kind == listKind):
		return t.elem.accepts(u.elem)
	}
	return t == u
}

// at writes so many steps of a declared range.
func (t *typ) at(n int64) string {
	step, _ := new(big.Rat).SetString(t.step)
	if step.Mul(step, big.NewRat(n, 1)); step.IsInt() {
		return step.RatString()
	}
	return step.FloatString(1)
}
