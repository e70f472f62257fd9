package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Query checks an expression against a checked rule set.
func Query(rs *model.RuleSet, node ast.Expr) (model.Expr, []diag.Diagnostic) {
	c := reopen(rs)
	if m := askedMessage(rs, node); m != nil {
		return c.fill(m, node.(*ast.Call)), c.diags
	}
	return c.query(node), c.diags
}

// An Open is a question for `odds`.
type Open struct {
	Unknowns
	Expr model.Expr
	// Next is the same call with Previous, the result of the one before, as its first argument.
	// Both are nil unless the question is repeated.
	Next     model.Expr
	Previous *model.Var
}

// OpenQuery checks an expression that may leave out dice and cards, and give
// dice, a range or `*` for an argument. It returns nil where there are diagnostics.
func OpenQuery(rs *model.RuleSet, node ast.Expr, repeated bool) (*Open, []diag.Diagnostic) {
	c, q := reopen(rs), &Open{}
	c.open, q.fields = &q.Unknowns, map[*model.Var]bool{}
	for _, decl := range rs.Decls {
		if record, ok := decl.(*model.RecordDecl); ok {
			for _, field := range record.Fields {
				q.fields[field] = true
			}
		}
	}
	q.Expr = c.query(node)
	if q.Expr == nil || diag.HasErrors(c.diags) || !c.fewLines(node.Where()) || repeated && !c.repeat(q) {
		return nil, c.diags
	}
	return q, nil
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

// repeat fills in the call that follows the first.
func (c *checker) repeat(q *Open) bool {
	span := q.Expr.Where()
	call, ok := q.Expr.(*model.Call)
	if !ok || len(call.Args) == 0 {
		c.report(diag.WrongArguments, span, "only a call with an argument can be repeated").
			hint("ask for a rule that takes a state first, and gives the next one")
		return false
	}
	first := call.Func.Params[0]
	if !sameKind(call.Of, first.Type) {
		c.report(diag.TypeMismatch, span, "`%s` gives %s, which cannot be its own input `%s`, %s",
			call.Func.Name, describe(call.Of), first.Name, describe(first.Type)).
			hint("repeat a rule that takes a state first, and gives the next one")
		return false
	}
	q.Previous = &model.Var{Head: model.Head{Name: first.Name, Span: span}, Type: call.Of}
	next := *call
	next.Args = slices.Clone(call.Args)
	next.Args[0] = c.assign(newRef(q.Previous, span), first.Type, inputsOf(call.Func).purpose(0))
	q.Next = &next
	return next.Args[0] != nil
}

// Unknowns are the values that an open query leaves to chance or runs through.
type Unknowns struct {
	Chances []*model.Var // dice and cards, in the order in which they were met
	Sweeps  []*Sweep
	// Shown are the cards that the query names, which can no longer be drawn.
	Shown []ShownCard
	// Defaulted are the fields that are left to chance, though elsewhere they would be none or 0.
	Defaulted []*model.Var

	fields map[*model.Var]bool // of all records
}

// A ShownCard is a number, or one of the sweeps, given for an input of a deck's type.
type ShownCard struct {
	Deck  *model.Deck
	Value model.Expr
}

// noteArgument names an unknown after the input or field that it is given for, and notes a card.
func (u *Unknowns) noteArgument(value model.Expr, target *model.Var) {
	if u == nil || value == nil || !sameKind(value.Type(), target.Type) && !isDiceType(target.Type) {
		return
	}
	if literal, ok := value.(*model.Literal); ok {
		// Its parts may have been noted as they were checked.
		u.Shown = slices.DeleteFunc(u.Shown, func(part ShownCard) bool {
			at := part.Value.Where()
			return literal.Span.Start <= at.Start && at.End <= literal.Span.End
		})
		u.noteCards(literal.Value, target.Type, literal.Span)
	}
	ref, ok := value.(*model.Ref)
	if !ok {
		return
	}
	swept := slices.IndexFunc(u.Sweeps, func(s *Sweep) bool { return s.Var == ref.Var })
	if swept >= 0 || slices.Contains(u.Chances, ref.Var) {
		ref.Var.Name, ref.Var.Label = target.Name, target.Label
	}
	if number, ok := model.Base(target.Type).(*model.Number); ok && number.Deck != nil && swept >= 0 {
		u.Shown = append(u.Shown, ShownCard{number.Deck, ref})
	}
}

func (u *Unknowns) noteCards(value model.Value, t model.Type, span diag.Span) {
	switch value := value.(type) {
	case model.Rat:
		if number, ok := model.Base(t).(*model.Number); ok && number.Deck != nil {
			u.Shown = append(u.Shown, ShownCard{number.Deck, newLiteral(value, nil, span)})
		}
	case *model.RecordValue:
		for i, field := range value.Fields {
			u.noteCards(field, value.Decl.Fields[i].Type, span)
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
	return c.leaveToChance(phrase.Shorten(span.Text()), t.(*model.Number), span)
}

// leaveToChance returns a roll or a card. Inside a `for`, each item has its own roll.
func (c *checker) leaveToChance(name string, t *model.Number, span diag.Span) model.Expr {
	switch inFor := c.scope != c.set.scope; {
	case inFor && t.Deck != nil:
		c.report(diag.WrongArguments, span, "the card `%s` cannot be drawn inside a `for`", name).
			hint("write a call for each card")
	case inFor:
		return c.operation(model.Roll, t, span, newLiteral(t.Rolled, nil, span))
	}
	v := &model.Var{Head: model.Head{Name: name, Span: span}, Type: t}
	c.open.Chances = append(c.open.Chances, v)
	return newRef(v, span)
}

// drawn returns the roll or draw for an input or field that an open query leaves out, if it is one.
func (c *checker) drawn(v *model.Var, span diag.Span) model.Expr {
	if c.open == nil || !isRandom(v.Type) {
		return nil
	}
	defaulted := c.open.Defaulted
	var value model.Expr
	if record, ok := model.Base(v.Type).(*model.Record); ok {
		fields, _ := c.arguments(fieldsOf(record.Decl), nil, span)
		value = c.recordOf(record.Decl, fields, span)
	} else {
		value = c.leaveToChance(v.Name, model.Base(v.Type).(*model.Number), span)
	}
	c.open.Defaulted = defaulted // the fields of a record that is itself left out go without saying
	if c.open.fields[v] && eval.LeftOut(v.Type) != nil && !slices.Contains(defaulted, v) {
		c.open.Defaulted = append(defaulted, v)
	}
	return value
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
