package randomrules

import (
	"math/rand/v2"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Values returns a value for each parameter or field. Numbers lean to the ends of their ranges and to zero.
func Values(source *rand.Rand, vars []*model.Var) []model.Value {
	values := make([]model.Value, len(vars))
	for i, v := range vars {
		values[i] = valueOf(source, v.Type)
	}
	return values
}

func valueOf(source *rand.Rand, t model.Type) model.Value {
	switch t := t.(type) {
	case *model.Number:
		if t.Rolled != nil && source.IntN(4) > 0 { // or few would be among the totals of `d66`
			return model.NewRat(t.Rolled.Roll(Roller(source)), 1)
		}
		low, high := t.Min/t.Step, t.Max/t.Step
		anywhere := low + source.Int64N(high-low+1)
		steps := [...]int64{low, high, source.Int64N(21) - 10, anywhere, anywhere, anywhere}[source.IntN(6)]
		return t.At(min(max(steps, low), high) * t.Step)
	case *model.DiceType:
		return diceIn(source, t)
	case *model.Enum:
		return t.Members[source.IntN(len(t.Members))]
	case *model.Set:
		return model.SetValue{Enum: t.Enum, Bits: source.Uint64() >> (64 - len(t.Enum.Members))}
	case *model.Record:
		return &model.RecordValue{Decl: t.Decl, Fields: Values(source, t.Decl.Fields)}
	case *model.Optional:
		if source.IntN(4) == 0 {
			return model.None{}
		}
		return valueOf(source, t.Elem)
	case model.BoolType:
		return model.Bool(source.IntN(2) == 0)
	default:
		panic(unhandled.Case(t))
	}
}

// Roller returns dice that lean to their ends, so that exploding ones go on and pools have ties.
func Roller(source *rand.Rand) model.Roller {
	return func(low, high int64) int64 {
		anywhere := low + source.Int64N(high-low+1)
		return [...]int64{low, high, high, anywhere, anywhere, anywhere}[source.IntN(6)]
	}
}

// diceIn adds terms as long as a modifier can bring their totals into the type.
func diceIn(source *rand.Rand, t *model.DiceType) *model.DiceValue {
	dice := &model.DiceValue{}
	for range [...]int{0, 1, 1, 1, 2, 3, model.MaxInputTerms}[source.IntN(7)] {
		sum := dice.Plus(&model.DiceValue{Terms: []model.DiceTerm{anyTerm(source)}})
		if low, high := sum.Bounds(); high-low <= t.Max-t.Min {
			dice = sum
		}
	}
	low, high := dice.Bounds()
	least, greatest := t.Min-low, t.Max-high
	wanted := [...]int64{least, greatest, 0, source.Int64N(9) - 4}[source.IntN(4)]
	dice.Modifier = min(max(wanted, least), greatest)
	return dice
}

func anyTerm(source *rand.Rand) model.DiceTerm {
	term := model.DiceTerm{Count: 1 + source.Int64N(4), Sides: 1 + source.Int64N(8), Negative: source.IntN(6) == 0}
	switch source.IntN(8) {
	case 0:
		term.Kind, term.Sides = model.FateDie, 3
	case 1:
		term.Kind, term.Sides, term.Count = model.DigitDie, 6, 1
	case 2:
		term.Kind, term.Sides = model.ExplodingDie, 2+source.Int64N(3)
	}
	if term.Kind == model.PlainDie && term.Count > 1 && source.IntN(3) == 0 {
		term.Keep, term.KeepLow = 1+source.Int64N(term.Count-1), source.IntN(2) == 0
	}
	return term
}
