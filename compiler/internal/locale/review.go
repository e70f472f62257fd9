package locale

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Progress counts the texts of one language by the state of their translation.
type Progress struct{ Translated, Stale, Missing, Faulty int }

// A review is the verdict on one PO file.
type review struct {
	*book
	catalog     *catalog
	accepted    map[*model.Text]message.Message
	diagnostics []diag.Diagnostic
	progress    Progress
}

func (b *book) review(c *catalog) *review {
	r := &review{book: b, catalog: c, accepted: map[*model.Text]message.Message{}}
	texts := b.textsFor(c.language)
	var missingPhrases, missingAdded []*model.Text
	pairs := match(texts, b.followRenames(c.Entries))
	for _, t := range texts {
		if _, sound := b.sources[t]; !sound {
			continue
		}
		pair := pairs[t]
		e := pair.entry
		present := e != nil && !e.Obsolete && e.Translated()
		_, shipped := b.shipped(t, c.language)
		switch {
		case present && pair.sure && !e.Fuzzy():
			r.current(t, e)
		case shipped:
			r.progress.Translated++
		case present:
			r.progress.Stale++
			r.diagnostics = append(r.diagnostics, r.stale(t, pair))
		case b.phrases[t].isAdded():
			r.progress.Missing++
			missingAdded = append(missingAdded, t)
		case b.isPhrase(t):
			r.progress.Missing++
			missingPhrases = append(missingPhrases, t)
		case c.language == b.language: // the name serves
			r.progress.Translated++
		default:
			r.progress.Missing++
			r.diagnostics = append(r.diagnostics, r.missing(t, e))
		}
	}
	for _, missing := range [][]*model.Text{missingPhrases, missingAdded} {
		if missing != nil {
			r.reportPhrases(missing, pairs[missing[0]].entry)
		}
	}
	if c.language == b.language {
		r.reportOverrides()
	}
	return r
}

func (r *review) current(t *model.Text, e *po.Entry) {
	m, causes := r.verify(t, e, r.catalog.language)
	if slices.ContainsFunc(causes, func(c *cause.Cause) bool { return !c.IsAdvice() }) {
		r.progress.Faulty++
	} else {
		r.accepted[t] = m
		r.progress.Translated++
	}
	for _, c := range causes {
		d := c.At(e.StringSpan)
		if edits := r.catalog.Retranslate(e, c.Corrected); c.Corrected != "" && edits != nil {
			d.Fixes = []diag.Fix{{Title: "Write " + phrase.Quote(c.Corrected), Edits: edits}}
		}
		d.Notes = sourceNote(t, "the source text is "+quoted(t.Source))
		r.diagnostics = append(r.diagnostics, d)
	}
}

func sourceNote(t *model.Text, message string) []diag.Note {
	return []diag.Note{{Span: t.Span, Message: message}}
}

const (
	untilThen    = "; until then readers see the source text"
	clearFuzzy   = "check the translation and switch off \"Needs work\" (the word fuzzy in the file)" + untilThen
	runTranslate = "run `rulec translate` to update this file, then "
)

func (r *review) stale(t *model.Text, pair pairing) diag.Diagnostic {
	e := pair.entry
	d := diag.Diagnostic{Code: diag.StaleTranslation, Span: e.StringSpan, Hint: clearFuzzy}
	if !pair.sure {
		d.Hint = runTranslate + clearFuzzy
	}
	switch was := translatedFrom(e); {
	case was.ID != t.Source:
		d.Message = fmt.Sprintf("the source text of %s has changed since it was translated: %s",
			oneLine(t.Key), describeChange(was.ID, t.Source))
		d.Notes = []diag.Note{{Message: "it was " + quoted(was.ID)}}
		d.Notes = append(d.Notes, sourceNote(t, "it is now "+quoted(t.Source))...)
	case !pair.sure || was.Context != "" && was.Context != t.Key:
		d.Message = fmt.Sprintf("this translation of %s was made for another place, and may not suit %s",
			quoted(t.Source), oneLine(t.Key))
		d.Notes = sourceNote(t, "the text now stands here")
	default:
		d.Message = fmt.Sprintf("the translation of %s (%s) is marked as needing work",
			quoted(t.Source), oneLine(t.Key))
	}
	return d
}

// translatedFrom returns the source that an entry's translation was made for.
func translatedFrom(e *po.Entry) po.Original {
	if e.Fuzzy() && e.Previous.ID != "" {
		return e.Previous
	}
	return e.Original
}

func (r *review) missing(t *model.Text, e *po.Entry) diag.Diagnostic {
	d := diag.Diagnostic{
		Code: diag.MissingTranslation,
		Span: r.catalog.top(),
		Message: fmt.Sprintf("%s (%s) has no %s translation",
			quoted(t.Source), oneLine(t.Key), cause.LanguageName(r.catalog.language)),
	}
	switch {
	case e == nil:
		d.Hint = runTranslate + "translate the new entry" + untilThen
		d.Notes = sourceNote(t, "this text is not in the file yet")
	case e.Obsolete:
		d.Span, d.Hint = e.StringSpan, "run `rulec translate` to bring back this obsolete entry"+untilThen
	default:
		d.Span, d.Hint = e.StringSpan, "fill in the translation"+untilThen
	}
	return d
}

// reportPhrases gives one diagnostic for all the fixed words, which are the same in every rule set.
func (r *review) reportPhrases(missing []*model.Text, first *po.Entry) {
	d := r.missing(missing[0], first)
	d.Notes, d.OnlyAdvice = nil, r.phrases[missing[0]].isAdded()
	if len(missing) > 1 {
		d.Message = fmt.Sprintf("%d fixed words of the printed sheet, such as %s, have no %s translation",
			len(missing), quoted(missing[0].Source), cause.LanguageName(r.catalog.language))
	}
	r.diagnostics = append(r.diagnostics, d)
}

// reportOverrides warns where the source language's own file rewords a text, which has no effect.
func (r *review) reportOverrides() {
	written := map[string]*model.Text{}
	for _, t := range r.rs.Texts {
		if !t.Unnamed {
			written[t.Key] = t
		}
	}
	for _, e := range r.catalog.Entries {
		if t := written[e.Context]; t != nil && !e.Obsolete && e.Translated() && e.Translation() != t.Source {
			r.diagnostics = append(r.diagnostics, diag.Diagnostic{
				Code: diag.StaleTranslation, Span: e.StringSpan,
				Message: fmt.Sprintf(
					"this translation is never shown, because the rule files are written in %s themselves",
					cause.LanguageName(r.language)),
				Hint:  "change the words in the rule file; `rulec translate` then sets this entry aside",
				Notes: sourceNote(t, "readers see this text"),
			})
		}
	}
}

// capped keeps the first diagnostics of each code, and counts the rest in one more.
func capped(diagnostics []diag.Diagnostic, c *catalog) []diag.Diagnostic {
	most := func(code diag.Code) int {
		if code == diag.MissingTranslation {
			return 20
		}
		return 50
	}
	total := map[diag.Code]int{}
	for _, d := range diagnostics {
		total[d.Code]++
	}
	var kept []diag.Diagnostic
	seen := map[diag.Code]int{}
	for _, d := range diagnostics {
		seen[d.Code]++
		switch left := total[d.Code] - most(d.Code); {
		case seen[d.Code] <= most(d.Code) || left == 1:
			kept = append(kept, d)
		case seen[d.Code] == most(d.Code)+1:
			what := "entries have a diagnostic of this kind"
			if d.Code == diag.MissingTranslation {
				what = "texts have no " + cause.LanguageName(c.language) + " translation"
			}
			kept = append(kept, diag.Diagnostic{Code: d.Code, Span: d.Span,
				Message: fmt.Sprintf("%d more %s", left, what), Hint: "`rulec translate --list` shows them all"})
		}
	}
	return kept
}
