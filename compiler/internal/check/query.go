package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Query checks an expression against a checked rule set.
func Query(rs *model.RuleSet, node ast.Expr) (model.Expr, []diag.Diagnostic) {
	c := reopen(rs)
	return c.query(node), c.diags
}

// OpenQuery checks an expression that may leave out dice and cards, and give
// dice or a range for an argument.
func OpenQuery(rs *model.RuleSet, node ast.Expr) (model.Expr, *Unknowns, []diag.Diagnostic) {
	c := reopen(rs)
	c.open = &Unknowns{}
	e := c.query(node)
	return e, c.open, c.diags
}

func (c *checker) query(node ast.Expr) model.Expr {
	e := c.expr(node, nil)
	if isDice(e) && c.open != nil && !isOptional(e.Type()) {
		e = c.asNumber(e)
	}
	if e == nil || !c.meetsLimits(e, node.Where()) {
		return nil
	}
	return e
}

// Unknowns are the values that an open query leaves to chance or runs through.
type Unknowns struct {
	// Vars are in the order in which they were met. Those that are neither dice nor cards are the ranges.
	Vars []*model.Var
	// Shown are the cards that the query names, which can no longer be drawn.
	Shown []ShownCard
}

// A ShownCard is a number, or one of the ranges, given for an input of a deck's type.
type ShownCard struct {
	Deck  *model.Deck
	Value model.Expr
}

func (u *Unknowns) add(name string, t model.Type, span diag.Span) model.Expr {
	v := &model.Var{Head: model.Head{Name: name, Span: span}, Type: t}
	u.Vars = append(u.Vars, v)
	return newRef(v, span)
}

// noteArgument names an unknown after the input or field that it is given for, and notes a card.
func (u *Unknowns) noteArgument(value model.Expr, target *model.Var) {
	if u == nil {
		return
	}
	switch value := value.(type) {
	case *model.Ref:
		value.Var.Name, value.Var.Label = target.Name, target.Label
		if t, ok := model.Base(target.Type).(*model.Number); ok && t.Deck != nil && !isRandom(value.Of) {
			u.Shown = append(u.Shown, ShownCard{t.Deck, value})
		}
	case nil, *model.Select, *model.Convert, *model.Operation, *model.If, *model.Call, *model.Compose,
		*model.With, *model.Comprehension:
	case *model.Literal:
		if _, noted := value.From.(*model.Compose); !noted && sameKind(value.Of, target.Type) {
			u.noteCards(value.Value, target.Type)
		}
	}
}

func (u *Unknowns) noteCards(value model.Value, t model.Type) {
	switch value := value.(type) {
	case model.Rat:
		if deck := model.Base(t).(*model.Number).Deck; deck != nil {
			u.Shown = append(u.Shown, ShownCard{deck, newLiteral(value, nil, diag.Span{})})
		}
	case *model.RecordValue:
		for i, field := range value.Fields {
			u.noteCards(field, value.Decl.Fields[i].Type)
		}
	case model.Bool, model.None, model.SetValue, model.ListValue, *model.Member, *model.Text, *model.DiceValue:
	}
}

// chance returns the total of dice that a question for `odds` has in place of a number.
func (c *checker) chance(dice *model.DiceValue, span diag.Span) model.Expr {
	t := c.totalType(dice, span)
	if t == nil {
		return nil
	}
	return c.open.add(phrase.Shorten(span.Text()), t, span)
}

// sweep checks a range or `*` that stands for a value.
func (c *checker) sweep(node ast.Expr, hint model.Type) model.Expr {
	if c.open == nil {
		c.report(diag.TypeMismatch, node.Where(), "%s is many values, and one is needed here", quote(node)).
			hint("write one number, or ask `rulec odds`")
		return nil
	}
	var t model.Type
	switch node := node.(type) {
	case *ast.Wildcard:
		t = hint
	case *ast.Range:
		low, lowOK := c.figure(node.Low)
		high, highOK := c.figure(node.High)
		step := model.NewRat(1, 1)
		if number, ok := model.Base(hint).(*model.Number); ok {
			step = number.At(number.Step)
		}
		if lowOK && highOK {
			t = c.bounded(low, high, step, node.Span)
		}
	default:
		panic(unhandled.Case(node))
	}
	if t == nil {
		return nil
	}
	return c.open.add(phrase.Shorten(node.Where().Text()), t, node.Where())
}

// drawn returns the roll or draw for an input or field that an open query leaves out, if it is one.
func (c *checker) drawn(v *model.Var, span diag.Span) model.Expr {
	if c.open == nil || !isRandom(v.Type) {
		return nil
	}
	record, isRecord := model.Base(v.Type).(*model.Record)
	if !isRecord {
		return c.open.add(v.Name, model.Base(v.Type), span)
	}
	fields, _ := c.arguments(fieldsOf(record.Decl), nil, span)
	return c.recordOf(record.Decl, fields, span)
}

// isRandom reports whether chance alone settles a value of type t.
func isRandom(t model.Type) bool {
	switch t := model.Base(t).(type) {
	case *model.Number:
		return t.Rolled != nil || t.Deck != nil
	case *model.Record:
		return !slices.ContainsFunc(t.Fields, func(field model.Type) bool { return !isRandom(field) })
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.Optional, *model.List, *model.DiceType:
	}
	return false
}
