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

// A character is a character sheet with the marks that a fight leaves on it.
type character struct {
	name                string
	st, ht, move, sword int
	passive, armor      int

	hp, shock int
	posture   gurps.Posture
	effects   gurps.Set[gurps.Effect]
}

// A fight holds the dice and the language of the players.
type fight struct {
	dice     *rand.Rand
	language gurps.Language
}

func (f fight) roll() int { return gurps.RollRoll(f.dice) }

// word returns the label of a name in the rule files.
func (f fight) word(name string) string { return must(gurps.ParseText(name)).In(f.language) }

// swing plays one sword cut at a part of the body.
func (f fight) swing(attacker, defender *character, at gurps.Location) {
	skill := must(gurps.MeleeSkill(
		gurps.Attacker{Skill: attacker.sword, Posture: attacker.posture, Shock: attacker.shock},
		gurps.Strike{Location: gurps.Some(at)},
	))
	attacker.shock = 0
	parry := must(gurps.DefenseScore(gurps.Defender{
		Move:        must(gurps.CurrentMove(defender.move, defender.hp)),
		WeaponSkill: defender.sword,
		Passive:     defender.passive,
		Posture:     defender.posture,
		Stunned:     defender.effects.Has(gurps.EffectStunned),
	}, gurps.Some(gurps.ActiveDefenseParry)))

	attackRoll, parryRoll := f.roll(), f.roll()
	result := must(gurps.ResolveAttack(skill, attackRoll, parry, parryRoll))
	fmt.Printf("%s: %s %d/%d, %s %d/%d: %s\n", attacker.name,
		at.Label(f.language), attackRoll, skill,
		gurps.ActiveDefenseParry.Label(f.language), parryRoll, parry,
		result.Label(f.language))
	if result != gurps.AttackResultHit && result != gurps.AttackResultCriticalHit {
		return
	}

	dice := must(gurps.StrengthDamage(attacker.st))
	rolled := dice.SwingAdds + 1 // the sword's own bonus
	for range dice.SwingDice {
		rolled += gurps.RollDie(f.dice)
	}
	wound := must(gurps.WoundFrom(gurps.Blow{
		Location: at,
		Kind:     gurps.DamageTypeCutting,
		Rolled:   rolled,
		Critical: result == gurps.AttackResultCriticalHit,
		Armor:    defender.armor,
		Ht:       defender.ht,
	}))
	f.injure(defender, wound)
	fmt.Printf("  %s: %s %d, %s %d, %s %d\n", defender.name,
		f.word("Damage"), rolled, f.word("Injury"), wound.Damage, f.word("HitPoints"), defender.hp)
	for _, effect := range defender.effects.Members() {
		fmt.Println("  *", effect.Label(f.language))
	}
}

// injure takes a wound off the hit points and rolls for all that follows from it.
func (f fight) injure(c *character, wound gurps.Wound) {
	toll := must(gurps.LoseHitPoints(c.hp, wound.Damage, c.ht))
	c.hp = toll.Hp
	c.shock += wound.Damage

	threats := must(gurps.Consequences(wound))
	for range toll.DeathRolls {
		threats = append(threats, gurps.Consequence{Resist: gurps.Some(c.ht), Effect: gurps.EffectDead})
	}
	if toll.Dead {
		threats = append(threats, gurps.Consequence{Effect: gurps.EffectDead})
	}
	for i := 0; i < len(threats); i++ { // the list grows as effects come true
		threat := threats[i]
		if !c.effects.Has(threat.Effect) && must(gurps.Suffers(threat.Resist, f.roll())) {
			c.effects = c.effects.With(threat.Effect)
			threats = must(gurps.AppendFollowUps(threats, threat.Effect, c.ht))
		}
	}
	if c.effects.Has(gurps.EffectKnockedDown) {
		c.posture = gurps.PostureProne
	}
}

// One exchange of blows, played with the same dice in each language.
// Each roll is shown over the number that it must not exceed.
func Example() {
	for _, language := range gurps.LanguageValues() {
		guard := &character{name: "Radim", st: 11, ht: 11, hp: 11, move: 5, sword: 13, passive: 1, armor: 1, posture: gurps.PostureStanding}
		knight := &character{name: "Vlasta", st: 13, ht: 12, hp: 12, move: 4, sword: 15, passive: 3, armor: 4, posture: gurps.PostureStanding}

		f := fight{dice: rand.New(rand.NewPCG(11, 0)), language: language}
		f.swing(guard, knight, gurps.LocationTorso)
		f.swing(knight, guard, gurps.LocationNearArm)
	}
	// Output:
	// Radim: Trup 10/13, Kryt zbraní 13/10: zásah
	//   Vlasta: Škody 5, Zranění 1, Životy 11
	//   * Šok
	// Vlasta: Blízká paže 5/12, Kryt zbraní 15/7: zásah
	//   Radim: Škody 11, Zranění 6, Životy 5
	//   * Šok
	//   * Omráčení
	//   * Zchromení
	// Radim: Torso 10/13, Parade 13/10: Treffer
	//   Vlasta: Schaden 5, Verletzung 1, Lebenspunkte 11
	//   * Schock
	// Vlasta: Naher Arm 5/12, Parade 15/7: Treffer
	//   Radim: Schaden 11, Verletzung 6, Lebenspunkte 5
	//   * Schock
	//   * Benommenheit
	//   * Verkrüppelung
	// Radim: Torso 10/13, Parry 13/10: hit
	//   Vlasta: Damage 5, Injury 1, Hit points 11
	//   * Shock
	// Vlasta: Near arm 5/12, Parry 15/7: hit
	//   Radim: Damage 11, Injury 6, Hit points 5
	//   * Shock
	//   * Stun
	//   * Crippling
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
