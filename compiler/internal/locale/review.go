package locale

import (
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
	in          contents
	catalog     *catalog
	target      target
	accepted    map[*model.Text]message.Message
	inUse       map[*model.Text]*po.Entry // the entries of the accepted
	diagnostics []diag.Diagnostic
	progress    Progress
}

func (b *book) review(c *catalog) *review {
	r := &review{book: b, catalog: c, accepted: map[*model.Text]message.Message{}}
	r.inUse = map[*model.Text]*po.Entry{}
	r.in = b.contentsOf(c)
	texts, pairs := r.in.texts, r.in.pairs
	var missingPhrases, missingAdded []*model.Text
	r.target = target{c.language, b.dieLetter(pairs, c.language)}
	contextless := r.reportLostContexts()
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
		case shipped, !present && !b.expects(c, t):
			r.progress.Translated++
		case present && contextless && e.Context == "":
			r.progress.Stale++
		case present:
			r.progress.Stale++
			r.diagnostics = append(r.diagnostics, r.stale(t, pair))
		case b.phrases[t].isAdded():
			r.progress.Missing++
			missingAdded = append(missingAdded, t)
		case b.isPhrase(t):
			r.progress.Missing++
			missingPhrases = append(missingPhrases, t)
		case c.language == t.Language && !b.isForm(t): // the name serves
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
	r.compareEntries(texts)
	if c.language == b.language && c.set == nil {
		r.reportOverrides()
	}
	return r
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

func (r *review) current(t *model.Text, e *po.Entry) {
	m, causes := r.verify(t, e.Translation(), e.Comments, r.target)
	if excess := r.in.forms.excess[t]; excess != nil {
		causes = append(causes, excess)
	}
	if hasError(causes) {
		r.progress.Faulty++
	} else {
		r.accepted[t], r.inUse[t] = m, e
		r.progress.Translated++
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
	d := c.At(e.StringSpan)
	d.Message += ", in the entry " + entryName(t)
	d.Notes = sourceNote(t, "the source text is "+quoted(t.Source))
	if edits := r.catalog.Retranslate(e, c.Corrected); c.Corrected != "" && edits != nil {
		d.Fixes = []diag.Fix{{Title: "Write " + phrase.Quote(c.Corrected), Edits: edits}}
	}
	return d
}
