// Package locale joins the texts of a rule set with their PO files. Apply
// checks each translation against its source and renders every text in every
// language; Update brings the files up to date with the rules.
//
// Both pair texts with entries in the same way (match.go), so that running
// Update never changes which translation belongs to which text.
package locale

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// A File is a PO file. Its base name is its language.
type File = workbench.File

// A Config says what Apply takes into account.
type Config struct {
	Bases []workbench.Base
	// Advice asks for all of it. Otherwise there is only what the search for errors comes upon.
	Advice bool
}

// Apply sets rs.Phrases, fills in the words of every text, and adds the
// languages of the files to rs.Languages, which holds the source language on
// entry.
func (config Config) Apply(rs *model.RuleSet, files []File) []diag.Diagnostic {
	rs.Phrases = phraseTexts(rs.Languages[0])
	b, found := newBook(rs)
	found = diagnose.Cap(found)
	if config.Advice {
		found = append(found, diagnose.Cap(b.sameSourceLabels())...)
	}
	found = append(found, b.inherit(config.Bases)...)
	b.advises = config.Advice // only from here on, since that on the bases is not shown
	catalogs, unreadable := readCatalogs(files, b.language)
	found = append(found, unreadable...)
	hasFile := map[string]bool{}
	for _, c := range catalogs {
		found, hasFile[c.language] = append(found, b.take(c)...), true
	}
	for language := range b.given {
		if language != b.language {
			rs.Languages = append(rs.Languages, language)
		}
	}
	slices.Sort(rs.Languages[1:])
	if unreadable == nil && !hasFile[b.language] {
		found = append(found, b.reportNoSourceFile()...)
	}
	for _, language := range rs.Languages[1:] {
		if unreadable == nil && !hasFile[language] {
			found = append(found, b.adviseOnLanguage(language)...)
		}
	}
	return append(found, b.render()...)
}

// A book is the texts of a rule set, parsed.
type book struct {
	rs       *model.RuleSet
	language string                          // of the rule files
	texts    []*model.Text                   // the phrases, then those of the rule files
	sources  map[*model.Text]message.Message // lacks the texts that have an error
	phrases  map[*model.Text]sheetWord
	unread   map[*model.Text]bool // bare names of what is private, which nobody needs to translate
	consts   map[string]*model.Const
	guesses  int // at misspelt placeholders
	advises  bool

	// given holds the translations in use, by language, of the files that have been taken in so far.
	given     map[string]map[*model.Text]message.Message
	forms     map[*model.Text]labelForm
	formTexts map[labelForm]*model.Text
}

func newBook(rs *model.RuleSet) (*book, []diag.Diagnostic) {
	b := &book{
		rs:        rs,
		language:  rs.Languages[0],
		texts:     slices.Concat(rs.Phrases, rs.Texts),
		sources:   make(map[*model.Text]message.Message, len(rs.Texts)),
		phrases:   map[*model.Text]sheetWord{},
		consts:    map[string]*model.Const{},
		given:     map[string]map[*model.Text]message.Message{},
		forms:     map[*model.Text]labelForm{},
		formTexts: map[labelForm]*model.Text{},
	}
	for i, t := range rs.Phrases {
		b.phrases[t] = phrases[i]
	}
	for _, d := range rs.Decls {
		if c, ok := d.(*model.Const); ok {
			b.consts[c.Name] = c
		}
	}
	b.unread = privateNames(rs)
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
