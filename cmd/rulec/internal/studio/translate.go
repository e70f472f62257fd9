package studio

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/internal/workbench"
)

// An entryRequest names a catalog and, but for listEntries, an entry in it.
type entryRequest struct {
	Language, Key string
	Reader        string // the language of the page
	Draft         workbench.Draft
	// Source and Base are the entry as it was when the draft was begun.
	Source string
	Base   workbench.Draft
}

type listedEntry struct {
	workbench.Entry
	Part string `json:"part,omitempty"` // the title of what shows it on the sheet
}

func (t *translations) catalog(language string) (workbench.Catalog, error) {
	for _, c := range t.catalogs {
		if c.Language() == language {
			return c, nil
		}
	}
	return nil, errGone
}

func (t *translations) entry(r entryRequest) (workbench.Catalog, workbench.Entry, error) {
	c, err := t.catalog(r.Language)
	if err != nil {
		return nil, workbench.Entry{}, err
	}
	entry, ok := c.Entry(r.Key, r.Reader)
	if !ok {
		return nil, entry, errGone
	}
	return c, entry, nil
}

// listEntries gives first what the sheet shows, in its order; then what only programs show; last the fixed words.
func listEntries(now *snapshot, r entryRequest) ([]listedEntry, error) {
	t := now.translations()
	c, err := t.catalog(r.Language)
	if err != nil {
		return nil, err
	}
	sheet := now.sheet(t.RuleSet.Languages[0])
	ranks := map[string]int{}
	for i, part := range sheet.Parts {
		for _, key := range part.Keys {
			if ranks[key] == 0 && sheet.Home[key] == i {
				ranks[key] = 1 + len(ranks)
			}
		}
	}
	entries := []listedEntry{}
	unprinted := 1 + len(ranks)
	for _, entry := range c.Entries(r.Reader) {
		listed := listedEntry{Entry: entry}
		switch {
		case entry.Fixed:
			ranks[entry.Key] = unprinted + 1
		case ranks[entry.Key] == 0:
			ranks[entry.Key] = unprinted
		default:
			listed.Part = cmp.Or(sheet.Parts[sheet.Home[entry.Key]].Title, sheet.Parts[0].Title)
		}
		entries = append(entries, listed)
	}
	slices.SortStableFunc(entries, func(a, b listedEntry) int { return ranks[a.Key] - ranks[b.Key] })
	return entries, nil
}

// ready returns translations without a look at the disk, and without waiting for newer ones.
func (s *Studio) ready() *translations {
	if t := s.opened.Load(); t != nil {
		return t
	}
	return s.latest.Load().translations()
}

func (s *Studio) outline(r entryRequest) (workbench.Outline, error) {
	c, _, err := s.ready().entry(r)
	if err != nil {
		return workbench.Outline{}, err
	}
	return c.Outline(r.Key, r.Draft.Text), nil
}

func (s *Studio) check(r entryRequest) (workbench.Verdict, error) {
	c, _, err := s.ready().entry(r)
	if err != nil {
		return workbench.Verdict{}, err
	}
	return c.Check(r.Key, r.Draft, r.Reader), nil
}

// saveEntry starts from the file as it is, so what others have done to other entries stays.
func saveEntry(now *snapshot, r entryRequest) (step, error) {
	c, entry, err := now.translations().entry(r)
	if err != nil {
		return step{}, err
	}
	if entry.Source != r.Source || entry.Saved != r.Base {
		return step{}, errConflict
	}
	st := step{subject: entry.Source}
	st.replace(now.set, c.File(), c.Save(r.Key, r.Draft))
	return st, nil
}

// updateLanguages starts the files of some languages, or brings all up to date.
func (s *Studio) updateLanguages(now *snapshot, r struct{ Languages []string }) (step, error) {
	rs, _, err := now.sound("")
	if err != nil {
		return step{}, err
	}
	files, err := s.commands.Translate(now.set, r.Languages...)
	st := step{subject: cmp.Or(strings.Join(r.Languages, ", "), rs.Name)}
	for _, f := range files {
		st.replace(now.set, f.Name, f.Data)
	}
	return st, err
}
