package lib

import (
	"slices"
	"testing"
)

func TestFillingTouchesOnlyWhatItAppends(t *testing.T) {
	for capacity := 1; capacity <= 8; capacity++ {
		for matches := range 1 << 3 {
			memory := []int{7, 7, 7, 7, 7, 7, 7, 7}
			list, want := memory[:1:capacity], []int{7}
			room := make([]int, 4)
			if capacity > 4 {
				room = list[1:5]
			}
			kept, count := room[3], 0
			for row := range 3 {
				holds := matches>>row&1 == 1
				if count = putIf(room, count, holds, row); holds {
					want = append(want, row)
				}
			}
			got := filled(list, room, count, kept)
			if !slices.Equal(got, want) || slices.ContainsFunc(memory[len(want):], func(n int) bool { return n != 7 }) {
				t.Errorf("rows %03b with a capacity of %d: got %v in %v, want %v", matches, capacity, got, memory, want)
			}
		}
	}
}
