package figure

import "slices"

// An Amount is a figure that a text writes in digits.
type Amount struct {
	Spelling string
	Sign     int // -1 or +1 where a symbol surely gives it one; else 0

	text   *Text
	figure *figure
}

// Amounts returns the figures in digits, without the placeholders.
func (t *Text) Amounts() (amounts []Amount) {
	for _, f := range t.figures {
		if f.numeral == nil || f.name != "" {
			continue
		}
		amount := Amount{Spelling: f.spelling, text: t, figure: f}
		if !f.maybeDash {
			amount.Sign = map[direction]int{up: +1, down: -1}[f.sign]
		}
		amounts = append(amounts, amount)
	}
	return amounts
}

// Dice returns the count and sides of dice. Any other amount has 0 sides.
func (a Amount) Dice() (count, sides int64) { return int64(a.figure.amount), int64(a.figure.sides) }

// Size returns the amount without its sign.
func (a Amount) Size() float64 { return a.figure.amount }

// MayMean reports whether the amount, signs apart, is a way to say a number:
// "50%" is one for 0.5 and for a divisor of 2, and "4 or more" for the 3 of "over 3".
func (a Amount) MayMean(size float64) bool {
	if a.figure.bound.direction != 0 && isWhole(size) && (size+1 == a.Size() || size-1 == a.Size()) {
		return true
	}
	return slices.ContainsFunc(a.text.readings(a.figure), func(reading float64) bool {
		return equal(reading, size) || reading < 1 && (near(reading, size, 0.011) || near(reading*size, 1, 0.011))
	})
}
