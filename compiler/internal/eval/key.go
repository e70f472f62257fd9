package eval

import (
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
)

// NoneKey is the key of `none`, below that of any value.
const NoneKey = -exact.Inf

// Key returns what model.Keys calls the key of v, and 0 where its type has none.
func Key(v model.Value, t model.Type) int64 {
	switch v := v.(type) {
	case model.None:
		return NoneKey
	case *model.Member:
		return int64(v.Index)
	case model.Bool:
		if v {
			return 1
		}
	case model.Rat:
		scaled, _ := model.Base(t).(*model.Number).Scale(v)
		return scaled
	case model.SetValue, model.ListValue, *model.RecordValue, *model.Text, *model.DiceValue:
	}
	return 0
}

// Keys returns the keys of a number type, an enum or `bool`, and nil for any other type.
func Keys(t model.Type) runs.Set {
	switch t := t.(type) {
	case *model.Number:
		return runs.Between(t.Min, t.Max)
	case *model.Enum:
		return runs.Between(0, int64(len(t.Members)-1))
	case model.BoolType:
		return runs.Between(0, 1)
	case model.TextType, *model.Set, *model.Record, *model.Optional, *model.List, *model.DiceType:
	}
	return nil
}
