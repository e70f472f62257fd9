package locale

import (
	"slices"
	"strings"
	"sync"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// A desk serves a translator who works on one entry after another.
type desk struct {
	sync.Mutex // a draft may add forms to the book
	*book
	places func() map[*model.Text]place
}

// OpenCatalogs implements workbench.OpenCatalogs.
func OpenCatalogs(rs *model.RuleSet, files []File, bases []workbench.Base) (open []workbench.Catalog) {
	if rs.Phrases == nil { // the check has stopped at errors
		Config{Bases: bases}.Apply(rs, files)
	}
	b, _ := newBook(rs)
	b.inherit(bases)
	b.advises = true
	d := &desk{book: b, places: sync.OnceValue(b.places)}
	catalogs, _ := readCatalogs(files, b.language)
	slices.SortFunc(catalogs, func(a, b *catalog) int { return strings.Compare(a.language, b.language) })
	for _, c := range catalogs {
		open = append(open, d.open(c))
	}
	return open
}

// An openCatalog is a reviewed file, with the indexes that keep the check of one entry from reading the others.
type openCatalog struct {
	desk *desk
	*review
	byKey    map[string]*model.Text
	bySource map[string][]*model.Text
	enumOf   map[*model.Text]*model.Enum // by the labels of its members
}

func (d *desk) open(file *catalog) *openCatalog {
	c := &openCatalog{desk: d, review: d.review(file), byKey: map[string]*model.Text{}}
	c.bySource, c.enumOf = map[string][]*model.Text{}, map[*model.Text]*model.Enum{}
	for _, t := range c.in.texts {
		if _, sound := d.sources[t]; sound {
			c.byKey[t.Key] = t
			c.bySource[folded(t.Source)] = append(c.bySource[folded(t.Source)], t)
		}
	}
	for _, decl := range d.rs.Decls {
		if enum, ok := decl.(*model.Enum); ok {
			for _, member := range enum.Members {
				c.enumOf[member.Label] = enum
			}
		}
	}
	return c
}

func (c *openCatalog) Language() string { return c.catalog.language }

func (c *openCatalog) File() string { return c.catalog.input.Name }

func (c *openCatalog) Entries(reader string) []workbench.Entry {
	entries := make([]workbench.Entry, 0, len(c.byKey))
	for _, t := range c.in.texts {
		if e, ok := c.Entry(t.Key, reader); ok {
			entries = append(entries, e)
		}
	}
	return entries
}

func (c *openCatalog) Entry(key, reader string) (workbench.Entry, bool) {
	c.desk.Lock()
	defer c.desk.Unlock()
	t := c.byKey[key]
	if t == nil {
		return workbench.Entry{}, false
	}
	e := c.entryFor(t, c.in.pairs[t], c.Language())
	entry := workbench.Entry{Key: key, Source: t.Source, State: c.states[t], Unnamed: t.Unnamed, Fixed: c.isPhrase(t)}
	entry.Saved = workbench.Draft{Text: e.Translation(), Comment: strings.Join(e.Comments, "\n")}
	entry.Saved.NeedsWork = e.Fuzzy() && e.Translated()
	causes := c.causes[t]
	if entry.Saved.NeedsWork { // a review passes over it
		_, causes = c.verify(t, e.Translation(), e.Comments, c.target)
		if e.Previous.ID != t.Source {
			entry.Previous = e.Previous.ID
		}
	}
	entry.Diagnostics = worded(causes, reader)
	if c.isForm(t) {
		entry.AskedBy = c.in.askingWords(t)
	}
	return entry, true
}

func worded(causes []*cause.Cause, reader string) []workbench.Diagnostic {
	diagnostics := []workbench.Diagnostic{}
	for _, c := range causes {
		d := workbench.Diagnostic{Advice: c.IsAdvice(), Corrected: c.Corrected, Waiver: c.Waiver()}
		d.Message, d.Hint = c.Words(reader)
		diagnostics = append(diagnostics, d)
	}
	return diagnostics
}
