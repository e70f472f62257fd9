// Package goword spells a name from a rule file as Go has it.
package goword

import (
	"go/token"
	"strings"
	"unicode"
)

// Camel joins the words of a name, each with a capital. An underscore stays
// between digits, so that `d1_2` is not `d12`. Marks that Go does not allow in
// a name are left out.
func Camel(name string) string {
	var out strings.Builder
	var last rune
	startsWord := true
	for _, r := range name {
		switch {
		case r == '_':
			startsWord = true
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			continue
		case startsWord && unicode.IsDigit(last) && unicode.IsDigit(r):
			out.WriteByte('_')
		case startsWord:
			r = unicode.ToUpper(r)
		}
		out.WriteRune(r)
		last, startsWord = r, false
	}
	return out.String()
}

// Exported puts an X before a name that has no capital, as in Chinese or Hebrew.
func Exported(name string) string {
	name = Camel(name)
	if token.IsExported(name) {
		return name
	}
	return "X" + name
}
