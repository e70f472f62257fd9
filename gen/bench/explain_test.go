package bench

import (
	"testing"

	"github.com/rulec-lang/rulec/generated/gurps"
)

// BenchmarkExplain shows what the steps of a whole rule cost, and their words.
func BenchmarkExplain(b *testing.B) {
	attacker := gurps.Attacker{Skill: 14, Posture: gurps.PostureKneeling}
	shot := gurps.Shot{Weapon: gurps.RangedWeaponBow, Distance: 25, Location: gurps.Some(gurps.LocationNeck)}
	var why gurps.Explanation
	if _, err := why.RangedSkill(attacker, shot); err != nil {
		b.Fatal(err)
	}
	b.Run("plain", func(b *testing.B) {
		for range b.N {
			_, _ = gurps.RangedSkill(attacker, shot)
		}
	})
	b.Run("steps", func(b *testing.B) {
		b.ReportAllocs()
		for range b.N {
			why = why[:0]
			_, _ = why.RangedSkill(attacker, shot)
		}
	})
	b.Run("words", func(b *testing.B) {
		for range b.N {
			_ = why.In(gurps.German)
		}
	})
}
