package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// longLine is the length past which a formula gets a line for each term or case.
const longLine = 42

// howToRead returns what a reader must be told of a table whose rows may overlap.
func howToRead(policy model.Policy) (phrase model.Phrase, needed bool) {
	switch policy {
	case model.Unique:
		return phrase, false
	case model.First:
		return model.PhraseFirstTable, true
	case model.Least:
		return model.PhraseMinTable, true
	case model.Greatest:
		return model.PhraseMaxTable, true
	case model.Summed:
		return model.PhraseSumTable, true
	case model.All:
		return model.PhraseAllTable, true
	default:
		panic(unhandled.Case(policy))
	}
}

// inWords ends the name of a text constant that is printed in place of the formulas of a rule or table.
const inWords = "_in_words"

func wordingsOf(rs *model.RuleSet) map[string]*model.Text {
	texts := map[string]*model.Text{}
	for _, d := range rs.Decls {
		if constant, ok := d.(*model.Const); ok {
			texts[constant.Name], _ = constant.Value.(*model.Text)
		}
	}
	wordings := map[string]*model.Text{}
	for _, f := range rs.Funcs() {
		wordings[f.Name] = texts[f.Name+inWords]
	}
	return wordings
}

func (c *composer) card(f *model.Func) *Card {
	s := newScope(c, f)
	card := &Card{Anchor: c.anchors[f], Title: c.title(f.Label)}
	if wording := c.wordings[f.Name]; wording != nil {
		card.Explanation = strings.FieldsFunc(c.text(wording), func(r rune) bool { return r == '\n' })
	}
	explained := len(card.Explanation) > 0
	var rolls []Words
	for _, p := range f.Params {
		if dice := diceOf(p.Type); dice != nil && !headsColumn(f, p) && !c.listsDice(p.Type.(*model.Number).Alias) {
			rolls = append(rolls, concat(plain(c.title(p.Label)+": "), c.dice(dice)))
		}
	}
	if rolls != nil {
		card.Remarks = append(card.Remarks, concat(list(rolls), plain(".")))
	}
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Require:
			card.Remarks = append(card.Remarks, s.requirement(step))
		case *model.Let:
			// A step without a label has no name that the words could explain.
			if s.inlined[step.Var] == nil && (!explained || f.Table != nil && step.Var.Label == nil) {
				label := capitalized(s.label(step.Var))
				card.Definitions = append(card.Definitions, Definition{Label: label, Lines: s.lines(step.Value)})
			}
		}
	}
	if f.Table == nil {
		if !explained {
			card.Definitions = s.withResults(card.Definitions, f.Return)
		}
		return card
	}
	if phrase, ok := howToRead(f.Table.Policy); ok {
		card.Advice = c.phrase(phrase)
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
	return concat(plain(s.phrase(model.PhraseRequires)+" "), s.formula(r.Cond).words, plain("."))
}

// withResults adds what a rule returns to its steps: each field of a record, or else the value.
// "Dead = Dead" would say nothing: either the step of that name is the result, or an input is passed on.
func (s *scope) withResults(steps []Definition, e model.Expr) []Definition {
	record, ok := s.bare(e).(*model.Compose)
	if !ok || recordOf(record.Type()) == nil {
		result := Definition{Lines: s.lines(e), Result: true}
		if steps != nil {
			result.Label = s.phrase(model.PhraseResult)
		}
		return append(steps, result)
	}
	for i, field := range recordOf(record.Type()).Fields {
		label, value := s.title(field.Label), record.Elems[i]
		if !saysTheSame(label, s.formula(value).words) {
			steps = append(steps, Definition{Label: label, Lines: s.under(field.Label).lines(value), Result: true})
		} else if at := slices.IndexFunc(steps, func(d Definition) bool { return d.Label == label }); at >= 0 {
			steps[at].Result = true
		}
	}
	return steps
}

// lines sets out a formula: a long choice by its cases, and a long sum or condition by its terms.
func (s *scope) lines(e model.Expr) []Line {
	whole := s.standalone(e)
	lines := []Line{{Words: whole.words}}
	if whole.terms != nil && whole.words.length() > longLine {
		lines = slices.Clone(whole.terms)
	}
	lines[0].Words = s.answer(e, lines[0].Words)
	return lines
}

// answer turns the words of a condition that stands as a value into "yes, if …".
func (s *scope) answer(e model.Expr, words Words) Words {
	if op, ok := s.bare(e).(*model.Operation); ok && op.Type() == (model.BoolType{}) && op.Op != model.Coalesce {
		return concat(plain(s.phrase(model.PhraseYes)+", "), s.connective(model.PhraseIf), plain(" "), words)
	}
	return words
}
