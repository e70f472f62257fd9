package phrase

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Closest returns the other word that a few slips of the hand would turn into name, if there is one.
func Closest(name string, candidates ...string) string {
	const longestName = 60
	typed := plain(name)
	best, bestDistance := "", min((len(typed)+1)/3, 3)+1
	for _, candidate := range candidates {
		meant := plain(candidate)
		if candidate == name || len(meant) > longestName || len(typed) > longestName {
			continue
		}
		if distance := editDistance(typed, meant); distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// plain drops what people most often get wrong: case, accents and underscores.
func plain(name string) []rune {
	var letters []rune
	for _, r := range norm.NFD.String(strings.ToLower(name)) {
		if r != '_' && !unicode.Is(unicode.Mn, r) {
			letters = append(letters, r)
		}
	}
	return letters
}

// editDistance counts the letters added, dropped, changed or swapped with a neighbour.
func editDistance(a, b []rune) int {
	older, previous, current := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range current {
		current[j] = j
	}
	for i := range a {
		older, previous, current = previous, current, older
		current[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			current[j+1] = min(change, previous[j+1]+1, current[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				current[j+1] = min(current[j+1], older[j-1]+1)
			}
		}
	}
	return current[len(b)]
}
