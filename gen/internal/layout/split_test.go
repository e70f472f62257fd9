package layout

import (
	"reflect"
	"slices"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
)

const anyKey = -1

// axisOf makes a column of members in which each row asks for one key, or for none.
func axisOf(high int64, keys ...int64) *Axis {
	column := &Column{High: high, Named: true, Cells: make([][]model.Run, len(keys))}
	for row, key := range keys {
		if key != anyKey {
			column.Cells[row] = []model.Run{{Low: key, High: key}}
		}
	}
	return NewAxis(column)
}

func testsFor(rows, each int) []int {
	tests := make([]int, rows)
	for i := range tests {
		tests[i] = each
	}
	return tests
}

func TestSplitBranchesOnTheColumnThatLeavesFewestRows(t *testing.T) {
	weak := axisOf(1, anyKey, 0, 0, 0, 0, 0, anyKey, 1, 1, 1, 1, 1, anyKey)
	strong := axisOf(5, anyKey, 0, 0, 0, 1, 1, anyKey, 1, 3, 3, 5, 5, anyKey)
	want := &Split{Axis: 1, Before: []int{0}, After: []int{12}, Cases: []Case{
		{[]int{0}, []int{1, 2, 3, 6}}, {[]int{1}, []int{4, 5, 6, 7}}, {[]int{2, 4}, []int{6}},
		{[]int{3}, []int{6, 8, 9}}, {[]int{5}, []int{6, 10, 11}},
	}}
	if got := NewSplit([]*Axis{weak, strong}, testsFor(13, 1)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestShortTableGetsNoBranch(t *testing.T) {
	got := NewSplit([]*Axis{axisOf(3, 0, 1, 2, 3)}, testsFor(4, 1))
	if got == nil || got.Axis != NoAxis || !slices.Equal(got.Before, []int{0, 1, 2, 3}) {
		t.Errorf("got %+v", got)
	}
}

func TestTableThatNoColumnSettlesIsLeftToMasks(t *testing.T) {
	keys := make([]int64, 40)
	for row := range keys {
		keys[row] = int64(row % 2)
	}
	if got := NewSplit([]*Axis{axisOf(1, keys...)}, testsFor(40, 0)); got != nil {
		t.Errorf("got %+v", got)
	}
}
