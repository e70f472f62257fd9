package lib

import (
	"math"
	"math/bits"
)

// toSteps returns the whole number that x is, but for a millionth or the rounding
// of a float32. Else it returns one that is below every range.
func toSteps(x float64) int {
	steps := int32(math.Float64bits(x + 0x1.8p52)) // the sum has no bits left for a fraction
	if off := x - float64(steps); off*off < 1e-12+x*x*0x1.0001p-48 {
		return int(steps)
	}
	return math.MinInt32
}

// toManySteps is toSteps for a range with more steps than a float32 tells apart.
// Among those it allows only the millionth.
func toManySteps(x float64) int {
	if math.Abs(x) > 1<<22 && math.Abs(x-math.Round(x)) > 1e-6 {
		return math.MinInt32
	}
	return toSteps(x)
}

// toFloat returns the float64 nearest to n/d, also where n or d has too many digits for one.
func toFloat(n, d int64) float64 {
	size, sign := uint64(n), 1.0
	if n < 0 {
		size, sign = -size, -1
	}
	nShift, dShift := bits.LeadingZeros64(size), bits.LeadingZeros64(uint64(d))
	size <<= nShift
	quotient, rest := bits.Div64(size>>1, size<<63, uint64(d)<<dShift)
	if rest != 0 {
		quotient |= 1 // so that it is no tie
	}
	return sign * math.Ldexp(float64(quotient), dShift-nShift-63)
}

// absolute returns n without its sign.
func absolute[N int | int64](n N) N { return max(n, -n) }

// floorDiv returns n/d rounded down.
func floorDiv[N int | int64](n, d N) N {
	return n/d - N(oneIf(n%d != 0)&oneIf(n^d < 0))
}

// ceilDiv returns n/d rounded up.
func ceilDiv[N int | int64](n, d N) N {
	return n/d + N(oneIf(n%d != 0)&oneIf(n^d >= 0))
}

// roundDiv returns n/d rounded to the nearest whole number, halves away from zero.
func roundDiv[N int | int64](n, d N) N {
	rest := absolute(int64(n % d))
	return n/d + N(oneIf(rest >= absolute(int64(d))-rest)*(1-2*oneIf(n^d < 0)))
}

// sumOf adds up a list.
func sumOf[N int | int64](list []N) N {
	var sum N
	for _, n := range list {
		sum += n
	}
	return sum
}

// floorMod returns the remainder that goes with floorDiv, which has the sign of d.
func floorMod[N int | int64](n, d N) N {
	return n%d + d*N(oneIf(n%d != 0)&oneIf(n^d < 0))
}
