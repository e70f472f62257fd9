package message

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/compiler/model"
)

var formNames = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two",
	plural.Few: "few", plural.Many: "many",
}

// formOf returns the CLDR category of a number. A fraction such as 1/3 counts as a decimal.
func formOf(tag language.Tag, n model.Rat) string {
	exact := n.Big()
	decimals, finite := exact.FloatPrec()
	if !finite {
		decimals = 2
	}
	whole, fraction, _ := strings.Cut(exact.Abs(exact).FloatString(decimals), ".")
	f := lastDigits(fraction)
	return formNames[plural.Cardinal.MatchPlural(tag, lastDigits(whole), decimals, decimals, f, f)]
}

// lastDigits shortens a number to one that is still large and ends alike, which
// is all that CLDR asks. plural's own MatchDigits forgets the ending from a million on.
func lastDigits(digits string) int {
	digits = strings.TrimLeft(digits, "0")
	if len(digits) > 7 {
		digits = "1" + digits[len(digits)-7:]
	}
	n, _ := strconv.Atoi(digits) // 0 where there are none
	return n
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
	if b := p.branch(formOf(language.Make(tag), n)); b != nil {
		return b
	}
	return p.branch("other")
}

// A Form is a plural category of a language, with the first numbers that take it.
type Form struct {
	Name    string
	Numbers []model.Rat
}

var wholeForms sync.Map // by language tag

// Forms returns the categories that whole numbers take in a language, `other` last.
func Forms(tag string) []Form {
	if forms, ok := wholeForms.Load(tag); ok {
		return forms.([]Form)
	}
	parsed := language.Make(tag)
	numbers := map[string][]model.Rat{}
	for i := int64(0); i < 200; i++ { // CLDR's rules repeat every hundred
		n := model.NewRat(i, 1)
		if form := formOf(parsed, n); len(numbers[form]) < 4 {
			numbers[form] = append(numbers[form], n)
		}
	}
	var forms []Form
	for _, name := range formNames[1:] {
		if numbers[name] != nil {
			forms = append(forms, Form{name, numbers[name]})
		}
	}
	forms = append(forms, Form{"other", numbers["other"]})
	wholeForms.Store(tag, forms)
	return forms
}

// MissingForms returns the forms that a plural lacks: those of whole numbers, so
// that the text outlives a change of its constant, and that of the present value.
func (p Part) MissingForms(c Context) []Form {
	needed := Forms(c.Language)
	value := c.Number(p.Name)
	name := formOf(language.Make(c.Language), value)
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
