// Package phrase words the parts of messages: quotations, counts and guesses
// at a misspelt word. It also measures words, for aligning them.
package phrase

import (
	"strconv"
	"strings"
	"unicode"
)

// Quote returns the author's text in backquotes, short and safe to print.
func Quote(text string) string { return "`" + Shorten(text) + "`" }

// Shorten puts text on one line, and cuts it where it would drown a message.
func Shorten(text string) string {
	const longest = 70
	letters := []rune(strings.Join(strings.Fields(text[:min(len(text), 20*longest)]), " "))
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
	}
	for i, r := range letters {
		if !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) {
			letters[i] = unicode.ReplacementChar
		}
	}
	return string(letters)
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
