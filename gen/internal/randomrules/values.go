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
		low, high := t.Min/t.Step, t.Max/t.Step
		anywhere := low + source.Int64N(high-low+1)
		steps := [...]int64{low, high, source.Int64N(21) - 10, anywhere, anywhere, anywhere}[source.IntN(6)]
		return t.At(min(max(steps, low), high) * t.Step)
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
