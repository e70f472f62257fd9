package locale

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// parseSource reads a text of the rule files, and says the first thing that is wrong with it.
func (b *book) parseSource(t *model.Text) (message.Message, *cause.Cause) {
	m, wrong := message.Parse(t.Source)
	if wrong == nil {
		wrong = b.checkNames(m)
	}
	if wrong == nil {
		wrong = b.checkPlurals(m, b.language)
	}
	return m, wrong
}

func sourceDiagnostic(t *model.Text, wrong *cause.Cause) diag.Diagnostic {
	d := wrong.At(t.Span)
	if wrong.Kind != cause.MisspeltConstant {
		return d
	}
	typed, meant := wrong.Args[0], wrong.Args[1]
	fix := diag.Fix{Title: "Write " + phrase.Quote("{"+meant+"}")}
	for _, p := range message.Placeholders(t.Source, t.Span) {
		if p.Name == typed {
			fix.Edits = append(fix.Edits, diag.Edit{Span: p.Span, Text: meant})
		}
	}
	if fix.Edits != nil {
		d.Fixes = []diag.Fix{fix}
	}
	return d
}

// checkNames makes sure that each placeholder of a source text is a constant that can be put into words.
func (b *book) checkNames(m message.Message) *cause.Cause {
	for _, name := range m.Names() {
		c := b.consts[name]
		if c == nil {
			return b.unknownName(name)
		}
		if _, isRecord := c.Value.(*model.RecordValue); isRecord {
			return cause.New(cause.RecordInText, name)
		}
	}
	return nil
}

// maxGuesses keeps a file full of unknown names from comparing each with every constant.
const maxGuesses = 100

func (b *book) unknownName(name string) *cause.Cause {
	b.guesses++
	if b.guesses <= maxGuesses {
		var names []string
		for declared := range b.consts {
			names = append(names, declared)
		}
		slices.Sort(names)
		if guess := phrase.Closest(name, names...); guess != "" {
			return cause.New(cause.MisspeltConstant, name, guess)
		}
	}
	return cause.New(cause.UnknownConstant, name)
}

// checkPlurals returns the first error in the plurals of a message, or else the first advice.
func (b *book) checkPlurals(m message.Message, language string) (first *cause.Cause) {
	m.Walk(func(p message.Part) {
		if p.Branches == nil {
			return
		}
		if wrong := b.checkPlural(p, language); first == nil || first.Likely && wrong != nil && !wrong.Likely {
			first = wrong
		}
	})
	return first
}

func (b *book) checkPlural(p message.Part, language string) *cause.Cause {
	value := b.consts[p.Name].Value
	n, isNumber := value.(model.Rat)
	if !isNumber && value != nil {
		return cause.New(cause.PluralOfNoNumber, p.Name)
	}
	var described, additions []string
	for _, form := range p.MissingForms(message.Grammar{Language: language}, n) {
		described = append(described, fmt.Sprintf("`%s` (for %s)", form.Name, numbersOf(form, language)))
		additions = append(additions, form.Name+" {# …}")
	}
	if described == nil {
		return nil
	}
	missing := cause.New(cause.MissingForms, p.Name, cause.List(described), strings.Join(additions, " "))
	missing.Likely = p.MissingForms(message.Grammar{Language: language, Older: true}, n) == nil
	return missing.In(language)
}

func numbersOf(form message.Form, language string) string {
	var numbers []string
	for _, n := range form.Numbers {
		numbers = append(numbers, n.In(language))
	}
	if len(numbers) > 3 {
		numbers = append(numbers[:3], "…")
	}
	return strings.Join(numbers, ", ")
}
