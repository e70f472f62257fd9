package bench

import (
	"fmt"
	"math/rand/v2"

	"github.com/rulec-lang/rulec/gen/bench/handwritten"
	"github.com/rulec-lang/rulec/generated/gurps"
)

// The engines give a consequence as one number: its effect, plus 16 times 100 more than its roll, if any.
func consequenceCode(resist int, canResist bool, effect int) []float64 {
	return single(effect + oneIf(canResist)*16*(100+resist))
}

// injuryFormula branches on the location first, and so tests few rows. It gives 0 for a row that does not match.
var injuryFormula = formula{
	lets: [][2]string{
		{"shock", "Damage > 0 ? 1 : 0"},
		{"stun", "2 * Damage > HT ? 2 : 0"},
	},
	result: `
		Location >= 12 ? (
			Location == 14 || Location == 15 || Location == 18 ? (3 * Damage > HT ? [shock, stun, 2, 4] : [shock, stun]) :
			[shock, stun, 2 * stun]
		) : Location <= 4 ? (
			Location == 1 ? [shock, stun, 1603 + 16 * HT, Critical ? 8 : 0, stun > 0 ? 3 : 0] :
			Location == 2 ? [shock, stun, 1603 + 16 * HT, Critical ? 8 : 0] :
			Kind == 3 || Missile != 0 ? [shock, stun, 1603 + 16 * HT, Critical ? 8 : 0, stun > 0 ? 3 : 0, 2, Damage > 2 ? 7 : 0] :
			[shock, stun, 2, Damage > 2 ? 7 : 0]
		) : Location <= 7 ? (
			Location == 5 ? [shock, stun, 1602 + 16 * (HT + (Pain == 0 ? -1 : (Pain == 1 ? 4 : -Damage)))] :
			Location == 6 ? [shock, stun, 1602 + 16 * (HT - (Damage > 2 ? Damage : 2))] :
			[shock, stun, 3 * Damage > HT ? 2 : 0, Damage >= HT && Kind == 2 ? 1605 + 16 * HT : 0]
		) :
		Location == 9 ? [shock, stun, stun > 0 && Kind == 1 ? 1603 + 16 * HT : 0] :
		Location == 11 ? [shock, stun, 1602 + 16 * (HT - Damage), 1603 + 16 * (HT + (Pain == 0 ? 0 : (Pain == 1 ? 5 : -2 * Damage)))] :
		[shock, stun]`,
}

func injuryRules() []gruleRule {
	const (
		inEye    = "(In.Location == 3 || In.Location == 4)"
		inBrain  = "(In.Location == 1 || " + inEye + " && (In.Kind == 3 || In.Missile != 0))"
		onHead   = "(In.Location == 2 || " + inBrain + ")"
		onHand   = "(In.Location == 14 || In.Location == 15 || In.Location == 18)"
		overHalf = "2 * In.Damage > In.HT"
	)
	var rules []gruleRule
	for i, row := range [][2]string{
		{"In.Damage > 0", "1"},
		{overHalf, "2"},
		{onHead, "1603 + 16 * In.HT"},
		{onHead + " && In.Critical", "8"},
		{inBrain + " && " + overHalf, "3"},
		{inEye, "2"},
		{inEye + " && In.Damage > 2", "7"},
		{"In.Location == 5 && In.Pain == 0", "1602 + 16 * (In.HT - 1)"},
		{"In.Location == 5 && In.Pain == 1", "1602 + 16 * (In.HT + 4)"},
		{"In.Location == 5 && In.Pain == 2 || In.Location == 6 && In.Damage > 2 || In.Location == 11", "1602 + 16 * (In.HT - In.Damage)"},
		{"In.Location == 6 && In.Damage <= 2", "1602 + 16 * (In.HT - 2)"},
		{"(In.Location == 7 || " + onHand + ") && 3 * In.Damage > In.HT", "2"},
		{"In.Location == 7 && In.Damage >= In.HT && In.Kind == 2", "1605 + 16 * In.HT"},
		{"In.Location == 9 && In.Kind == 1 && " + overHalf + " || In.Location == 11 && In.Pain == 0", "1603 + 16 * In.HT"},
		{"In.Location == 11 && In.Pain == 1", "1603 + 16 * (In.HT + 5)"},
		{"In.Location == 11 && In.Pain == 2", "1603 + 16 * (In.HT - 2 * In.Damage)"},
		{"In.Location >= 12 && " + overHalf + " || " + onHand + " && 3 * In.Damage > In.HT", "4"},
	} {
		rules = append(rules, gruleRule{row[0], fmt.Sprintf("Out.AddRow(%d, %s);", i, row[1])})
	}
	return rules
}

func optionOf[E gurps.Enum](n uint8) gurps.Option[E] {
	if n == 0 {
		return gurps.None[E]()
	}
	return gurps.Some(E(n))
}

func injuryTriggers() []contestant {
	own := randomInputs(func(source *rand.Rand) handwritten.Wound {
		return handwritten.Wound{
			Location: handwritten.Location(randomLocation(source)), Kind: handwritten.DamageType(randomKind(source)),
			Missile: uint8(source.IntN(3)), Pain: uint8(source.IntN(3)), Critical: source.IntN(2) == 0,
			Damage: source.IntN(16), HT: 8 + source.IntN(9), // on both sides of every threshold
		}
	})
	inputs := mapped(own, func(w handwritten.Wound) gurps.Wound {
		return gurps.Wound{
			Location: gurps.Location(w.Location), Kind: gurps.DamageType(w.Kind), Damage: w.Damage, Ht: w.HT,
			Missile: optionOf[gurps.Missile](w.Missile), Critical: w.Critical, Pain: optionOf[gurps.PainThreshold](w.Pain),
		}
	})
	ownCode := func(c handwritten.Consequence) []float64 {
		return consequenceCode(c.Resist, c.CanResist, int(c.Effect))
	}

	type facts struct {
		Location, Kind, Missile, Pain, Damage, HT int
		Critical                                  bool
	}
	asFacts := func(w handwritten.Wound) facts {
		return facts{int(w.Location), int(w.Kind), int(w.Missile), int(w.Pain), w.Damage, w.HT, w.Critical}
	}
	dropZero := func(out []float64, code int) []float64 {
		if code == 0 {
			return out
		}
		return append(out, float64(code))
	}

	return append([]contestant{
		enter("generated", inputs, func(inputs []gurps.Wound, out []gurps.Consequence) []gurps.Consequence {
			for i := range inputs {
				out = must(gurps.AppendConsequences(out, inputs[i]))
			}
			return out
		}, func(c gurps.Consequence) []float64 {
			resist, canResist := c.Resist.Get()
			return consequenceCode(resist, canResist, int(c.Effect))
		}),
		enter("best", own, func(inputs []handwritten.Wound, out []handwritten.Consequence) []handwritten.Consequence {
			for i := range inputs {
				out = must(handwritten.BestConsequences(out, inputs[i]))
			}
			return out
		}, ownCode),
		enter("plain", own, func(inputs []handwritten.Wound, out []handwritten.Consequence) []handwritten.Consequence {
			for i := range inputs {
				out = must(handwritten.PlainConsequences(out, inputs[i]))
			}
			return out
		}, ownCode),
	}, peers(mapped(own, asFacts), injuryFormula, injuryRules(), dropZero)...)
}
