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

// parseSource reads a text of the rule files, or says the first thing that is wrong with it.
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

func (b *book) checkPlurals(m message.Message, language string) (first *cause.Cause) {
	m.Walk(func(p message.Part) {
		if p.Branches == nil || first != nil {
			return
		}
		value := b.consts[p.Name].Value
		if _, isNumber := value.(model.Rat); !isNumber && value != nil {
			first = cause.New(cause.PluralOfNoNumber, p.Name)
			return
		}
		var described, additions []string
		for _, form := range p.MissingForms(b.context(language)) {
			described = append(described, fmt.Sprintf("`%s` (for %s)", form.Name, numbersOf(form, language)))
			additions = append(additions, form.Name+" {# …}")
		}
		if described != nil {
			first = cause.New(cause.MissingForms, p.Name, cause.List(described), strings.Join(additions, " "))
			first.In(language)
		}
	})
	return first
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
