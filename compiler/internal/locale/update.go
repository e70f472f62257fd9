package locale

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// icuFlag makes Weblate check the placeholders of an entry as it is typed.
const icuFlag = "icu-message-format"

// An Updated is a PO file that agrees with the rules.
type Updated struct {
	File
	Language    string
	Progress    Progress
	Diagnostics []diag.Diagnostic // every one, at the lines of the new file
}

// Update brings PO files up to date with a checked rule set; an empty file is
// a new one. Files that cannot be read are reported and left out.
func Update(rs *model.RuleSet, files []File) ([]Updated, []diag.Diagnostic) {
	b, _ := newBook(rs) // the texts of a checked rule set have no errors
	catalogs, found := readCatalogs(files, b.language)
	var updated []Updated
	for _, c := range catalogs {
		file := File{c.input.Name, c.encode(b.merge(c))}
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

func (b *book) merge(c *catalog) *po.File {
	merged := &po.File{Header: c.Header, Trailer: c.Trailer}
	b.completeHeader(merged, c.language)
	texts := b.textsFor(c.language)
	entries := b.followRenames(c.Entries)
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
		add(b.entryFor(t, pairs[t], c.language))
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
	e.Extracted, e.References = b.explain(t, language), nil
	// No line number: it would change every later entry whenever a row is inserted.
	if file := oneLine(baseName(t.Span.File())); file != "" {
		e.References = []string{file}
	}
	if strings.Contains(t.Source, "{") {
		e.SetFlag(icuFlag, true)
	}
	return &e
}

// explain returns the comments that tell a translator where a text stands and what its placeholders mean.
func (b *book) explain(t *model.Text, language string) []string {
	var lines []string
	for _, line := range strings.Split(t.About, "\n") {
		if line := oneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	if t.Unnamed {
		lines = append(lines, "this is only a name from the rule file: write it as players should read it")
	}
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
	hasPlural := false
	b.sources[t].Walk(func(p message.Part) { hasPlural = hasPlural || p.Branches != nil })
	if hasPlural {
		var forms []string
		for _, form := range (message.Grammar{Language: language}).Forms() {
			forms = append(forms, strings.TrimSuffix(form.Name+" for "+numbersOf(form, language), " for "))
		}
		lines = append(lines, fmt.Sprintf("plural forms in %s: %s", cause.LanguageName(language),
			strings.Join(forms, "; ")))
	}
	return lines
}
