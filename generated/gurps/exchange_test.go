package gurps_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/rulec-lang/rulec/generated/gurps"
)

// The chances were worked out from the tables, apart from rulec: skill 16 and 2d6 cutting against HT 10, DR 1, parry 7.
func TestNeckOrTorso(t *testing.T) {
	const blows = 100_000
	knight, guard := swordsman(14, 12, 16, 3, 4), swordsman(10, 10, 12, 1, 1)
	dice := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		location gurps.Location
		effect   gurps.Effect
		chance   float64
	}{
		{gurps.LocationTorso, gurps.EffectStunned, 2035.0 / 2916},
		{gurps.LocationTorso, gurps.EffectDead, 0},
		{gurps.LocationNeck, gurps.EffectStunned, 860125.0 / 1679616},
		{gurps.LocationNeck, gurps.EffectDead, 1351625.0 / 6718464},
	} {
		tactics := gurps.Tactics{Location: gurps.Some(c.location), Defense: gurps.Some(gurps.ActiveDefenseParry)}
		count := 0.0
		for range blows {
			if must(gurps.Exchange(dice, knight, guard, tactics)).Defender.Effects.Has(c.effect) {
				count++
			}
		}
		want := blows * c.chance
		if deviation := math.Sqrt(want * (1 - c.chance)); math.Abs(count-want) > 4*deviation {
			t.Errorf("%v: %v after %v of %d blows, want about %.0f", c.location, c.effect, count, blows, want)
		}
	}
}

func TestAnAimedShotIsNoAllOutAttack(t *testing.T) {
	attacker := gurps.Attacker{Skill: 12, Posture: gurps.PostureStanding, AllOut: gurps.Some(gurps.AllOutOptionAccurate)}
	_, err := gurps.RangedSkill(attacker, gurps.Shot{Weapon: gurps.RangedWeaponGun, Aim: gurps.Some(gurps.Aim{Turns: 1})})
	if refused := new(gurps.InputError); !errors.As(err, &refused) {
		t.Errorf("got %v, want an InputError", err)
	}
}
