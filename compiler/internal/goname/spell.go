package goname

import (
	"go/token"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/internal/goword"
)

// predeclared is written out, so that no name depends on the Go that built rulec.
var predeclared = strings.Fields(`any append bool byte cap clear close comparable complex
	complex64 complex128 copy delete error false float32 float64 imag int int8 int16 int32 int64
	iota len make max min new nil panic print println real recover rune string true
	uint uint8 uint16 uint32 uint64 uintptr`)

// local returns a name that is never exported, and so hides no type or member.
func local(name string) string {
	first, rest, _ := strings.Cut(strings.TrimLeft(name, "_"), "_")
	if first == strings.ToUpper(first) {
		first = strings.ToLower(first) // `ST` is `st`, not `sT`
	}
	name = goword.Camel(first + "_" + rest)
	initial, size := utf8.DecodeRuneInString(name)
	initial = unicode.ToLower(initial)
	if !unicode.IsLetter(initial) || unicode.IsUpper(initial) {
		return "x" + name
	}
	name = string(initial) + name[size:]
	if token.IsKeyword(name) || slices.Contains(predeclared, name) {
		return name + "_"
	}
	return name
}

// packageName returns the name of the package where none is asked for.
func packageName(ruleSet string) string {
	name := strings.ToLower(strings.ReplaceAll(goword.Camel(ruleSet), "_", ""))
	if !token.IsIdentifier(name) || name == "main" || name == "init" {
		return "rules" + name
	}
	return name
}
