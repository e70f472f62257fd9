package bench

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/gen/bench/handwritten"
	"github.com/rulec-lang/rulec/generated/gurps"
)

// A tape holds d6 that were rolled beforehand, so that no random generator's time is counted.
type tape struct {
	faces [1 << 16]uint8
	next  uint16
}

func (t *tape) IntN(int) int {
	t.next++
	return int(t.faces[t.next])
}

type duel[Combatant, Tactics any] struct {
	attacker, defender Combatant
	tactics            Tactics
	start              uint16 // on the tape
}

type (
	ownDuel       = duel[handwritten.Combatant, handwritten.Tactics]
	generatedDuel = duel[gurps.Combatant, gurps.Tactics]
)

func randomDuel(source *rand.Rand) ownDuel {
	between := func(low, high int) int8 { return int8(low + source.IntN(high-low+1)) }
	oneIn := func(n int, value int8) int8 { return value * int8(oneIf(source.IntN(n) == 0)) }
	fighter := func() handwritten.Combatant {
		return handwritten.Combatant{
			HT: between(9, 14), HP: int16(between(-12, 14)), Move: between(3, 7), Will: between(-2, 2),
			WeaponSkill: between(11, 18), ShieldSkill: between(8, 14), Passive: between(0, 3), Armor: int16(between(0, 4)),
			Damage: handwritten.Dice{Count: between(1, 2), Sides: 6, Bonus: between(-1, 3)},
			Kind:   handwritten.DamageType(randomKind(source)), Pain: uint8(oneIn(4, between(1, 2))),
			Posture: uint8(1 + oneIn(4, between(1, 5))), Shock: int16(oneIn(4, between(1, 4))),
			Effects: handwritten.Effects(oneIn(4, between(1, 7))),
		}
	}
	d := ownDuel{fighter(), fighter(), handwritten.Tactics{
		Kind: uint8(oneIn(4, between(1, 3))), AllOut: uint8(oneIn(3, between(1, 4))), Defense: uint8(between(0, 3)),
		Other: oneIn(4, between(-3, 1)), Feinted: oneIn(6, between(-4, -1)),
	}, uint16(source.Uint32())}
	if gurps.Posture(d.attacker.Posture) == gurps.PostureCrawling {
		d.tactics.Kind = uint8(gurps.StrikeKindCloseWeapon)
	}
	if gurps.StrikeKind(d.tactics.Kind) != gurps.StrikeKindWildSwing {
		d.tactics.Location = handwritten.Location(oneIn(2, int8(randomLocation(source))))
	}
	return d
}

func generatedCombatant(c handwritten.Combatant) gurps.Combatant {
	var effects gurps.Set[gurps.Effect]
	for i, effect := range gurps.EffectValues() {
		if c.Effects>>i&1 != 0 {
			effects = effects.With(effect)
		}
	}
	return gurps.Combatant{
		Ht: int(c.HT), Hp: int(c.HP), Move: int(c.Move), WeaponSkill: int(c.WeaponSkill), ShieldSkill: int(c.ShieldSkill),
		Damage: must(gurps.ParseDice(fmt.Sprintf("%dd%d%+d", c.Damage.Count, c.Damage.Sides, c.Damage.Bonus))),
		Kind:   gurps.DamageType(c.Kind), Passive: int(c.Passive), Armor: int(c.Armor), Will: int(c.Will),
		Pain: optionOf[gurps.PainThreshold](c.Pain), Posture: gurps.Posture(c.Posture), Shock: int(c.Shock), Effects: effects,
	}
}

func asGenerated(d ownDuel) generatedDuel {
	t := d.tactics
	return generatedDuel{generatedCombatant(d.attacker), generatedCombatant(d.defender), gurps.Tactics{
		Kind: optionOf[gurps.StrikeKind](t.Kind), Location: optionOf[gurps.Location](uint8(t.Location)),
		AllOut: optionOf[gurps.AllOutOption](t.AllOut), Defense: optionOf[gurps.ActiveDefense](t.Defense),
		Other: int(t.Other), Feinted: int(t.Feinted),
	}, d.start}
}

// marks returns what an exchange can change.
func marks(a gurps.Aftermath) []float64 {
	numbers := floats(int(a.Result))
	for _, c := range []gurps.Combatant{a.Attacker, a.Defender} {
		effects := 0
		for _, effect := range c.Effects.Members() {
			effects |= 1 << (effect - 1)
		}
		numbers = append(numbers, floats(c.Hp, c.Shock, int(c.Posture), effects)...)
	}
	return numbers
}

func ownMarks(a handwritten.Aftermath) []float64 {
	numbers := floats(int(a.Result))
	for _, c := range []handwritten.Combatant{a.Attacker, a.Defender} {
		numbers = append(numbers, floats(int(c.HP), int(c.Shock), int(c.Posture), int(c.Effects))...)
	}
	return numbers
}

func wholeExchange() []contestant { return exchanges(nil, nil, nil) }

func exchangeWithReasons() []contestant {
	return exchanges(new(gurps.Explanation), new([]handwritten.Reason), new([]string))
}

// emptied returns a list, if there is one, ready to be filled again.
func emptied[List ~[]Item, Item any](list *List) *List {
	if list != nil {
		*list = (*list)[:0]
	}
	return list
}

// rollsIn returns the totals of the rolls among reasons, if there are any.
func rollsIn[List ~[]Item, Item any](reasons *List, total func(Item) (float64, bool)) (totals []float64) {
	for i := 0; reasons != nil && i < len(*reasons); i++ {
		if n, isRoll := total((*reasons)[i]); isRoll {
			totals = append(totals, n)
		}
	}
	return totals
}

// exchanges holds its contestants to the same marks, the same number of dice, and the same rolls among their reasons.
func exchanges(steps *gurps.Explanation, reasons *[]handwritten.Reason, lines *[]string) []contestant {
	own, dice := randomInputs(randomDuel), new(tape)
	copy(dice.faces[:], randomInputs(func(source *rand.Rand) uint8 { return uint8(source.IntN(6)) }))
	answer := func(marks, rolls []float64) []float64 { return append(append(marks, float64(dice.next)), rolls...) }

	return []contestant{
		enter("generated", mapped(own, asGenerated), func(inputs []generatedDuel, out []gurps.Aftermath) []gurps.Aftermath {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				if dice.next = in.start; steps == nil {
					out[i], err = gurps.Exchange(dice, in.attacker, in.defender, in.tactics)
				} else {
					out[i], err = emptied(steps).Exchange(dice, in.attacker, in.defender, in.tactics)
				}
				if err != nil {
					panic(err)
				}
			}
			return out
		}, func(a gurps.Aftermath) []float64 {
			return answer(marks(a), rollsIn(steps, func(s gurps.Step) (float64, bool) {
				if s.Kind != gurps.StepRoll {
					return 0, false
				}
				return s.Number()
			}))
		}),
		enter("best", own, func(inputs []ownDuel, out []handwritten.Aftermath) []handwritten.Aftermath {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				dice.next = in.start
				if out[i], err = handwritten.BestExchange(emptied(reasons), dice, &in.attacker, &in.defender, in.tactics); err != nil {
					panic(err)
				}
			}
			return out
		}, func(a handwritten.Aftermath) []float64 {
			return answer(ownMarks(a), rollsIn(reasons, func(r handwritten.Reason) (float64, bool) {
				return float64(r.Value), r.Topic == handwritten.Roll
			}))
		}),
		enter("plain", own, func(inputs []ownDuel, out []handwritten.Aftermath) []handwritten.Aftermath {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				dice.next = in.start
				if out[i], err = handwritten.PlainExchange(emptied(lines), dice, in.attacker, in.defender, in.tactics); err != nil {
					panic(err)
				}
			}
			return out
		}, func(a handwritten.Aftermath) []float64 {
			return answer(ownMarks(a), rollsIn(lines, func(line string) (float64, bool) {
				total, isRoll := strings.CutPrefix(line, "roll: ")
				n, _ := strconv.ParseFloat(total, 64)
				return n, isRoll
			}))
		}),
	}
}
