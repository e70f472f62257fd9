package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// explain returns the comments that tell a translator where a text stands and what its placeholders mean.
func (u *updater) explain(t *model.Text, in contents, language, reference string) []string {
	if u.isForm(t) {
		return u.explainForm(t, in)
	}
	lines := u.explainPlace(t)
	if t.Unnamed {
		lines = append(lines, "this is only a name from the rule file: write it as players should read it")
	}
	if words := u.wordsIn(reference)[t]; words != "" {
		for _, line := range strings.Split(words, "\n") {
			lines = append(lines, cause.LanguageName(reference)+": "+oneLine(line))
		}
	}
	return slices.Concat(lines, u.explainInputs(t), u.explainPlaceholders(t), u.explainPlurals(t, language))
}

func (b *book) explainForm(t *model.Text, in contents) []string {
	form := b.forms[t]
	enum := labelOf(&form.member.Enum.Head)
	lines := []string{fmt.Sprintf("the form %q of one of the choices of %s", form.name, enum)}
	if e := in.pairs[form.member.Label].entry; e != nil && e.Translated() {
		lines = append(lines, "its plain label is "+quoted(e.Translation()))
	}
	return append(lines, "write it as it fits into "+quoted(in.askingWords(t)))
}

// askingWords returns the translation, or else the source, that asks for a form of a label.
func (in contents) askingWords(form *model.Text) string {
	askedBy := in.forms.askedBy[form]
	if e := in.pairs[askedBy].entry; e != nil && e.Translated() {
		return e.Translation()
	}
	return askedBy.Source
}

func (b *book) explainInputs(t *model.Text) (lines []string) {
	for _, input := range t.Params {
		name := "{" + input.Name + "}"
		if input.Label != nil && !input.Label.Unnamed {
			name += " (" + oneLine(input.Label.Source) + ")"
		}
		switch of := input.Type.(type) {
		case *model.Number:
			lines = append(lines, fmt.Sprintf("%s is a number from %s to %s", name, of.At(of.Min), of.At(of.Max)))
		case *model.DiceType:
			lines = append(lines, name+" is dice, such as 2d6+1")
		case model.TextType:
			lines = append(lines, name+" is a name, which is never inflected")
		case model.BoolType:
			lines = append(lines, fmt.Sprintf("%s is yes or no; choose words with {%s, select, true {…} false {…}}",
				name, input.Name))
		case *model.Enum:
			var choices []string
			for _, m := range of.Members[:min(len(of.Members), 40)] {
				choices = append(choices, m.Name+" "+labelOf(&m.Head))
			}
			lines = append(lines, name+" is one of: "+strings.Join(choices, ", "),
				fmt.Sprintf("for another case or form of it write {%s, form, NAME}, with a name of your own; "+
					"`rulec translate` then adds an entry for each", input.Name))
		default:
			panic(unhandled.Case(of))
		}
	}
	return lines
}

func (u *updater) explainPlace(t *model.Text) []string {
	p := u.places[t]
	lines := []string{cmp.Or(p.role, oneLine(t.About))}
	if p.row != nil {
		lines = append(lines, "in the row for "+rowInLabels(p.table, p.row, p.row.Note == t))
	}
	if p.section != nil {
		lines = append(lines, "under the heading "+labelOf(&p.section.Head))
	}
	comment := slices.DeleteFunc(strings.Split(p.comment, "\n"), ignoreComment.MatchString)
	if words := oneLine(strings.Join(comment, " ")); words != "" {
		lines = append(lines, "the author's comment: "+words)
	}
	switch {
	case u.OnSheet == nil || u.isPhrase(t):
	case u.OnSheet[t]:
		lines = append(lines, "players see it on the printed sheet")
	default:
		lines = append(lines, "not on the printed sheet: players see it only where a program shows it")
	}
	return lines
}

func (b *book) explainPlaceholders(t *model.Text) (lines []string) {
	inSource := func(t *model.Text) string { return t.In(b.language) }
	for _, name := range b.sources[t].Names() {
		c := b.operandOf(t, name).constant
		if c == nil {
			continue
		}
		value := valueIn(b.rs, c.Value, c.Signed, b.language, inSource)
		if !isA[model.Rat](c.Value) && !isA[*model.DiceValue](c.Value) {
			value = quoted(value)
		}
		if c.Label != nil && !c.Label.Unnamed {
			value += " (" + oneLine(inSource(c.Label)) + ")"
		}
		lines = append(lines, fmt.Sprintf("{%s} = %s", name, value))
	}
	return lines
}

// explainPlurals lists a language's forms where the source has a plural, or may need one only in translation.
func (b *book) explainPlurals(t *model.Text, language string) (lines []string) {
	hasPlural, counted := false, ""
	var numbers []model.Rat
	b.sources[t].Walk(func(p message.Part) {
		o := b.operandOf(t, p.Name)
		hasPlural = hasPlural || p.Kind == message.Plural
		if p.Kind == message.Plural || o.counts() {
			counted, numbers = cmp.Or(counted, p.Name), append(numbers, o.numbers()...)
		}
	})
	if numbers == nil {
		return nil
	}
	forms := message.GrammarOf(language).Forms(numbers)
	if !hasPlural && len(forms) <= len(message.GrammarOf(t.Language).Forms(numbers)) {
		return nil
	}
	var described, branches []string
	for _, form := range forms {
		described = append(described, strings.TrimSuffix(form.Name+" for "+numbersOf(form, language), " for "))
		branches = append(branches, form.Name+" {…}")
	}
	if !hasPlural { // in this spelling Poedit still finds the placeholder
		lines = append(lines, fmt.Sprintf("where a word must agree with the number, write {%s} {%[1]s, plural, %s}",
			counted, strings.Join(branches, " ")))
	}
	return append(lines, "plural forms in "+cause.LanguageName(language)+": "+strings.Join(described, "; "))
}
