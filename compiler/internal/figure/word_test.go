package figure

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestWordsAreThoseOfThePattern(t *testing.T) {
	pattern := regexp.MustCompile(`([\pL\pM]+(?:'t\b)?)|\. ?(\p{Ll}[\pL\pM]*)|([%°+−.;!?\n,:()])`)
	pieces := strings.Split("a|Z|č|Ř|ß|中|\u0301|'t|'|t|.|.| | |-|−|%|°|+|,|(|\n|_|7|×|\xff|ª", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var text string
		for range random.IntN(9) {
			text += pieces[random.IntN(len(pieces))]
		}
		var want []string
		for _, groups := range pattern.FindAllStringSubmatch(text, -1) {
			want = append(want, strings.Join(groups[1:], ""))
		}
		if got := appendWords(nil, text); !slices.Equal(got, want) {
			t.Fatalf("%q has the words %q, want %q", text, got, want)
		}
	}
}
