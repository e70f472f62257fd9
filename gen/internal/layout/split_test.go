package layout

import (
	"reflect"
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

// testsFor gives each row so many tests, which neither of two axes settles.
func testsFor(rows, each int) [][]Test {
	tests := make([][]Test, rows)
	for i := range tests {
		for range each {
			tests[i] = append(tests[i], Test{nil, nil})
		}
	}
	return tests
}

// open returns rows whose one test is open.
func open(rows ...int) (candidates []Candidate) {
	for _, row := range rows {
		candidates = append(candidates, Candidate{row, []int{0}})
	}
	return candidates
}

func TestSplitBranchesOnTheColumnThatLeavesFewestRows(t *testing.T) {
	weak := axisOf(1, anyKey, 0, 0, 0, 0, 0, anyKey, 1, 1, 1, 1, 1, anyKey)
	strong := axisOf(5, anyKey, 0, 0, 0, 1, 1, anyKey, 1, 3, 3, 5, 5, anyKey)
	want := &Split{Axis: 1, Before: open(0), After: open(12), Cases: []Case{
		{[]int{0}, open(1, 2, 3, 6)}, {[]int{1}, open(4, 5, 6, 7)}, {[]int{2, 4}, open(6)},
		{[]int{3}, open(6, 8, 9)}, {[]int{5}, open(6, 10, 11)},
	}}
	got := NewSplit([]*Axis{weak, strong}, testsFor(13, 1))
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	if room, rounded := got.Room(13); room != 8 || !rounded {
		t.Errorf("six rows of 13 get room for %d", room)
	}
}

func TestSplitLeavesOutWhatItsColumnSettles(t *testing.T) {
	axis := axisOf(5, anyKey, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
	tests := testsFor(13, 1)
	tests[0][0] = Test{{Holds, Open, Fails, Fails, Fails, Fails}}
	want := []Case{
		{[]int{0}, append([]Candidate{{Row: 0}}, open(1, 2)...)}, {[]int{1}, open(0, 3, 4)}, {[]int{2}, open(5, 6)},
	}
	if got := NewSplit([]*Axis{axis}, tests); got.Before != nil || !reflect.DeepEqual(got.Cases[:3], want) {
		t.Errorf("got %+v, want first %+v", got, want)
	}
}

func TestShortTableGetsNoBranch(t *testing.T) {
	got := NewSplit([]*Axis{axisOf(3, 0, 1, 2, 3)}, testsFor(4, 1))
	if got == nil || got.Axis != NoAxis || !reflect.DeepEqual(got.Before, open(0, 1, 2, 3)) {
		t.Fatalf("got %+v", got)
	}
	if room, rounded := got.Room(4); room != 4 || rounded {
		t.Errorf("four rows get room for %d", room)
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
