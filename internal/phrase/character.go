package phrase

import (
	_ "embed"
	"fmt"
	"strings"
)

// characterNames has a line for each character that does not show, is a digit, or is easily taken for a sign
// of the rule language. The names of all would take a megabyte, and a message can quote the others.
//
//go:embed characters.txt
var characterNames string

// Character names a character that may not show, as in "U+200B zero width space".
func Character(r rune) string {
	code := fmt.Sprintf("%U", r)
	at := strings.Index(characterNames, "\n"+code+" ")
	if at < 0 {
		return code
	}
	line, _, _ := strings.Cut(characterNames[at+1:], "\n")
	return strings.TrimSuffix(line, "\r")
}
