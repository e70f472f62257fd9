package lists_test

import (
	"slices"
	"testing"

	"example.com/game/lists"
)

func TestConstantListIsACopy(t *testing.T) {
	lists.Ladder()[0] = 9
	if got := lists.Ladder(); !slices.Equal(got, []int{1, 2, 4, 8}) {
		t.Error(got)
	}
}

func TestAppendKeepsWhatIsThere(t *testing.T) {
	if got, err := lists.AppendSquares([]int{7}, 2); err != nil || !slices.Equal(got, []int{7, 1, 4}) {
		t.Error(got, err)
	}
}

func TestNoAllocation(t *testing.T) {
	ints, floats, sizes := make([]int, 0, 9000), make([]float64, 0, 4), make([]lists.Size, 0, 4)
	allocations := testing.AllocsPerRun(3, func() {
		_, _ = lists.BestOrZero(5)
		_, _ = lists.Either(false, 2)
		_, _ = lists.Weakest(3)
		_, _ = lists.Prime(17)
		_, _ = lists.Lighter(2.5)
		_, _ = lists.AppendShares(floats, 2)
		_, _ = lists.AppendTop(sizes, lists.SizeHuge, lists.SizeTiny, 4)
		_, _ = lists.AppendLong(ints, 1)
		_, _ = lists.LongBest(1)
		_, _ = lists.LongAt(1, 6000)
		_, _ = lists.LongSame(1, 1)
		_, _ = lists.LongTwice(1)
	})
	if allocations != 0 {
		t.Error(allocations, "allocations")
	}
}
