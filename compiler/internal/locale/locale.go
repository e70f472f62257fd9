// Package locale joins the texts of a rule set with their PO files. Apply
// checks each translation against its source and renders every text in every
// language; Update brings the files up to date with the rules.
//
// Both pair texts with entries in the same way (match.go), so that running
// Update never changes which translation belongs to which text.
package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A File is a PO file. Its base name is its language.
type File struct {
	Name string
	Data []byte
}

// Apply sets rs.Phrases, fills in the Words of every text, and adds the
// languages of the files to rs.Languages, which holds the source language on entry.
func Apply(rs *model.RuleSet, files []File) []diag.Diagnostic {
	source := rs.Languages[0]
	rs.Phrases = phraseTexts(source)
	b, found := newBook(rs)
	catalogs, unreadable := readCatalogs(files, source)
	found = slices.Concat(diagnose.Cap(found), diagnose.Cap(b.sameSourceLabels()), unreadable)
	slices.SortFunc(catalogs, func(a, b *catalog) int { return strings.Compare(a.language, b.language) })

	translations := map[string]map[*model.Text]message.Message{}
	for _, c := range catalogs {
		review := b.review(c)
		translations[c.language] = review.accepted
		found = append(found, capped(review.diagnostics, c)...)
		if c.language != source {
			rs.Languages = append(rs.Languages, c.language)
		}
	}
	for _, t := range b.texts {
		t.Words = map[string]string{}
	}
	for _, language := range rs.Languages {
		found = append(found, b.render(language, translations[language])...)
	}
	return found
}

// A book is the texts of a rule set, parsed.
type book struct {
	rs       *model.RuleSet
	language string                          // of the rule files
	texts    []*model.Text                   // the phrases, then the rule set's own
	sources  map[*model.Text]message.Message // lacks the texts that have an error
	phrases  map[*model.Text]sheetWord
	consts   map[string]*model.Const
	guesses  int // at misspelt placeholders
}

func newBook(rs *model.RuleSet) (*book, []diag.Diagnostic) {
	b := &book{
		rs:       rs,
		language: rs.Languages[0],
		texts:    slices.Concat(rs.Phrases, rs.Texts),
		sources:  make(map[*model.Text]message.Message, len(rs.Texts)),
		phrases:  map[*model.Text]sheetWord{},
		consts:   map[string]*model.Const{},
	}
	for i, t := range rs.Phrases {
		b.phrases[t] = phrases[i]
	}
	for _, d := range rs.Decls {
		if c, ok := d.(*model.Const); ok {
			b.consts[c.Name] = c
		}
	}
	var found []diag.Diagnostic
	for _, t := range b.texts {
		m, wrong := b.parseSource(t)
		if wrong != nil {
			found = append(found, sourceDiagnostic(t, wrong))
		}
		if wrong == nil || wrong.IsAdvice() {
			b.sources[t] = m
		}
	}
	return b, found
}

func (b *book) context(language string) message.Context {
	return message.Context{Language: language, Number: func(name string) model.Rat {
		n, _ := b.consts[name].Value.(model.Rat)
		return n
	}}
}

func (b *book) isPhrase(t *model.Text) bool {
	_, ok := b.phrases[t]
	return ok
}

// shipped returns rulec's own translation of a text, where that is a phrase and there is one.
func (b *book) shipped(t *model.Text, language string) (string, bool) {
	if p, ok := b.phrases[t]; ok {
		return p.in(language)
	}
	return "", false
}

// textsFor returns the texts that the file of a language holds. In the source
// language those are only the ones that the rule files give no words for.
func (b *book) textsFor(language string) []*model.Text {
	var texts []*model.Text
	for _, t := range b.texts {
		if strings.TrimSpace(t.Source) != "" && (language != b.language || t.Unnamed || b.isPhrase(t)) {
			texts = append(texts, t)
		}
	}
	return texts
}
