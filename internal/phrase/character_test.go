package phrase

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/runenames"
)

var update = flag.Bool("update", false, "rewrite characters.txt")

// signs are the blocks of accents, punctuation, arrows, operators, lines, dingbats and full-width forms.
var signs = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x80, Hi: 0x3FF, Stride: 1}, {Lo: 0x2000, Hi: 0x22FF, Stride: 1}, {Lo: 0x2500, Hi: 0x2800, Stride: 1},
	{Lo: 0x3000, Hi: 0x303F, Stride: 1}, {Lo: 0xFE00, Hi: 0xFFFF, Stride: 1},
}}

func needsName(r rune) bool {
	hidden := unicode.In(r, unicode.Cf, unicode.Z, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	return r >= 0x80 && (hidden || unicode.IsDigit(r) || unicode.Is(signs, r) && !unicode.IsLetter(r))
}

func TestCharactersHaveTheirUnicodeNames(t *testing.T) {
	if *update {
		lines := []string{"# From the Unicode Character Database, © Unicode, Inc.; see ../cldr/LICENSE. Made by `go test -update`."}
		for r := range rune(unicode.MaxRune) {
			if name := runenames.Name(r); needsName(r) && name != "" && name[0] != '<' {
				lines = append(lines, fmt.Sprintf("%U %s", r, strings.ToLower(name)))
			}
		}
		characterNames = strings.Join(lines, "\n") + "\n"
		if err := os.WriteFile("characters.txt", []byte(characterNames), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, r := range "\u00a0\u00ad\u0301\u200b\u2028\u202e\u3164\ufe0f\ufeff\U000e0041٣𝟗§•→≈│✓、（" {
		if got, want := Character(r), fmt.Sprintf("%U %s", r, strings.ToLower(runenames.Name(r))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for r, want := range map[rune]string{'\a': "U+0007", '\ue000': "U+E000", '🎲': "U+1F3B2"} {
		if got := Character(r); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
