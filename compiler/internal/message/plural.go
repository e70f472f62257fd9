package message

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// A Grammar gives each number its plural form.
type Grammar struct {
	formOf   func(model.Rat) string
	examples int // how many numbers of a form are kept
}

// GrammarOf returns that of a language.
func GrammarOf(tag string) Grammar {
	rule := cldr.PluralOf(tag)
	return Grammar{func(n model.Rat) string { return string(rule.Category(decimal(n))) }, maxBranches}
}

func decimal(n model.Rat) string {
	if n.Den() == 1 {
		return strings.TrimPrefix(n.String(), "-")
	}
	return cldr.Decimal(n.Big())
}

// A Form is a plural category of a language, with the numbers that take it.
type Form struct {
	Name    string
	Numbers []model.Rat
}

// WholeNumbers returns enough of them to stand for all: CLDR's rules repeat every hundred.
func WholeNumbers() []model.Rat {
	numbers := make([]model.Rat, 200)
	for i := range numbers {
		numbers[i] = model.NewRat(int64(i), 1)
	}
	return numbers
}

// Forms returns the categories that some numbers take, and `other` last in any case.
func (g Grammar) Forms(numbers []model.Rat) (forms []Form) {
	byForm := map[string][]model.Rat{}
	for _, n := range numbers {
		if form := g.formOf(n); !slices.Contains(byForm[form], n) && len(byForm[form]) < g.examples {
			byForm[form] = append(byForm[form], n)
		}
	}
	for _, category := range cldr.Categories {
		if name := string(category); byForm[name] != nil || name == Other {
			forms = append(forms, Form{name, byForm[name]})
		}
	}
	return forms
}

// MissingForms returns the forms that a plural lacks for some numbers.
func (p Part) MissingForms(g Grammar, numbers []model.Rat) (missing []Form) {
	uncovered := func(n model.Rat) bool { return !p.Has("=" + n.String()) }
	for _, form := range g.Forms(numbers) {
		if !p.Has(form.Name) && slices.ContainsFunc(form.Numbers, uncovered) {
			missing = append(missing, form)
		}
	}
	return missing
}

// soleNumber returns the number that a branch may spell out in place of `#`, or "".
func (b Branch) soleNumber() string {
	switch b.Form {
	case "zero":
		return "0"
	case "one":
		return "1"
	case "two":
		return "2"
	}
	if b.Number != nil {
		return b.Number.String()
	}
	return ""
}
