package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/rulec-lang/rulec/gen/bench/handwritten"
	"github.com/rulec-lang/rulec/generated/gurps"
)

func randomLocation(source *rand.Rand) gurps.Location { return gurps.Location(1 + source.IntN(18)) }

func randomKind(source *rand.Rand) gurps.DamageType { return gurps.DamageType(1 + source.IntN(3)) }

func hitModifier() []contestant {
	inputs := randomInputs(randomLocation)
	own := mapped(inputs, func(in gurps.Location) handwritten.Location { return handwritten.Location(in) })

	type facts struct{ Location int }
	modifiers := []int{0, -7, -5, -9, -10, -6, -5, -5, 0, -3, -4, -3, -2, -4, -4, -8, -2, -2, -4}
	var rules []gruleRule
	for location := 1; location < len(modifiers); location++ {
		rules = append(rules, gives(fmt.Sprint("In.Location == ", location), float64(modifiers[location])))
	}
	lookup := formula{result: strings.ReplaceAll(fmt.Sprint(modifiers), " ", ", ") + "[Location]"}

	return append([]contestant{
		enter("generated", inputs, func(inputs []gurps.Location, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = gurps.HitModifier(in); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
		enter("best", own, func(inputs []handwritten.Location, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = handwritten.BestHitModifier(in); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
		enter("plain", own, func(inputs []handwritten.Location, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = handwritten.PlainHitModifier(in); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
	}, peers(mapped(inputs, func(in gurps.Location) facts { return facts{int(in)} }), lookup, rules, nil)...)
}

func rangeBand() []contestant {
	// The scale is logarithmic, so this makes the bands about equally likely.
	inputs := randomInputs(func(source *rand.Rand) float64 { return math.Round(7*math.Pow(10000.0/7, source.Float64())) / 10 })

	type facts struct{ Metres float64 }
	ends := []float64{1, 1.5, 2, 3, 4.5, 7, 10, 15, 20, 30, 45, 70, 100, 150, 200, 300, 450, 700, 1000}
	var modifiers []int
	var rules []gruleRule
	for band, end := range ends {
		modifiers = append(modifiers, 2-band)
		rules = append(rules, gives(fmt.Sprintf("In.Metres <= %.1f", end), float64(2-band)))
	}
	search := formula{result: searchTree("Metres", ends, modifiers)}

	return append([]contestant{
		enter("generated", inputs, func(inputs []float64, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = gurps.RangeModifier(in); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
		enter("best", inputs, func(inputs []float64, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = handwritten.BestRangeModifier(in); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
		enter("plain", inputs, func(inputs []float64, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = handwritten.PlainRangeModifier(in); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
	}, peers(mapped(inputs, func(in float64) facts { return facts{in} }), search, rules, nil)...)
}

// damageGrid takes 0 for none.
func damageGrid() []contestant {
	type blow struct {
		location gurps.Location
		kind     gurps.DamageType
	}
	inputs := randomInputs(func(source *rand.Rand) blow { return blow{randomLocation(source), randomKind(source)} })
	ownValue := func(factor handwritten.Factor) []float64 { return single(factor.Value) }

	type facts struct{ Location, Kind int }
	var cells []string
	var rules []gruleRule
	for i := range 19 * 4 {
		factor, err := handwritten.PlainMultiplier(handwritten.Location(i/4), handwritten.DamageType(i%4))
		cells = append(cells, fmt.Sprintf("%.1f", factor.Value))
		if err == nil {
			rules = append(rules, gives(fmt.Sprintf("In.Location == %d && In.Kind == %d", i/4, i%4), factor.Value))
		}
	}
	lookup := formula{result: "[" + strings.Join(cells, ", ") + "][4 * Location + Kind]"}

	return append([]contestant{
		enter("generated", inputs, func(inputs []blow, out []gurps.Option[float64]) []gurps.Option[float64] {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = gurps.Multiplier(in.location, in.kind); err != nil {
					panic(err)
				}
			}
			return out
		}, func(factor gurps.Option[float64]) []float64 { return single(factor.Or(0)) }),
		enter("best", inputs, func(inputs []blow, out []handwritten.Factor) []handwritten.Factor {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = handwritten.BestMultiplier(handwritten.Location(in.location), handwritten.DamageType(in.kind)); err != nil {
					panic(err)
				}
			}
			return out
		}, ownValue),
		enter("plain", inputs, func(inputs []blow, out []handwritten.Factor) []handwritten.Factor {
			var err error
			out = out[:len(inputs)]
			for i, in := range inputs {
				if out[i], err = handwritten.PlainMultiplier(handwritten.Location(in.location), handwritten.DamageType(in.kind)); err != nil {
					panic(err)
				}
			}
			return out
		}, ownValue),
	}, peers(mapped(inputs, func(in blow) facts { return facts{int(in.location), int(in.kind)} }), lookup, rules, nil)...)
}
