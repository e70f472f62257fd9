package model

import (
	"cmp"
	"math/big"
	"math/bits"
	"strconv"
)

// A Rat is an exact number in lowest terms, so that == compares values.
// The zero Rat is 0.
type Rat struct{ num, denLessOne int64 }

// NewRat returns num/den. den must be positive.
func NewRat(num, den int64) Rat {
	if den == 1 {
		return Rat{num: num}
	}
	divisor, rest := den, int64(magnitude(num)%uint64(den))
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	return Rat{num / divisor, den/divisor - 1}
}

// Num returns the numerator, which carries the sign.
func (r Rat) Num() int64 { return r.num }

// Den returns the denominator.
func (r Rat) Den() int64 { return r.denLessOne + 1 }

// Cmp returns -1, 0 or +1 as r is less than, equal to or greater than s.
func (r Rat) Cmp(s Rat) int {
	sign := cmp.Compare(r.num, 0)
	if r.denLessOne == s.denLessOne || sign != cmp.Compare(s.num, 0) {
		return cmp.Compare(r.num, s.num)
	}
	rHigh, rLow := bits.Mul64(magnitude(r.num), uint64(s.Den()))
	sHigh, sLow := bits.Mul64(magnitude(s.num), uint64(r.Den()))
	return sign * cmp.Or(cmp.Compare(rHigh, sHigh), cmp.Compare(rLow, sLow))
}

// Big returns r as a big.Rat.
func (r Rat) Big() *big.Rat { return big.NewRat(r.num, r.Den()) }

// String returns a decimal such as "-1.5" where one is exact, and else a fraction such as "1/3".
func (r Rat) String() string {
	if r.denLessOne == 0 {
		return strconv.FormatInt(r.num, 10)
	}
	exact := r.Big()
	if decimals, ok := exact.FloatPrec(); ok {
		return exact.FloatString(decimals)
	}
	return exact.String()
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}
