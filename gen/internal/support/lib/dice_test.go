package lib

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
)

func TestParseDice(t *testing.T) {
	for text, want := range map[string]string{
		"2d6+1": "2d6+1", "d20": "1d20", " 2 ": "2", "-3": "-3", "+1d4 − 1": "1d4-1", "2W6": "2d6", "4k6kh3": "4d6kh3",
		"1d8+2d6+1d8": "2d8+2d6", "1d6-1d6": "1d6-1d6", "4df": "4dF", "2d20KL1": "2d20kl1", "2d6kh2": "2d6",
		"d66+d66": "d66+d66", "1d66": "1d66", "3d6!kh1": "3d6!kh1", "2d4kh1+2d4kh1": "2d4kh1+2d4kh1", "0": "0",
	} {
		if d, err := ParseDice(text); err != nil || d.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, d, err, want)
		}
	}
	for _, text := range []string{
		"", "+", "d", "2d", "0d6", "1d0", "1d1001", "2d6+", "2d6 3", "2d6++1", "2d6kh3", "2d6kh0", "2d6kh", "4dF!", "1.5",
		"2147483648", "99999999999999999999", "65537d6", "1d65542", "101d6kh1", "1200d6+1d6", "2x6", "2 d6",
		strings.Repeat("2d6kh1+", 13) + "1",
	} {
		if d, err := ParseDice(text); err == nil {
			t.Errorf("%q is read as %v", text, d)
		}
	}
}

func randomDice(source *rand.Rand) *model.DiceValue {
	dice := &model.DiceValue{Modifier: source.Int64N(7) - 3}
	for range source.IntN(model.MaxDiceTerms/2 + 1) {
		term := model.DiceTerm{Count: 1 + source.Int64N(4), Sides: 1 + source.Int64N(3), Negative: source.IntN(3) == 0}
		term.Kind = model.DieKind(source.IntN(4))
		if term.Kind == model.FateDie {
			term.Sides = 3
		}
		if term.Kind == model.DigitDie {
			term.Sides = 6
		} else {
			term.Keep = source.Int64N(term.Count)
			term.KeepLow = term.Keep > 0 && source.IntN(2) == 0
		}
		dice = dice.Plus(&model.DiceValue{Terms: []model.DiceTerm{term}})
	}
	return dice
}

func TestDiceAgreeWithTheModel(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(2000) {
		a, b := randomDice(source), randomDice(source)
		x, _ := ParseDice(a.Spell("k"))
		y, _ := ParseDice(b.String())
		want, got := a.Plus(b.Negated()), x.minus(y)
		low, high := want.Bounds()
		if got.In(1) != want.Spell("W") || got.Min() != int(low) || got.Max() != int(high) {
			t.Fatalf("got %v in %d..%d, want %v in %d..%d", got, got.Min(), got.Max(), want, low, high)
		}
		same := rand.New(rand.NewPCG(seed, 2))
		total := want.Roll(func(low, high int64) int64 { return low + int64(same.IntN(int(high-low+1))) })
		if rolled, err := got.Roll(rand.New(rand.NewPCG(seed, 2))); err != nil || rolled != int(total) {
			t.Fatalf("%v: got %d, %v; want %d", got, rolled, err, total)
		}
	}
	limits := []int{maxDiceTerms, maxDiceCount, maxExplosions}
	if !slices.Equal(limits, []int{model.MaxDiceTerms, model.MaxDice, model.MaxExplosions}) {
		t.Error("the limits are not those of the model:", limits)
	}
}
