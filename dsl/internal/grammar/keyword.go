package grammar

import "slices"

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
