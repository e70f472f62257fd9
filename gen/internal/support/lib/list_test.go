package lib

import (
	"slices"
	"testing"
)

func TestFillingTouchesOnlyWhatItAppends(t *testing.T) {
	const places = 4
	for capacity := 1; capacity <= 8; capacity++ {
		for matches := range 1 << (places - 1) {
			memory := []int{7, 7, 7, 7, 7, 7, 7, 7}
			list, want, room := memory[:1:capacity], []int{7}, make([]int, places)
			if capacity > places {
				room = list[1 : 1+places]
			}
			kept, count := room[places-1], 0
			for row := range places - 1 {
				holds := matches>>row&1 == 1
				if count = putIf(room, count, holds, row); holds {
					want = append(want, row)
				}
			}
			room[places-1] = kept
			got := filled(list, room, count)
			if !slices.Equal(got, want) || slices.ContainsFunc(memory[len(want):], func(n int) bool { return n != 7 }) {
				t.Errorf("rows %03b with a capacity of %d: got %v in %v, want %v", matches, capacity, got, memory, want)
			}
		}
	}
}
