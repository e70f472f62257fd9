package handwritten

// Dice are plain dice of one kind, with a bonus.
type Dice struct{ Count, Sides, Bonus int8 }

// Effects is a set, in which effect e is bit e-1.
type Effects uint16

func only(e Effect) Effects { return 1 << ((e - 1) & 15) }

const (
	knockedDown     Effect = 6
	blindedInOneEye Effect = iota + 8
	offBalance
	deafened
	scarred
	dropsWeapon
	_
	dead

	outOfAction Effects = 1<<(unconscious-1) | 1<<(dead-1)
)

// The members of the enums of an exchange, which count from 1. An optional one is 0 for none.
const (
	standing, crouching, kneeling, crawling, sitting, prone = 1, 2, 3, 4, 5, 6
	wildSwing, closeWeapon, closeUnarmed                    = 1, 2, 3
	accurate, strong                                        = 2, 3
	dodge, parry, block                                     = 1, 2, 3
	hopeless, criticalMiss, missed, defended, hit, critical = 1, 2, 3, 4, 5, 6
)

// A Combatant is a character sheet, with the marks that a fight has left on it.
type Combatant struct {
	HP, Armor, Shock                                  int16
	Effects                                           Effects
	HT, Move, WeaponSkill, ShieldSkill, Passive, Will int8
	Damage                                            Dice
	Kind                                              DamageType
	Pain, Posture                                     uint8
}

// Tactics are what the two sides have chosen.
type Tactics struct {
	Location              Location
	Kind, AllOut, Defense uint8
	Other, Feinted        int8
}

// An Aftermath is both sides after an exchange.
type Aftermath struct {
	Result             uint8
	Attacker, Defender Combatant
}

// A Roller answers for each die, with 0 for its lowest face.
type Roller interface{ IntN(n int) int }

func (c *Combatant) isValid() bool {
	d := c.Damage
	return c.HT >= 1 && c.HT <= 30 && c.HP >= -5000 && c.HP <= 30 && c.Move >= 0 && c.Move <= 20 &&
		c.WeaponSkill >= -30 && c.WeaponSkill <= 40 && c.ShieldSkill >= -30 && c.ShieldSkill <= 40 &&
		d.Count >= 0 && d.Sides >= 1 && int(d.Count)+int(d.Bonus) >= -10 &&
		int(d.Count)*int(d.Sides)+int(d.Bonus) <= 100 && c.Kind >= crushing && c.Kind <= impaling &&
		c.Passive >= 0 && c.Passive <= 20 && c.Armor >= 0 && c.Armor <= 500 &&
		c.Pain <= lowPain && c.Will >= -10 && c.Will <= 10 && c.Posture >= standing && c.Posture <= prone &&
		c.Shock >= 0 && c.Shock <= 4000 && c.Effects < 1<<dead
}

func checkExchange(roller Roller, attacker, defender *Combatant, t *Tactics) error {
	aimsWildly := oneIf(t.Kind == wildSwing) & oneIf(t.Location != 0)
	cannotReach := oneIf(attacker.Posture == crawling) & oneIf(t.Kind < closeWeapon)
	switch {
	case !attacker.isValid():
		return &InputError{"attacker", *attacker}
	case !defender.isValid():
		return &InputError{"defender", *defender}
	case t.Kind > closeUnarmed || t.Location > foot || t.AllOut > 4 || t.Defense > block ||
		t.Other < -100 || t.Other > 100 || t.Feinted < -100 || t.Feinted > 0,
		aimsWildly|cannotReach != 0:
		return &InputError{"tactics", *t}
	case roller == nil:
		return &InputError{"roller", nil}
	}
	return nil
}

// A cup rolls dice, and remembers whether an answer was out of range.
type cup struct {
	roller Roller
	spoilt bool
}

func (c *cup) total(count, sides int) int {
	total := count
	for range count {
		answer := c.roller.IntN(sides)
		if uint(answer) >= uint(sides) {
			c.spoilt, answer = true, 0
		}
		total += answer
	}
	return total
}

var randomLocations = [19]Location{
	3: brain, brain, head, farArm, hand, nearArm, torso, torso, torso,
	farLeg, nearLeg, nearLeg, foot, foot, vitals, vitals,
}

// criticalHeadEffect returns 0 for none.
func criticalHeadEffect(roll int, kind DamageType) Effect {
	if (roll == 12 || roll == 13) && kind != crushing {
		return scarred
	}
	return [19]Effect{
		3: dead, unconscious, unconscious, blinded, blindedInOneEye, offBalance,
		12: deafened, deafened, dropsWeapon, stunned, stunned, stunned, stunned,
	}[roll]
}

// deathThresholds counts those that hit points have passed.
func deathThresholds(hp, ht int) int {
	if hp > -ht {
		return 0
	}
	return 1 + (-ht-hp)/5
}
