package handwritten

import "fmt"

type plainFight struct {
	cup
	why *[]string
}

func (f *plainFight) note(what string, n int) int {
	if f.why != nil {
		*f.why = append(*f.why, fmt.Sprintf("%s: %d", what, n))
	}
	return n
}

func (f *plainFight) roll() int { return f.note("roll", f.total(3, 6)) }

func succeeds(skill, roll int) bool { return roll <= 4 || roll <= skill && roll <= 16 }

// PlainExchange is the rule exchange. Unless why is nil, it appends a line for each modifier, roll and consequence.
func PlainExchange(why *[]string, roller Roller, attacker, defender Combatant, t Tactics) (Aftermath, error) {
	if err := checkExchange(roller, &attacker, &defender, &t); err != nil {
		return Aftermath{}, err
	}
	f := plainFight{cup{roller: roller}, why}
	skill, defense := f.note("skill", f.skill(&attacker, t)), f.note("defense", f.defense(&defender, t))
	var result uint8 = hopeless
	if attacker.Effects&(outOfAction|only(stunned)) == 0 && skill > 3 {
		result = f.attack(skill, defense)
	}
	if result == hit || result == critical {
		location := t.Location
		if t.Kind == wildSwing {
			location = randomLocations[f.roll()]
		} else if location == 0 {
			location = torso
		}
		dice := attacker.Damage
		rolled := f.note("roll", f.total(int(dice.Count), int(dice.Sides))+int(dice.Bonus))
		if t.AllOut == strong {
			rolled += f.note("strong attack", 2)
		}
		f.suffer(&defender, f.wound(&defender, location, attacker.Kind, rolled, result == critical))
	}
	if f.spoilt {
		return Aftermath{}, &InputError{"roller", roller}
	}
	attacker.Shock = 0
	attacker.Effects &^= only(shock)
	return Aftermath{result, attacker, defender}, nil
}

func postureModifiers(posture uint8) (attack, defense int) {
	switch posture {
	case crouching:
		return -2, 0
	case kneeling, sitting:
		return -2, -2
	case crawling, prone:
		return -4, -3
	}
	return 0, 0
}

func (f *plainFight) skill(attacker *Combatant, t Tactics) int {
	posture, _ := postureModifiers(attacker.Posture)
	skill := int(attacker.WeaponSkill) + f.note("shock", -int(attacker.Shock)) + f.note("posture", posture)
	skill += f.note("other", int(t.Other))
	if t.AllOut == accurate {
		skill += f.note("accurate attack", 4)
	}
	if t.Location != 0 {
		modifier, _ := PlainHitModifier(t.Location)
		skill += f.note("location", modifier)
	}
	switch t.Kind {
	case wildSwing:
		return min(skill+f.note("wild swing", -5), 9)
	case closeWeapon:
		return skill + f.note("close combat", -2)
	}
	return skill
}

func (f *plainFight) defense(defender *Combatant, t Tactics) int {
	if t.Defense == 0 || defender.Effects&outOfAction != 0 {
		return int(defender.Passive)
	}
	var base int8
	switch t.Defense {
	case dodge:
		base = defender.Move
		if defender.HP <= 3 {
			base /= 2
		}
	case parry:
		base = defender.WeaponSkill >> 1
	case block:
		base = defender.ShieldSkill >> 1
	}
	_, posture := postureModifiers(defender.Posture)
	active := f.note("active defense", int(base)) + f.note("posture", posture) + f.note("feint", int(t.Feinted))
	if defender.Effects&only(stunned) != 0 {
		active += f.note("stun", -4)
	}
	return max(1, max(0, active)+int(defender.Passive))
}

func (f *plainFight) attack(skill, defense int) uint8 {
	switch roll := f.roll(); {
	case roll <= 4, roll == 5 && skill >= 15, roll == 6 && skill >= 16:
		return critical
	case roll == 18, roll == 17 && skill < 16, roll >= skill+10:
		return criticalMiss
	case roll == 17, roll > skill:
		return missed
	case defense > 0 && succeeds(defense, f.roll()):
		return defended
	}
	return hit
}

// plainInjury returns the damage that gets through armor, where the blow has struck.
func plainInjury(struck Location, kind DamageType, through, ht int) int {
	factor, _ := PlainMultiplier(struck, kind)
	return min(int(float64(through)*factor.Value), injuryCap(struck, kind, ht))
}

func injuryCap(struck Location, kind DamageType, ht int) int {
	switch struck {
	case nearArm, farArm, nearLeg, farLeg:
		return ht/2 + 1
	case hand, farHand, foot:
		return ht/3 + 1
	case torso, groin:
		if kind == impaling {
			return ht
		}
	case head, nose, jaw, vitals, kidneys:
		if kind == impaling {
			return 3 * ht
		}
	}
	return 4000
}

func struckLocation(location Location, kind DamageType) Location {
	switch {
	case (location == eyes || location == eyesThroughVisor) && kind == impaling:
		return brain
	case location == vitals && kind == cutting:
		return torso
	}
	return location
}

func (f *plainFight) wound(victim *Combatant, location Location, kind DamageType, rolled int, isCritical bool) Wound {
	armor, least, ht := int(victim.Armor), 1, int(victim.HT)
	if location == brain {
		armor += 2
	}
	if kind == crushing {
		least = 0
	}
	struck := struckLocation(location, kind)
	damage := f.note("injury", plainInjury(struck, kind, max(0, max(rolled, least)-f.note("armor", armor)), ht))
	if location != eyes && location != eyesThroughVisor {
		location = struck
	}
	return Wound{Location: location, Kind: kind, Pain: victim.Pain, Critical: isCritical, Damage: damage, HT: ht}
}

func (f *plainFight) suffer(victim *Combatant, w Wound) {
	var effects Effects
	threats, _ := PlainConsequences(make([]Consequence, 0, 8), w)
	for _, threat := range threats {
		f.note("threat", int(threat.Effect))
		if !threat.CanResist || !succeeds(threat.Resist, f.roll()) {
			effects |= only(threat.Effect)
		}
	}
	if effects&only(criticalHeadBlow) != 0 {
		effects &^= only(criticalHeadBlow)
		if effect := criticalHeadEffect(f.roll(), w.Kind); effect != 0 {
			effects |= only(effect)
		}
	}
	if effects&only(stunned) != 0 && !succeeds(w.HT, f.roll()) {
		effects |= only(knockedDown)
	}
	hp := f.note("hit points", int(victim.HP)-w.Damage)
	if effects&only(decapitated) != 0 || hp <= -5*w.HT {
		effects |= only(dead)
	}
	if hp > -5*w.HT {
		for range deathThresholds(hp, w.HT) - deathThresholds(int(victim.HP), w.HT) {
			if !succeeds(w.HT, f.roll()) {
				effects |= only(dead)
			}
		}
	}
	if effects&(outOfAction|only(knockedDown)) != 0 {
		victim.Posture = prone
	}
	victim.Effects |= effects
	victim.HP, victim.Shock = int16(max(hp, -5000)), int16(min(int(victim.Shock)+w.Damage, 4000))
}
