package prove

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

// A step is a rule of one number, which may read the third variable too.
type step func(x sample) sample

func (b *builder) step() step {
	z := sample{b.vars[2], func(in input) int64 { return in[2] }}
	k, kind := b.draw(-3, 4), b.draw(0, 5)
	return func(x sample) sample {
		switch kind {
		case 0:
			return sample{b.Max(x.term, b.Scale(k, z.term)), func(in input) int64 { return max(x.at(in), k*z.at(in)) }}
		case 1:
			return sample{b.Min(x.term, b.Const(k+5)), func(in input) int64 { return min(x.at(in), k+5) }}
		case 2:
			return sample{b.Div(x.term, b.Const(k+4)), func(in input) int64 { return roundDown(x.at(in), k+4) }}
		case 3:
			return sample{b.Mul(x.term, z.term), func(in input) int64 { return x.at(in) * z.at(in) }}
		case 4:
			return sample{b.Sub(z.term, x.term), func(in input) int64 { return z.at(in) - x.at(in) }}
		}
		bonus := b.If(b.AtLeast(x.term, z.term), b.Const(k), b.Const(0))
		return sample{b.Add(x.term, bonus), func(in input) int64 { return x.at(in) + k*bit(x.at(in) >= z.at(in)) }}
	}
}

// Each question is asked at the greatest difference of two calls, and just past it.
func TestAProofInPartsAgreesWithTryingEveryInput(t *testing.T) {
	refutations := 0
	rapid.Check(t, func(t *rapid.T) {
		b := newBuilder(t)
		first := sample{b.vars[0], func(in input) int64 { return in[0] }}
		second := sample{b.vars[1], func(in input) int64 { return in[1] }}
		for range b.draw(2, 5) {
			step := b.step()
			first, second = step(first), step(second)
		}
		gap, most := b.draw(-1, 1), int64(-1<<62)
		eachInput(func(in input) {
			if in[1]-in[0] >= gap {
				most = max(most, first.at(in)-second.at(in))
			}
		})
		for _, target := range []int64{most, most + 1} {
			refuted := false
			b.Within(Budget/300, func() {
				ordered := b.In(b.Sub(b.vars[1], b.vars[0]), runs.AtLeast(gap))
				refuted = b.refutedInParts(b.And(ordered, b.In(b.Sub(first.term, second.term), runs.AtLeast(target))))
			})
			if refuted && target == most {
				t.Fatalf("the difference %d is reached, but was refuted", most)
			}
			refutations += int(bit(refuted))
		}
	})
	if refutations < 50 {
		t.Errorf("only %d questions were refuted", refutations)
	}
}
