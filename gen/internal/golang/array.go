package golang

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/unhandled"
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
	if policy == model.Summed {
		t.gathered = t.lookUpSum(array, grid{dimensions: mapped(keys, t.dimension)}, constants)
		t.finish()
		return true
	}

	winners := array.Winners(t.rowsByRank(constants))
	if row, ok := t.soleResult(winners); ok {
		t.add(comment("Every row that can apply gives this."))
		t.deliverRow(row)
		return true
	}
	at := t.placeRows(grid{dimensions: mapped(keys, t.dimension)}, winners)
	if t.oneRow() {
		t.prepareResults(at)()
		return true
	}
	t.gathered = t.choose(at, "Results", t.results(), t.result)
	t.finish()
	return true
}

// rowsByRank orders the rows so that, of those that match, the first gives the result.
func (t *tableWriter) rowsByRank(results []model.Value) []int {
	order := countTo(len(t.rows))
	compare := func(a, b int) int { return results[a].(model.Rat).Cmp(results[b].(model.Rat)) }
	switch policy := t.fn.Table.Policy; policy {
	case model.Unique, model.First:
	case model.Least:
		slices.SortStableFunc(order, compare)
	case model.Greatest:
		slices.SortStableFunc(order, func(a, b int) int { return compare(b, a) })
	default:
		panic(unhandled.Case(policy))
	}
	return order
}

// soleResult returns one of the winning rows if they all give the same.
func (t *tableWriter) soleResult(winners []int) (*model.Row, bool) {
	sole := t.rows[max(0, slices.Max(winners))]
	result := fingerprint(sole.Result)
	return sole, t.oneRow() && !slices.ContainsFunc(winners, func(row int) bool {
		return row != layout.NoRow && fingerprint(t.rows[row].Result) != result
	})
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
	doc := "holds the sum of the rows of " + t.fn.Name + " that match." + unitNote(form)
	return t.lookUp(t.stem+"Sums", doc, shape, entries, form)
}

func countTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
