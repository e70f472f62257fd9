package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// cell reads a condition and the bar after it.
//
//	cell = "-" | "not"? choice ("," choice)*
func (p *parser) cell(column *ast.Column) *ast.Cell {
	first := p.token()
	cell := new(ast.Cell)
	switch {
	case isBar(first.Type):
		p.emptyCell("write `-` if anything matches")
	case p.atDash():
		p.next()
	case column.Expr == nil:
		cell.When = p.expr()
	default:
		cell.Not = p.acceptWord("not")
		for more := true; more; more = p.accept(scan.Comma) {
			cell.Choices = append(cell.Choices, p.choice())
		}
	}
	cell.At = p.since(first)
	p.endCell(p.conditionHint(cell))
	return cell
}

func (p *parser) conditionHint(cell *ast.Cell) string {
	switch _, compares := comparison(p.token().Type); {
	case cell.When != nil:
		return "a cell under `when` is one condition; join several with `and` or `or`"
	case p.isWord("or"):
		return "part the choices of a cell with commas: `head, jaw`"
	case p.isWord("and"):
		return "`and` joins two comparisons: `> 1 and <= 2`; commas part choices: `head, jaw`"
	case compares || p.isWord("in"):
		return "a cell is compared with its column, so it does not name it: write `> 3`, `3..6` or `> 3 and <= 6`, or head the column `when`"
	}
	return "a condition is a value, a range such as `3..6`, a comparison such as `> 3`, several of these with commas, or `-`"
}

// choice reads one way to match a cell.
//
//	choice = value (".." value)? | comparison value ("and" comparison value)*
func (p *parser) choice() *ast.Choice {
	first := p.token()
	choice := new(ast.Choice)
	if _, compares := comparison(first.Type); compares {
		for more := true; more; more = p.acceptWord("and") {
			op, ok := comparison(p.token().Type)
			if !ok {
				p.unexpected("a second comparison", "write both ends with their signs: `> 1 and <= 2`")
			}
			p.next()
			choice.Bounds = append(choice.Bounds, ast.Bound{Op: op, Value: p.binary(coalesceLevel)})
		}
		choice.At = p.since(first)
		return choice
	}
	p.refusePrintedChoice()
	value := p.binary(coalesceLevel)
	if dots := p.token(); p.accept(scan.DotDot) {
		if p.atChoiceEnd(0) {
			p.fail(diag.Syntax, value.Where().To(p.spanOf(dots)), "this range has no upper end", "write "+phrase.Quote(">= "+value.Where().Text()))
		}
		choice.Bounds, choice.Range = []ast.Bound{{Op: ast.Ge, Value: value}, {Op: ast.Le, Value: p.binary(coalesceLevel)}}, true
	} else {
		p.refuseDashedRange(value, "write `%s..%s` for the range")
		choice.Bounds = []ast.Bound{{Op: ast.Eq, Value: value}}
	}
	choice.At = p.since(first)
	return choice
}

// refusePrintedChoice explains the forms that books and other languages use.
func (p *parser) refusePrintedChoice() {
	t, second := p.token(), p.peek(1)
	switch {
	case t.Type == scan.Number && second.Type == scan.Plus && p.atChoiceEnd(2):
		p.fail(diag.Syntax, p.spanOf(t).To(p.spanOf(second)), phrase.Quote(t.Value+"+")+" is not a condition", "write "+phrase.Quote(">= "+t.Value))
	case t.Type == scan.DotDot:
		p.fail(diag.Syntax, p.spanOf(t), "this range has no lower end", "write `<=` in place of `..`")
	case t.Type == scan.Assign:
		p.fail(diag.Syntax, p.spanOf(t), "a cell needs no `=`", "write the value alone")
	case p.atChoiceEnd(1) && (t.Type == scan.Times || t.Type == scan.Question || t.Value == "else"):
		p.fail(diag.Syntax, p.spanOf(t), phrase.Quote(t.Value)+" is not a condition", "write `-` if anything matches; in a `table first`, the rows above it come first")
	case t.Value == "in":
		p.fail(diag.Syntax, p.spanOf(t), "a cell needs no `in`", "write the set, or its members with commas")
	}
}

func (p *parser) atChoiceEnd(ahead int) bool {
	kind := p.peek(ahead).Type
	return isBar(kind) || kind == scan.Comma
}

func (p *parser) atDash() bool { return p.is(scan.Minus) && isBar(p.peek(1).Type) }

// refuseDashedRange refuses `3-4`, which would quietly be -1. The hint takes both numbers.
func (p *parser) refuseDashedRange(x ast.Expr, hint string) {
	if b, ok := x.(*ast.Binary); ok && b.Op == ast.Sub && isSignedNumber(b.X) && isSignedNumber(b.Y) {
		p.fail(diag.AmbiguousNumber, b.Span, phrase.Quote(b.Span.Text())+" could be a range or a subtraction",
			fmt.Sprintf(hint, phrase.Shorten(b.X.Where().Text()), phrase.Shorten(b.Y.Where().Text())))
	}
}

func isSignedNumber(x ast.Expr) bool {
	if signed, ok := x.(*ast.Unary); ok {
		x = signed.X
	}
	_, ok := x.(*ast.Number)
	return ok
}

// resultCell reads a result and the bar after it.
func (p *parser) resultCell() ast.Expr {
	if isBar(p.token().Type) {
		p.emptyCell("write the result; `none` if there is none")
	}
	if p.atDash() {
		p.fail(diag.Syntax, p.spanOf(p.token()), "`-` as a result could mean no value, or zero", "write `none` or `0`")
	}
	x := p.expr()
	p.refuseDashedRange(x, "a result is one value; to subtract, write `(%s - %s)`")
	p.endCell("a result is one value; words stand in quotes, and a note after the last `|`")
	return x
}

func (p *parser) emptyCell(hint string) {
	p.fail(diag.Syntax, p.spanOf(p.peek(-1)).To(p.spanOf(p.token())), "this cell is empty", hint)
}

func (p *parser) endCell(hint string) {
	if !isBar(p.token().Type) {
		p.unexpected("the end of the cell", hint)
	}
	p.next()
}
