package locale

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// wording returns a message's text with all but its inputs decided.
func (r *renderer) wording(t *model.Text) *model.Wording {
	m, instead, _ := r.messageOf(t)
	if instead != nil {
		return instead.wording(t)
	}
	return &model.Wording{Language: r.tag, Die: r.words(r.rs.Phrase(model.PhraseDie)), Parts: r.parts(t, m, nil)}
}

// parts appends those of m.
func (r *renderer) parts(t *model.Text, m message.Message, parts []model.Part) []model.Part {
	for _, p := range m {
		switch o := r.operandOf(t, p.Name); {
		case p.Name == "":
			parts = appendWords(parts, p.Words)
		case o.input != nil:
			parts = append(parts, r.inputPart(t, p, o))
		case p.Branches != nil:
			parts = r.parts(t, p.Chosen(r.context(t, r.tag, nil)).Words, parts)
		default:
			parts = appendWords(parts, r.insert(t, r.placeholder(t, p)))
		}
	}
	return parts
}

func appendWords(parts []model.Part, words string) []model.Part {
	if last := len(parts) - 1; last >= 0 && parts[last].Kind == model.PartWords {
		parts[last].Words += words
		return parts
	}
	return append(parts, model.Part{Kind: model.PartWords, Words: words})
}

func (r *renderer) inputPart(t *model.Text, p message.Part, o operand) model.Part {
	part := model.Part{Input: o.index}
	choices := o.choices()
	switch p.Kind {
	case message.Plain:
		part.Kind = model.PartValue
		for _, choice := range choices {
			part.Kind, part.Labels = model.PartLabel, append(part.Labels, r.insert(t, r.choice(choice, p.Form)))
		}
	case message.Plural:
		part.Kind = model.PartPlural
	case message.Select:
		part.Kind = model.PartSelect
	default:
		panic(unhandled.Case(p.Kind))
	}
	names := namesOf(choices)
	for _, b := range inOrderOfTrial(p.Branches) {
		branch := model.Branch{Number: b.Number, Parts: r.parts(t, b.Words, nil)}
		if p.Kind == message.Select {
			branch.Key = slices.Index(names, b.Form)
		} else if b.Number == nil {
			branch.Category = b.Form
		}
		part.Branches = append(part.Branches, branch)
	}
	return part
}

func (r *renderer) choice(v model.Value, form string) string {
	if member, ok := v.(*model.Member); ok {
		return r.label(member, form)
	}
	return valueIn(r.rs, v, false, r.tag, r.words)
}

// inOrderOfTrial puts exact numbers first and `other` last.
func inOrderOfTrial(branches []message.Branch) []message.Branch {
	rank := func(b message.Branch) int {
		switch {
		case b.Number != nil:
			return 0
		case b.Form == message.Other:
			return 2
		}
		return 1
	}
	sorted := slices.Clone(branches)
	slices.SortStableFunc(sorted, func(a, b message.Branch) int { return cmp.Compare(rank(a), rank(b)) })
	return sorted
}
