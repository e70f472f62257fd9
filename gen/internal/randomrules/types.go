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

type kind int

const (
	truthKind kind = iota
	numberKind
	enumKind
	setKind
	recordKind
	optionalKind
	textKind
)

type typ struct {
	name      string
	kind      kind
	whole     bool
	step      string // of a declared range, which is from low to high steps; else ""
	low, high int64
	members   []string
	elem      *typ
	fields    []variable
}

func steps(name string, low, high int64, step string) *typ {
	return &typ{name: name, kind: numberKind, whole: !strings.Contains(step, "."), step: step, low: low, high: high}
}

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
	suits = &typ{name: "Suits", kind: setKind, elem: suit}

	maybeMood, maybeNumber, maybeOutcome = optional(mood), optional(numberResult), optional(outcome)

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

	inputTypes = []*typ{
		truth, truth, small, small, level, halves, tenths, suit, suit, mood, suits, plain, mixed,
		steps("Dice", 3, 13, "1"), steps("Card", 1, 5, "1"), steps("-30..45 step 5", -6, 9, "5"),
		steps("-0.9..2.1 step 0.3", -3, 7, "0.3"), steps("-700..2000", -700, 2000, "1"),
		steps("-1000000000..1000000000", -1e9, 1e9, "1"), steps("0..2000000000 step 2.5", 0, 8e8, "2.5"),
		steps("-2147483000..2147483000 step 1000", -2147483, 2147483, "1000"),
		optional(small), optional(level), optional(halves), maybeMood,
		optional(truth), optional(plain), optional(mixed),
	}
	letTypes    = []*typ{truth, wholeResult, numberResult, numberResult, suit, suits, outcome, plain}
	resultTypes = []*typ{
		truth, wholeResult, wholeResult, numberResult, numberResult, small, halves, suit, mood, suits, words,
		maybeNumber, optional(wholeResult), maybeMood, maybeOutcome, outcome, outcome, report, plain, mixed,
	}
)

// inferred returns the type of a let that holds a t.
func (t *typ) inferred() *typ {
	if t.kind == numberKind && t.whole {
		return wholeResult
	}
	return t
}

// accepts reports whether any value of type u may stand where t is wanted.
func (t *typ) accepts(u *typ) bool {
	switch {
	case t.kind == numberKind && t.step == "":
		return u.kind == numberKind && (u.whole || !t.whole)
	case t.kind == optionalKind && u.kind == optionalKind:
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
