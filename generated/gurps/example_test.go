package gurps_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/rulec-lang/rulec/generated/gurps"
)

// must is for inputs that the program itself keeps in range.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// swordsman returns an unhurt character who cuts with the swing damage of that ST.
func swordsman(st, ht, skill, passive, armor int) gurps.Combatant {
	swing := must(gurps.StrengthDice(st)).Swing
	return gurps.Combatant{
		Ht: ht, Hp: ht, Move: 5, WeaponSkill: skill, Passive: passive, Armor: armor, Posture: gurps.PostureStanding,
		Damage: swing, Kind: gurps.DamageTypeCutting,
	}
}

// faces stands in for a *rand.Rand with dice that were thrown at the table.
type faces []int

func (f *faces) IntN(int) int {
	face := (*f)[0]
	*f = (*f)[1:]
	return face - 1
}

// One cut at the arm, told in each language. 10 hits at skill 15 - 2, and 12 fails to parry at 6 + 1.
// 2 + 5 - 1 less DR 1, x 1.5, is capped at the 6 points that cripple, and 9 against HT 11 keeps the guard on his feet.
func Example() {
	knight, guard := swordsman(13, 12, 15, 3, 4), swordsman(11, 11, 13, 1, 1)
	tactics := gurps.Tactics{Location: gurps.Some(gurps.LocationNearArm), Defense: gurps.Some(gurps.ActiveDefenseParry)}
	thrown := faces{3, 3, 4, 4, 4, 4, 2, 5, 3, 3, 3}

	after := must(gurps.Exchange(&thrown, knight, guard, tactics))
	for _, language := range gurps.LanguageValues() {
		hitPoints := must(gurps.ParseText("HitPoints")).In(language)
		fmt.Printf("%s, %s: %s %d\n", knight.Damage.In(language), after.Result.Label(language), hitPoints, after.Defender.Hp)
		for _, effect := range after.Defender.Effects.Members() {
			fmt.Println("*", effect.Label(language))
		}
	}
	// Output:
	// 2k6-1, zásah: Životy 5
	// * Šok
	// * Omráčení
	// * Zchromení
	// 2W6-1, Treffer: Lebenspunkte 5
	// * Schock
	// * Benommenheit
	// * Verkrüppelung
	// 2d6-1, hit: Hit points 5
	// * Shock
	// * Stun
	// * Crippling
}

// A duel to the end. The game supplies the dice and the choices, and the rules do the rest.
func ExampleExchange() {
	dice := rand.New(rand.NewPCG(11, 0))
	actor, foe := swordsman(13, 12, 15, 3, 4), swordsman(11, 11, 13, 1, 1)
	parried := gurps.Tactics{Defense: gurps.Some(gurps.ActiveDefenseParry)}
	isOut := func(c gurps.Combatant) bool {
		return c.Effects.Has(gurps.EffectUnconscious) || c.Effects.Has(gurps.EffectDead)
	}
	for !isOut(actor) && !isOut(foe) {
		actor = must(gurps.BeginTurn(dice, actor))
		after := must(gurps.Exchange(dice, actor, foe, parried))
		actor, foe = after.Defender, after.Attacker
	}
	fmt.Println("one is left:", isOut(actor) != isOut(foe))
	// Output: one is left: true
}

// A kneeling crossbowman aims for two turns at a rider 40 m away: 14 - 2 for
// kneeling, -9 for range and speed, +1 for size, +4 +1 +1 for the aim.
func ExampleRangedSkill() {
	skill, err := gurps.RangedSkill(
		gurps.Attacker{Skill: 14, Posture: gurps.PostureKneeling},
		gurps.Shot{
			Weapon:   gurps.RangedWeaponCrossbow,
			Accuracy: 4,
			SnapShot: 12,
			Distance: 40,
			Speed:    8,
			Size:     gurps.Some(2.5),
			Aim:      gurps.Some(gurps.Aim{Turns: 2, Braced: true}),
		},
	)
	fmt.Println(skill, err)
	// Output: 10 <nil>
}

// An arrow in the eye reaches the brain. Reusing the buffer saves the allocation.
func ExampleAppendConsequences() {
	wound := must(gurps.WoundFrom(gurps.Blow{
		Location: gurps.LocationEyes,
		Kind:     gurps.DamageTypeImpaling,
		Missile:  gurps.Some(gurps.MissileOther),
		Rolled:   1,
		Ht:       10,
	}))
	fmt.Println("injury", wound.Damage)

	buffer := make([]gurps.Consequence, 0, 8)
	for _, c := range must(gurps.AppendConsequences(buffer[:0], wound)) {
		if target, ok := c.Resist.Get(); ok {
			fmt.Println(c.Effect, "unless the roll is at most", target)
		} else {
			fmt.Println(c.Effect)
		}
	}
	// Output:
	// injury 4
	// shock
	// unconscious unless the roll is at most 10
	// stunned
	// blinded
}

// A judoka throws a stronger foe, winning by 3 against 1.
func ExampleCloseContest() {
	judoka := gurps.Fighter{St: 9, Dx: 12, Judo: gurps.Some(14), Posture: gurps.PostureStanding}
	brawler := gurps.Fighter{St: 13, Dx: 10, Posture: gurps.PostureStanding}

	contest := must(gurps.CloseContest(gurps.CloseAttackTakedown, judoka, brawler))
	winner := must(gurps.QuickContest(contest, 11, 12))
	if outcome, ok := must(gurps.CloseResult(gurps.CloseAttackTakedown, winner)).Get(); ok {
		fmt.Printf("%d against %d: %s\n", contest.Actor, contest.Foe, outcome.Label(gurps.English))
	}
	// Output: 14 against 13: foe falls
}

// What the rules forbid comes back as an error, with words to show the player.
func ExampleInputError() {
	_, err := gurps.MeleeSkill(gurps.Attacker{Skill: 12, Posture: gurps.PostureCrawling}, gurps.Strike{})

	var refused *gurps.InputError
	if errors.As(err, &refused) {
		for _, language := range gurps.LanguageValues() {
			fmt.Println(refused.Message.In(language))
		}
	}
	// Output:
	// Při plazení lze útočit jen v boji zblízka.
	// Wer kriecht, kann nur im Handgemenge angreifen.
	// A crawling fighter can attack only in close combat.
}
