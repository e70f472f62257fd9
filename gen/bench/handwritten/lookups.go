package handwritten

import "math"

// A Location is a part of the body.
type Location uint8

const (
	brain Location = iota + 1
	head
	eyes
	eyesThroughVisor
	nose
	jaw
	neck
	torso
	vitals
	kidneys
	groin
	nearArm
	farArm
	hand
	farHand
	nearLeg
	farLeg
	foot
)

// A DamageType is a kind of damage.
type DamageType uint8

const (
	crushing DamageType = iota + 1
	cutting
	impaling
)

// PlainHitModifier is the table hit_modifier.
func PlainHitModifier(location Location) (int, error) {
	switch location {
	case torso:
		return 0, nil
	case nearArm, nearLeg, farLeg:
		return -2, nil
	case vitals, groin:
		return -3, nil
	case kidneys, farArm, hand, foot:
		return -4, nil
	case head, jaw, neck:
		return -5, nil
	case nose:
		return -6, nil
	case brain:
		return -7, nil
	case farHand:
		return -8, nil
	case eyes:
		return -9, nil
	case eyesThroughVisor:
		return -10, nil
	}
	return 0, &InputError{"location", location}
}

var hitModifiers = [foot]int{-7, -5, -9, -10, -6, -5, -5, 0, -3, -4, -3, -2, -4, -4, -8, -2, -2, -4}

// BestHitModifier is the table hit_modifier.
func BestHitModifier(location Location) (int, error) {
	if location-1 >= foot {
		return 0, &InputError{"location", location}
	}
	return hitModifiers[location-1], nil
}

// scale holds the upper ends of the bands of range_modifier, in tenths of a metre.
var scale = [...]int{10, 15, 20, 30, 45, 70, 100, 150, 200, 300, 450, 700, 1000, 1500, 2000, 3000, 4500, 7000, 10000}

// PlainRangeModifier is the table range_modifier.
func PlainRangeModifier(metres float64) (int, error) {
	tenths := math.Round(metres * 10)
	if math.Abs(metres*10-tenths) <= 1e-6 && tenths >= 0 {
		for band, end := range scale {
			if tenths <= float64(end) {
				return 2 - band, nil
			}
		}
	}
	return 0, &InputError{"metres", metres}
}

var rangeModifiers = func() (table [10001]int8) {
	for tenths := range table {
		modifier, _ := PlainRangeModifier(float64(tenths) / 10)
		table[tenths] = int8(modifier)
	}
	return table
}()

// BestRangeModifier is the table range_modifier.
func BestRangeModifier(metres float64) (int, error) {
	tenths := int(metres*10 + 0.5)
	if off := metres*10 - float64(tenths); uint(tenths) <= 10000 && off*off <= 1e-12 {
		return int(rangeModifiers[tenths]), nil
	}
	return 0, &InputError{"metres", metres}
}

// A Factor is a multiplier of damage, where there is one.
type Factor struct {
	Value float64
	OK    bool
}

// PlainMultiplier is the grid multiplier.
func PlainMultiplier(location Location, kind DamageType) (Factor, error) {
	if location < brain || location > foot {
		return Factor{}, &InputError{"location", location}
	}
	if kind < crushing || kind > impaling {
		return Factor{}, &InputError{"kind", kind}
	}
	if location == brain {
		return Factor{4, true}, nil
	}
	switch kind {
	case crushing:
		if location == neck || location == kidneys {
			return Factor{1.5, true}, nil
		}
		return Factor{1, true}, nil
	case cutting:
		switch location {
		case vitals:
			return Factor{}, nil
		case neck:
			return Factor{2, true}, nil
		}
		return Factor{1.5, true}, nil
	}
	switch location {
	case eyes, eyesThroughVisor:
		return Factor{4, true}, nil
	case vitals, kidneys:
		return Factor{3, true}, nil
	case head, nose, jaw, neck, torso, groin:
		return Factor{2, true}, nil
	}
	return Factor{1, true}, nil
}

var multipliers = func() (table [foot + 1][impaling + 1]Factor) {
	for location := brain; location <= foot; location++ {
		for kind := crushing; kind <= impaling; kind++ {
			table[location][kind], _ = PlainMultiplier(location, kind)
		}
	}
	return table
}()

// BestMultiplier is the grid multiplier.
func BestMultiplier(location Location, kind DamageType) (Factor, error) {
	if location < brain || location > foot {
		return Factor{}, &InputError{"location", location}
	}
	if kind < crushing || kind > impaling {
		return Factor{}, &InputError{"kind", kind}
	}
	return multipliers[location][kind], nil
}
