package sheet

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/convention"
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

func (c *composer) card(f *model.Func) *Card {
	s := newScope(c, f)
	card := &Card{Anchor: c.anchors[f], Title: concat(c.title(f.Label), c.names.numbers[f]), Marks: c.marksOf(f)}
	if words := c.wordsOf(f); words != nil {
		card.Explanation = c.text(convention.TextOf(words)).lines()
	}
	if rolls := s.inputDice(); rolls != nil {
		card.Remarks = append(card.Remarks, concat(list(rolls), plain(".")))
	}
	for _, step := range s.shownSteps() {
		switch step := step.(type) {
		case *model.Require:
			card.Remarks = append(card.Remarks, s.requirement(step))
		case *model.Let:
			if s.inlined[step.Var] == nil && !s.isExplained(step) {
				definition := Definition{Label: s.label(step.Var).capitalized(), Lines: s.lines(step.Value)}
				card.Definitions = append(card.Definitions, definition)
			}
		}
	}
	if f.Table != nil {
		s.addTable(card)
	} else if !s.explained {
		card.Definitions = s.withResults(card.Definitions, f.Return)
	}
	return card
}

func (s *scope) addTable(card *Card) {
	if phrase, ok := howToRead(s.f.Table.Policy); ok {
		card.Advice = s.phrase(phrase)
	}
	onlyOwnRows := s.Changes && s.isOnlyAmended(s.f)
	card.Table = s.table(s.f.Table, onlyOwnRows)
	if onlyOwnRows {
		card.Rest = concat(s.rest(s.title(s.labelAt(s.homeOf(s.f)))).capitalized(), plain("."))
	}
}

// withInsets adds the private rules and tables that the card names, and no card before it.
func (c *composer) withInsets(card *Card) *Card {
	var insets []*Card
	place := func(run Run) {
		if f := c.unplaced[run.Anchor]; f != nil {
			delete(c.unplaced, run.Anchor)
			insets = append(insets, c.card(f))
		}
	}
	card.eachRun(place)
	for i := 0; i < len(insets); i++ {
		insets[i].eachRun(place)
	}
	card.Insets = insets
	return card
}

// inputDice returns the dice that inputs are rolled with, where nothing else shows them.
func (s *scope) inputDice() (rolls []Words) {
	for _, p := range s.f.Params {
		if dice := diceOf(p.Type); dice != nil && !headsColumn(s.f, p) && !s.listsDice(aliasOf(p)) {
			rolls = append(rolls, labelled(s.asTitle(p.Label, s.label(p)), s.dice(dice)))
		}
	}
	return rolls
}

func headsColumn(f *model.Func, param *model.Var) bool {
	return f.Table != nil && slices.ContainsFunc(f.Table.Columns, func(column *model.Column) bool {
		ref, ok := column.Value.(*model.Ref)
		return ok && ref.Var == param
	})
}

// requirement leaves out the message, which tells a program what it did wrong and may be false as a rule.
func (s *scope) requirement(r *model.Require) Words {
	return concat(s.phrase(model.PhraseRequires), plain(" "), s.formula(r.Cond).words, plain("."))
}

// withResults adds what a rule returns to its steps: each field that it fills or changes, or else the value.
func (s *scope) withResults(steps []Definition, e model.Expr) []Definition {
	if record, ok := s.bare(e).(*model.Compose); ok && recordOf(record.Type()) != nil {
		return s.withFields(steps, recordOf(record.Type()).Fields, record.Elems)
	}
	if with, ok := s.bare(e).(*model.With); ok {
		for i, field := range changedFields(with) {
			steps = append(steps, s.fieldResult(field, with.Values[i]))
		}
		rest := Definition{Label: s.phrase(model.PhraseRest).capitalized(), Result: true}
		rest.Lines = []Line{{Words: spaced(s.connective(model.PhraseSee), s.formula(with.X).within(atomBinding))}}
		return append(steps, rest)
	}
	result := Definition{Lines: s.lines(e), Result: true}
	if steps != nil {
		result.Label = s.phrase(model.PhraseResult)
	}
	return append(steps, result)
}

// withFields leaves out "Dead = Dead": either the step of that name is the result, or an input is passed on.
func (s *scope) withFields(steps []Definition, fields []*model.Var, values []model.Expr) []Definition {
	for i, field := range fields {
		label := s.names.vars[field]
		isStep := func(d Definition) bool { return saysTheSame(d.Label, label) }
		if !saysTheSame(label, s.formula(values[i]).words) {
			steps = append(steps, s.fieldResult(field, values[i]))
		} else if at := slices.IndexFunc(steps, isStep); at >= 0 {
			steps[at].Result = true
		}
	}
	return steps
}

func (s *scope) fieldResult(field *model.Var, value model.Expr) Definition {
	label := s.names.vars[field]
	return Definition{Label: s.asTitle(field.Label, label), Lines: s.under(label).lines(value), Result: true}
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
		return concat(s.phrase(model.PhraseYes), plain(", "), s.connective(model.PhraseIf), plain(" "), words)
	}
	return words
}
