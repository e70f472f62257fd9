package handwritten

// A Reason is a number that played a part in an exchange.
type Reason struct {
	Topic Topic
	Value int16
}

// A Topic says what a Reason is about.
type Topic uint8

// The topics are those of PlainExchange.
const (
	Roll Topic = iota
	Shock
	Posture
	Other
	Effort
	Target
	Strike
	Skill
	ActiveDefense
	Feint
	Stun
	DefenseScore
	Armor
	Injury
	Threat
	HitPoints
)

type bestFight struct {
	cup
	why *[]Reason
}

func (f *bestFight) note(topic Topic, n int) int {
	if f.why != nil {
		*f.why = append(*f.why, Reason{topic, int16(n)})
	}
	return n
}

func (f *bestFight) roll() int { return f.note(Roll, f.total(3, 6)) }

// fails returns 1 or 0.
func (f *bestFight) fails(skill int) int { return oneIf(f.roll() > min(max(skill, 4), 16)) }

var (
	attackByPosture  = [8]int8{crouching: -2, kneeling: -2, crawling: -4, sitting: -2, prone: -4}
	defenseByPosture = [8]int8{kneeling: -2, crawling: -3, sitting: -2, prone: -3}
	strikes          = [4]struct{ modifier, most int }{{0, 999}, wildSwing: {-5, 9}, closeWeapon: {-2, 999}, {0, 999}}
	targets          = func() (modifiers [32]int8) {
		for i, modifier := range hitModifiers {
			modifiers[i+1] = int8(modifier)
		}
		return modifiers
	}()
	// attackResults is indexed by skill, up to where more makes no difference, and by roll.
	attackResults = func() (results [17][32]uint8) {
		for skill := range results {
			for roll := 3; roll <= 18; roll++ {
				f := plainFight{cup: cup{roller: &totalOf3d6{roll - 3}}}
				results[skill][roll] = f.attack(skill, 0)
			}
		}
		return results
	}()
	blows = func() (table [32][4]blow) {
		for location := Location(0); location <= foot; location++ {
			for kind := crushing; kind <= impaling; kind++ {
				table[location][kind] = newBlow(location, kind)
			}
		}
		return table
	}()
)

// totalOf3d6 makes three dice show so many more than 3.
type totalOf3d6 struct{ left int }

func (t *totalOf3d6) IntN(n int) int {
	answer := min(t.left, n-1)
	t.left -= answer
	return answer
}

// A blow is all that follows from a location and a kind of damage.
type blow struct {
	wounded              Location
	skull, least, halves uint8
	caps                 [32]int16 // by HT
}

func newBlow(location Location, kind DamageType) blow {
	if location == 0 {
		location = torso
	}
	struck := struckLocation(location, kind)
	factor, _ := PlainMultiplier(struck, kind)
	b := blow{wounded: struck, halves: uint8(2 * factor.Value)}
	b.skull, b.least = uint8(2*oneIf(location == brain)), uint8(oneIf(kind != crushing))
	if location == eyes || location == eyesThroughVisor {
		b.wounded = location
	}
	for ht := range b.caps {
		b.caps[ht] = int16(injuryCap(struck, kind, ht))
	}
	return b
}

// BestExchange is the rule exchange. It branches only where that decides
// whether dice are rolled. Unless why is nil, it appends each modifier, roll and consequence.
func BestExchange(why *[]Reason, roller Roller, attacker, defender *Combatant, t Tactics) (Aftermath, error) {
	if err := checkExchange(roller, attacker, defender, &t); err != nil {
		return Aftermath{}, err
	}
	f, out := bestFight{cup{roller: roller}, why}, Aftermath{hopeless, *attacker, *defender}
	out.Attacker.Shock, out.Attacker.Effects = 0, attacker.Effects&^only(shock)

	strike := &strikes[t.Kind&3]
	skill := int(attacker.WeaponSkill) + f.note(Shock, -int(attacker.Shock)) + f.note(Other, int(t.Other)) +
		f.note(Posture, int(attackByPosture[attacker.Posture&7])) + f.note(Effort, 4*oneIf(t.AllOut == accurate)) +
		f.note(Target, int(targets[t.Location&31])) + f.note(Strike, strike.modifier)
	skill = f.note(Skill, min(skill, strike.most))
	if oneIf(attacker.Effects&(outOfAction|only(stunned)) == 0)&oneIf(skill > 3) != 0 {
		out.Result = attackResults[min(skill, 16)][f.roll()&31]
	}
	if out.Result == hit {
		if defense := f.note(DefenseScore, f.defense(defender, t)); defense > 0 {
			out.Result = defended + uint8(f.fails(defense))
		}
	}
	if out.Result >= hit {
		f.strike(attacker, &out.Defender, t, out.Result == critical)
	}
	if f.spoilt {
		return Aftermath{}, &InputError{"roller", roller}
	}
	return out, nil
}

func (f *bestFight) defense(d *Combatant, t Tactics) int {
	bases := [4]int8{dodge: d.Move >> oneIf(d.HP <= 3), parry: d.WeaponSkill >> 1, block: d.ShieldSkill >> 1}
	active := f.note(ActiveDefense, int(bases[t.Defense&3])) + f.note(Posture, int(defenseByPosture[d.Posture&7])) +
		f.note(Feint, int(t.Feinted)) + f.note(Stun, -4*oneIf(d.Effects&only(stunned) != 0))
	defends := oneIf(t.Defense != 0) & oneIf(d.Effects&outOfAction == 0)
	return max(defends, max(0, active)&-defends+int(d.Passive))
}

func (f *bestFight) strike(attacker, victim *Combatant, t Tactics, isCritical bool) {
	if t.Kind == wildSwing {
		t.Location = randomLocations[f.roll()]
	}
	b, ht, dice := &blows[t.Location&31][attacker.Kind&3], int(victim.HT), attacker.Damage
	rolled := f.note(Roll, f.total(int(dice.Count), int(dice.Sides))+int(dice.Bonus))
	rolled += f.note(Effort, 2*oneIf(t.AllOut == strong))
	through := max(0, max(rolled, int(b.least))-f.note(Armor, int(victim.Armor)+int(b.skull)))
	damage := f.note(Injury, min(through*int(b.halves)>>1, int(b.caps[ht&31])))

	var effects Effects
	w := Wound{Location: b.wounded, Kind: attacker.Kind, Pain: victim.Pain, Damage: damage, HT: ht}
	w.Critical = isCritical
	threats, _ := BestConsequences(make([]Consequence, 0, 8), w)
	for _, threat := range threats {
		f.note(Threat, int(threat.Effect))
		befalls := 1
		if threat.CanResist {
			befalls = f.fails(threat.Resist)
		}
		effects |= only(threat.Effect) & Effects(-befalls)
	}
	if effects&only(criticalHeadBlow) != 0 {
		effect := criticalHeadEffect(f.roll(), w.Kind)
		effects = effects&^only(criticalHeadBlow) | Effects(1<<effect>>1)
	}
	if effects&only(stunned) != 0 {
		effects |= Effects(f.fails(ht)) << (knockedDown - 1)
	}
	hp := f.note(HitPoints, int(victim.HP)-damage)
	dies := oneIf(effects&only(decapitated) != 0) | oneIf(hp <= -5*ht)
	if hp <= -ht && hp > -5*ht {
		for range deathThresholds(hp, ht) - deathThresholds(int(victim.HP), ht) {
			dies |= f.fails(ht)
		}
	}
	effects |= Effects(dies) << (dead - 1)
	victim.Posture = max(victim.Posture, uint8(prone*oneIf(effects&(outOfAction|only(knockedDown)) != 0)))
	victim.Effects |= effects
	victim.HP, victim.Shock = int16(max(hp, -5000)), int16(min(int(victim.Shock)+damage, 4000))
}
