package golang

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
)

// writeArray gives each combination of the columns an entry, if that suits the table.
func (t *tableWriter) writeArray(keys []key) bool {
	policy := t.fn.Table.Policy
	constants, allConstant := constantsOf(t.results())
	if policy == model.All || !t.oneRow() && !allConstant {
		return false
	}
	array := layout.NewArray(mapped(keys, func(k key) *layout.Axis { return k.Axis }), len(t.rows))
	if array == nil {
		return false
	}
	shape := grid{dimensions: mapped(keys, t.dimension)}
	if policy == model.Summed {
		t.gathered = t.lookUpSum(array, shape, constants)
		t.finish()
		return true
	}

	order := countTo(len(t.rows))
	if sign := map[model.Policy]int{model.Least: 1, model.Greatest: -1}[policy]; sign != 0 {
		slices.SortFunc(order, func(a, b int) int {
			return cmp.Or(sign*constants[a].(model.Rat).Cmp(constants[b].(model.Rat)), a-b)
		})
	}
	at := t.placeRows(shape, array.Winners(order))
	if t.oneRow() {
		t.prepareResults(at)()
		return true
	}
	t.gathered = t.choose(at, "Results", t.results(), t.result)
	t.finish()
	return true
}

func (t *tableWriter) lookUpSum(array *layout.Array, shape grid, constants []model.Value) value {
	form := t.result.(*model.Number)
	sums := array.Sums(mapped(constants, func(v model.Value) int64 { return scaledIn(v.(model.Rat), form) }))
	last := shape.dimensions[len(shape.dimensions)-1]
	shape.about = func(entry int) string {
		if last.enum != nil {
			return ""
		}
		return last.label(entry % last.size)
	}
	entries := mapped(sums, func(sum int64) model.Value { return form.At(sum) })
	return t.lookUp(t.stem+"Sums", "holds the sum of the rows of "+t.fn.Name+" that match."+unitNote(form), shape, entries, form)
}

func countTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
