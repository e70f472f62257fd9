package locale

import (
	"slices"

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
		wrong = b.checkNames(t, m)
	}
	if wrong == nil {
		wrong = b.checkChoices(t, m, t.Language)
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

// checkNames makes sure that each placeholder of a source text is an input, or a constant that can be put into words.
func (b *book) checkNames(t *model.Text, m message.Message) *cause.Cause {
	for _, name := range m.Names() {
		o := b.operandOf(t, name)
		if o == (operand{}) {
			return b.unknownName(t, name)
		}
		if o.constant != nil && holdsRecord(o.constant.Value) {
			return cause.New(cause.RecordInText, name)
		}
	}
	return nil
}

func holdsRecord(v model.Value) bool {
	list, _ := v.(model.ListValue)
	return isA[*model.RecordValue](v) || slices.ContainsFunc(list, holdsRecord)
}

// maxGuesses keeps a file full of unknown names from comparing each with every constant.
const maxGuesses = 100

func (b *book) unknownName(t *model.Text, name string) *cause.Cause {
	b.guesses++
	if b.guesses <= maxGuesses {
		var names []string
		for declared := range b.consts {
			names = append(names, declared)
		}
		slices.Sort(names)
		for _, input := range t.Params {
			names = append(names, input.Name)
		}
		if guess := phrase.Closest(name, names...); guess != "" {
			return cause.New(cause.MisspeltConstant, name, guess)
		}
	}
	if t.Params != nil {
		return cause.New(cause.UnknownInput, name)
	}
	return cause.New(cause.UnknownConstant, name)
}
