// Package phrase words the parts of messages: quotations, counts and guesses
// at a misspelt word.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/runenames"
)

// Quote returns the author's text in backticks, short and safe to print.
func Quote(text string) string { return "`" + Short(text) + "`" }

// Short cuts text to a length that suits a message, and keeps it on one line.
func Short(text string) string {
	const longest = 60
	var short []rune
	for _, r := range text {
		switch {
		case len(short) == longest:
			return string(short) + "…"
		case unicode.IsSpace(r):
			r = ' '
		case !unicode.IsGraphic(r):
			r = unicode.ReplacementChar
		}
		short = append(short, r)
	}
	return string(short)
}

// Character names a character that may not show, as in "U+200B zero width space".
func Character(r rune) string {
	name := strings.ToLower(runenames.Name(r))
	if name == "" || name[0] == '<' {
		return fmt.Sprintf("%U", r)
	}
	return fmt.Sprintf("%U %s", r, name)
}

// Number writes a count with commas between its thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count returns "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// Closest returns the candidate that word is most likely a slip for, or "".
func Closest(word string, candidates ...string) string {
	const longestKeyword = 12
	if len(word) > 2*longestKeyword {
		return ""
	}
	typed := []rune(strings.ToLower(word))
	best, least := "", max(1, len(typed)/3)+1
	for _, candidate := range candidates {
		if d := distance(typed, []rune(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best
}

// distance counts the letters added, dropped, changed or swapped between a and b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], d[i-2][j-2]+1)
				}
			}
		}
	}
	return d[len(a)][len(b)]
}
