package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
)

// followRenames returns the entries with the new names of renamed constants in
// their placeholders. Readers see the same words, so no translator is needed.
func (b *book) followRenames(entries []*po.Entry) []*po.Entry {
	sources := map[[2]string][]string{}
	for _, t := range b.texts {
		if strings.Contains(t.Source, "{") {
			place, _ := namelessPlace(t.Key, t.Source)
			sources[place] = append(sources[place], t.Source)
		}
	}
	entries = slices.Clone(entries)
	for i, e := range entries {
		if e.Obsolete || e.Plural != "" || !strings.Contains(e.ID, "{") {
			continue
		}
		place, oldNames := namelessPlace(e.Context, e.ID)
		if len(sources[place]) != 1 || sources[place][0] == e.ID {
			continue
		}
		source := sources[place][0]
		_, newNames := namelessPlace(e.Context, source)
		if renames := b.renames(oldNames, newNames); renames != nil {
			updated := *e
			updated.ID = source
			newName := func(name string) string { return cmp.Or(renames[name], name) }
			updated.Strings = []string{message.Rename(e.Translation(), newName)}
			entries[i] = &updated
		}
	}
	return entries
}

// namelessPlace returns a key and its words with the placeholders numbered, and their names in that order.
func namelessPlace(key, words string) (place [2]string, names []string) {
	numbers := map[string]string{}
	place = sharedKey(key, words)
	place[1] = message.Rename(words, func(name string) string {
		if numbers[name] == "" {
			names = append(names, name)
			numbers[name] = "\x00" + strconv.Itoa(len(names)) // which no PO file can hold
		}
		return numbers[name]
	})
	return place, names
}

// renames pairs old names with new ones. It returns nil where a constant that
// still exists has given way to another: then the text says something else.
func (b *book) renames(old, new []string) map[string]string {
	if len(old) != len(new) {
		return nil
	}
	renames := map[string]string{}
	for i, name := range old {
		if name != new[i] && b.consts[name] != nil {
			return nil
		}
		renames[name] = new[i]
	}
	return renames
}

// renamed returns a text with another name for one placeholder.
func renamed(text, from, to string) string {
	return message.Rename(text, func(name string) string {
		if name == from {
			return to
		}
		return name
	})
}
