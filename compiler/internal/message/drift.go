package message

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/model"
)

// maxWordings bounds how many of a message's plural forms are compared.
const maxWordings = 32

// Compare returns how the figures of a translation differ from those of its source.
//
// Languages have different plural forms. So first what readers see now is
// compared; then each other form of the translation must say what every form of
// the source says, and nothing that none of them says.
func Compare(source Message, from Context, translation Message, to Context) []figure.Difference {
	said, translated := source.wordings(from), translation.wordings(to)
	differences := figure.Compare(said[0], translated[0])
	for _, wording := range translated[1:] {
		if slices.ContainsFunc(differences, figure.Difference.IsCertain) {
			break
		}
		more := figure.CompareWithAny(said, wording)
		if differences == nil || slices.ContainsFunc(more, figure.Difference.IsCertain) {
			differences = more
		}
	}
	return differences
}

// wordings returns the message as readers see it, and then with each other form of each plural.
func (m Message) wordings(c Context) []*figure.Text {
	texts := []*figure.Text{m.wording(c, nil)}
	var vary func(inner Message, around []*Branch)
	vary = func(inner Message, around []*Branch) {
		for _, p := range inner {
			for i := range p.Branches {
				b := &p.Branches[i]
				if p.Kind == Select && b != p.Chosen(c) { // the caller tries the other choices
					continue
				}
				forced := append(slices.Clip(around), b)
				if len(texts) < maxWordings && b != p.Chosen(c) {
					texts = append(texts, m.wording(c, forced))
				}
				vary(b.Words, forced)
			}
		}
	}
	vary(m, nil)
	return texts
}

// wording reads the message with the forced forms in place of those that readers see.
func (m Message) wording(c Context, forced []*Branch) *figure.Text {
	var text strings.Builder
	var spare []string
	var write func(Message)
	write = func(m Message) {
		for _, p := range m {
			text.WriteString(figure.Plain(p.Words))
			if p.Branches == nil {
				if p.Name != "" {
					_, isDice := c.Value(p.Name).(*model.DiceValue)
					text.WriteString(figure.Placeholder(p.Name, isDice))
				}
				continue
			}
			b := p.Chosen(c)
			for i := range p.Branches {
				if slices.Contains(forced, &p.Branches[i]) {
					b = &p.Branches[i]
				}
			}
			// A sign before the plural belongs to its number, wherever that stands in the form.
			if p.Kind == Plural && (len(b.Words) == 0 || b.Words[0].Name != p.Name) {
				text.WriteString(figure.Placeholder(p.Name, false) + " ")
			}
			if p.Kind == Plural && b.soleNumber() != "" && b.Words.Names() == nil {
				spare = append(spare, b.soleNumber()) // the 1 of `one {1 turn}` only stands for `#`
			}
			write(b.Words)
		}
	}
	write(m)
	return figure.Read(text.String(), c.Language, spare...)
}
