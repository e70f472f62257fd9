package lib

import (
	"slices"
	"testing"
)

func TestFillingTouchesOnlyWhatItAppends(t *testing.T) {
	const rows = 4
	for _, put := range []func([]int, int, bool, int) int{putIf[int], putIfMasked[int]} {
		for capacity := 1; capacity <= 8; capacity++ {
			for matches := range 1 << rows {
				memory := []int{7, 7, 7, 7, 7, 7, 7, 7}
				list, want, room := memory[:1:capacity], []int{7}, make([]int, rows)
				if capacity > rows {
					room = list[1 : 1+rows]
				}
				kept, count := room[rows-1], 0
				for row := range rows {
					holds := matches>>row&1 == 1
					if count = put(room, count, holds, row); holds {
						want = append(want, row)
					}
				}
				if count < rows {
					room[rows-1] = kept
				}
				got := filled(list, room, count)
				if !slices.Equal(got, want) || slices.ContainsFunc(memory[len(want):], func(n int) bool { return n != 7 }) {
					t.Errorf("rows %04b with a capacity of %d: got %v in %v, want %v", matches, capacity, got, memory, want)
				}
			}
		}
	}
}
