package domain

import (
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
)

func TestFacesShowEachTotalThatDiceCanAndNoOther(t *testing.T) {
	drawer, room := NewDrawer(), &model.DiceType{Min: -50, Max: 150}
	for range 300 {
		dice := drawer.dice(room)
		low, high := dice.Bounds()
		if low < room.Min || high > room.Max {
			t.Fatalf("%s was drawn for %d..%d", dice, room.Min, room.Max)
		}
		rolled := map[int64]bool{low: true, high: true}
		for range 200 {
			rolled[dice.Roll(drawer.Face)] = true
		}
		for total := low - 1; total <= high+1; total++ {
			faces, ok := Faces(dice, total)
			if !ok {
				if rolled[total] {
					t.Fatalf("%s has shown %d, but has no faces for it", dice, total)
				}
				continue
			}
			left := faces
			shown := dice.Roll(func(low, high int64) (face int64) {
				if len(left) == 0 || left[0] < low || left[0] > high {
					t.Fatalf("%s cannot fall as %v", dice, faces)
				}
				face, left = left[0], left[1:]
				return face
			})
			if shown != total || len(left) > 0 {
				t.Fatalf("%s shows %d with %v, not %d", dice, shown, faces, total)
			}
		}
	}
}
