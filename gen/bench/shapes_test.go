package bench

import (
	"math/rand/v2"

	"github.com/rulec-lang/rulec/gen/bench/handwritten"
	"github.com/rulec-lang/rulec/gen/bench/synthetic"
)

func member[E ~uint8](e E) []float64 { return single(int(e)) }

func hazardList() []contestant {
	type input struct {
		terrain, weather uint8
		load, strength   int
	}
	inputs := randomInputs(func(source *rand.Rand) input {
		return input{uint8(1 + source.IntN(6)), uint8(1 + source.IntN(4)), source.IntN(41), 8 + source.IntN(13)}
	})
	return []contestant{
		enter("generated", inputs, func(inputs []input, out []synthetic.Hazard) []synthetic.Hazard {
			for _, in := range inputs {
				out = must(synthetic.AppendHazards(out, synthetic.Terrain(in.terrain), synthetic.Weather(in.weather), in.load, in.strength))
			}
			return out
		}, member),
		enter("best", inputs, func(inputs []input, out []uint8) []uint8 {
			for _, in := range inputs {
				out = must(handwritten.BestHazards(out, in.terrain, in.weather, in.load, in.strength))
			}
			return out
		}, member),
		enter("plain", inputs, func(inputs []input, out []uint8) []uint8 {
			for _, in := range inputs {
				out = must(handwritten.PlainHazards(out, in.terrain, in.weather, in.load, in.strength))
			}
			return out
		}, member),
	}
}

func awardList() []contestant {
	type input struct{ kills, losses, turns, gold int }
	inputs := randomInputs(func(source *rand.Rand) input {
		return input{source.IntN(51), source.IntN(51), 1 + source.IntN(30), source.IntN(1001)}
	})
	ownNumbers := func(a handwritten.Award) []float64 { return floats(int(a.Deed), int(a.Points)) }
	return []contestant{
		enter("generated", inputs, func(inputs []input, out []synthetic.Award) []synthetic.Award {
			for _, in := range inputs {
				out = must(synthetic.AppendAwards(out, in.kills, in.losses, in.turns, in.gold))
			}
			return out
		}, func(a synthetic.Award) []float64 { return floats(int(a.Deed), a.Points) }),
		enter("best", inputs, func(inputs []input, out []handwritten.Award) []handwritten.Award {
			for _, in := range inputs {
				out = must(handwritten.BestAwards(out, in.kills, in.losses, in.turns, in.gold))
			}
			return out
		}, ownNumbers),
		enter("plain", inputs, func(inputs []input, out []handwritten.Award) []handwritten.Award {
			for _, in := range inputs {
				out = must(handwritten.PlainAwards(out, in.kills, in.losses, in.turns, in.gold))
			}
			return out
		}, ownNumbers),
	}
}

func nextOrder() []contestant {
	type input struct {
		unit                          uint8
		morale, fear, distance, reach int
	}
	inputs := randomInputs(func(source *rand.Rand) input {
		return input{uint8(1 + source.IntN(8)), source.IntN(101), source.IntN(101), source.IntN(41), 1 + source.IntN(30)}
	})
	return []contestant{
		enter("generated", inputs, func(inputs []input, out []synthetic.Order) []synthetic.Order {
			out = out[:len(inputs)]
			for i, in := range inputs {
				out[i] = must(synthetic.NextOrder(synthetic.Unit(in.unit), in.morale, in.fear, in.distance, in.reach))
			}
			return out
		}, member),
		enter("best", inputs, func(inputs []input, out []uint8) []uint8 {
			out = out[:len(inputs)]
			for i, in := range inputs {
				out[i] = must(handwritten.BestOrder(in.unit, in.morale, in.fear, in.distance, in.reach))
			}
			return out
		}, member),
		enter("plain", inputs, func(inputs []input, out []uint8) []uint8 {
			out = out[:len(inputs)]
			for i, in := range inputs {
				out[i] = must(handwritten.PlainOrder(in.unit, in.morale, in.fear, in.distance, in.reach))
			}
			return out
		}, member),
	}
}
