package compiler

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
)

// A hand rolls dice for the oracle, which plays each mechanic in plain Go.
type hand model.Roller

func (h hand) d(sides int) int { return int(h(1, int64(sides))) }

func (h hand) exploding(sides int) (total int) {
	for range 10 {
		face := h.d(sides)
		total += face
		if face < sides {
			break
		}
	}
	return total
}

// sorted returns n rolls, the highest first.
func sorted(n int, roll func() int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = roll()
	}
	slices.SortFunc(faces, func(a, b int) int { return b - a })
	return faces
}

func (h hand) pool(n, sides int) []int { return sorted(n, func() int { return h.d(sides) }) }

// swing is +5 against 15 for 1d8+3.
func (h hand) swing(natural int) int {
	switch {
	case natural == 20:
		return h.d(8) + h.d(8) + 3
	case natural >= 10:
		return h.d(8) + 3
	}
	return 0
}

func (h hand) pairs(attackers, defenders int) (lost int) {
	attack, defense := h.pool(attackers, 6), h.pool(defenders, 6)
	for i := range min(attackers, defenders) {
		if attack[i] > defense[i] {
			lost++
		}
	}
	return lost
}

func tally(faces []int, low, high int) int {
	return len(slices.DeleteFunc(slices.Clone(faces), func(face int) bool { return face < low || face > high }))
}

var played = map[string]func(h hand) string{
	"swing(advantage, 5, 15, 1d8+3)":    func(h hand) string { return fmt.Sprint(h.swing(max(h.d(20), h.d(20)))) },
	"swing(disadvantage, 5, 15, 1d8+3)": func(h hand) string { return fmt.Sprint(h.swing(min(h.d(20), h.d(20)))) },
	"great_weapon(3, 6)": func(h hand) string {
		total := 0
		for _, face := range h.pool(3, 6) {
			if face <= 2 {
				face = h.d(6)
			}
			total += face
		}
		return fmt.Sprint(total)
	},
	"roll_and_keep(2, 1)": func(h hand) string { return fmt.Sprint(max(h.exploding(10), h.exploding(10))) },
	"sum(highest(rolls(3, 1d2!), 2))": func(h hand) string {
		faces := sorted(3, func() int { return h.exploding(2) })
		return fmt.Sprint(faces[0] + faces[1])
	},
	"roll(3d2!)": func(h hand) string { return fmt.Sprint(h.exploding(2) + h.exploding(2) + h.exploding(2)) },
	"roll(5d4kl2) - roll(d66)": func(h hand) string {
		faces := h.pool(5, 4)
		return fmt.Sprint(faces[3] + faces[4] - 10*h.d(6) - h.d(6))
	},
	"successes(4, 7)": func(h hand) string { return fmt.Sprint(tally(h.pool(4, 10), 7, 10)) },
	"net_successes(4, 6)": func(h hand) string {
		faces := h.pool(4, 10)
		return fmt.Sprint(tally(faces, 6, 10) - tally(faces, 1, 1))
	},
	"trait_roll(seasoned, -1)": func(h hand) string {
		best := max(h.exploding(8), h.exploding(6))
		if best == 1 {
			return "blunder"
		}
		return []string{"failure", "success", "raise"}[min((best-1)/4, 2)]
	},
	"defenders_lost(3, 2)": func(h hand) string { return fmt.Sprint(h.pairs(3, 2)) },
	"defenders_lost(2, 4)": func(h hand) string { return fmt.Sprint(h.pairs(2, 4)) },
	"widest_set(4)": func(h hand) string {
		faces, widest := h.pool(4, 10), 0
		for _, face := range faces {
			widest = max(widest, tally(faces, face, face))
		}
		return fmt.Sprint(widest)
	},
	"flurry(1d2, 15)": func(h hand) string {
		total := 0
		for range h.d(2) {
			total += h.swing(h.d(20))
		}
		return fmt.Sprint(total)
	},
	"wandering()": func(h hand) string {
		const format = "Encounter{creature: %s, size: %d}"
		switch total := h.d(6) + h.d(6); {
		case total <= 6:
			return fmt.Sprintf(format, "wolf", h.d(4)+h.d(4))
		case total <= 11:
			return fmt.Sprintf(format, "bandit", h.d(6)+1)
		}
		return fmt.Sprintf(format, "troll", 1)
	},
	// Large enough to be added as polynomials, and compared in order.
	"2d8 / 2 + 1d20": func(h hand) string { return fmt.Sprint(float64(h.d(8)+h.d(8))/2 + float64(h.d(20))) },
	"min(2d8, 1d20)": func(h hand) string { return fmt.Sprint(min(h.d(8)+h.d(8), h.d(20))) },
	"2d8 >= 1d20":    func(h hand) string { return fmt.Sprint(h.d(8)+h.d(8) >= h.d(20)) },
	"2d8 == 1d20":    func(h hand) string { return fmt.Sprint(h.d(8)+h.d(8) == h.d(20)) },
}

func TestOddsOfMechanicsMatchPlayingThem(t *testing.T) {
	rs := mechanics(t)
	for call, play := range played {
		want := oddsByTrying(100_000, func(face model.Roller) string { return play(hand(face)) })
		if other := otherOdds(rs, call, want); other != "" {
			t.Errorf("%s: %s", call, other)
		}
	}
}
