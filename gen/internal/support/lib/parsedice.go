package lib

import (
	"math"
	"strconv"
	"strings"
)

// ParseDice reads dice as the rule files write them, or as [Dice.In] does:
// 2d6+1, d20, 1d8+2d6, 4d6kh3, 2d20kl1, 4dF, d66, 1d6!, 2k6, 2W6, or a whole number.
func ParseDice(text string) (Dice, error) {
	var d Dice
	allowed := "dice such as 2d6+1"
	r := diceReader{strings.TrimSpace(strings.ReplaceAll(text, "−", "-"))}
	negative := r.take("-")
	for more := negative || r.take("+") || r.rest != ""; more; more = negative || r.take("+") {
		r.rest = strings.TrimSpace(r.rest)
		if wanted := r.term(&d, negative); wanted != "" {
			allowed = wanted
			break
		}
		r.rest = strings.TrimSpace(r.rest)
		if r.rest == "" {
			if low, high := d.bounds(); math.MinInt32 <= low && high <= math.MaxInt32 {
				return d, nil
			}
			allowed = "totals that fit 32 bits"
		}
		negative = r.take("-")
	}
	return Dice{}, &InputError{Input: "dice", Value: text, Allowed: allowed}
}

// A diceReader holds the text that ParseDice has yet to read.
type diceReader struct{ rest string }

// take reads a prefix, in either case, if it is there.
func (r *diceReader) take(prefix string) bool {
	if prefix == "" || len(r.rest) < len(prefix) || !strings.EqualFold(r.rest[:len(prefix)], prefix) {
		return false
	}
	r.rest = r.rest[len(prefix):]
	return true
}

// number reads digits. Too many give a number that is past every limit.
func (r *diceReader) number() (n int64, ok bool) {
	digits := r.rest[:len(r.rest)-len(strings.TrimLeft(r.rest, "0123456789"))]
	r.rest = r.rest[len(digits):]
	n, _ = strconv.ParseInt(digits, 10, 40)
	return n, digits != ""
}

// letter reads the longest letter for dice.
func (r *diceReader) letter() bool {
	longest := ""
	for _, letter := range append(dieLetters[:], "d", "k", "w") {
		if ahead := *r; len(letter) > len(longest) && ahead.take(letter) {
			longest = letter
		}
	}
	return r.take(longest)
}

// term adds a number or dice to d. Where it cannot, it says what is allowed.
func (r *diceReader) term(d *Dice, negative bool) (allowed string) {
	const maxSides, maxMerged = 1000, 12 * maxDiceCount
	count, hasCount := r.number()
	if !r.letter() {
		if !hasCount || count > math.MaxUint32 {
			return "dice such as 2d6+1"
		}
		if negative {
			count = -count
		}
		d.modifier += count
		return ""
	}
	if !hasCount {
		count = 1
	}
	t := diceTerm{negative: negative}
	sides, hasSides := r.number()
	switch {
	case !hasSides && r.take("f"):
		t.kind, sides = fateDie, 3
	case r.take("!"):
		t.kind = explodingDie
	case !hasCount && sides == 66:
		t.kind, sides = digitDie, 6
	}
	keep, lowest := count, r.take("kl")
	if lowest || r.take("kh") {
		keep, _ = r.number()
	}
	switch {
	case sides < 1 || sides > maxSides:
		return "dice of 1 to 1000 sides"
	case count < 1 || count > maxMerged || keep < count && count > maxDiceCount:
		return "1 to 100 dice of a kind"
	case keep < 1 || keep > count:
		return "dice that keep from one to all of their number"
	}
	t.count, t.sides, t.keep = int16(count), int16(sides), int16(keep%count)
	if lowest {
		t.keep = -t.keep
	}
	if place := d.add(t); place == nil || place.count > maxMerged {
		return "fewer dice"
	}
	return ""
}
