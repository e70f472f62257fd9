package lib

import "strconv"

// A Roller decides how dice fall. A *rand.Rand of math/rand/v2 is one, and a
// test, a replay or real dice can stand in.
type Roller interface {
	// IntN is called once for each die, which has n faces. It returns 0 for the lowest, and n-1 for the highest.
	IntN(n int) int
}

// Dice are dice not yet rolled, such as 2d6+1. The zero Dice always total 0,
// and == reports whether dice are written alike.
type Dice struct {
	terms    diceTerms
	modifier int64
}

// diceTerms are in the order of rolling. Those not in use are zero, and come last.
type diceTerms [maxDiceTerms]diceTerm

// Roll returns the total. It fails where roller is nil or answers out of range.
func (d Dice) Roll(roller Roller) (int, error) {
	cup := newDiceCup(roller)
	total := d.rollIn(&cup)
	if cup.err != nil {
		return 0, cup.err
	}
	return total, nil
}

// Min returns the least total.
func (d Dice) Min() int {
	low, _ := d.bounds()
	return int(low)
}

// Max returns the greatest total.
func (d Dice) Max() int {
	_, high := d.bounds()
	return int(high)
}

// String returns d as the rule files write it.
func (d Dice) String() string { return string(d.spell(nil, "d")) }

// In returns d with the letter that a language has for dice, as in 2W6+1.
func (d Dice) In(language Language) string {
	if int(language) >= len(dieLetters) {
		language = 0
	}
	return string(d.spell(nil, dieLetters[language]))
}

// MarshalText returns d as the rule files write it.
func (d Dice) MarshalText() ([]byte, error) { return d.spell(nil, "d"), nil }

// UnmarshalText reads dice as [ParseDice] does.
func (d *Dice) UnmarshalText(text []byte) error {
	parsed, err := ParseDice(string(text))
	if err == nil {
		*d = parsed
	}
	return err
}

// inUse returns the terms that have dice.
func (d *Dice) inUse() []diceTerm {
	n := 0
	for n < len(d.terms) && d.terms[n].count > 0 {
		n++
	}
	return d.terms[:n]
}

// isPlain reports whether d has at most one kind of dice, which are plain and added.
func (d *Dice) isPlain() bool {
	t := &d.terms[0]
	return d.terms[1].count == 0 && t.keep == 0 && t.kind == plainDie && !t.negative
}

// rollIn returns the total.
func (d *Dice) rollIn(cup *diceCup) int {
	total := int(d.modifier)
	if d.isPlain() && !cup.keeping {
		return total + cup.dice(int(d.terms[0].count), int(d.terms[0].sides))
	}
	for _, t := range d.inUse() {
		if t.negative {
			total -= cup.term(t)
		} else {
			total += cup.term(t)
		}
	}
	return total
}

// bounds returns the least and the greatest total.
func (d *Dice) bounds() (low, high int64) {
	low, high = d.modifier, d.modifier
	for _, t := range d.inUse() {
		least, greatest, counted := int64(1), int64(t.sides), int64(t.count)
		switch t.kind {
		case plainDie:
		case explodingDie:
			greatest *= 1 + maxExplosions
			if t.sides == 1 { // it always shows its top face
				least = greatest
			}
		case fateDie:
			least, greatest = -1, 1
		case digitDie:
			least, greatest = 11, 66
		}
		if t.keep != 0 {
			counted = int64(max(t.keep, -t.keep))
		}
		if t.negative {
			least, greatest = -greatest, -least
		}
		low, high = low+counted*least, high+counted*greatest
	}
	return low, high
}

// fits reports whether d may be an input whose totals lie from low to high.
func (d *Dice) fits(low, high int64) bool {
	const maxInputTerms = 4
	if count := int64(d.terms[0].count); d.isPlain() {
		return count <= maxDiceCount && low <= d.modifier+count && d.modifier+count*int64(d.terms[0].sides) <= high
	}
	for i, t := range d.inUse() {
		if i == maxInputTerms || t.count > maxDiceCount {
			return false
		}
	}
	least, greatest := d.bounds()
	return low <= least && greatest <= high
}

// add merges a term with its like, or else puts it last. It returns its place, or nil where there is no room.
func (d *Dice) add(t diceTerm) *diceTerm {
	for i := range d.terms {
		place := &d.terms[i]
		if place.count == 0 || *place == (diceTerm{place.count, t.sides, 0, t.kind, t.negative}) && t.keep == 0 {
			t.count += place.count
			*place = t
			return place
		}
	}
	return nil
}

// plus returns d+other. The rules are proved never to need too many terms.
func (d Dice) plus(other Dice) Dice {
	for _, t := range other.inUse() {
		d.add(t)
	}
	d.modifier += other.modifier
	return d
}

// minus returns d-other.
func (d Dice) minus(other Dice) Dice {
	for i := range other.inUse() {
		other.terms[i].negative = !other.terms[i].negative
	}
	other.modifier = -other.modifier
	return d.plus(other)
}

// count returns the number of dice where they are one kind of plain dice, added.
func (d Dice) count() Option[int] {
	if d.isPlain() {
		return Some(int(d.terms[0].count))
	}
	return None[int]()
}

// sides returns those of dice that have a count other than 0.
func (d Dice) sides() Option[int] {
	if d.count().value > 0 {
		return Some(int(d.terms[0].sides))
	}
	return None[int]()
}

// spell appends d, with a letter in place of each d.
func (d Dice) spell(out []byte, letter string) []byte {
	start := len(out)
	sign := func(negative bool) {
		if negative {
			out = append(out, '-')
		} else if len(out) > start {
			out = append(out, '+')
		}
	}
	for _, t := range d.inUse() {
		if t.kind == digitDie { // with a count before it, it would be a die of 66 sides
			for range t.count {
				sign(t.negative)
				out = append(append(out, letter...), "66"...)
			}
			continue
		}
		sign(t.negative)
		out = append(strconv.AppendInt(out, int64(t.count), 10), letter...)
		if t.kind == fateDie {
			out = append(out, 'F')
		} else {
			out = strconv.AppendInt(out, int64(t.sides), 10)
		}
		if t.kind == explodingDie {
			out = append(out, '!')
		}
		if t.keep > 0 {
			out = strconv.AppendInt(append(out, "kh"...), int64(t.keep), 10)
		} else if t.keep < 0 {
			out = strconv.AppendInt(append(out, "kl"...), int64(-t.keep), 10)
		}
	}
	if d.modifier != 0 || len(out) == start {
		sign(d.modifier < 0)
		out = strconv.AppendInt(out, max(d.modifier, -d.modifier), 10)
	}
	return out
}

// plainDice returns so many plain dice, which may be none.
func plainDice(count, sides int) (d Dice) {
	if count > 0 {
		d.terms[0] = diceTerm{count: int16(count), sides: int16(sides)}
	}
	return d
}
