package randomrules

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

var (
	// piece matches a name, a number, dice, or a call or brackets with no others inside.
	piece = regexp.MustCompile(`[\pL\d_!]+(\([^()\n]*\))?|\([^()\n|]*\)|\[[^\[\]\n]*\]`)
	// strangers are what a rule set seldom has, or has in other places.
	strangers = strings.Fields(`none [] [none] 0 0.5 -1 1000000000 true "words" 1d6 d66 100d1000!
		roll(1d6) rolls(2,d6) ladder growth dark usual club tiny clubs Size Omen
		dice int number min max sum count nth highest members mod all`)
)

// Mutant returns a small rule set in which a piece or two stand where others were. Most are not valid.
func Mutant(seed uint64) Sources {
	sources, _ := RuleSet(Options{Seed: seed, Count: 2, House: seed%4 == 0, SkipProofs: true})
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 1))}
	for range 1 + m.IntN(2) {
		level := m.IntN(len(sources))
		start := len(gamePrelude)
		if level > 0 {
			start = strings.Index(housePreludes[level-1], "replace")
		}
		text := sources[level][start:]
		pieces := piece.FindAllStringIndex(text, -1)
		old, other := pick(m, pieces...), pick(m, pieces...)
		written, was := pick(m, text[other[0]:other[1]], pick(m, strangers...)), text[old[0]:old[1]]
		if m.oneIn(3) {
			written = "(" + was + pick(m, " + ", " - ", " ?? ", " == ", " in ") + written + ")"
		}
		sources[level] = sources[level][:start] + text[:old[0]] + written + text[old[1]:]
	}
	return sources
}
