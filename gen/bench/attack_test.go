package bench

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"

	"github.com/rulec-lang/rulec/gen/bench/handwritten"
	"github.com/rulec-lang/rulec/generated/freebooters"
)

// attackFacts has sets as bit masks, and the chosen zone both as a number and as a bit.
type attackFacts struct {
	Attacked, Defended, Criticals, Zone, ZoneBit                                int
	Strength, Toughness, Life, SeriousAt, AttackCard, DefenseCard, CriticalCard int
}

func randomAttack(source *rand.Rand) attackFacts {
	zones := func(count int) (set int) {
		for _, zone := range source.Perm(6)[:count] {
			set |= 1 << zone
		}
		return set
	}
	a := attackFacts{
		Attacked: zones(1 + source.IntN(4)), Defended: zones(2 + source.IntN(4)), Criticals: zones(source.IntN(3)),
		Strength: 3 + source.IntN(6), Toughness: 2 + source.IntN(4), Life: 1 + source.IntN(14), SeriousAt: 2 + source.IntN(5),
		AttackCard: 1 + source.IntN(10), DefenseCard: 1 + source.IntN(10), CriticalCard: 1 + source.IntN(10),
	}
	open := a.Attacked &^ a.Defended
	for a.ZoneBit = zones(1); open != 0 && open&a.ZoneBit == 0; {
		a.ZoneBit = zones(1)
	}
	a.Zone = bits.Len(uint(a.ZoneBit))
	return a
}

func attackFormula() formula {
	var counts []string
	for set := range uint(64) {
		counts = append(counts, fmt.Sprint(bits.OnesCount(set)))
	}
	countOf := "[" + strings.Join(counts, ", ") + "]"
	return formula{
		lets: [][2]string{
			{"open", countOf + "[bitand(Attacked, 63 - Defended)]"},
			{"margin", "open == 0 ? 0 : Strength + AttackCard - Toughness - DefenseCard"},
			{"critical", "margin > 0 && (open > 1 || CriticalCard <= margin)"},
			{"dead", "margin >= Life || critical && (bitand(Criticals, ZoneBit) != 0 || " + countOf + "[Criticals] == 2)"},
		},
		result: `
			open == 0 ? [1, 0, 0, Life, Criticals, 0, 0, 0] :
			margin <= 0 ? [open > 1 ? 3 : 2, 0, 0, Life, Criticals, 0, 0, 2] :
			[open > 1 ? 3 : 2, margin, critical ? Zone : 0, margin >= Life ? 0 : Life - margin,
				critical ? bitor(Criticals, ZoneBit) : Criticals, dead ? 1 : 0, !dead && Life - margin <= SeriousAt ? 1 : 0, open > 1 ? 2 : 3]`,
	}
}

// attackRules chain: each sees what the earlier ones have written.
func attackRules() []gruleRule {
	const (
		open    = "(In.Attacked & (63 - In.Defended))"
		margin  = "In.Strength + In.AttackCard - In.Toughness - In.DefenseCard"
		serious = "Out.Dead == 0 && Out.Damage > 0 && Out.Life <= In.SeriousAt"
	)
	rules := []gruleRule{
		{open + " == 0", "Out.AddAll(1, 0, 0, In.Life + 0, In.Criticals + 0, 0, 0, 0); Complete();"},
		{"true", "Out.Open = 1; Out.Life = In.Life;"},
		{"(" + open + " & (" + open + " - 1)) != 0", "Out.Open = 2;"},
		{margin + " <= 0", "Out.AddAll(Out.Open + 1, 0, 0, Out.Life, In.Criticals + 0, 0, 0, 2); Complete();"},
		{"true", "Out.Damage = " + margin + "; Out.Life = In.Life - Out.Damage;"},
		{"Out.Life <= 0", "Out.Life = 0; Out.Dead = 1;"},
		{"Out.Open == 2 || In.CriticalCard <= Out.Damage", "Out.Critical = 1;"},
		{"Out.Critical == 1 && ((In.Criticals & In.ZoneBit) != 0 || (In.Criticals & (In.Criticals - 1)) != 0)", "Out.Dead = 1;"},
	}
	for test, when := range []string{"!(" + serious + ")", serious} {
		rules = append(rules, gruleRule{when, fmt.Sprintf(`Out.AddAll(Out.Open + 1, Out.Damage, Out.Critical * In.Zone, Out.Life,
			In.Criticals | (Out.Critical * In.ZoneBit), Out.Dead, %d, 4 - Out.Open); Complete();`, test)})
	}
	return rules
}

func zoneSet(mask int) (set freebooters.Set[freebooters.Zone]) {
	for i, zone := range freebooters.ZoneValues() {
		if mask>>i&1 != 0 {
			set = set.With(zone)
		}
	}
	return set
}

type exchange[Attack, Defense any] struct {
	attack  Attack
	defense Defense
	cards   [3]int
}

func wholeAttack() []contestant {
	type generatedInput = exchange[freebooters.Attack, freebooters.Defense]
	type ownInput = exchange[handwritten.Attack, handwritten.Defense]
	facts := randomInputs(randomAttack)
	inputs := mapped(facts, func(a attackFacts) generatedInput {
		return generatedInput{
			freebooters.Attack{Zones: zoneSet(a.Attacked), Zone: freebooters.Zone(a.Zone), Strength: a.Strength},
			freebooters.Defense{Zones: zoneSet(a.Defended), Toughness: a.Toughness, Life: a.Life, SeriousAt: a.SeriousAt, Criticals: zoneSet(a.Criticals)},
			[3]int{a.AttackCard, a.DefenseCard, a.CriticalCard},
		}
	})
	own := mapped(facts, func(a attackFacts) ownInput {
		return ownInput{
			handwritten.Attack{Zones: uint8(a.Attacked), Zone: uint8(a.Zone), Strength: a.Strength},
			handwritten.Defense{Zones: uint8(a.Defended), Toughness: a.Toughness, Life: a.Life, SeriousAt: a.SeriousAt, Criticals: uint8(a.Criticals)},
			[3]int{a.AttackCard, a.DefenseCard, a.CriticalCard},
		}
	})
	ownNumbers := func(o handwritten.Outcome) []float64 {
		return floats(int(o.Hit), o.Damage, int(o.Critical), o.Life, int(o.Criticals), oneIf(o.Dead), oneIf(o.MoraleTest), o.CardsUsed)
	}

	return append([]contestant{
		enter("generated", inputs, func(inputs []generatedInput, out []freebooters.AttackOutcome) []freebooters.AttackOutcome {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				if out[i], err = freebooters.ResolveAttack(in.attack, in.defense, in.cards[0], in.cards[1], in.cards[2]); err != nil {
					panic(err)
				}
			}
			return out
		}, func(o freebooters.AttackOutcome) []float64 {
			criticals := 0
			for _, zone := range o.Criticals.Members() {
				criticals |= 1 << (zone - 1)
			}
			return floats(int(o.Hit), o.Damage, int(o.Critical.Or(0)), o.Life, criticals, oneIf(o.Dead), oneIf(o.MoraleTest), o.CardsUsed)
		}),
		enter("best", own, func(inputs []ownInput, out []handwritten.Outcome) []handwritten.Outcome {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				if out[i], err = handwritten.BestAttack(in.attack, in.defense, in.cards[0], in.cards[1], in.cards[2]); err != nil {
					panic(err)
				}
			}
			return out
		}, ownNumbers),
		enter("plain", own, func(inputs []ownInput, out []handwritten.Outcome) []handwritten.Outcome {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				if out[i], err = handwritten.PlainAttack(in.attack, in.defense, in.cards[0], in.cards[1], in.cards[2]); err != nil {
					panic(err)
				}
			}
			return out
		}, ownNumbers),
	}, peers(facts, attackFormula(), attackRules(), nil)...)
}
