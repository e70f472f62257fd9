package grammar

import (
	"slices"
	"strings"
)

// Modifiers may stand before a keyword, in this order.
var Modifiers = []string{"replace", "private", "random"}

var firmKeywords = []string{"table", "rule", "enum", "record", "const", "type", "expect", "section", "ruleset"}

// Keywords begin declarations. Elsewhere they are names.
var Keywords = slices.Concat(firmKeywords, []string{"law", "message", "use", "amend", "drop"}, Modifiers)

// IsKeyword reports whether word is one of Keywords.
func IsKeyword(word string) bool { return slices.Contains(Keywords, word) }

// IsFirmKeyword reports whether word may be taken for a keyword because it begins a line.
// The others must stay names wherever a name can stand, or released files would change their meaning.
func IsFirmKeyword(word string) bool { return slices.Contains(firmKeywords, word) }

// IsModifier reports whether word is one of Modifiers.
func IsModifier(word string) bool { return slices.Contains(Modifiers, word) }

// innerWords have a meaning at some place inside a declaration. Elsewhere they are names.
var innerWords = strings.Fields(
	"language ordered first min max sum all set list of step deck dice require when has with for rolling")

// HasMeaning reports whether a word that is not reserved can be more than a name.
func HasMeaning(word string) bool {
	return IsKeyword(word) || IsModifier(word) || slices.Contains(innerWords, word)
}
