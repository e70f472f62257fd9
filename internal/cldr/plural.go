package cldr

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Category is a plural form, by its name in ICU messages.
type Category string

// The categories.
const (
	Zero  Category = "zero"
	One   Category = "one"
	Two   Category = "two"
	Few   Category = "few"
	Many  Category = "many"
	Other Category = "other"
)

// Categories holds them all, in CLDR's order.
var Categories = []Category{Zero, One, Two, Few, Many, Other}

// A Plural is a language's rule. The first case that holds gives a number its category; Other is left out.
type Plural []Case

// A Case holds where all the relations of any one alternative do.
type Case struct {
	Category     Category
	Alternatives [][]Relation
}

// A Relation asks whether an operand, or its remainder, lies in any of the ranges.
type Relation struct {
	Operand Operand
	Modulus int // 0 for the operand itself
	Negated bool
	Ranges  []Range
}

// A Range is the whole numbers from Low to High, both included.
type Range struct{ Low, High int }

// An Operand is something about a number without its sign. rulec writes no
// trailing zeros and no exponent, so these four are all that a rule can ask.
type Operand string

// The operands, by CLDR's letters.
const (
	Number   Operand = "n" // itself, which lies in no range unless it is whole
	Whole    Operand = "i" // the part before the decimal mark
	Decimals Operand = "v" // how many digits follow the mark
	Fraction Operand = "f" // those digits as a whole number
)

// Decimal writes a number without its sign, as a rule judges it. A fraction such as 1/3 gets two decimals.
func Decimal(n *big.Rat) string {
	decimals, finite := n.FloatPrec()
	if !finite {
		decimals = 2
	}
	return new(big.Rat).Abs(n).FloatString(decimals)
}

// Category returns that of a number written like -1.25.
func (p Plural) Category(number string) Category {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(number, "-"), ".")
	fails := func(r Relation) bool { return r.inRanges(whole, fraction) == r.Negated }
	for _, c := range p {
		for _, relations := range c.Alternatives {
			if !slices.ContainsFunc(relations, fails) {
				return c.Category
			}
		}
	}
	return Other
}

func (r Relation) inRanges(whole, fraction string) bool {
	var n int
	switch r.Operand {
	case Number:
		if fraction != "" {
			return false
		}
		n = LastDigits(whole)
	case Whole:
		n = LastDigits(whole)
	case Decimals:
		n = len(fraction)
	case Fraction:
		n = LastDigits(fraction)
	default:
		panic(unhandled.Case(r.Operand))
	}
	if r.Modulus != 0 {
		n %= r.Modulus
	}
	return slices.ContainsFunc(r.Ranges, func(r Range) bool { return r.Low <= n && n <= r.High })
}

// LastDigits shortens a number to one that is still large and ends alike, which is all that a rule asks.
func LastDigits(digits string) int {
	digits = strings.TrimLeft(digits, "0")
	if len(digits) > 7 {
		digits = "1" + digits[len(digits)-7:]
	}
	n, _ := strconv.Atoi(digits) // 0 where there are none
	return n
}

// parsePlural reads a line of data.txt, such as `one: i = 1 and v = 0; few: n % 10 != 2..4,9 or v = 1`.
func parsePlural(text string) (p Plural) {
	for _, written := range strings.Split(text, "; ") {
		category, condition, _ := strings.Cut(written, ": ")
		c := Case{Category: Category(category)}
		for _, alternative := range strings.Split(condition, " or ") {
			var relations []Relation
			for _, relation := range strings.Split(alternative, " and ") {
				relations = append(relations, parseRelation(strings.Fields(relation)))
			}
			c.Alternatives = append(c.Alternatives, relations)
		}
		p = append(p, c)
	}
	return p
}

func parseRelation(tokens []string) Relation {
	last := len(tokens) - 1
	r := Relation{Operand: Operand(tokens[0]), Negated: tokens[last-1] == "!="}
	if tokens[1] == "%" {
		r.Modulus = LastDigits(tokens[2])
	}
	for _, written := range strings.Split(tokens[last], ",") {
		ends := strings.Split(written, "..")
		r.Ranges = append(r.Ranges, Range{LastDigits(ends[0]), LastDigits(ends[len(ends)-1])})
	}
	return r
}
