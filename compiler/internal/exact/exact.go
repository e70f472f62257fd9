// Package exact is integer arithmetic that never wraps round: a result beyond
// int64 sticks at ±Inf, and division says which way it rounds.
package exact

import (
	"math"
	"math/bits"
)

// Inf and -Inf stand for any number too large for an int64.
const Inf = math.MaxInt64

// IsInf reports whether n is ±Inf.
func IsInf(n int64) bool { return n == Inf || n == -Inf }

// Abs returns the size of n.
func Abs(n int64) int64 { return max(n, -n) }

// Add returns a+b, or ±Inf.
func Add(a, b int64) int64 {
	switch {
	case b > 0 && a > Inf-b:
		return Inf
	case b < 0 && a < -Inf-b:
		return -Inf
	}
	return a + b
}

// Mul returns a*b, or ±Inf.
func Mul(a, b int64) int64 {
	high, low := bits.Mul64(uint64(Abs(a)), uint64(Abs(b)))
	size := int64(Inf)
	if high == 0 && low < Inf {
		size = int64(low)
	}
	if (a < 0) != (b < 0) {
		return -size
	}
	return size
}

// MulRange returns the least and greatest product of a number from each range.
func MulRange(aLow, aHigh, bLow, bHigh int64) (low, high int64) {
	p, q, r, s := Mul(aLow, bLow), Mul(aLow, bHigh), Mul(aHigh, bLow), Mul(aHigh, bHigh)
	return min(p, q, r, s), max(p, q, r, s)
}

// FloorDiv returns a/b rounded down.
func FloorDiv(a, b int64) int64 {
	q := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		q--
	}
	return q
}

// CeilDiv returns a/b rounded up.
func CeilDiv(a, b int64) int64 { return -FloorDiv(-a, b) }

// DivRange returns the least and greatest rounded quotient of a number from
// each range, leaving out the divisor 0. It returns 0, 0 where there is no other.
func DivRange(div func(a, b int64) int64, aLow, aHigh, bLow, bHigh int64) (low, high int64) {
	low, high = Inf, -Inf
	for _, b := range [...]int64{bLow, bHigh, -1, 1} {
		if b != 0 && bLow <= b && b <= bHigh {
			p, q := div(aLow, b), div(aHigh, b)
			low, high = min(low, p, q), max(high, p, q)
		}
	}
	if low > high {
		return 0, 0
	}
	return low, high
}

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return Abs(a)
}

// LCM returns the least common multiple of two positive numbers, or Inf.
func LCM(a, b int64) int64 { return Mul(a/GCD(a, b), b) }

// A Total adds up products in 128 bits, so that large terms may cancel. The zero Total is 0.
type Total struct {
	high int64
	low  uint64
}

// AddProduct adds a*b.
func (t *Total) AddProduct(a, b int64) {
	high, low := bits.Mul64(uint64(Abs(a)), uint64(Abs(b)))
	var carry uint64
	if (a < 0) != (b < 0) {
		t.low, carry = bits.Sub64(t.low, low, 0)
		t.high = Add(t.high, -int64(high+carry))
	} else {
		t.low, carry = bits.Add64(t.low, low, 0)
		t.high = Add(t.high, int64(high+carry))
	}
}

// Value returns the total, or ±Inf.
func (t Total) Value() int64 {
	switch n := int64(t.low); {
	case t.high == n>>63 && n != math.MinInt64:
		return n
	case t.high < 0:
		return -Inf
	}
	return Inf
}
