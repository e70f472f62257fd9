package message

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// A Grammar gives each number its plural form.
type Grammar struct {
	Language string
	// Older selects the rules of CLDR 32, by which the first release checked
	// plurals. What they accept is never an error.
	Older bool
}

var olderCategories = [...]cldr.Category{
	plural.Zero: cldr.Zero, plural.One: cldr.One, plural.Two: cldr.Two,
	plural.Few: cldr.Few, plural.Many: cldr.Many, plural.Other: cldr.Other,
}

// formOf returns the CLDR category of a number.
func (g Grammar) formOf(n model.Rat) string {
	written := cldr.Decimal(n.Big())
	if !g.Older {
		return string(cldr.PluralOf(g.Language).Category(written))
	}
	whole, fraction, _ := strings.Cut(written, ".")
	i, v, f := cldr.LastDigits(whole), len(fraction), cldr.LastDigits(fraction)
	return string(olderCategories[plural.Cardinal.MatchPlural(language.Make(g.Language), i, v, v, f, f)])
}

func (p Part) branch(form string) *Branch {
	for i := range p.Branches {
		if p.Branches[i].Form == form {
			return &p.Branches[i]
		}
	}
	return nil
}

func (p Part) branchFor(tag string, n model.Rat) *Branch {
	if exact := p.branch("=" + n.String()); exact != nil {
		return exact
	}
	if b := p.branch(Grammar{Language: tag}.formOf(n)); b != nil {
		return b
	}
	return p.branch("other")
}

// A Form is a plural category of a language, with the first numbers that take it.
type Form struct {
	Name    string
	Numbers []model.Rat
}

var wholeForms sync.Map // by Grammar

// Forms returns the categories that whole numbers take, `other` last.
func (g Grammar) Forms() []Form {
	if forms, ok := wholeForms.Load(g); ok {
		return forms.([]Form)
	}
	numbers := map[string][]model.Rat{}
	for i := int64(0); i < 200; i++ { // CLDR's rules repeat every hundred
		n := model.NewRat(i, 1)
		if form := g.formOf(n); len(numbers[form]) < 4 {
			numbers[form] = append(numbers[form], n)
		}
	}
	var forms []Form
	for _, category := range cldr.Categories {
		if name := string(category); numbers[name] != nil || category == cldr.Other {
			forms = append(forms, Form{name, numbers[name]})
		}
	}
	wholeForms.Store(g, forms)
	return forms
}

// MissingForms returns the forms that a plural lacks: those of whole numbers, so
// that the text outlives a change of its constant, and that of the present value.
func (p Part) MissingForms(g Grammar, value model.Rat) []Form {
	needed := g.Forms()
	name := g.formOf(value)
	if !slices.ContainsFunc(needed, func(f Form) bool { return f.Name == name }) {
		needed = append(slices.Clone(needed), Form{name, []model.Rat{value}})
	}
	var missing []Form
	for _, form := range needed {
		uncovered := func(n model.Rat) bool { return p.branch("="+n.String()) == nil }
		if p.branch(form.Name) == nil && slices.ContainsFunc(form.Numbers, uncovered) {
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
	case "few", "many", "other":
		return ""
	}
	return b.Form[1:]
}
