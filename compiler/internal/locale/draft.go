package locale

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// drafted returns the entry of a text as a draft would leave it, and as it would be read again.
func (c *openCatalog) drafted(t *model.Text, draft workbench.Draft) *po.Entry {
	e := c.entryFor(t, c.in.pairs[t], c.Language())
	e.Strings, e.Comments = []string{norm.NFC.String(draft.Text)}, nil
	if strings.TrimSpace(draft.Comment) != "" {
		e.Comments = strings.Split(strings.TrimRight(draft.Comment, "\n"), "\n")
	}
	return e
}

func (c *openCatalog) Check(key string, draft workbench.Draft, reader string) workbench.Verdict {
	c.desk.Lock()
	defer c.desk.Unlock()
	t := c.byKey[key]
	e := c.drafted(t, draft)
	verdict := workbench.Verdict{Diagnostics: worded(nil, reader), Examples: []string{}}
	if !e.Translated() {
		return verdict
	}
	m, causes := c.verify(t, e.Translation(), e.Comments, c.target)
	if m != nil {
		verdict.Words, verdict.Examples = c.example(t, m, nil), c.examples(t, m)
	}
	if !hasError(causes) {
		causes = append(causes, c.compareWithPeers(t, e)...)
	}
	verdict.Diagnostics = worded(causes, reader)
	return verdict
}

// compareWithPeers runs compareEntries on a book that holds only the texts with the same source or the same enum.
func (c *openCatalog) compareWithPeers(t *model.Text, e *po.Entry) []*cause.Cause {
	small := *c.book
	small.rs = &model.RuleSet{}
	peers := c.bySource[folded(t.Source)]
	r := review{book: &small, catalog: c.catalog, causes: map[*model.Text][]*cause.Cause{}}
	r.inUse = map[*model.Text]*po.Entry{}
	for _, peer := range peers {
		r.inUse[peer] = c.inUse[peer]
	}
	if enum := c.enumOf[t]; enum != nil {
		small.rs.Decls = []model.Decl{enum}
		for _, member := range enum.Members {
			r.inUse[member.Label] = c.inUse[member.Label]
		}
	}
	r.inUse[t] = e
	r.compareEntries(peers)
	return r.causes[t]
}

func (c *openCatalog) Save(key string, draft workbench.Draft) []byte {
	c.desk.Lock()
	defer c.desk.Unlock()
	t, file := c.byKey[key], c.catalog
	e := c.drafted(t, draft)
	_, causes := c.verify(t, e.Translation(), e.Comments, c.target)
	e.SetFlag("fuzzy", e.Translated() && (draft.NeedsWork || hasError(causes)))
	if !e.Fuzzy() {
		e.Previous = po.Original{}
	}
	c.setFlags(e, t, file)

	u := updater{book: c.book, places: c.desk.places(), references: map[string]map[*model.Text]string{"": nil}}
	if !file.IsUnicode() {
		merged := u.merge(file, "")
		merged.Entries[slices.Index(c.in.texts, t)] = e
		return file.encode(merged)
	}
	var text string
	if own := c.ownEntry(t); own != nil {
		text = file.Replace(own, e)
	} else {
		e.Extracted = u.explain(t, c.in, file.language, "")
		text = file.Insert(c.entryBefore(t), e)
	}
	return workbench.Rewrite(file.Source, text)
}

// ownEntry returns the entry that has a text's key, or nil. One that is merely
// paired with it may belong to a declaration that an error has put out of sight.
func (c *openCatalog) ownEntry(t *model.Text) *po.Entry {
	if e := c.in.pairs[t].entry; e != nil && e.Context == t.Key {
		return e
	}
	return nil
}

func (c *openCatalog) entryBefore(t *model.Text) *po.Entry {
	for i := slices.Index(c.in.texts, t) - 1; i >= 0; i-- {
		if e := c.ownEntry(c.in.texts[i]); e != nil && !e.Obsolete {
			return e
		}
	}
	return nil
}
