package phrase

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Width returns the columns that text takes in an editor or a terminal.
func Width(text string) (columns int) {
	for _, r := range text {
		if r < utf8.RuneSelf {
			columns++
			continue
		}
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
