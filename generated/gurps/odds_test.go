package gurps_test

import (
	"testing"

	"github.com/rulec-lang/rulec/generated/gurps"
)

// successes counts the throws of three dice, out of 216, that succeed.
func successes(skill int) int {
	count := 0
	for throw := range 6 * 6 * 6 {
		if must(gurps.Succeeds(skill, 3+throw%6+throw/6%6+throw/36)) {
			count++
		}
	}
	return count
}

func TestThrowsThatSucceed(t *testing.T) {
	// The running totals of 3d6 from skill 3 up, except that 4 always succeeds and 17 never does.
	for i, want := range []int{4, 4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212, 212, 212} {
		if skill := 3 + i; successes(skill) != want {
			t.Errorf("skill %d succeeds with %d throws, want %d", skill, successes(skill), want)
		}
	}
}
