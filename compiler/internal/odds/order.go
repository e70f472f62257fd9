package odds

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// compare orders values of one type as a reader looks for them: `none` last,
// `true` first, numbers rising, and members as declared.
func compare(a, b model.Value) int {
	switch none := (model.None{}); {
	case a == none && b == none:
		return 0
	case a == none:
		return 1
	case b == none:
		return -1
	}
	switch a := a.(type) {
	case model.Rat:
		return a.Cmp(b.(model.Rat))
	case model.Bool:
		return cmp.Compare(b.String(), a.String())
	case *model.Member:
		return cmp.Compare(a.Index, b.(*model.Member).Index)
	case model.SetValue:
		return compare(a.Members(), b.(model.SetValue).Members())
	case model.ListValue:
		return slices.CompareFunc(a, b.(model.ListValue), compare)
	case *model.RecordValue:
		return slices.CompareFunc(a.Fields, b.(*model.RecordValue).Fields, compare)
	case *model.Text, *model.DiceValue:
		return cmp.Compare(a.String(), b.String())
	default:
		panic(unhandled.Case(a))
	}
}
