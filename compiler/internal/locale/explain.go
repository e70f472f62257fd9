package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
)

// explain returns the comments that tell a translator where a text stands and what its placeholders mean.
func (u *updater) explain(t *model.Text, language, reference string) []string {
	lines := u.explainPlace(t)
	if t.Unnamed {
		lines = append(lines, "this is only a name from the rule file: write it as players should read it")
	}
	if words := u.wordsIn(reference)[t]; words != "" {
		for _, line := range strings.Split(words, "\n") {
			lines = append(lines, cause.LanguageName(reference)+": "+oneLine(line))
		}
	}
	return slices.Concat(lines, u.explainPlaceholders(t), u.explainPlurals(t, language))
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
		c := b.consts[name]
		value := constantIn(b.rs, c, b.language, inSource)
		if _, isNumber := c.Value.(model.Rat); !isNumber {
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
	forms := message.Grammar{Language: language}.Forms()
	hasPlural, counted := false, ""
	b.sources[t].Walk(func(p message.Part) {
		hasPlural = hasPlural || p.Branches != nil
		c := b.consts[p.Name]
		if n, isNumber := c.Value.(model.Rat); isNumber && n.Num() > 0 && !c.Signed && counted == "" {
			counted = p.Name
		}
	})
	hasMoreForms := len(forms) > len(message.Grammar{Language: b.language}.Forms())
	if !hasPlural && (counted == "" || !hasMoreForms) {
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
