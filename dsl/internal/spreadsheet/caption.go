package spreadsheet

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	headingID    = lazy.Regexp(` *(?:\{[#.:]|\\label\{)[^{}]*\}$`)
	captionStart = lazy.Regexp(`(?i)^(?:(?:table|tabulka|tabelle)(?: [-–\d.]*\d)? ?[-–—:.] *|: +)`)
	citation     = lazy.Regexp(`(?i)^(?:source|quelle|zdroj):`)
)

// CaptionOf takes from a table's title its number, its anchor and the dashes around it.
func CaptionOf(words string) string {
	return strings.Trim(headingID().ReplaceAllString(captionStart().ReplaceAllString(words, ""), ""), "— ")
}

// mayBeTitle reports whether a paragraph could be the title of the table below it.
func mayBeTitle(words string) bool {
	const longest = 80
	return len(words) <= longest && !citation().MatchString(words)
}
