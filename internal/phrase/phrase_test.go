package phrase

import (
	"strings"
	"testing"
)

func TestWidth(t *testing.T) {
	for in, want := range map[string]int{"": 0, "těžký": 5, "te\u030cz": 3, "剣士": 4, "🎲": 2, "≤ ½": 3} {
		if got := Width(in); got != want {
			t.Errorf("Width(%q) = %d, want %d", in, got, want)
		}
	}
}

func TestQuote(t *testing.T) {
	for in, want := range map[string]string{
		"a +\n\t b":             "`a + b`",
		"red\x1b[31m":           "`red\uFFFD[31m`",
		strings.Repeat("ž", 71): "`" + strings.Repeat("ž", 69) + "…`",
	} {
		if got := Quote(in); got != want {
			t.Errorf("Quote(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestClosest(t *testing.T) {
	candidates := []string{"table", "těžký_zásah", "arm"}
	for typed, want := range map[string]string{"tabel": "table", "TezkyZasah": "těžký_zásah", "leg": "", "arm": ""} {
		if got := Closest(typed, candidates...); got != want {
			t.Errorf("Closest(%q) = %q, want %q", typed, got, want)
		}
	}
}
