package locale

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// checkChoices returns the first error in the plurals, selects and forms of a message, or else the first advice.
func (b *book) checkChoices(t *model.Text, m message.Message, language string) (first *cause.Cause) {
	m.Walk(func(p message.Part) {
		wrong := checkPart(p, b.operandOf(t, p.Name), language)
		if first == nil || first.Likely && wrong != nil && !wrong.Likely {
			first = wrong
		}
	})
	return first
}

func checkPart(p message.Part, o operand, language string) *cause.Cause {
	switch p.Kind {
	case message.Plain:
		if p.Form != "" && o.enum() == nil {
			return cause.New(cause.FormOfNoLabel, p.Name)
		}
		return nil
	case message.Plural:
		return checkPlural(p, o, language)
	case message.Select:
		return checkSelect(p, o.choices())
	default:
		panic(unhandled.Case(p.Kind))
	}
}

func checkPlural(p message.Part, o operand, language string) *cause.Cause {
	numbers := o.numbers()
	if numbers == nil {
		return cause.New(cause.PluralOfNoNumber, p.Name)
	}
	var described, additions []string
	for _, form := range p.MissingForms(message.GrammarOf(language), numbers) {
		described = append(described, fmt.Sprintf("`%s` (for %s)", form.Name, numbersOf(form, language)))
		additions = append(additions, form.Name+" {# …}")
	}
	if described == nil {
		return nil
	}
	missing := cause.New(cause.MissingForms, p.Name, cause.List(described), strings.Join(additions, " "))
	missing.Likely = o.input == nil && p.MeetsOlderRules(language, numbers[len(numbers)-1])
	return missing.In(language)
}

func numbersOf(form message.Form, language string) string {
	var numbers []string
	for _, n := range form.Numbers[:min(len(form.Numbers), 3)] {
		numbers = append(numbers, n.In(language))
	}
	if len(form.Numbers) > 3 {
		numbers = append(numbers, "…")
	}
	return strings.Join(numbers, ", ")
}

func namesOf(choices []model.Value) (names []string) {
	for _, choice := range choices {
		names = append(names, choice.String())
	}
	return names
}

func checkSelect(p message.Part, choices []model.Value) *cause.Cause {
	if choices == nil {
		return cause.New(cause.SelectOfNoChoice, p.Name)
	}
	names := namesOf(choices)
	for _, branch := range p.Branches {
		if branch.Form != message.Other && !slices.Contains(names, branch.Form) {
			return cause.New(cause.UnknownBranch, p.Name, branch.Form, cause.List(names))
		}
	}
	if left := slices.DeleteFunc(names, p.Has); len(left) > 0 && !p.Has(message.Other) {
		return cause.New(cause.UncoveredChoices, p.Name, cause.List(left))
	}
	return nil
}

// selectsOf returns, for each name that a message selects by, the choices that have a branch.
func selectsOf(m message.Message) map[string][]string {
	named := map[string][]string{}
	m.Walk(func(p message.Part) {
		for _, branch := range p.Branches {
			isChoice := p.Kind == message.Select && branch.Form != message.Other
			if isChoice && !slices.Contains(named[p.Name], branch.Form) {
				named[p.Name] = append(named[p.Name], branch.Form)
			}
		}
	})
	return named
}

// compareSelects finds a choice that the source tells apart and the translation does not.
// To drop a whole select is only advice: it may choose a gender that the language lacks.
func (b *book) compareSelects(t *model.Text, translation message.Message) (first *cause.Cause) {
	wanted, got := selectsOf(b.sources[t]), selectsOf(translation)
	for _, name := range b.sources[t].Names() {
		isKept := func(choice string) bool { return slices.Contains(got[name], choice) }
		lost := slices.DeleteFunc(slices.Clone(wanted[name]), isKept)
		leftToOther := len(b.operandOf(t, name).choices()) - len(got[name])
		if len(lost) > 0 && leftToOther > 1 && (first == nil || first.Likely) {
			first = cause.New(cause.LostBranch, name, cause.List(lost))
			first.Likely = got[name] == nil
		}
	}
	return first
}

// maxCases bounds the choices for which a translation's figures are compared.
const maxCases = 64

// compareFigures compares the figures for each choice that either text has a branch for, and for one that neither has.
func (b *book) compareFigures(t *model.Text, translation message.Message, language string) []figure.Difference {
	source := b.sources[t]
	cases := []map[string]model.Value{nil}
	inSource, inTranslation := selectsOf(source), selectsOf(translation)
	for _, input := range t.Params {
		named, unnamed := slices.Concat(inSource[input.Name], inTranslation[input.Name]), 0
		for _, choice := range (operand{input: input}).choices() {
			if !slices.Contains(named, choice.String()) {
				unnamed++
			}
			if len(named) > 0 && (unnamed <= 1 || slices.Contains(named, choice.String())) {
				cases = append(cases, map[string]model.Value{input.Name: choice})
			}
		}
	}
	var all []figure.Difference
	for _, given := range cases[:min(len(cases), maxCases)] {
		from, to := b.context(t, t.Language, given), b.context(t, language, given)
		for _, d := range message.Compare(source, from, translation, to) {
			isKnown := func(e figure.Difference) bool { return e.Source == d.Source && e.Translation == d.Translation }
			if given == nil || !slices.ContainsFunc(all, isKnown) {
				all = append(all, d)
			}
		}
	}
	return all
}
