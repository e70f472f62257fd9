package sheet

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// longLine is the length past which a sum or a condition gets a line for each term.
const longLine = 48

var readingAdvice = map[model.Policy]model.Phrase{
	model.First: model.PhraseFirstTable, model.Least: model.PhraseMinTable, model.Greatest: model.PhraseMaxTable,
	model.Summed: model.PhraseSumTable, model.All: model.PhraseAllTable,
}

func (c *composer) card(f *model.Func) *Card {
	s := newScope(c, f)
	card := &Card{Anchor: c.anchors[f], Title: c.title(f.Label)}
	for _, p := range f.Params {
		if dice := diceOf(p.Type); dice != nil && !headsColumn(f, p) {
			card.Definitions = append(card.Definitions, Definition{Label: c.title(p.Label), Lines: []Line{{Words: c.dice(dice)}}})
		}
	}
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Require:
			card.Remarks = append(card.Remarks, s.requirement(step))
		case *model.Let:
			if s.inlined[step.Var] == nil {
				card.Definitions = append(card.Definitions, Definition{Label: capitalized(s.label(step.Var)), Lines: s.lines(step.Value)})
			}
		}
	}
	if f.Table == nil {
		card.Definitions = append(card.Definitions, s.results(f.Return)...)
		return card
	}
	if advice, ok := readingAdvice[f.Table.Policy]; ok {
		card.Remarks = append(card.Remarks, plain(c.phrase(advice)))
	}
	card.Table = s.table(f.Table)
	return card
}

func diceOf(t model.Type) *model.Dice {
	if n, ok := t.(*model.Number); ok {
		return n.Dice
	}
	return nil
}

func headsColumn(f *model.Func, param *model.Var) bool {
	return f.Table != nil && slices.ContainsFunc(f.Table.Columns, func(column *model.Column) bool {
		ref, ok := column.Value.(*model.Ref)
		return ok && ref.Var == param
	})
}

func (s *scope) requirement(r *model.Require) Words {
	if r.Message != nil {
		return plain(s.text(r.Message))
	}
	return concat(plain(s.phrase(model.PhraseRequires)+" "), s.formula(r.Cond).words)
}

// results gives each field of a returned record a definition of its own.
func (s *scope) results(e model.Expr) []Definition {
	if record, ok := s.bare(e).(*model.Compose); ok {
		if t, ok := record.Type().(*model.Record); ok {
			var fields []Definition
			for i, value := range record.Elems {
				fields = append(fields, Definition{Label: s.title(t.Decl.Fields[i].Label), Lines: s.lines(value), Result: true})
			}
			return fields
		}
	}
	return []Definition{{Label: s.phrase(model.PhraseResult), Lines: s.lines(e), Result: true}}
}

// lines sets out a formula: a choice by its cases, and a long sum or condition by its terms.
func (s *scope) lines(e model.Expr) []Line {
	e = s.bare(e)
	if choice, ok := e.(*model.If); ok {
		var lines []Line
		for _, words := range s.cases(choice) {
			lines = append(lines, Line{Words: words})
		}
		return lines
	}
	whole := s.standalone(e)
	lines := []Line{{Words: whole.words}}
	if whole.terms != nil && whole.words.length() > longLine {
		lines = slices.Clone(whole.terms)
	}
	if op, ok := e.(*model.Operation); ok && op.Type() == (model.BoolType{}) {
		lines[0].Words = concat(plain(s.phrase(model.PhraseYes)+", "), s.connective(model.PhraseIf), plain(" "), lines[0].Words)
	}
	return lines
}
