package golang

import (
	"fmt"
	"math"
	"slices"

	"github.com/dave/jennifer/jen"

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
	if t.oneRow() && allConstant && len(keys) == 1 && t.writeByKey(keys[0], winners, constants) {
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

// writeByKey puts results of one byte where the index of the bands would be, which saves a lookup.
func (t *tableWriter) writeByKey(k key, winners []int, constants []model.Value) bool {
	if !k.isIndexed() || k.Slots() > maxListed {
		return false
	}
	byBand := spreadOver(placement{rows: winners}, constants)
	elem := t.goType(t.result)
	if number, ok := t.result.(*model.Number); ok && bytesFor(byBand, number) == 1 {
		elem = jen.Int8()
	} else if enum, ok := t.result.(*model.Enum); !ok || len(enum.Members) >= math.MaxUint8 {
		return false
	}
	doc := fmt.Sprintf("holds what %s gives for each value of %s, from %s up.", t.fn.Name, k.header, k.describe(k.Low))
	entry := func(slot int) jen.Code { return t.entry(byBand[slot], t.result) }
	result := t.spreadBands(t.stem+"Results", doc+unitNote(t.result), k, elem, entry).
		at(asInt(t.keyValue(k).plus(-k.Low)), t.result)
	if is[*model.Number](t.result) {
		result = call(t.goType(t.result), t.result, result)
	}
	t.deliver(result)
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
