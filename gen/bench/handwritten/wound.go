package handwritten

import "slices"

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

// rollsByPain holds what the nose and the groin add to a roll: a bonus, less some times the damage.
var rollsByPain = [4]struct{ nose, noseDamage, groin, groinDamage int }{{nose: -1}, highPain: {nose: 4, groin: 5}, lowPain: {noseDamage: 1, groinDamage: 2}}

// BestConsequences appends the results of the table consequences. Its one
// branch is on the location: it writes each of that part's rows, and steps past
// those that hold. So it may overwrite the spare room of dst.
func BestConsequences(dst []Consequence, w Wound) ([]Consequence, error) {
	damage, ht := w.Damage, w.HT
	if w.Location-1 >= foot || w.Kind-1 >= impaling || uint(damage) > 4000 || uint(ht-1) >= 30 || w.Missile > 2 || w.Pain > 2 {
		return dst, w.check()
	}
	dst = slices.Grow(dst, 8)
	room, n := (*[8]Consequence)(dst[len(dst):len(dst)+8]), 0
	put := func(holds int, c Consequence) { room[n%8], n = c, n+holds }
	overHalf, overThird := oneIf(2*damage > ht), oneIf(3*damage > ht)
	put(oneIf(damage > 0), Consequence{Effect: shock})
	put(overHalf, Consequence{Effect: stunned})
	switch pain := &rollsByPain[w.Pain%4]; w.Location {
	case brain, head, eyes, eyesThroughVisor:
		inEye := oneIf(w.Location >= eyes)
		inBrain := oneIf(w.Location == brain) | inEye&(oneIf(w.Kind == impaling)|oneIf(w.Missile != 0))
		onHead := inBrain | oneIf(w.Location == head)
		put(onHead, Consequence{ht, true, unconscious})
		put(onHead&oneIf(w.Critical), Consequence{Effect: criticalHeadBlow})
		put(inBrain&overHalf, Consequence{Effect: unconscious})
		put(inEye, Consequence{Effect: stunned})
		put(inEye&oneIf(damage > 2), Consequence{Effect: blinded})
	case nose:
		put(1, Consequence{ht + pain.nose - pain.noseDamage*damage, true, stunned})
	case jaw:
		put(1, Consequence{ht - max(2, damage), true, stunned})
	case neck:
		put(overThird, Consequence{Effect: stunned})
		put(oneIf(damage >= ht)&oneIf(w.Kind == cutting), Consequence{ht, true, decapitated})
	case vitals:
		put(overHalf&oneIf(w.Kind == crushing), Consequence{ht, true, unconscious})
	case groin:
		put(1, Consequence{ht - damage, true, stunned})
		put(1, Consequence{ht + pain.groin - pain.groinDamage*damage, true, unconscious})
	default:
		const limbs, extremities = 1<<nearArm | 1<<farArm | 1<<nearLeg | 1<<farLeg, 1<<hand | 1<<farHand | 1<<foot
		put(extremities>>w.Location&overThird, Consequence{Effect: stunned})
		put(extremities>>w.Location&overThird|limbs>>w.Location&overHalf, Consequence{Effect: crippled})
	}
	return dst[:len(dst)+n], nil
}
