package handwritten

import "math/bits"

// An Attack is the attacker's side. Zones count from 1, and zone z is bit z-1 of a set.
type Attack struct {
	Zones, Zone uint8
	Strength    int
}

// A Defense is the defender's side.
type Defense struct {
	Zones, Criticals           uint8
	Toughness, Life, SeriousAt int
}

// An Outcome is what resolve_attack gives. Critical is 0 for none.
type Outcome struct {
	Hit, Critical, Criticals uint8
	Dead, MoraleTest         bool
	Damage, Life, CardsUsed  int
}

const (
	miss = iota + 1
	wound
	criticalHit
)

func checkAttack(a Attack, d Defense, attackCard, defenseCard, criticalCard int) error {
	open := a.Zones &^ d.Zones
	switch {
	case a.Zones > 63 || bits.OnesCount8(a.Zones) > 4:
		return &InputError{"attack.zones", a.Zones}
	case a.Zone < 1 || a.Zone > 6 || open != 0 && open>>(a.Zone-1)&1 == 0:
		return &InputError{"attack.zone", a.Zone}
	case a.Strength < 0 || a.Strength > 20:
		return &InputError{"attack.strength", a.Strength}
	case d.Zones > 63 || bits.OnesCount8(d.Zones) > 5:
		return &InputError{"defense.zones", d.Zones}
	case d.Toughness < 0 || d.Toughness > 20:
		return &InputError{"defense.toughness", d.Toughness}
	case d.Life < 1 || d.Life > 30:
		return &InputError{"defense.life", d.Life}
	case d.SeriousAt < 0 || d.SeriousAt > 30:
		return &InputError{"defense.serious_at", d.SeriousAt}
	case d.Criticals > 63 || bits.OnesCount8(d.Criticals) > 2:
		return &InputError{"defense.criticals", d.Criticals}
	case attackCard < 1 || attackCard > 10:
		return &InputError{"attack_card", attackCard}
	case defenseCard < 1 || defenseCard > 10:
		return &InputError{"defense_card", defenseCard}
	case criticalCard < 1 || criticalCard > 10:
		return &InputError{"critical_card", criticalCard}
	}
	return nil
}

// PlainAttack is the rule resolve_attack.
func PlainAttack(a Attack, d Defense, attackCard, defenseCard, criticalCard int) (Outcome, error) {
	if err := checkAttack(a, d, attackCard, defenseCard, criticalCard); err != nil {
		return Outcome{}, err
	}
	out := Outcome{Hit: miss, Life: d.Life, Criticals: d.Criticals}
	switch bits.OnesCount8(a.Zones &^ d.Zones) {
	case 0:
		return out, nil
	case 1:
		out.Hit = wound
	default:
		out.Hit = criticalHit
	}
	out.CardsUsed = 2
	damage := a.Strength + attackCard - d.Toughness - defenseCard
	if damage <= 0 {
		return out, nil
	}
	out.Damage, out.Life = damage, max(0, d.Life-damage)
	out.Dead = out.Life == 0
	if out.Hit == wound {
		out.CardsUsed = 3
	}
	if out.Hit == criticalHit || criticalCard <= damage {
		out.Critical = a.Zone
		out.Criticals |= 1 << (a.Zone - 1)
		if out.Criticals == d.Criticals || bits.OnesCount8(out.Criticals) >= 3 {
			out.Dead = true
		}
	}
	out.MoraleTest = !out.Dead && out.Life <= d.SeriousAt
	return out, nil
}

// zoneCounts is too large for any requirement where a set has a bit that is no zone.
var zoneCounts = func() (counts [256]uint8) {
	for set := range counts {
		counts[set] = uint8(bits.OnesCount(uint(set)) + 8*(set>>6))
	}
	return counts
}()

// BestAttack is the rule resolve_attack.
func BestAttack(a Attack, d Defense, attackCard, defenseCard, criticalCard int) (Outcome, error) {
	open, zone, earlier := a.Zones&^d.Zones, uint8(1)<<((a.Zone-1)&7), zoneCounts[d.Criticals]
	hits := oneIf(open != 0)
	if zoneCounts[a.Zones] > 4 || zoneCounts[d.Zones] > 5 || earlier > 2 || a.Zone-1 >= 6 || hits != oneIf(open&zone != 0) ||
		uint(a.Strength) > 20 || uint(d.Toughness) > 20 || uint(d.Life-1) >= 30 || uint(d.SeriousAt) > 30 ||
		uint(attackCard-1) >= 10 || uint(defenseCard-1) >= 10 || uint(criticalCard-1) >= 10 {
		return Outcome{}, checkAttack(a, d, attackCard, defenseCard, criticalCard)
	}
	twice := oneIf(open&(open-1) != 0)
	damage := max(0, a.Strength+attackCard-d.Toughness-defenseCard) & -hits
	hurt, life := oneIf(damage > 0), max(0, d.Life-damage)
	critical := hurt & (twice | oneIf(criticalCard <= damage))
	dead := oneIf(life == 0) | critical&(oneIf(d.Criticals&zone != 0)|oneIf(earlier == 2))
	return Outcome{
		Hit:        uint8(miss + hits + twice),
		Critical:   a.Zone & uint8(-critical),
		Criticals:  d.Criticals | zone&uint8(-critical),
		Dead:       dead != 0,
		MoraleTest: hurt&oneIf(life <= d.SeriousAt)&^dead != 0,
		Damage:     damage,
		Life:       life,
		CardsUsed:  2*hits + hurt&^twice,
	}, nil
}
