package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/convention"
)

func (c *composer) fact(d model.Decl, f Fact) Block {
	f.Marks = c.marksOf(d)
	return Block{Facts: []Fact{f}}
}

// constant leaves out a value without a label, which is printed wherever it is used.
func (c *composer) constant(d *model.Const) Block {
	if d.Private || c.standsElsewhere(d) {
		return Block{}
	}
	f := Fact{Value: c.value(d.Value, d.Signed)}
	isText := convention.TextOf(d) != nil
	f.Prose = isText || f.Value.length() > shortCell
	if d.Label != nil && !d.Label.Unnamed {
		f.Label = c.title(d.Label)
	} else if !isText {
		return Block{}
	}
	return c.fact(d, f)
}

// standsElsewhere reports whether a constant is a notice, a footnote, or the words of a rule or table.
func (c *composer) standsElsewhere(d *model.Const) bool {
	name, isWords := strings.CutSuffix(d.Name, convention.InWords)
	_, hasRule := c.decls[name].(*model.Func)
	return isWords && hasRule && convention.TextOf(d) != nil || isNotice(d) || c.footnotes.constants[d]
}

func (c *composer) alias(d *model.Alias) Block {
	if n, ok := d.Type.(*model.Number); ok && n.Deck != nil {
		return Block{Card: c.deck(d, n.Deck)}
	}
	if dice := diceOf(d.Type); dice != nil && c.listsDice(d) {
		return c.fact(d, Fact{Label: c.title(d.Label), Value: c.dice(dice)})
	}
	return Block{}
}

// listsDice reports whether a type of dice has a line of its own, so that rules need not repeat it.
func (c *composer) listsDice(d *model.Alias) bool {
	return d != nil && c.isWorded(d.Label) && c.isWanted(d)
}

func (c *composer) deck(d *model.Alias, deck *model.Deck) *Card {
	table := &Table{Header: []Words{c.title(d.Label)}, Conditions: 1}
	counts := []Words{c.phrase(model.PhraseCards)}
	for _, card := range deck.Cards {
		table.Header = append(table.Header, c.whole(card.Value))
		counts = append(counts, c.whole(card.Count))
	}
	table.Rows = []Row{{Cells: counts}}
	return &Card{Title: c.title(d.Label), Marks: c.marksOf(d), Table: table}
}

// enum lists the members where their order counts, a mark must be seen, or the texts shown so far lack one.
func (c *composer) enum(d *model.Enum) Block {
	isMissing := func(m *model.Member) bool { return !c.shown[m.Label.Key] }
	isMarked := c.changeOf(d) == changed || c.footnotes.onDecl[d] != nil
	if !d.Ordered && !isMarked && !slices.ContainsFunc(d.Members, isMissing) {
		return Block{}
	}
	if c.servesPrograms(d) && !slices.ContainsFunc(d.Members, func(m *model.Member) bool { return !isMissing(m) }) {
		return Block{}
	}
	labels, separator := make([]Words, len(d.Members)), " · "
	for i, m := range d.Members {
		labels[i] = c.text(m.Label)
		if c.ranked[d] {
			labels[i] = spaced(labels[i], parenthesized(c.whole(int64(i+1))))
		}
		if c.changeOf(d) == changed && c.revisionOf(m.Span) == c.latest() {
			labels[i] = concat(added.mark(), plain(noBreak), labels[i])
		}
	}
	if d.Ordered {
		separator = " < "
	}
	return c.fact(d, Fact{Label: c.title(d.Label), Value: join(labels, plain(separator)), Prose: true})
}

// servesPrograms reports whether a message or a rule with empty words takes or gives an enum, and no printed rule does.
func (c *composer) servesPrograms(d *model.Enum) (serves bool) {
	takes := func(v *model.Var) bool { return enumOf(v.Type) == d }
	for _, f := range c.rs.Funcs() {
		if enumOf(f.Result) == d || slices.ContainsFunc(f.Params, takes) {
			if !c.isPrivate(f) {
				return false
			}
			serves = serves || !f.Private
		}
	}
	return serves || slices.ContainsFunc(c.rs.Messages, func(m *model.Message) bool {
		return slices.ContainsFunc(m.Params, takes)
	})
}
