package locale

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// This file words why a translation is not in use.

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
	until := untilThen
	if r.isForm(t) {
		d.Message = fmt.Sprintf("%s lacks its form `%s`, which %s asks for (%s)",
			quoted(t.Source), r.forms[t].name, oneLine(r.in.forms.askedBy[t].Key), oneLine(t.Key))
		until = "; until then readers see the plain label"
	}
	switch {
	case e == nil:
		d.Hint = runTranslate + "translate the new entry" + until
		d.Notes = sourceNote(t, "this text is not in the file yet")
	case e.Obsolete:
		d.Span, d.Hint = e.StringSpan, "run `rulec translate` to bring back this obsolete entry"+until
	default:
		d.Span, d.Hint = e.StringSpan, "fill in the translation"+until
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
		if !t.Unnamed && r.rs.BaseOf(t.Span) == nil {
			written[t.Key] = t
		}
	}
	for _, e := range r.catalog.Entries {
		if t := written[e.Context]; t != nil && !e.Obsolete && e.Translated() && e.Translation() != t.Source {
			r.diagnostics = append(r.diagnostics, diag.Diagnostic{
				Code: diag.StaleTranslation, Span: e.StringSpan,
				Message: fmt.Sprintf(
					"the translation of %s is never shown, because the rule files are written in %s themselves",
					entryName(t),
					cause.LanguageName(r.language)),
				Hint:  "change the words in the rule file; `rulec translate` then sets this entry aside",
				Notes: sourceNote(t, "readers see this text"),
			})
		}
	}
}

// reportLostContexts says so, once, where most translations have no context. Some converters drop them.
func (r *review) reportLostContexts() bool {
	var with, without []*po.Entry
	for _, e := range r.catalog.Entries {
		switch {
		case e.Obsolete || !e.Translated() || e.Plural != "":
		case e.Context == "":
			without = append(without, e)
		default:
			with = append(with, e)
		}
	}
	isSource := map[string]bool{}
	for _, t := range r.in.texts {
		_, shipped := r.shipped(t, r.catalog.language)
		isSource[t.Source] = isSource[t.Source] || !shipped
	}
	without = slices.DeleteFunc(without, func(e *po.Entry) bool { return !isSource[e.ID] })
	if len(without) <= len(with) {
		return false
	}
	r.diagnostics = append(r.diagnostics, diag.Diagnostic{
		Code: diag.StaleTranslation, Span: without[0].IDSpan,
		Message: "this file has lost its contexts (the msgctxt lines), so rulec cannot use " +
			phrase.Count(len(without), "translation"),
		Hint: "go back to the last good file, and edit it with a program that keeps contexts, such as Poedit; or " +
			runTranslate + "check each translation that it has placed by its source text" + untilThen,
	})
	return true
}
