package lib

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestRoundingMatchesFloats(t *testing.T) {
	for n := -30; n <= 30; n++ {
		for d := -7; d <= 7; d++ {
			if d == 0 {
				continue
			}
			exact := float64(n) / float64(d)
			got := [3]int{floorDiv(n, d), ceilDiv(n, d), roundDiv(n, d)}
			if want := [3]int{int(math.Floor(exact)), int(math.Ceil(exact)), int(math.Round(exact))}; got != want {
				t.Errorf("%d/%d: floor, ceil and round are %v, want %v", n, d, got, want)
			}
		}
	}
}

func TestRoundingDoesNotOverflow(t *testing.T) {
	const big int64 = 9_200_000_000_000_000_000
	got := [4]int64{roundDiv(big-1, big), roundDiv(-big/2, big), roundDiv(big/2-1, big), ceilDiv(big, big-1)}
	if want := [4]int64{1, -1, 0, 2}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := roundDiv(1<<30, math.MinInt32); got != -1 {
		t.Errorf("a half by the least int32 rounds to %d", got)
	}
	if got := sumOf([]int{absolute(-3), absolute(4)}); got != 7 {
		t.Errorf("|-3| + |4| = %d", got)
	}
}

func TestToFloatIsNearest(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 1))
	cases := [][2]int64{{0, 3}, {1<<53 + 1, 1}, {3 * (1<<53 + 1), 3}, {3*(1<<53+1) + 1, 3}, {1, math.MaxInt64}}
	for range 100_000 {
		cases = append(cases, [2]int64{int64(source.Uint64()) >> source.IntN(64), 1 + source.Int64()>>(1+source.IntN(62))})
	}
	for _, c := range cases {
		if want, _ := big.NewRat(c[0], c[1]).Float64(); toFloat(c[0], c[1]) != want {
			t.Fatalf("%d/%d gives %v, want %v", c[0], c[1], toFloat(c[0], c[1]), want)
		}
	}
}

func TestToSteps(t *testing.T) {
	const refused = math.MinInt32
	for x, want := range map[float64]int{
		0: 0, 3.0000009: 3, 2.9999991: 3, -7.0000009: -7, 1e9: 1e9, -1e9: -1e9, -1e-9: 0,
		3.000002: refused, 2.5: refused, 1 << 32: refused, 1<<32 + 5: refused, 1e300: refused,
		math.NaN(): refused, math.Inf(1): refused, math.Inf(-1): refused,
	} {
		if got := toSteps(x); got != want {
			t.Errorf("toSteps(%v) = %d, want %d", x, got, want)
		}
	}
}
