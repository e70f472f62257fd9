package locale

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
)

// checkLetters finds what makes readers see something else than the translator wrote.
func checkLetters(translation string) *cause.Cause {
	for _, r := range translation {
		// The two overrides of direction can show 12 as 21.
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\u202d' || r == '\u202e' {
			return cause.New(cause.ControlCharacter, fmt.Sprintf("%U", r))
		}
	}
	if meant, ok := ungarble(translation); ok {
		return cause.New(cause.GarbledAccents, quoted(meant))
	}
	return nil
}

// garbledLetter is the start of an accented letter in UTF-8, read as Windows-1250 or
// 1252. It asks for a small letter beside it, as capitals such as PÄŤ look alike.
var garbledLetter = regexp.MustCompile(`[a-z][ÃĂÄÅĹ][^\x00-\x7f]|[ÃĂÄÅĹ][^\x00-\x7f][a-z]`)

// ungarble undoes what an editor does that opens UTF-8 in a Windows encoding and saves it as UTF-8.
func ungarble(text string) (string, bool) {
	if !strings.ContainsAny(text, "ÃĂÄÅĹ") || !garbledLetter.MatchString(text) {
		return "", false
	}
	for _, misread := range []*charmap.Charmap{charmap.Windows1252, charmap.Windows1250} {
		if meant, err := misread.NewEncoder().String(text); err == nil && utf8.ValidString(meant) {
			return meant, true
		}
	}
	return "", false
}
