package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
)

// merge returns a file with an entry for each of its texts, and the rest of the translator's work as obsolete ones.
func (u *updater) merge(c *catalog, reference string) *po.File {
	merged := &po.File{Header: c.Header, Trailer: c.Trailer}
	u.completeHeader(merged, c.language)
	if reference != "" {
		merged.SetField(referenceField, reference)
	} else {
		merged.RemoveField(referenceField)
	}
	in := u.contentsOf(c)
	texts, entries, pairs := in.texts, in.entries, in.pairs
	used := map[*po.Entry]bool{}
	written := map[po.Original]*po.Entry{}
	add := func(e *po.Entry) {
		e.Comments = slices.Clip(e.Comments) // for absorb to add to
		merged.Entries = append(merged.Entries, e)
		written[po.Original{Context: e.Context, ID: e.ID}] = e
	}
	for _, t := range texts {
		used[pairs[t].entry] = true
		e := u.entryFor(t, pairs[t], c.language)
		e.Extracted = u.explain(t, in, c.language, reference)
		u.setFlags(e, t, c)
		add(e)
	}
	for _, e := range entries {
		if used[e] || !holdsWork(e) {
			continue
		}
		if twin := written[po.Original{Context: e.Context, ID: e.ID}]; twin != nil {
			absorb(twin, e)
			continue
		}
		retired := *e
		retired.Obsolete, retired.Extracted, retired.References = true, nil, nil
		add(&retired)
	}
	return merged
}

// absorb keeps the work of a second entry for the same text, which gettext refuses even when it is obsolete.
func absorb(into, other *po.Entry) {
	into.Comments = append(into.Comments, other.Comments...)
	if other.Translated() && !slices.Equal(into.Strings, other.Strings) {
		into.Comments = append(into.Comments, "earlier translation: "+strings.Join(other.Strings, " / "))
	}
}

func (b *book) completeHeader(f *po.File, language string) {
	for _, field := range []struct {
		name, value string
		ours        bool // replaces what is there
	}{
		{"Project-Id-Version", b.rs.Name, false},
		{"PO-Revision-Date", "", false},
		{"Last-Translator", "", false},
		{"Language-Team", "", false},
		{"Language", strings.ReplaceAll(language, "-", "_"), false},
		{"MIME-Version", "1.0", false},
		{"Content-Type", "text/plain; charset=UTF-8", true},
		{"Content-Transfer-Encoding", "8bit", false},
		{"X-Source-Language", strings.ReplaceAll(b.language, "-", "_"), true},
	} {
		if old, _ := f.Field(field.name); old == "" || field.ours {
			f.SetField(field.name, field.value)
		}
	}
}

func (b *book) entryFor(t *model.Text, pair pairing, language string) *po.Entry {
	e := po.Entry{Strings: []string{""}}
	if pair.entry != nil {
		e = *pair.entry
	}
	now := po.Original{Context: t.Key, ID: t.Source}
	if words, shipped := b.shipped(t, language); shipped && !e.Translated() {
		e.Strings, e.Previous = []string{words}, po.Original{}
		e.SetFlag("fuzzy", false)
	} else if !pair.sure && e.Translated() {
		e.Previous = translatedFrom(&e)
		if e.Previous == now {
			e.Previous = po.Original{}
		}
		e.SetFlag("fuzzy", true)
	}
	e.Original, e.Obsolete = now, false
	e.References = nil
	// No line number: it would change every later entry whenever a row is inserted.
	if file := oneLine(baseName(t.Span.File())); file != "" {
		e.References = []string{file}
	}
	return &e
}
