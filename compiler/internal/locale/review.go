package locale

import (
	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/parallel"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// A review is the verdict on one PO file.
type review struct {
	*book
	in          contents
	catalog     *catalog
	target      target
	accepted    map[*model.Text]message.Message
	inUse       map[*model.Text]*po.Entry // the entries of the accepted
	diagnostics []diag.Diagnostic
	causes      map[*model.Text][]*cause.Cause // of those diagnostics that are about the words of one entry
	states      map[*model.Text]workbench.State
}

func (b *book) review(c *catalog) *review {
	r := &review{book: b, catalog: c, accepted: map[*model.Text]message.Message{}}
	r.inUse, r.causes = map[*model.Text]*po.Entry{}, map[*model.Text][]*cause.Cause{}
	r.in, r.states = b.contentsOf(c), map[*model.Text]workbench.State{}
	texts, pairs := r.in.texts, r.in.pairs
	var missingPhrases, missingAdded []*model.Text
	r.target = target{c.language, b.dieLetter(pairs, c.language)}
	contextless := r.reportLostContexts()
	verdicts := r.verifyCurrent()
	for i, t := range texts {
		if _, sound := b.sources[t]; !sound {
			continue
		}
		pair := pairs[t]
		e := pair.entry
		present := e != nil && !e.Obsolete && e.Translated()
		_, shipped := b.shipped(t, c.language)
		switch {
		case pair.isCurrent():
			r.current(t, e, verdicts[i])
		case shipped, !present && !b.expects(c, t):
			r.states[t] = workbench.Translated
		case present && contextless && e.Context == "":
			r.states[t] = workbench.NeedsWork
		case present:
			r.states[t] = workbench.NeedsWork
			r.diagnostics = append(r.diagnostics, r.stale(t, pair))
		case b.phrases[t].isAdded():
			r.states[t] = workbench.Missing
			missingAdded = append(missingAdded, t)
		case b.isPhrase(t):
			r.states[t] = workbench.Missing
			missingPhrases = append(missingPhrases, t)
		case c.language == t.Language && !b.isForm(t): // the name serves
			r.states[t] = workbench.Translated
		default:
			r.states[t] = workbench.Missing
			r.diagnostics = append(r.diagnostics, r.missing(t, e))
		}
	}
	for _, missing := range [][]*model.Text{missingPhrases, missingAdded} {
		if missing != nil {
			r.reportPhrases(missing, pairs[missing[0]].entry)
		}
	}
	if b.advises {
		r.compareEntries(texts)
	}
	if c.language == b.language && c.set == nil {
		r.reportOverrides()
	}
	return r
}

// Progress counts the texts by the state of their translation.
func (r *review) Progress() workbench.Progress {
	progress := workbench.Progress{}
	for _, state := range r.states {
		progress[state]++
	}
	return progress
}

// dieLetter returns the letter that the sheet of a language writes dice with, or "".
func (b *book) dieLetter(pairs map[*model.Text]pairing, language string) string {
	die := b.rs.Phrase(model.PhraseDie)
	if e := pairs[die].entry; e != nil && e.Translated() && !e.Fuzzy() {
		return oneLine(e.Translation())
	}
	if given := b.given[language][die]; len(given) > 0 {
		return oneLine(given[0].Words)
	}
	if letter, shipped := b.shipped(die, language); shipped {
		return letter
	}
	return ""
}

// isCurrent reports whether the entry claims to translate the text as it stands.
func (p pairing) isCurrent() bool {
	return p.sure && !p.entry.Obsolete && p.entry.Translated() && !p.entry.Fuzzy()
}

// A verdict is one translation, parsed, with all that is wrong with it.
type verdict struct {
	words  message.Message
	causes []*cause.Cause
}

// verifyCurrent verifies the current translations side by side, and returns the verdicts in the order of the texts.
func (r *review) verifyCurrent() []verdict {
	verdicts := make([]verdict, len(r.in.texts))
	parallel.Each(len(verdicts), func(i int) error {
		t, v := r.in.texts[i], &verdicts[i]
		_, sound := r.sources[t]
		if pair := r.in.pairs[t]; sound && pair.isCurrent() {
			v.words, v.causes = r.verify(t, pair.entry.Translation(), pair.entry.Comments, r.target)
		}
		return nil
	})
	return verdicts
}

func (r *review) current(t *model.Text, e *po.Entry, v verdict) {
	causes := v.causes
	if excess := r.in.forms.excess[t]; excess != nil {
		causes = append(causes, excess)
	}
	if hasError(causes) {
		r.states[t] = workbench.Faulty
	} else {
		r.accepted[t], r.inUse[t] = v.words, e
		r.states[t] = workbench.Translated
	}
	for _, c := range causes {
		r.diagnostics = append(r.diagnostics, r.diagnose(t, e, c))
	}
}

// wordsOf returns the translation of a text as it is written, or "" where none is in use.
func (r *review) wordsOf(t *model.Text) string {
	if e := r.inUse[t]; e != nil {
		return e.Translation()
	}
	return ""
}

func (r *review) diagnose(t *model.Text, e *po.Entry, c *cause.Cause) diag.Diagnostic {
	r.causes[t] = append(r.causes[t], c)
	d := c.At(e.StringSpan)
	d.Message += ", in the entry " + entryName(t)
	d.Notes = sourceNote(t, "the source text is "+quoted(t.Source))
	if edits := r.catalog.Retranslate(e, c.Corrected); c.Corrected != "" && edits != nil {
		d.Fixes = []diag.Fix{{Title: "Write " + phrase.Quote(c.Corrected), Edits: edits}}
	}
	return d
}
