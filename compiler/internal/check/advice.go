package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// adviseOnCell points out the parts of a constant cell that its column never has.
// A cell that matches nothing at all is left to the proofs, as a row that never applies.
func (c *checker) adviseOnCell(column *model.Var, cond *model.Condition, node *ast.Cell) {
	t, isNumber := model.Base(column.Type).(*model.Number)
	if !c.options.Advice || !isNumber || cond.Keys == nil || len(cond.Keys.Runs) == 0 {
		return
	}
	least, greatest := t.At(t.Min), t.At(t.Max)
	for i, choice := range cond.Choices {
		written := node.Choices[i]
		switch keys := keysOf(&model.Condition{Choices: cond.Choices[i : i+1]}, column.Type); {
		case len(keys.Runs) == 0 && !keys.None && len(cond.Choices) > 1:
			c.report(diag.ImpossibleValue, written.Span, "`%s` (%s) is never %s", column.Name, t, quote(written)).
				hint("correct it or remove it").
				remove(withComma(node.Choices, i))
		case len(keys.Runs) == 1 && choice.Range && t.Dice != nil:
			low, high := constantOf(choice.Bounds[0].Value), constantOf(choice.Bounds[1].Value)
			if low.Cmp(least) < 0 || high.Cmp(greatest) > 0 {
				inside := t.At(keys.Runs[0].Low).String() + ".." + t.At(keys.Runs[0].High).String()
				c.report(diag.ImpossibleValue, written.Span, "%s reaches past what %s can show", quote(written), t).
					hint("write `%s`, or check whether the table is meant for other dice", inside).
					rewrite(inside)
			}
		}
	}
}

func constantOf(e model.Expr) model.Rat { return e.(*model.Literal).Value.(model.Rat) }

// withComma returns the span of one of several choices and the comma that joins it to a neighbour.
func withComma(choices []*ast.Choice, i int) diag.Span {
	if i > 0 {
		return after(choices[i-1], choices[i].Span)
	}
	span := choices[0].Span
	span.End = choices[1].Span.Start
	return span
}

// adviseOnClamp points out ends in the wrong order, between which every value comes out as the first.
func (c *checker) adviseOnClamp(node *ast.Call, lowest, highest model.Expr) {
	if !c.options.Advice || lowest == nil || highest == nil {
		return
	}
	low, high := numberType(lowest), numberType(highest)
	if low.At(low.Min).Cmp(high.At(high.Max)) <= 0 {
		return
	}
	first, second := node.Args[1].Value.Where(), node.Args[2].Value.Where()
	c.report(diag.ReversedClamp, first.To(second), "the ends of this `clamp` are reversed, so it always gives %s",
		quote(node.Args[1].Value)).
		hint("the lower end comes first: `clamp(x, low, high)`").
		fix("Swap the ends", diag.Edit{Span: first, Text: second.Text()}, diag.Edit{Span: second, Text: first.Text()})
}
