package message

import (
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
)

var olderCategories = [...]cldr.Category{
	plural.Zero: cldr.Zero, plural.One: cldr.One, plural.Two: cldr.Two,
	plural.Few: cldr.Few, plural.Many: cldr.Many, plural.Other: cldr.Other,
}

// MeetsOlderRules reports whether the plural of a constant has the forms that
// the first release asked for, by the rules of CLDR 32. Such a one is never an error.
func (p Part) MeetsOlderRules(tag string, value model.Rat) bool {
	parsed := language.Make(tag)
	older := Grammar{examples: 4, formOf: func(n model.Rat) string {
		whole, fraction, _ := strings.Cut(decimal(n), ".")
		i, v, f := cldr.LastDigits(whole), len(fraction), cldr.LastDigits(fraction)
		return string(olderCategories[plural.Cardinal.MatchPlural(parsed, i, v, v, f, f)])
	}}
	numbers := WholeNumbers()
	if !slices.ContainsFunc(older.Forms(numbers), func(f Form) bool { return f.Name == older.formOf(value) }) {
		numbers = append(numbers, value)
	}
	return p.MissingForms(older, numbers) == nil
}
