package locale

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/workbench"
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
	Bases     []workbench.Base
	// SourceFile names the file to start for the source language, should the rule files ask for forms of labels.
	SourceFile string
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
	Progress    workbench.Progress
	Diagnostics []diag.Diagnostic // every one, at the lines of the new file
}

// Update brings PO files up to date with a checked rule set; an empty file is
// a new one. Files that cannot be read are reported and left out.
func Update(rs *model.RuleSet, files []File, options Options) ([]Updated, []diag.Diagnostic) {
	b, _ := newBook(rs) // the texts of a checked rule set have no errors
	b.inherit(options.Bases)
	if form, _ := b.lackingSourceForm(); form != nil && options.SourceFile != "" {
		files = append(slices.Clip(files), File{Name: options.SourceFile})
	}
	u := updater{b, options, b.places(), files, map[string]map[*model.Text]string{"": nil}}
	wanted := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !options.Wanted(f) })
	catalogs, found := readCatalogs(wanted, b.language)
	var updated []Updated
	for _, c := range catalogs {
		file := File{Name: c.input.Name, Data: c.encode(u.merge(c, u.referenceOf(c)))}
		reread, unreadable := po.Read(file.Name, file.Data)
		if reread == nil { // it has outgrown the limit
			found = append(found, unreadable...)
			continue
		}
		r := b.review(&catalog{File: reread, language: c.language, input: file})
		updated = append(updated, Updated{file, c.language, r.Progress(), r.diagnostics})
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
		r := u.review(&catalog{File: u.merge(c, ""), language: c.language, input: c.input})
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
