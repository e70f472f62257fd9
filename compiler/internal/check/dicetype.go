package check

import (
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// totalType returns the number type that is written as these dice, which may be nil.
func (c *checker) totalType(dice *model.DiceValue, span diag.Span) model.Type {
	if dice == nil {
		return nil
	}
	low, high := dice.Bounds()
	t, ok := c.wholeRange(low, high, span)
	if !ok {
		return nil
	}
	t.Rolled = dice
	if count, sides, plain := dice.Plain(); plain && count > 0 {
		t.Dice = &model.Dice{Count: count, Sides: sides, Bonus: dice.Modifier}
	} else if totals := domain.Totals(dice); len(totals) > 1 {
		t.Totals = &model.Keys{Runs: totals}
	}
	return t
}

func (c *checker) diceSum(node *ast.DiceSum) model.Type {
	sum := c.asDice(c.expr(node.Sum, anyDice))
	literal, ok := sum.(*model.Literal)
	if !ok || !c.fewTerms(c.termsIn(sum), node.Span) {
		return nil
	}
	return c.totalType(literal.Value.(*model.DiceValue), node.Span)
}

func (c *checker) diceRange(node *ast.DiceRange) model.Type {
	totals, ok := c.rangeType(&ast.RangeType{At: node.At, Low: node.Low, High: node.High}).(*model.Number)
	if !ok {
		return nil
	}
	return &model.DiceType{Min: totals.Min, Max: totals.Max, Bounded: true}
}

// diceNamedBy returns the dice that a type is declared as, or nil.
func diceNamedBy(decl model.Decl) *model.DiceValue {
	if number, ok := typeNamedBy(decl).(*model.Number); ok {
		return number.Rolled
	}
	return nil
}

// canShow refuses a fixed number that lies between the totals of a dice type.
func (c *checker) canShow(t model.Type, e model.Expr) bool {
	number, isNumber := model.Base(t).(*model.Number)
	literal, fixed := e.(*model.Literal)
	if !isNumber || !fixed || number.Totals == nil || eval.Fit(literal.Value, number) != nil ||
		runs.Set(number.Totals.Runs).Has(constantOf(e).Num()) {
		return true
	}
	c.report(diag.OutOfRange, literal.Span, "%s never shows %s", number, literal.Value).
		hint("write a total that it can show")
	return false
}

// showable returns, for each part of an input whose dice skip some totals, the condition that it is none of those.
func (c *checker) showable(input model.Expr) (conds []model.Expr) {
	t, span := input.Type(), input.Where()
	if !c.facts(t).hasHoles {
		return nil
	}
	if isOptional(t) {
		for _, cond := range c.showable(c.present(input)) {
			conds = append(conds, c.logic(model.Or, span, c.logic(model.IsNone, span, input), cond))
		}
		return conds
	}
	if record, ok := t.(*model.Record); ok {
		for i, field := range record.Decl.Fields {
			part := &model.Select{Node: model.Node{Of: field.Type, Span: span}, X: input, Field: field, Index: i}
			conds = append(conds, c.showable(part)...)
		}
		return conds
	}
	whole := func(n int64) model.Expr { return newLiteral(model.NewRat(n, 1), nil, span) }
	for _, run := range t.(*model.Number).Totals.Runs {
		conds = append(conds, c.logic(model.Between, span, input, whole(run.Low), whole(run.High)))
	}
	return []model.Expr{c.chain(model.Or, span, conds)}
}
