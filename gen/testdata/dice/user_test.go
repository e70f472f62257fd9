package dice_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/dice"
)

// script answers from a list, and notes what it was asked.
type script struct{ answers, asked []int }

func (s *script) IntN(n int) int {
	s.asked = append(s.asked, n)
	return s.answers[len(s.asked)-1]
}

func must(text string) dice.Dice {
	d, err := dice.ParseDice(text)
	if err != nil {
		panic(err)
	}
	return d
}

func TestOneCallForEachDie(t *testing.T) {
	roller := &script{answers: []int{13, 2, 4}}
	damage, err := dice.Attack(roller, dice.WeaponMaul, 3, 12)
	if damage != 9 || err != nil || !slices.Equal(roller.asked, []int{20, 6, 6}) {
		t.Error(damage, err, roller.asked)
	}
}

func TestErrors(t *testing.T) {
	second := func(_ any, err error) error { return err }
	omen := dice.Party{Arms: dice.Some(dice.Arms{Omen: dice.Some(27)})}
	for want, err := range map[string]error{
		"attack: roller is <nil>: want a Roller":              second(dice.Attack(nil, dice.WeaponMaul, 3, 12)),
		"share: roller is <nil>: want a Roller":               second(dice.Share((*rand.Rand)(nil))),
		"attack: roller is 20: want an answer in 0..19":       second(dice.Attack(&script{answers: []int{20}}, dice.WeaponMaul, 3, 0)),
		"roller is -1: want an answer in 0..5":                second(must("9d6").Roll(&script{answers: []int{0, -1}})),
		"unread: n is 0: want n > 0":                          second(dice.Unread(&script{}, 0)),
		"weather: roll is 17: want a total that d66 can show": second(dice.Weather(17)),

		"omen: party.arms.omen is 27: want a total that d66 can show":                     second(dice.Omen(omen)),
		"stronger: d is 11d6: want dice in 0..60, in at most 4 terms of 100":              second(dice.Stronger(must("11d6"), 0)),
		"parts: d is 101d1-100: want dice in -9..40, in at most 4 terms of 100":           second(dice.Parts(must("101d1-100"))),
		"parts: d is 1d1+1d2+1d3+1d4+1d5: want dice in -9..40, in at most 4 terms of 100": second(dice.Parts(must("d1+d2+d3+d4+d5"))),
	} {
		var refusal *dice.InputError
		if !errors.As(err, &refusal) || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if got, err := dice.AppendHalves([]float64{7}, nil, 2); err == nil || !slices.Equal(got, []float64{7}) {
		t.Error(got, err)
	}
}

func TestDiceAsValues(t *testing.T) {
	var decoded struct{ D dice.Dice }
	err := json.Unmarshal([]byte(`{"D": "1k6 + 1"}`), &decoded)
	encoded, _ := json.Marshal(decoded)
	if err != nil || decoded.D != dice.Club() || string(encoded) != `{"D":"1d6+1"}` {
		t.Error(decoded, err, string(encoded))
	}
	if got := fmt.Sprint(dice.Club().Min(), dice.Club().Max(), dice.Dice{}); got != "2 7 0" {
		t.Error(got)
	}
}

func TestDiceTypes(t *testing.T) {
	source, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 20000 {
		seen[fmt.Sprint("table", dice.RollTable(source))] = true
		seen[fmt.Sprint("ability", dice.RollAbility(source))] = true
		seen[fmt.Sprint("fate", dice.RollFate(source))] = true
		seen[fmt.Sprint("mixed", dice.RollMixed(source))] = true
	}
	if len(seen) != 36+16+9+11 || !seen["table66"] || !seen["ability3"] || !seen["fate-4"] || !seen["mixed-1"] {
		t.Error(seen)
	}
}

func TestNoAllocation(t *testing.T) {
	source, many := rand.New(rand.NewPCG(1, 2)), must("100d6!kh99")
	ints, floats, loot := make([]int, 0, 9), make([]float64, 0, 9), make([]dice.Dice, 0, 3)
	allocations := testing.AllocsPerRun(20, func() {
		_, _ = dice.Attack(source, dice.WeaponMaul, 3, 12)
		_, _ = dice.Swing(source, dice.Arms{Damage: dice.Club()})
		_, _ = dice.Fate(source)
		_, _ = dice.Successes(source, 20)
		_, _ = dice.AppendPool(ints, source, 5, 3)
		_, _ = dice.AppendHalves(floats, source, 3)
		_, _ = dice.AppendLoot(loot, source, 3)
		_, _ = many.Roll(source)
		_ = dice.RollAbility(source)
	})
	if allocations != 0 {
		t.Error(allocations, "allocations")
	}
}
