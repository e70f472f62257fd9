package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
)

// comparePlaceholders lets a waiver leave a placeholder out, but never bring a new one.
// It may choose its words by any input of a message.
func (b *book) comparePlaceholders(
	t *model.Text, translation message.Message, written, language string, waiver waiver,
) *cause.Cause {
	source := b.sources[t]
	sourceNames, names := source.Names(), translation.Names()
	if len(sourceNames)+len(names) == 0 {
		return nil
	}
	mustShow, shown := source.Shown(b.isSole(t, t.Language)), translation.Shown(b.isSole(t, language))
	var lost, hidden []string
	used := setOf(names)
	for _, name := range sourceNames {
		switch {
		case !showsValue(source, name):
		case !used[name]:
			lost = append(lost, "{"+name+"}")
		case mustShow[name] && !shown[name]:
			hidden = append(hidden, "{"+name+"}")
		}
	}
	var added []string
	known := setOf(sourceNames)
	for _, name := range names {
		if !known[name] && (b.operandOf(t, name).input == nil || showsValue(translation, name)) {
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

// isSole reports whether a plural form stands for one number. An input may have more: in Russian 21 is `one` too.
func (b *book) isSole(t *model.Text, language string) func(name, form string) bool {
	return func(name, form string) bool {
		o := b.operandOf(t, name)
		hasSeveral := func(f message.Form) bool { return f.Name == form && len(f.Numbers) > 1 }
		grammar := message.GrammarOf(language)
		return o.input == nil || !slices.ContainsFunc(grammar.Forms(o.numbers()), hasSeveral)
	}
}

// showsValue tells a placeholder from one that only chooses a word, which a language may not need.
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
