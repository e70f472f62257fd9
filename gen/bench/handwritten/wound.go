package handwritten

import "math/bits"

// A Wound is the injury from one blow. Missile and Pain are 0 for none.
type Wound struct {
	Location   Location
	Kind       DamageType
	Missile    uint8
	Pain       uint8
	Critical   bool
	Damage, HT int
}

const (
	highPain = 1
	lowPain  = 2
)

// An Effect follows from a wound.
type Effect uint8

const (
	shock Effect = iota + 1
	stunned
	unconscious
	crippled
	decapitated
	_
	blinded
	criticalHeadBlow
)

// A Consequence is an effect, with the roll that escapes it if CanResist is set.
type Consequence struct {
	Resist    int
	CanResist bool
	Effect    Effect
}

func (w *Wound) check() error {
	switch {
	case w.Location < brain || w.Location > foot:
		return &InputError{"wound.location", w.Location}
	case w.Kind < crushing || w.Kind > impaling:
		return &InputError{"wound.kind", w.Kind}
	case w.Damage < 0 || w.Damage > 4000:
		return &InputError{"wound.damage", w.Damage}
	case w.HT < 1 || w.HT > 30:
		return &InputError{"wound.ht", w.HT}
	case w.Missile > 2:
		return &InputError{"wound.missile", w.Missile}
	case w.Pain > 2:
		return &InputError{"wound.pain", w.Pain}
	}
	return nil
}

// PlainConsequences appends the results of the table consequences.
func PlainConsequences(dst []Consequence, w Wound) ([]Consequence, error) {
	if err := w.check(); err != nil {
		return dst, err
	}
	certain := func(effect Effect) { dst = append(dst, Consequence{Effect: effect}) }
	resisted := func(roll int, effect Effect) { dst = append(dst, Consequence{roll, true, effect}) }
	damage, ht := w.Damage, w.HT
	inEye := w.Location == eyes || w.Location == eyesThroughVisor
	inBrain := w.Location == brain || inEye && (w.Kind == impaling || w.Missile != 0)
	if damage > 0 {
		certain(shock)
	}
	if 2*damage > ht {
		certain(stunned)
	}
	if inBrain || w.Location == head {
		resisted(ht, unconscious)
		if w.Critical {
			certain(criticalHeadBlow)
		}
		if inBrain && 2*damage > ht {
			certain(unconscious)
		}
	}
	switch w.Location {
	case eyes, eyesThroughVisor:
		certain(stunned)
		if damage > 2 {
			certain(blinded)
		}
	case nose:
		switch w.Pain {
		case highPain:
			resisted(ht+4, stunned)
		case lowPain:
			resisted(ht-damage, stunned)
		default:
			resisted(ht-1, stunned)
		}
	case jaw:
		resisted(ht-max(2, damage), stunned)
	case neck:
		if 3*damage > ht {
			certain(stunned)
		}
		if damage >= ht && w.Kind == cutting {
			resisted(ht, decapitated)
		}
	case vitals:
		if 2*damage > ht && w.Kind == crushing {
			resisted(ht, unconscious)
		}
	case groin:
		resisted(ht-damage, stunned)
		switch w.Pain {
		case highPain:
			resisted(ht+5, unconscious)
		case lowPain:
			resisted(ht-2*damage, unconscious)
		default:
			resisted(ht, unconscious)
		}
	case nearArm, farArm, nearLeg, farLeg:
		if 2*damage > ht {
			certain(crippled)
		}
	case hand, farHand, foot:
		if 3*damage > ht {
			certain(stunned)
			certain(crippled)
		}
	}
	return dst, nil
}

// A trigger is a row of the table: its roll is ht + bonus - perDamage*damage.
type trigger struct {
	bonus, perDamage, ifResisted int
	resisted                     bool
	effect                       Effect
}

func rolled(bonus, perDamage int, effect Effect) trigger {
	return trigger{bonus, perDamage, -1, true, effect}
}

var triggers = [32]trigger{
	{effect: shock}, {effect: stunned},
	rolled(0, 0, unconscious), {effect: criticalHeadBlow}, {effect: unconscious}, // 2: head and brain
	{effect: stunned}, {effect: blinded}, // 5: eyes
	rolled(-1, 0, stunned), rolled(4, 0, stunned), rolled(0, 1, stunned), // 7: nose
	rolled(-2, 0, stunned), rolled(0, 1, stunned), // 10: jaw, up to 2 damage and above
	{effect: stunned}, rolled(0, 0, decapitated), // 12: neck
	rolled(0, 0, unconscious),                                                                              // 14: vitals
	rolled(0, 1, stunned), rolled(0, 0, unconscious), rolled(5, 0, unconscious), rolled(0, 2, unconscious), // 15: groin
	{effect: crippled}, {effect: stunned}, {effect: crippled}, // 19: limbs, 20: extremities
}

// triggersBy holds the rows that all but the damage allow.
var triggersBy = func() (table [foot + 1][4][2][2][4]uint32) {
	own := map[Location]uint32{
		eyes: 3 << 5, eyesThroughVisor: 3 << 5, jaw: 3 << 10, neck: 1 << 12, groin: 1 << 15,
		nearArm: 1 << 19, farArm: 1 << 19, nearLeg: 1 << 19, farLeg: 1 << 19, hand: 3 << 20, farHand: 3 << 20, foot: 3 << 20,
	}
	for i := range len(table) * 64 {
		location, kind, missile, critical, pain := Location(i/64), DamageType(i/16%4), i/8%2, i/4%2, i%4
		inBrain := location == brain || own[location] == 3<<5 && (kind == impaling || missile == 1)
		onHead := oneIf(inBrain || location == head)
		table[location][kind][missile][critical][pain] = 3 | own[location] | uint32(
			onHead<<2|onHead&critical<<3|oneIf(inBrain)<<4|oneIf(location == nose)<<(7+pain)|oneIf(location == groin)<<(16+pain)|
				oneIf(location == neck && kind == cutting)<<13|oneIf(location == vitals && kind == crushing)<<14)
	}
	return table
}()

// BestConsequences appends the results of the table consequences.
func BestConsequences(dst []Consequence, w Wound) ([]Consequence, error) {
	damage, ht := w.Damage, w.HT
	if w.Location-1 >= foot || w.Kind-1 >= impaling || uint(damage) > 4000 || uint(ht-1) >= 30 || w.Missile > 2 || w.Pain > 2 {
		return dst, w.check()
	}
	rows := triggersBy[w.Location][w.Kind][oneIf(w.Missile != 0)][oneIf(w.Critical)][w.Pain]
	rows &^= uint32(oneIf(damage == 0) |
		-oneIf(2*damage <= ht)&(1<<1|1<<4|1<<14|1<<19) |
		-oneIf(3*damage <= ht)&(1<<12|3<<20) |
		-oneIf(damage <= 2)&(1<<6|1<<11) | oneIf(damage > 2)<<10 | oneIf(damage < ht)<<13)
	for ; rows != 0; rows &= rows - 1 {
		t := &triggers[bits.TrailingZeros32(rows)&31]
		dst = append(dst, Consequence{(ht + t.bonus - t.perDamage*damage) & t.ifResisted, t.resisted, t.effect})
	}
	return dst, nil
}
