package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// signedOutputs finds the columns of modifiers: those with a + on one of their numbers.
func (s *scope) signedOutputs(t *model.Table) map[int]bool {
	signed := map[int]bool{}
	for _, row := range t.Rows {
		for i, output := range row.Outputs {
			if literal, ok := s.bare(output).(*model.Literal); ok && isSigned(literal) {
				signed[i] = true
			}
		}
	}
	return signed
}

// results points upwards in a cell of a grid that an amendment has overridden.
func (s *scope) results(row *model.Row, signed map[int]bool) (cells []Words) {
	if row.Overridden {
		return []Words{{{Text: "↑", Role: Open}}}
	}
	for i, output := range row.Outputs {
		inner := s
		if s.f.Table.GridWidth == 0 {
			inner = s.under(s.text(s.f.Table.Outputs[i].Label))
		}
		cells = append(cells, inner.result(output, signed[i]))
	}
	return cells
}

func (s *scope) result(e model.Expr, signed bool) Words {
	if literal, ok := s.bare(e).(*model.Literal); ok {
		if words := s.literal(literal, signed).words; !words.isOpen() {
			return words
		}
		return Words{{Text: "—", Role: Open}}
	}
	return s.answer(e, s.formula(e).words)
}

func (s *scope) cell(column *model.Column, c *model.Condition) Words {
	if c == nil {
		return s.phraseAs(model.PhraseAny, Open)
	}
	if c.Choices == nil {
		return s.formula(c.Test).words
	}
	var words Words
	if _, onSet := model.Base(column.Value.Type()).(*model.Set); onSet {
		words = s.setCell(c)
	} else {
		words = s.valueCell(c)
	}
	for i := range words {
		if words[i].Role == Open { // here `none` is a value like any other
			words[i].Role = Plain
		}
	}
	return words
}

func (s *scope) valueCell(c *model.Condition) Words {
	var choices []Words
	for _, choice := range c.Choices {
		choices = append(choices, s.alternative(choice))
	}
	if c.Negated {
		return s.governing(model.PhraseExcept, list(choices))
	}
	return list(choices)
}

func (s *scope) alternative(c model.Choice) Words {
	if c.Range {
		return s.span(c.Bounds[0].Value, c.Bounds[1].Value)
	}
	var bounds []Words
	for _, bound := range c.Bounds {
		value := s.standalone(bound.Value)
		switch {
		case bound.Op == model.Eq || bound.Op == model.In:
			bounds = append(bounds, value.words)
		case len(c.Bounds) == 1:
			bounds = append(bounds, bounding(bound.Op, value.within(clauseBinding)))
		default:
			bounds = append(bounds, bounding(bound.Op, value.within(sumBinding)))
		}
	}
	return join(bounds, s.between(model.PhraseAnd))
}

// setCell tells a set that includes a member from one that holds nothing else.
func (s *scope) setCell(c *model.Condition) Words {
	var choices, members []Words
	for _, choice := range c.Choices {
		var tests, included []Words
		for _, bound := range choice.Bounds {
			if bound.Has {
				included = append(included, s.formula(bound.Value).within(sumBinding))
			} else {
				tests = append(tests, s.wholeSet(bound))
			}
		}
		if len(choice.Bounds) == 1 {
			members = append(members, included...)
		}
		if included != nil {
			tests = append(tests, s.governing(model.PhraseIncludes, join(included, s.between(model.PhraseAnd))))
		}
		words := join(tests, s.between(model.PhraseAnd))
		if len(c.Choices) > 1 && len(choice.Bounds) > 1 {
			words = parenthesized(words)
		}
		choices = append(choices, words)
	}
	onlyMembers := len(members) == len(choices)
	switch {
	case onlyMembers && c.Negated:
		for i, member := range members {
			members[i] = s.governing(model.PhraseLacks, member)
		}
		return join(members, s.between(model.PhraseAnd))
	case onlyMembers:
		return s.governing(model.PhraseIncludes, join(members, s.between(model.PhraseOr)))
	case c.Negated:
		return spaced(s.connective(model.PhraseNot), parenthesized(join(choices, s.between(model.PhraseOr))))
	}
	return join(choices, s.between(model.PhraseOr))
}

func (s *scope) wholeSet(bound model.Bound) Words {
	set := s.formula(bound.Value)
	if literal, ok := s.bare(bound.Value).(*model.Literal); ok && bound.Op == model.Eq {
		if members, _ := literal.Value.(model.SetValue); members.Bits == 0 {
			return set.words
		}
		return spaced(s.connective(model.PhraseOnly), set.within(sumBinding))
	}
	return concat(plain(signOf(bound.Op)+noBreak), set.within(sumBinding))
}

// bounding keeps a short bound such as "≤ HT/2" in one piece.
func bounding(op model.Op, value Words) Words {
	merged, texts := Run{Text: signOf(op) + " " + value.String(), Role: Figure}, 0
	for _, run := range value {
		if run.Key != "" {
			merged.Key, texts = run.Key, texts+1
		}
	}
	pointsElsewhere := func(run Run) bool { return run.Anchor != "" || run.Sign != "" }
	if value.length() <= shortBound && texts <= 1 && !slices.ContainsFunc(value, pointsElsewhere) {
		return Words{merged}
	}
	return concat(plain(signOf(op)+noBreak), value)
}

func isBareFigure(w Words) bool {
	return len(w) == 1 && w[0].Role == Figure && !strings.ContainsAny(w[0].Text, "+−")
}
