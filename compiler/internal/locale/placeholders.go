package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
)

// comparePlaceholders lets a waiver leave a placeholder out, but never bring a new one.
func comparePlaceholders(source, translation message.Message, written string, waiver waiver) *cause.Cause {
	sourceNames, names := source.Names(), translation.Names()
	mustShow, shown := source.Shown(), translation.Shown()
	var lost, hidden []string
	used := setOf(names)
	for _, name := range sourceNames {
		switch {
		case !used[name] && (mustShow[name] || showsValue(source, name)):
			lost = append(lost, "{"+name+"}")
		case mustShow[name] && !shown[name]:
			hidden = append(hidden, "{"+name+"}")
		}
	}
	var added []string
	known := setOf(sourceNames)
	for _, name := range names {
		if !known[name] {
			added = append(added, "{"+name+"}")
		}
	}

	if added == nil {
		lost, hidden = slices.DeleteFunc(lost, waiver.letsDrop), slices.DeleteFunc(hidden, waiver.letsDrop)
	}
	switch {
	case added != nil && lost != nil:
		changed := cause.New(cause.ChangedPlaceholder, cause.List(added), cause.List(lost))
		if len(added) == 1 && len(lost) == 1 {
			changed.Corrected = renamed(written, strings.Trim(added[0], "{}"), strings.Trim(lost[0], "{}"))
		}
		return changed
	case added != nil:
		return cause.New(cause.AddedPlaceholder, cause.List(added))
	case len(lost) > 0 && strings.Contains(written, "'{"):
		return cause.New(cause.QuotedPlaceholder, cause.List(lost))
	case len(lost) > 0:
		return cause.New(cause.LostPlaceholder, cause.List(lost))
	case len(hidden) > 0:
		return cause.New(cause.HiddenPlaceholder, cause.List(hidden))
	}
	return nil
}

// showsValue tells a placeholder from a plural that only chooses a word, which a language without plurals can drop.
func showsValue(m message.Message, name string) (shows bool) {
	m.Walk(func(p message.Part) { shows = shows || p.Name == name && p.Branches == nil })
	return shows
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}
