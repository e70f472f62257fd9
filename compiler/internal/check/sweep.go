package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

const maxLines = 10_000 // of an answer of `odds`

// A Sweep is an argument of an open query that takes each of some values in turn.
type Sweep struct {
	Var    *model.Var
	Values []model.Value
}

// SweptVars returns the variable of each sweep.
func (u *Unknowns) SweptVars() (vars []*model.Var) {
	for _, s := range u.Sweeps {
		vars = append(vars, s.Var)
	}
	return vars
}

// Lines returns each way to give the sweeps a value. The last changes fastest.
func (u *Unknowns) Lines() [][]model.Value {
	lines := [][]model.Value{{}}
	for _, s := range u.Sweeps {
		var longer [][]model.Value
		for _, line := range lines {
			for _, value := range s.Values {
				longer = append(longer, append(slices.Clip(line), value))
			}
		}
		lines = longer
	}
	return lines
}

func (c *checker) fewLines(span diag.Span) bool {
	lines := int64(1)
	for _, s := range c.open.Sweeps {
		lines = exact.Mul(lines, int64(len(s.Values)))
	}
	return c.fewValues(lines, span)
}

func (c *checker) fewValues(values int64, span diag.Span) bool {
	if values > maxLines {
		c.report(diag.Limit, span, "this makes more than %s lines", phrase.Number(maxLines)).
			hint("write a narrower range, or one with a step, as in `0..100 step 10`")
	}
	return values <= maxLines
}

// sweep checks a range or `*` that stands for a value.
func (c *checker) sweep(node ast.Expr, hint model.Type) model.Expr {
	span := node.Where()
	if c.open == nil {
		c.report(diag.TypeMismatch, span, "%s is many values, and one is needed here", quote(node)).
			hint("write one value, or ask `rulec odds`")
		return nil
	}
	s := &Sweep{Var: &model.Var{Head: model.Head{Name: phrase.Shorten(span.Text()), Span: span}}}
	switch node := node.(type) {
	case *ast.Wildcard:
		s.Var.Type, s.Values = hint, c.everyValue(hint, span)
	case *ast.Range:
		s.Var.Type, s.Values = c.steps(node, hint)
	default:
		panic(unhandled.Case(node))
	}
	if s.Values == nil {
		return nil
	}
	if shown := slices.DeleteFunc(slices.Clone(s.Values), neverShownBy(hint)); len(shown) > 0 {
		s.Values = shown
	}
	c.open.Sweeps = append(c.open.Sweeps, s)
	return newRef(s.Var, span)
}

// neverShownBy returns a test for the numbers that lie between the totals of a dice type, such as 17 of `d66`.
func neverShownBy(t model.Type) func(model.Value) bool {
	number, ok := model.Base(t).(*model.Number)
	if !ok || number.Rolled == nil {
		return func(model.Value) bool { return false }
	}
	totals := domain.Totals(number.Rolled)
	return func(value model.Value) bool {
		n, ok := value.(model.Rat)
		return ok && n.Den() == 1 && number.Min < n.Num() && n.Num() < number.Max && !totals.Has(n.Num())
	}
}

func (c *checker) everyValue(t model.Type, span diag.Span) (values []model.Value) {
	if t == nil || !isListable(t) {
		c.report(diag.TypeMismatch, span, "`*` stands for every value, and the values here cannot be listed").
			hint("give it for an enum, a `bool`, a set or a range; else write one value, or a range such as `1..10`")
		return nil
	}
	if !c.fewValues(domain.Size(t), span) {
		return nil
	}
	for n := range domain.Size(t) {
		values = append(values, domain.Nth(t, n))
	}
	return values
}

func isListable(t model.Type) bool {
	switch t := model.Base(t).(type) {
	case model.BoolType, *model.Enum, *model.Set:
		return true
	case *model.Number:
		return t.Kind == model.Bounded
	case *model.Record:
		return !slices.ContainsFunc(t.Fields, func(field model.Type) bool { return !isListable(field) })
	case model.TextType, *model.Optional, *model.List, *model.DiceType:
	}
	return false
}

// steps returns the numbers of a range. They go up from its start by its step, or else by that of the type wanted.
func (c *checker) steps(node *ast.Range, hint model.Type) (model.Type, []model.Value) {
	low, lowOK := c.figure(node.Low)
	high, highOK := c.figure(node.High)
	step, stepOK := model.NewRat(1, 1), true
	if number, ok := model.Base(hint).(*model.Number); ok {
		step = number.At(number.Step)
	}
	grain := step
	if node.Step != nil {
		step, stepOK = c.figure(node.Step)
		grain = step // which bounded refuses, unless it is above 0
		if step.Num() > 0 {
			grain = model.NewRat(1, exact.LCM(step.Den(), exact.LCM(low.Den(), high.Den())))
		}
	}
	if !lowOK || !highOK || !stepOK {
		return nil, nil
	}
	t, ok := c.bounded(low, high, grain, node.Span).(*model.Number)
	if !ok {
		return nil, nil
	}
	stride := exact.Mul(step.Num(), t.Den/step.Den())
	if !c.fewValues((t.Max-t.Min)/stride+1, node.Span) {
		return nil, nil
	}
	var values []model.Value
	for n := t.Min; n <= t.Max; n = exact.Add(n, stride) {
		values = append(values, t.At(n))
	}
	return t, values
}
