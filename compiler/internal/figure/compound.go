package figure

import (
	"math"
	"strings"
)

// extend takes the next token into a figure where it goes on with it: two | hundred | and five | times.
func (t *Text) extend(f *figure) bool {
	next, taken := t.after(f.last, 1), 1
	joined := next.is(joiner) && (next.glued || f.amount >= 100) && f.numeral == nil
	if joined {
		next, taken = t.after(f.last, 2), 2
	}
	grown := *f
	if !grown.absorb(next, joined) {
		return false
	}
	*f = grown
	f.last += taken
	if f.amount != 1 || f.sides != 0 {
		f.firmness = firm
	} else if next.is(timesBy) {
		f.firmness = weak
	}
	return true
}

func (f *figure) absorb(next token, joined bool) bool {
	counting := f.cardinal && f.amount > 0
	isMark := func(k kind) bool { return next.is(k) && (f.cardinal || f.name != "" || f.amount != 0 && f.sides == 0) }
	addend, adds := next.sense(number)
	if !adds && f.amount >= 20 {
		addend, adds = next.sense(ordinal)
	}
	multiplier, multiplies := next.sense(group)
	part, divides := next.sense(fraction)
	switch {
	case next.numeral != nil:
		return counting && f.absorbNumeral(next.numeral)
	case multiplies && f.name == "" && f.sides == 0 && (counting || f.amount < 1):
		thousands := math.Floor(f.amount/1000) * 1000
		f.amount, f.cardinal = thousands+math.Max(f.amount-thousands, math.Min(1, thousands))*multiplier.amount, true
	case adds && counting && f.numeral == nil && addend.firmness != faint && fitsAfter(addend.amount, f.amount, joined):
		f.amount += addend.amount
	case divides && counting && f.amount < 10:
		f.amount, f.also, f.cardinal = f.amount*part.amount, 0, false
	case next.is(andHalf) && counting:
		f.amount, f.cardinal = f.amount+0.5, false
	case isMark(timesBy) && f.scale == 0:
		f.scale, f.cardinal = up, false
	case next.is(sided) && counting:
		f.amount, f.sides, f.cardinal = 1, f.amount, false
	case next.glued && next.is(ordinalEnding) && counting:
		f.cardinal = false
	default:
		return false
	}
	return true
}

// absorbNumeral reads 1 1/2 and 3 W6.
func (f *figure) absorbNumeral(n *numeral) bool {
	other := fromNumeral(n)
	switch {
	case other.sign != 0 || n.operator != "" && n.operator != "≥" || !isWhole(f.amount):
		return false
	case n.bare:
		f.sides = other.sides
	case f.numeral != nil && n.before == " " && strings.Contains(n.value, "/") && other.amount < 1:
		f.amount += other.amount
	default:
		return false
	}
	f.cardinal = false
	return true
}

// fitsAfter reports whether two numbers make one: twenty | five, hundert | zwölf, fünf | und zwanzig.
func fitsAfter(next, sofar float64, joined bool) bool {
	units, tens := math.Mod(sofar, 10), math.Mod(sofar, 100)
	switch {
	case !isWhole(next):
		return false
	case tens == 0:
		return next < 100
	case units == 0:
		return tens >= 20 && next < 10
	}
	return joined && tens < 10 && next >= 20 && next < 100
}
