package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// The limits on dice.
const (
	MaxDice       = 100  // in a term that is written, built or given as input
	MaxSides      = 1000 // of a die
	MaxExplosions = 9    // further rolls of one exploding die
	MaxInputTerms = 4    // in dice that come from outside the rules
	MaxDiceTerms  = 12   // in any dice; the checker shows that no sum has more
)

// A DiceType is `dice`: dice not yet rolled, all of whose totals lie from Min to Max. They fit 32 bits.
type DiceType struct {
	Min, Max int64
	Bounded  bool // declared `dice in Min..Max`, and so fit to be an input; else the ends are inferred
}

func (*DiceType) typ() {}

// String returns `dice`, or `dice in 0..60`.
func (t *DiceType) String() string {
	if t.Bounded {
		return fmt.Sprintf("dice in %d..%d", t.Min, t.Max)
	}
	return "dice"
}

// A DiceValue is a sum of dice and a whole number, such as `1d8+2d6-1`. Compare two with Equal.
type DiceValue struct {
	Terms    []DiceTerm // in the order of rolling; none has a Count of 0
	Modifier int64
}

func (*DiceValue) value() {}

// A DiceTerm is a number of dice of one kind.
type DiceTerm struct {
	Count    int64
	Sides    int64 // 3 for a FateDie, and 6 for a DigitDie
	Kind     DieKind
	Keep     int64 // how many count, the highest ones: from 1 to Count-1, or 0 for all
	KeepLow  bool  // the lowest count instead
	Negative bool  // the total is subtracted
}

// A DieKind says how one die is rolled.
type DieKind int

// The kinds of die.
const (
	PlainDie     DieKind = iota // 1 to Sides
	ExplodingDie                // on its top face it is rolled again and added, at most MaxExplosions times
	FateDie                     // -1, 0 or 1
	DigitDie                    // `d66`: a d6 for the tens, then one for the units
)

// A Roller gives the face of the next die, which is one from low to high.
type Roller func(low, high int64) int64

// Plus returns d+e. Terms that differ only in their Count, and keep all their dice, merge at the place of the first.
func (d *DiceValue) Plus(e *DiceValue) *DiceValue {
	sum := &DiceValue{Terms: slices.Clone(d.Terms), Modifier: d.Modifier + e.Modifier}
	for _, term := range e.Terms {
		like := slices.IndexFunc(sum.Terms, func(other DiceTerm) bool {
			other.Count = term.Count
			return other == term && term.Keep == 0
		})
		if like >= 0 {
			sum.Terms[like].Count += term.Count
		} else {
			sum.Terms = append(sum.Terms, term)
		}
	}
	return sum
}

// Negated returns the dice whose total is that of d with the other sign.
func (d *DiceValue) Negated() *DiceValue {
	negated := &DiceValue{Terms: slices.Clone(d.Terms), Modifier: -d.Modifier}
	for i, term := range d.Terms {
		negated.Terms[i].Negative = !term.Negative
	}
	return negated
}

// Plain returns the count and sides of dice that are one kind of plain dice, added. No dice at all have a count of 0.
func (d *DiceValue) Plain() (count, sides int64, ok bool) {
	if len(d.Terms) == 0 {
		return 0, 0, true
	}
	term := d.Terms[0]
	return term.Count, term.Sides, len(d.Terms) == 1 && term == DiceTerm{Count: term.Count, Sides: term.Sides}
}

// Bounds returns the least and the greatest total.
func (d *DiceValue) Bounds() (low, high int64) {
	low, high = d.Modifier, d.Modifier
	for _, term := range d.Terms {
		least := term.rollOne(func(low, _ int64) int64 { return low }) * term.counted()
		greatest := term.rollOne(func(_, high int64) int64 { return high }) * term.counted()
		if term.Negative {
			least, greatest = -greatest, -least
		}
		low, high = low+least, high+greatest
	}
	return low, high
}

func (t DiceTerm) counted() int64 {
	if t.Keep > 0 {
		return t.Keep
	}
	return t.Count
}

// Roll returns the total. The terms are rolled in their order, and each die is finished before the next.
func (d *DiceValue) Roll(face Roller) int64 {
	total := d.Modifier
	for _, term := range d.Terms {
		if term.Negative {
			total -= term.roll(face)
		} else {
			total += term.roll(face)
		}
	}
	return total
}

func (t DiceTerm) roll(face Roller) (total int64) {
	shown := make([]int64, t.Count)
	for i := range shown {
		shown[i] = t.rollOne(face)
	}
	slices.Sort(shown)
	if !t.KeepLow {
		slices.Reverse(shown)
	}
	for _, n := range shown[:t.counted()] {
		total += n
	}
	return total
}

func (t DiceTerm) rollOne(face Roller) int64 {
	switch t.Kind {
	case PlainDie:
		return face(1, t.Sides)
	case ExplodingDie:
		total := face(1, t.Sides)
		for rolls := int64(1); rolls <= MaxExplosions && total == rolls*t.Sides; rolls++ {
			total += face(1, t.Sides)
		}
		return total
	case FateDie:
		return face(-1, 1)
	case DigitDie:
		tens := face(1, 6)
		return 10*tens + face(1, 6)
	default:
		panic(unhandled.Case(t.Kind))
	}
}

// String returns the dice as a rule file writes them.
func (d *DiceValue) String() string { return d.Spell("d") }

// Spell returns the dice with another letter for the `d`, as in `2k6+1`.
func (d *DiceValue) Spell(letter string) string {
	var out strings.Builder
	for _, term := range d.Terms {
		sign := "+"
		if term.Negative {
			sign = "-"
		}
		out.WriteString(sign + term.spell(letter, sign))
	}
	if d.Modifier != 0 || len(d.Terms) == 0 {
		fmt.Fprintf(&out, "%+d", d.Modifier)
	}
	return strings.TrimPrefix(out.String(), "+")
}

func (t DiceTerm) spell(letter, sign string) string {
	written := strconv.FormatInt(t.Count, 10) + letter
	switch t.Kind {
	case PlainDie:
		written += strconv.FormatInt(t.Sides, 10)
	case ExplodingDie:
		written += strconv.FormatInt(t.Sides, 10) + "!"
	case FateDie:
		written += "F"
	case DigitDie: // with a count before it, it would be a die of 66 sides
		return strings.Repeat(letter+"66"+sign, int(t.Count)-1) + letter + "66"
	default:
		panic(unhandled.Case(t.Kind))
	}
	switch {
	case t.Keep > 0 && t.KeepLow:
		written += "kl" + strconv.FormatInt(t.Keep, 10)
	case t.Keep > 0:
		written += "kh" + strconv.FormatInt(t.Keep, 10)
	}
	return written
}
