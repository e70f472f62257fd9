package locale

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// referenceField of the header remembers the language whose words a file shows as notes.
const referenceField = "X-Rulec-Reference"

// NoReference as a reference language removes those notes.
const NoReference = "none"

// Options say which files to update, and what to tell the translator.
type Options struct {
	Wanted    func(File) bool      // the others serve only as references
	Reference string               // a tag; "" keeps that of each file
	OnSheet   map[*model.Text]bool // nil where it is not known
}

type updater struct {
	*book
	Options
	places     map[*model.Text]place
	files      []File
	references map[string]map[*model.Text]string
}

// An Updated is a PO file that agrees with the rules.
type Updated struct {
	File
	Language    string
	Progress    Progress
	Diagnostics []diag.Diagnostic // every one, at the lines of the new file
}

// Update brings PO files up to date with a checked rule set; an empty file is
// a new one. Files that cannot be read are reported and left out.
func Update(rs *model.RuleSet, files []File, options Options) ([]Updated, []diag.Diagnostic) {
	b, _ := newBook(rs) // the texts of a checked rule set have no errors
	u := updater{b, options, b.places(), files, map[string]map[*model.Text]string{"": nil}}
	wanted := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !options.Wanted(f) })
	catalogs, found := readCatalogs(wanted, b.language)
	var updated []Updated
	for _, c := range catalogs {
		file := File{c.input.Name, c.encode(u.merge(c, u.referenceOf(c)))}
		reread, unreadable := po.Read(file.Name, file.Data)
		if reread == nil { // it has outgrown the limit
			found = append(found, unreadable...)
			continue
		}
		r := b.review(&catalog{reread, c.language, file})
		updated = append(updated, Updated{file, c.language, r.progress, r.diagnostics})
	}
	return updated, found
}

// referenceOf returns the language to show beside the source in a file, or "".
func (u *updater) referenceOf(c *catalog) string {
	remembered, _ := c.Field(referenceField)
	reference, _ := cldr.Tag(cmp.Or(u.Reference, remembered))
	if reference == c.language { // asked for all files, but of no use in its own
		reference, _ = cldr.Tag(remembered)
	}
	return reference
}

// wordsIn returns the translations that are in use in a language once its file is up to date.
func (u *updater) wordsIn(language string) map[*model.Text]string {
	if words, ok := u.references[language]; ok {
		return words
	}
	words := map[*model.Text]string{}
	u.references[language] = words
	isOther := func(f File) bool { tag, _ := TagOf(f.Name); return tag != language }
	catalogs, _ := readCatalogs(slices.DeleteFunc(slices.Clone(u.files), isOther), u.language)
	for _, c := range catalogs {
		r := u.review(&catalog{u.merge(c, ""), c.language, c.input})
		for t := range r.inUse {
			words[t] = r.wordsOf(t)
		}
	}
	return words
}

// encode keeps the file's line ends, and where nothing changed also the way an editor wrapped it.
func (c *catalog) encode(merged *po.File) []byte {
	data, old := merged.Bytes(), c.input.Data
	lf, crlf := []byte("\n"), []byte("\r\n")
	if plain := string(bytes.ReplaceAll(old, crlf, lf)) == c.Source.Text; plain && bytes.Equal(data, c.Bytes()) {
		return old
	}
	if bytes.Contains(old, crlf) {
		return bytes.ReplaceAll(data, lf, crlf)
	}
	return data
}

func (u *updater) merge(c *catalog, reference string) *po.File {
	merged := &po.File{Header: c.Header, Trailer: c.Trailer}
	u.completeHeader(merged, c.language)
	if reference != "" {
		merged.SetField(referenceField, reference)
	} else {
		merged.RemoveField(referenceField)
	}
	texts := u.textsFor(c.language)
	entries := u.followRenames(c.Entries)
	pairs := match(texts, entries)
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
		e.Extracted = u.explain(t, c.language, reference)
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
