package main

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/generated/gurps"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// attack plays one exchange. The rule returns only the state after it; the dice and the wound are in its explanation.
func (d *duel) attack(f, foe *fighter) {
	tactics := must(gurps.ChooseTactics(d.dice, f.Sheet))
	d.why = d.why[:0]
	after := must(d.why.Exchange(d.dice, f.Sheet, foe.Sheet, tactics))
	f.Sheet = after.Attacker
	if after.Result == gurps.AttackResultHopeless {
		d.say(gurps.Falters(d.language, f.name, f.She))
		return
	}

	part, _ := tactics.Location.Get()
	d.say(gurps.Attacks(d.language, f.name, f.She, f.Arms, foe.duelist, part))
	d.tellRolls()
	switch after.Result {
	case gurps.AttackResultMiss, gurps.AttackResultCriticalMiss:
		d.say(gurps.Misses(d.language, after.Result == gurps.AttackResultCriticalMiss))
	case gurps.AttackResultDefended:
		defense, _ := tactics.Defense.Get()
		d.say(gurps.Defends(d.language, foe.name, foe.She, defense, foe.Arms))
	case gurps.AttackResultCriticalHit:
		d.say(gurps.StrikesTrue(d.language))
		d.hit(foe, after.Defender)
	case gurps.AttackResultHit:
		d.hit(foe, after.Defender)
	default:
		panic(unhandled.Case(after.Result))
	}
}

// tellRolls shows the attack roll, and the defense roll if there was one.
func (d *duel) tellRolls() {
	rolls := rollsIn(stepsOf(d.why, "attack_result"))
	skill := stepsOf(d.why, "melee_skill")
	why := d.reasons(skill, "for_shock", "posture", "target_modifier")
	d.aside(gurps.AttackDice(d.language, valueOf[int](rolls[0]), resultOf[int](skill), why != "", why))
	if len(rolls) > 1 {
		score := stepsOf(d.why, "defense_score")
		why = d.reasons(score, "posture", "stun")
		d.aside(gurps.DefenseDice(d.language, valueOf[int](rolls[1]), resultOf[int](score), why != "", why))
	}
}

func (d *duel) hit(victim *fighter, after gurps.Combatant) {
	ownSteps := slices.DeleteFunc(slices.Clone(d.why), func(step gurps.Step) bool { return step.Depth != 1 })
	damage := rollsIn(ownSteps)[0]
	dice := decoded[gurps.Dice](damage.Dice)
	d.aside(gurps.DamageRolled(d.language, dice, valueOf[int](damage), victim.Sheet.Armor))

	wound := resultOf[gurps.Wound](stepsOf(d.why, "wound_from"))
	if wound.Damage == 0 {
		d.say(gurps.ArmorHolds(d.language, victim.name, victim.She))
	} else {
		d.say(gurps.Wounded(d.language, victim.name, victim.She, wound.Location, wound.Damage, after.Hp))
	}
	d.change(victim, after)
}

// reasons returns the named modifiers, as in "For the posture −2, Choice of target −5".
func (d *duel) reasons(steps gurps.Explanation, names ...string) string {
	var words []string
	for _, step := range steps {
		if n, _ := step.Number(); n != 0 && slices.Contains(names, step.Name) {
			words = append(words, step.Label.In(d.language)+" "+step.Words(d.language))
		}
	}
	return strings.Join(words, ", ")
}

// stepsOf returns the first call of a rule, up to its result.
func stepsOf(why gurps.Explanation, rule string) gurps.Explanation {
	at := func(kind gurps.StepKind) int {
		return slices.IndexFunc(why, func(step gurps.Step) bool { return step.Kind == kind && step.Name == rule })
	}
	return why[at(gurps.StepCall) : at(gurps.StepResult)+1]
}

func rollsIn(steps gurps.Explanation) gurps.Explanation {
	return slices.DeleteFunc(slices.Clone(steps), func(step gurps.Step) bool { return step.Kind != gurps.StepRoll })
}

func resultOf[T any](call gurps.Explanation) T { return valueOf[T](call[len(call)-1]) }

func valueOf[T any](step gurps.Step) T { return decoded[T](step.Value) }

func decoded[T any](data []byte) (value T) {
	err := json.Unmarshal(data, &value)
	return must(value, err)
}
