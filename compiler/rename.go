package compiler

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
)

// FollowRename returns those PO files that must change, with their new content,
// when two rule sets differ only in that the name from has become to. Each
// translation stays with its text, and needs no review. A damaged file is left alone.
func FollowRename(before, after *model.RuleSet, from, to string, locales []File) (changed []File) {
	type version struct{ before, after *model.Text }
	byKey := map[string]version{}
	for i, text := range before.Texts[:min(len(before.Texts), len(after.Texts))] {
		if now := after.Texts[i]; now.Key != text.Key || now.Source != text.Source {
			byKey[text.Key] = version{text, now}
		}
	}
	rename := func(name string) string {
		if name == from {
			return to
		}
		return name
	}
	for _, file := range locales {
		catalog, _ := po.Read(file.Name, file.Data)
		if catalog == nil {
			continue
		}
		unchanged := catalog.Bytes()
		for _, entry := range catalog.Entries {
			key, _, _ := strings.Cut(entry.Context, "#") // which begins the name of a label's form
			text, moves := byKey[key]
			if !moves || entry.Obsolete {
				continue
			}
			entry.Context = text.after.Key + entry.Context[len(key):]
			if entry.ID == text.before.Source {
				entry.ID = text.after.Source
			}
			if text.before.Source != text.after.Source && !text.before.Unnamed {
				entry.Strings = []string{message.Rename(entry.Translation(), rename)}
			}
		}
		if data := catalog.Bytes(); !slices.Equal(data, unchanged) {
			changed = append(changed, File{file.Name, data})
		}
	}
	return changed
}
