package lib

import (
	"math/bits"
	"strconv"
)

// A numeral is a number in a message: size/den in lowest terms, and its sign.
type numeral struct {
	negative  bool
	size, den uint64
}

// numeralOf returns n/den.
func numeralOf[N int | int64](n N, den uint64) numeral {
	size := uint64(absolute(int64(n)))
	divisor := den
	for rest := size; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	return numeral{n < 0, size / divisor, den / divisor}
}

// isDecimal reports whether the decimals of x come to an end.
func (x numeral) isDecimal() bool {
	den := x.den >> bits.TrailingZeros64(x.den)
	for den%5 == 0 {
		den /= 5
	}
	return den == 1
}

// nextDigits is one step of long division, which gives one digit for a scale of 10.
func (x numeral) nextDigits(rest, scale uint64) (digits, left uint64) {
	high, low := bits.Mul64(rest, scale)
	return bits.Div64(high, low, x.den)
}

// spell appends x with a decimal mark, or like 1/3 where its decimals never end.
func (x numeral) spell(out []byte, mark byte) []byte {
	if x.negative {
		out = append(out, '-')
	}
	if !x.isDecimal() {
		return strconv.AppendUint(append(strconv.AppendUint(out, x.size, 10), '/'), x.den, 10)
	}
	out = strconv.AppendUint(out, x.size/x.den, 10)
	if x.den > 1 {
		out = append(out, mark)
	}
	for digit, rest := uint64(0), x.size%x.den; rest != 0; {
		digit, rest = x.nextDigits(rest, 10)
		out = append(out, '0'+byte(digit))
	}
	return out
}

// pluralOperands are what plural rules ask of a number without its sign, by the letters of the Unicode CLDR.
type pluralOperands struct {
	n int64 // itself, or -1 where it is not whole
	i int64 // the part before the decimal mark
	v int64 // how many digits follow the mark
	f int64 // those digits; where they are many, a large number that ends alike
}

// operands judges a fraction such as 1/3 by two decimals.
func (x numeral) operands() pluralOperands {
	const large = 10_000_000
	o, rest := pluralOperands{n: -1, i: int64(x.size / x.den)}, x.size%x.den
	switch {
	case rest == 0:
		o.n = o.i
	case x.isDecimal():
		for digit := uint64(0); rest != 0; o.v++ {
			digit, rest = x.nextDigits(rest, 10)
			o.f = 10*o.f + int64(digit)
			if o.f > large {
				o.f = large + o.f%large
			}
		}
	default:
		halves, _ := x.nextDigits(rest, 200)
		hundredths := int64(halves+1) / 2
		o.i, o.v, o.f = o.i+hundredths/100, 2, hundredths%100
	}
	return o
}
