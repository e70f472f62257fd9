package handwritten

import "math/bits"

// The members of the enums in shapes.rules, which count from 1.
const (
	plain, forest, hill, swamp, desert, town                                         = 1, 2, 3, 4, 5, 6
	sun, rain, fog, snow                                                             = 1, 2, 3, 4
	lost, slowed, mired, ambushed, fallen, thirsty, sunstruck, robbed, frozen, tired = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
	victory, rout, unscathed, underdog, swift, plunder, costly                       = 1, 2, 3, 4, 5, 6, 7
	archer, pikeman, knight, scout, mage, ram, healer, rogue                         = 1, 2, 3, 4, 5, 6, 7, 8
	hold, shoot, charge, retreat, hide, cast, heal                                   = 1, 2, 3, 4, 5, 6, 7
)

func checkHazards(terrain, weather uint8, load, strength int) error {
	switch {
	case terrain < plain || terrain > town:
		return &InputError{"terrain", terrain}
	case weather < sun || weather > snow:
		return &InputError{"weather", weather}
	case load < 0 || load > 60:
		return &InputError{"load", load}
	case strength < 1 || strength > 20:
		return &InputError{"strength", strength}
	}
	return nil
}

// PlainHazards appends the results of the table hazards.
func PlainHazards(dst []uint8, terrain, weather uint8, load, strength int) ([]uint8, error) {
	if err := checkHazards(terrain, weather, load, strength); err != nil {
		return dst, err
	}
	if load > 2*strength {
		dst = append(dst, tired)
	}
	switch laden := load > strength; terrain {
	case plain:
		if weather == snow {
			dst = append(dst, lost)
		}
	case forest:
		if weather == fog || weather == snow {
			dst = append(dst, lost)
		}
		if laden {
			dst = append(dst, slowed)
		}
		if weather != sun && load > 30 {
			dst = append(dst, ambushed)
		}
	case hill:
		if laden {
			dst = append(dst, slowed)
		}
		if laden && (weather == rain || weather == snow) {
			dst = append(dst, fallen)
		}
		if weather == snow {
			dst = append(dst, frozen)
		}
	case swamp:
		dst = append(dst, slowed)
		if weather == rain && laden {
			dst = append(dst, mired)
		}
	case desert:
		if weather != rain {
			dst = append(dst, thirsty)
		}
		if weather == sun && laden {
			dst = append(dst, sunstruck)
		}
	case town:
		if load > 30 {
			dst = append(dst, robbed)
		}
	}
	return dst, nil
}

// BestHazards appends the results of the table hazards, in the manner of BestConsequences.
func BestHazards(dst []uint8, terrain, weather uint8, load, strength int) ([]uint8, error) {
	if terrain-1 >= town || weather-1 >= snow || uint(load) > 60 || uint(strength-1) >= 20 {
		return dst, checkHazards(terrain, weather, load, strength)
	}
	if cap(dst)-len(dst) < 4 {
		return PlainHazards(dst, terrain, weather, load, strength)
	}
	room, n := (*[4]uint8)(dst[len(dst):len(dst)+4]), 0
	put := func(holds int, hazard uint8) { room[n&3], n = hazard, n+holds }
	put(oneIf(load > 2*strength), tired)
	switch laden := oneIf(load > strength); terrain {
	case plain:
		put(oneIf(weather == snow), lost)
	case forest:
		put(oneIf(weather >= fog), lost)
		put(laden, slowed)
		put(oneIf(weather != sun)&oneIf(load > 30), ambushed)
	case hill:
		put(laden, slowed)
		put(laden&^int(weather), fallen) // rain and snow are even
		put(oneIf(weather == snow), frozen)
	case swamp:
		put(1, slowed)
		put(oneIf(weather == rain)&laden, mired)
	case desert:
		put(oneIf(weather != rain), thirsty)
		put(oneIf(weather == sun)&laden, sunstruck)
	case town:
		put(oneIf(load > 30), robbed)
	}
	return dst[:len(dst)+n], nil
}

// An Award is a deed with its points.
type Award struct {
	Deed   uint8
	Points int32
}

func checkAwards(kills, losses, turns, gold int) error {
	switch {
	case kills < 0 || kills > 50:
		return &InputError{"kills", kills}
	case losses < 0 || losses > 50:
		return &InputError{"losses", losses}
	case turns < 1 || turns > 30:
		return &InputError{"turns", turns}
	case gold < 0 || gold > 1000:
		return &InputError{"gold", gold}
	}
	return nil
}

// PlainAwards appends the results of the table awards.
func PlainAwards(dst []Award, kills, losses, turns, gold int) ([]Award, error) {
	if err := checkAwards(kills, losses, turns, gold); err != nil {
		return dst, err
	}
	if kills > losses {
		dst = append(dst, Award{victory, 10})
	}
	if kills > 2*losses {
		dst = append(dst, Award{rout, int32(kills - losses)})
	}
	if losses < 10 {
		dst = append(dst, Award{unscathed, int32(10 - losses)})
	}
	if kills > losses && losses > 20 {
		dst = append(dst, Award{underdog, int32(losses)})
	}
	if turns <= 10 && kills > 10 {
		dst = append(dst, Award{swift, int32(2 * (11 - turns))})
	}
	if gold > 20*turns {
		dst = append(dst, Award{plunder, int32(gold - 20*turns)})
	}
	if losses > 40 || turns > 25 {
		dst = append(dst, Award{costly, -5})
	}
	return dst, nil
}

// BestAwards appends the results of the table awards, without a branch. It may overwrite the spare room of dst.
func BestAwards(dst []Award, kills, losses, turns, gold int) ([]Award, error) {
	if uint(kills) > 50 || uint(losses) > 50 || uint(turns-1) >= 30 || uint(gold) > 1000 {
		return dst, checkAwards(kills, losses, turns, gold)
	}
	if cap(dst)-len(dst) < 8 {
		return PlainAwards(dst, kills, losses, turns, gold)
	}
	room, n := (*[8]Award)(dst[len(dst):len(dst)+8]), 0
	put := func(holds int, deed uint8, points int) { room[n&7], n = Award{deed, int32(points)}, n+holds }
	won := oneIf(kills > losses)
	put(won, victory, 10)
	put(oneIf(kills > 2*losses), rout, kills-losses)
	put(oneIf(losses < 10), unscathed, 10-losses)
	put(won&oneIf(losses > 20), underdog, losses)
	put(oneIf(turns <= 10)&oneIf(kills > 10), swift, 2*(11-turns))
	put(oneIf(gold > 20*turns), plunder, gold-20*turns)
	put(oneIf(losses > 40)|oneIf(turns > 25), costly, -5)
	return dst[:len(dst)+n], nil
}

func checkOrder(unit uint8, morale, fear, distance, reach int) error {
	switch {
	case unit < archer || unit > rogue:
		return &InputError{"unit", unit}
	case morale < 0 || morale > 100:
		return &InputError{"morale", morale}
	case fear < 0 || fear > 100:
		return &InputError{"fear", fear}
	case distance < 0 || distance > 40:
		return &InputError{"distance", distance}
	case reach < 1 || reach > 30:
		return &InputError{"reach", reach}
	}
	return nil
}

// PlainOrder is the table next_order.
func PlainOrder(unit uint8, morale, fear, distance, reach int) (uint8, error) {
	if err := checkOrder(unit, morale, fear, distance, reach); err != nil {
		return 0, err
	}
	switch near := distance <= reach; {
	case morale < fear-40, unit == archer && distance < 3:
		return retreat, nil
	case unit == archer && near:
		return shoot, nil
	case (unit == knight || unit == ram) && morale >= fear && distance <= 2*reach,
		unit == pikeman && morale >= 60 && near:
		return charge, nil
	case (unit == scout || unit == rogue) && morale < fear:
		return hide, nil
	case unit == rogue && near:
		return charge, nil
	case unit == mage && morale >= 30 && near:
		return cast, nil
	case unit == healer && !near:
		return heal, nil
	case (unit == mage || unit == healer) && distance < 3:
		return retreat, nil
	}
	return hold, nil
}

// orderRows has a bit for each row of next_order that a unit may take.
var orderRows = [16]int{
	archer: 0x407, pikeman: 0x411, knight: 0x409, scout: 0x421, mage: 0x681, ram: 0x409, healer: 0x701, rogue: 0x461,
}

var orders = [16]uint8{retreat, retreat, shoot, charge, charge, hide, charge, cast, heal, retreat, hold}

// BestOrder is the table next_order, without a branch.
func BestOrder(unit uint8, morale, fear, distance, reach int) (uint8, error) {
	if unit-1 >= rogue || uint(morale) > 100 || uint(fear) > 100 || uint(distance) > 40 || uint(reach-1) >= 30 {
		return 0, checkOrder(unit, morale, fear, distance, reach)
	}
	// A negative difference, shifted, is a mask of all rows.
	failing := (fear-41-morale)>>63&0x1 | (2-distance)>>63&0x202 | (2*reach-distance)>>63&0x8 |
		(morale-60)>>63&0x10 | (morale-30)>>63&0x80 |
		((reach-distance)>>63&0x1d4 ^ 0x100) | ((morale-fear)>>63&0x28 ^ 0x20)
	return orders[bits.TrailingZeros32(uint32(orderRows[unit&15]&^failing))&15], nil
}
