// Package cldr knows what rulec needs of each language: its plural rule, its
// marks in numbers, and which of a rule set's languages serves it best.
//
// The rules and marks in data.txt come from the Unicode CLDR, under the terms
// in LICENSE; the marks for thousands by way of x/text. The program in extract/
// makes that file.
package cldr

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

//go:embed data.txt
var dataFile string

type data struct {
	plurals map[string]Plural
	// The marks stand only where a shorter tag does not give the same.
	decimal, thousands map[string]string
}

var load = sync.OnceValue(func() data {
	d := data{plurals: map[string]Plural{}, decimal: map[string]string{}, thousands: map[string]string{}}
	for _, line := range strings.Split(dataFile, "\n") {
		kind, rest, _ := strings.Cut(strings.TrimSuffix(line, "\r"), "\t")
		tags, value, _ := strings.Cut(rest, "\t")
		switch kind {
		case "plural":
			setAll(d.plurals, tags, parsePlural(value))
		case "decimal":
			setAll(d.decimal, tags, value)
		case "thousands":
			setAll(d.thousands, tags, value)
		}
	}
	return d
})

func setAll[T any](table map[string]T, tags string, value T) {
	for _, tag := range strings.Fields(tags) {
		table[tag] = value
	}
}

// lookUp returns the value of the tag, or of the nearest shorter one.
func lookUp[T any](table map[string]T, tag string) (value T) {
	base, script, region := language.Make(tag).Raw()
	b, s, r := base.String(), "-"+script.String(), "-"+region.String()
	for _, key := range []string{b + s + r, b + s, b + r, b} {
		if value, ok := table[key]; ok {
			return value
		}
	}
	return value
}

// DecimalMark returns "." or ",": what a language writes between Latin digits.
func DecimalMark(tag string) string {
	if lookUp(load().decimal, tag) == "," {
		return ","
	}
	return "."
}

// ThousandsMark returns "," in a language with a decimal point, and else "." or " ".
func ThousandsMark(tag string) string {
	switch {
	case DecimalMark(tag) == ".":
		return ","
	case lookUp(load().thousands, tag) == "point":
		return "."
	}
	return " "
}

// PluralOf returns the plural rule of a language. In an unknown one every number is Other.
func PluralOf(tag string) Plural { return lookUp(load().plurals, tag) }
