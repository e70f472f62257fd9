package locale

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// inherit takes in the translations of the bases, each over those before it. It
// returns their errors alone: the rest is for those who keep the base.
func (b *book) inherit(bases []workbench.Base) (errors []diag.Diagnostic) {
	for _, set := range b.rs.Bases {
		isOfSet := func(f File) bool { return f.Name == set.Sources[0].Name }
		at := slices.IndexFunc(bases, func(w workbench.Base) bool { return slices.ContainsFunc(w.Rules, isOfSet) })
		if at < 0 {
			continue
		}
		catalogs, found := readCatalogs(bases[at].Locales, set.Language)
		languages := []string{set.Language}
		for _, c := range catalogs {
			c.set = set
			found, languages = append(found, b.take(c)...), append(languages, c.language)
		}
		errors = append(errors, slices.DeleteFunc(found, func(d diag.Diagnostic) bool {
			return d.Severity() != diag.Error
		})...)
		readable := baseOf(set.Language) == baseOf(b.language) || slices.Contains(languages, b.language)
		if !readable && errors == nil {
			errors = append(errors, b.lacksLanguage(set))
		}
		for _, language := range languages {
			if b.given[language] == nil {
				b.given[language] = map[*model.Text]message.Message{}
			}
		}
	}
	return errors
}

// take puts the translations of a file in use, and returns its diagnostics.
func (b *book) take(c *catalog) []diag.Diagnostic {
	r := b.review(c)
	if b.given[c.language] == nil {
		b.given[c.language] = map[*model.Text]message.Message{}
	}
	maps.Copy(b.given[c.language], r.accepted)
	return capped(r.diagnostics, c)
}

func (b *book) isGiven(t *model.Text, language string) bool {
	_, ok := b.given[language][t]
	return ok
}

func (b *book) lacksLanguage(base *model.BaseSet) diag.Diagnostic {
	own := cause.LanguageName(b.language)
	return diag.Diagnostic{
		Code: diag.MissingBase, Span: base.Use,
		Message: fmt.Sprintf("`%s` is written in %s and has no translation into %s, the language of this rule set",
			base.Name, cause.LanguageName(base.Language), own),
		Hint: fmt.Sprintf("translate it into %s, or write this rule set in one of its languages", own),
	}
}

// adviseOnLanguage is for a language that the bases bring, and that the rule set has no file for.
func (b *book) adviseOnLanguage(language string) []diag.Diagnostic {
	lacking := slices.DeleteFunc(slices.Clone(b.rs.Texts), func(t *model.Text) bool {
		return !b.expects(&catalog{language: language}, t)
	})
	if len(lacking) == 0 {
		return nil
	}
	return []diag.Diagnostic{{
		Code: diag.MissingTranslation, Span: b.rs.Span, OnlyAdvice: true,
		Message: fmt.Sprintf("what this rule set inherits is in %s too, but not %s of its own, such as %s",
			cause.LanguageName(language), phrase.Count(len(lacking), "text"), quoted(lacking[0].Source)),
		Hint: "`rulec translate PATH " + language + "` starts that translation" + untilThen,
	}}
}

// isAbove reports whether one rule set comes after another among the bases. nil, the rule set itself, comes last.
func (b *book) isAbove(set, other *model.BaseSet) bool {
	return other != nil && (set == nil || slices.Index(b.rs.Bases, set) > slices.Index(b.rs.Bases, other))
}
