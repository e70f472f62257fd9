package locale

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const ignoreDrift = "rulec: ignore number-drift"

// maxGrowth is how many bytes a translation may have beyond four times its source.
const maxGrowth = 64 << 10

func fault(code diag.Code, hint, format string, args ...any) *message.Fault {
	return &message.Fault{Code: code, Message: fmt.Sprintf(format, args...), Hint: hint}
}

// checkNames makes sure that each placeholder of a source text is a constant that can be put into words.
func (b *book) checkNames(m message.Message) *message.Fault {
	for _, name := range m.Names() {
		c := b.consts[name]
		if c == nil {
			return fault(diag.UnknownName, b.unknownNameHint(name), "{%s} in this text is not the name of a constant", name)
		}
		if _, isRecord := c.Value.(*model.RecordValue); isRecord {
			return fault(diag.TypeMismatch, "declare a constant for the field that the text needs, and name that", "{%s} is a record, which cannot stand in a text", name)
		}
	}
	return nil
}

// maxGuesses keeps a file full of unknown names from comparing each with every constant.
const maxGuesses = 100

func (b *book) unknownNameHint(name string) string {
	if b.guesses++; b.guesses <= maxGuesses {
		var names []string
		for declared := range b.consts {
			names = append(names, declared)
		}
		slices.Sort(names)
		if guess := phrase.Closest(name, names...); guess != "" {
			return "did you mean {" + guess + "}?"
		}
	}
	return fmt.Sprintf("declare it with `const %s = …`; to show the braces themselves, write '{%s}'", name, name)
}

func (b *book) checkPlurals(m message.Message, language string) (first *message.Fault) {
	m.Walk(func(p message.Part) {
		if p.Branches == nil || first != nil {
			return
		}
		value := b.consts[p.Name].Value
		if _, isNumber := value.(model.Rat); !isNumber && value != nil {
			first = fault(diag.PluralForms, fmt.Sprintf("write just {%s}", p.Name), "{%s} is not a number, so it has no plural", p.Name)
			return
		}
		var described, additions []string
		for _, form := range p.MissingForms(b.context(language)) {
			described = append(described, fmt.Sprintf("`%s` (for %s)", form.Name, numbersOf(form, language)))
			additions = append(additions, form.Name+" {# …}")
		}
		if described != nil {
			first = fault(diag.PluralForms, "add "+strings.Join(additions, " ")+" before the form `other`",
				"the plural of {%s} lacks %s, which %s needs", p.Name, listed(described), nameOf(language))
		}
	})
	return first
}

func numbersOf(form message.Form, language string) string {
	var numbers []string
	for _, n := range form.Numbers {
		numbers = append(numbers, n.In(language))
	}
	if len(numbers) > 3 {
		numbers = append(numbers[:3], "…")
	}
	return strings.Join(numbers, ", ")
}

// verify holds a translation against its source, and returns it parsed or says what is wrong.
func (b *book) verify(t *model.Text, e *po.Entry, language string) (message.Message, []*message.Fault) {
	if len(e.Translation()) > 4*len(t.Source)+maxGrowth {
		return nil, []*message.Fault{fault(diag.Limit, "was something else pasted in by mistake?", "the translation is more than 64 KiB longer than its source")}
	}
	if damage := checkLetters(e.Translation()); damage != nil {
		return nil, []*message.Fault{damage}
	}
	m, broken := message.Parse(e.Translation())
	if broken != nil {
		return nil, []*message.Fault{broken}
	}
	source := b.sources[t]
	excused := slices.ContainsFunc(e.Comments, func(comment string) bool {
		return strings.Contains(strings.ToLower(strings.Join(strings.Fields(comment), " ")), ignoreDrift)
	})
	if wrong := comparePlaceholders(source, m, e.Translation(), excused); wrong != nil {
		return nil, []*message.Fault{wrong}
	}
	var faults []*message.Fault
	if wrong := b.checkPlurals(m, language); wrong != nil {
		faults = append(faults, wrong)
	}
	lost, added := message.Drift(source, b.context(b.language), m, b.context(language))
	if t.Unnamed {
		lost, added = nil, modifiersBeyond(t.Source, added)
	}
	if wrong := driftFault(lost, added); wrong != nil && !excused {
		faults = append(faults, wrong)
	}
	return m, faults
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
func comparePlaceholders(source, translation message.Message, written string, excused bool) *message.Fault {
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
	const copyHint = "copy each placeholder exactly as the source has it; its name is not translated, and rulec fills in the value"
	switch {
	case added != nil && lost != nil:
		return fault(diag.PlaceholderMismatch, copyHint, "the translation has %s where the source has %s", listed(added), listed(lost))
	case added != nil:
		return fault(diag.PlaceholderMismatch, "remove it: a translation can use only the placeholders of its source", "the translation has %s, which the source does not have", listed(added))
	case excused:
		return nil
	case lost != nil && strings.Contains(written, "'{"):
		return fault(diag.PlaceholderMismatch, "write the apostrophe twice ('') or use ’", "an apostrophe before { hides the placeholder %s", listed(lost))
	case lost != nil:
		return fault(diag.PlaceholderMismatch, copyHint, "the translation lacks %s", listed(lost))
	case hidden != nil:
		return fault(diag.PlaceholderMismatch, "write # for the counted number, and repeat any other placeholder, in each form", "a plural form of the translation does not show %s", listed(hidden))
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

func driftFault(lost, added []string) *message.Fault {
	const hint = "use the figures and signs of the source; if the difference is meant, such as a number in words, add the comment `" + ignoreDrift + "` to this entry"
	switch {
	case lost != nil && added != nil:
		return fault(diag.NumberDrift, hint, "the translation says %s where the source says %s", listed(added), listed(lost))
	case lost != nil:
		return fault(diag.NumberDrift, hint, "the translation lacks the %s of the source", listed(lost))
	case added != nil:
		return fault(diag.NumberDrift, hint, "the translation adds %s, which the source does not say", listed(added))
	}
	return nil
}
