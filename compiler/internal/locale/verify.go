package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
)

const ignoreDrift = "rulec: ignore number-drift"

// maxGrowth is how many bytes a translation may have beyond four times its source.
const maxGrowth = 64 << 10

// verify holds a translation against its source, and returns it parsed or says what is wrong.
func (b *book) verify(t *model.Text, e *po.Entry, language string) (message.Message, []*cause.Cause) {
	if len(e.Translation()) > 4*len(t.Source)+maxGrowth {
		return nil, []*cause.Cause{cause.New(cause.TooLong)}
	}
	if damage := checkLetters(e.Translation()); damage != nil {
		return nil, []*cause.Cause{damage}
	}
	m, broken := message.Parse(e.Translation())
	if broken != nil {
		return nil, []*cause.Cause{broken}
	}
	source := b.sources[t]
	excused := slices.ContainsFunc(e.Comments, func(comment string) bool {
		return strings.Contains(strings.ToLower(strings.Join(strings.Fields(comment), " ")), ignoreDrift)
	})
	if wrong := comparePlaceholders(source, m, e.Translation(), excused); wrong != nil {
		return nil, []*cause.Cause{wrong}
	}
	var causes []*cause.Cause
	if wrong := b.checkPlurals(m, language); wrong != nil {
		causes = append(causes, wrong)
	}
	lost, added := message.Drift(source, b.context(b.language), m, b.context(language))
	if t.Unnamed {
		lost, added = nil, modifiersBeyond(t.Source, added)
	}
	if wrong := driftCause(lost, added); wrong != nil && !excused {
		causes = append(causes, wrong)
	}
	return m, causes
}

// modifiersBeyond returns the added figures that a bare name cannot account for.
// `first_turn` may become "1. Zug" and `d6_roll` "W6", but `head` not "Kopf (-4)".
func modifiersBeyond(name string, added []string) (modifiers []string) {
	for _, figure := range added {
		if digits := strings.TrimLeft(figure, "+-"); digits != figure && !strings.Contains(name, digits) {
			modifiers = append(modifiers, figure)
		}
	}
	return modifiers
}

// comparePlaceholders lets an excused translation leave a placeholder out, but never bring its own.
func comparePlaceholders(source, translation message.Message, written string, excused bool) *cause.Cause {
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

	switch {
	case added != nil && lost != nil:
		changed := cause.New(cause.ChangedPlaceholder, cause.List(added), cause.List(lost))
		if len(added) == 1 && len(lost) == 1 {
			changed.Corrected = renamed(written, strings.Trim(added[0], "{}"), strings.Trim(lost[0], "{}"))
		}
		return changed
	case added != nil:
		return cause.New(cause.AddedPlaceholder, cause.List(added))
	case excused:
		return nil
	case lost != nil && strings.Contains(written, "'{"):
		return cause.New(cause.QuotedPlaceholder, cause.List(lost))
	case lost != nil:
		return cause.New(cause.LostPlaceholder, cause.List(lost))
	case hidden != nil:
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

func driftCause(lost, added []string) *cause.Cause {
	args := []string{cause.List(added), cause.List(lost), strings.Join(slices.Concat(lost, added), " ")}
	switch {
	case lost != nil && added != nil:
		return cause.New(cause.ChangedFigure, args...)
	case lost != nil:
		return cause.New(cause.LostFigure, args...)
	case added != nil:
		return cause.New(cause.AddedFigure, args...)
	}
	return nil
}
