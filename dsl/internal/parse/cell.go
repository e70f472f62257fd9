package parse

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// cell reads a condition and the bar after it.
func (p *parser) cell(column *ast.Column) *ast.Cell {
	p.refuseEmptyCell("write `-` if anything matches", "-")
	if column.Expr == nil {
		return p.whenCell()
	}
	start := p.at()
	written, wants := grammar.Read[grammar.Cell](&p.lexer)
	if written == nil {
		p.refusePrintedChoice(p.tokens[start:p.at()], wants)
		p.explain(wants, "")
	}
	cell := &ast.Cell{At: p.over(written.Tokens), Not: written.Not}
	for i, choice := range written.Choices {
		if i > 0 {
			p.refuseGlued(written.Choices[i-1].Tokens, choice.Tokens)
		}
		cell.Choices = append(cell.Choices, p.choice(choice))
	}
	for _, all := range written.Has {
		choice := &ast.Choice{At: p.over(all.Tokens)}
		for _, member := range all.Members {
			choice.Bounds = append(choice.Bounds, ast.Bound{Op: ast.Has, Value: p.bound(member)})
		}
		cell.Choices = append(cell.Choices, choice)
	}
	if p.isWord("or") {
		t := p.token()
		comma := write(p.span(cell.Span.End, scan.End(t)), ",")
		const hint = "separate the choices of a cell with commas: `head, jaw`"
		fail(diag.Syntax, p.spanOf(t), butFound(wantCellEnd, t), hint, comma)
	}
	p.endCell(p.conditionHint())
	return cell
}

func (p *parser) whenCell() *ast.Cell {
	written := read[grammar.WhenCell](p, "")
	cell := &ast.Cell{At: p.over(written.Tokens)}
	if !written.Any {
		cell.When = p.value(written.Cond)
	}
	p.endCell("a cell under `when` is one condition; join several with `and` or `or`")
	return cell
}

func (p *parser) conditionHint() string {
	switch {
	case p.isWord("and"):
		return "`and` joins two comparisons: `> 1 and <= 2`; commas separate choices: `head, jaw`"
	case grammar.IsComparison(p.token()) || p.isWord("in"):
		return "a cell is compared with its column, so it does not name it: " +
			"write `> 3`, `3..6` or `> 3 and <= 6`, or head the column `when`"
	}
	return "a condition is a value, a range such as `3..6`, a comparison such as `> 3`, " +
		"several of these with commas, or `-`"
}

func (p *parser) choice(written *grammar.Choice) *ast.Choice {
	at := p.over(written.Tokens)
	switch {
	case written.High != nil:
		return rangeChoice(at, p.bound(written.Value), p.bound(written.High))
	case written.Value != nil:
		return valueChoice(at, p.bound(written.Value))
	}
	choice := &ast.Choice{At: at}
	for _, bound := range written.Bounds.List {
		choice.Bounds = append(choice.Bounds, ast.Bound{Op: bound.Comparison.Op, Value: p.bound(bound.Value)})
	}
	return choice
}

func (p *parser) bound(a *grammar.Arithmetic) ast.Expr {
	return checkHeight(p.arithmetic(a), len(a.Tokens))
}

func rangeChoice(at ast.At, low, high ast.Expr) *ast.Choice {
	return &ast.Choice{At: at, Bounds: []ast.Bound{{Op: ast.Ge, Value: low}, {Op: ast.Le, Value: high}}, Range: true}
}

func valueChoice(at ast.At, x ast.Expr) *ast.Choice {
	if low, high, ok := dashedRange(x); ok {
		hint := "write " + phrase.Quote(low+".."+high) + " for the range"
		refuseDashedRange(x, hint, write(at.Span, low+".."+high), write(at.Span, "("+low+" - "+high+")"))
	}
	return &ast.Choice{At: at, Bounds: []ast.Bound{{Op: ast.Eq, Value: x}}}
}

// refusePrintedChoice explains the forms that books and other languages use,
// given the tokens of the cell before the one that does not fit.
func (p *parser) refusePrintedChoice(choice []scan.Token, wants []grammar.Want) {
	inBrackets := slices.ContainsFunc(wants, func(want grammar.Want) bool { return wordings[want].closer != 0 })
	if inBrackets || wants[len(wants)-1] != grammar.WantValue {
		return
	}
	for i, depth := len(choice)-1, 0; i >= 0; i-- {
		depth += scan.BracketStep(choice[i].Type)
		if depth == 0 && (choice[i].Type == scan.Comma || choice[i].Value == "not") {
			choice = choice[i+1:]
			break
		}
	}
	switch n := len(choice); {
	case n == 0:
		p.refuseChoiceStart()
	case !p.atChoiceEnd(0):
	case n == 2 && choice[0].Type == scan.Number && choice[1].Type == scan.Plus:
		miswritten(p.over(choice).Span, phrase.Quote(choice[0].Value+"+")+" is not a condition", ">= "+choice[0].Value)
	case n > 1 && choice[n-1].Type == scan.DotDot:
		miswritten(p.over(choice).Span, "this range has no upper end", ">= "+p.over(choice[:n-1]).Span.Text())
	}
}

func (p *parser) refuseChoiceStart() {
	t := p.token()
	span, upToNext := p.spanOf(t), p.span(t.Pos.Offset, p.peek(1).Pos.Offset)
	switch {
	case t.Type == scan.DotDot:
		fail(diag.Syntax, span, "this range has no lower end", "write `<=` in place of `..`", write(upToNext, "<= "))
	case t.Type == scan.Assign:
		fail(diag.Syntax, span, "a cell needs no `=`", "write the value alone", remove(upToNext))
	case p.atChoiceEnd(1) && (t.Type == scan.Times || t.Type == scan.Question || t.Value == "else"):
		const hint = "write `-` if anything matches; in a `table first`, the rows above it come first"
		fail(diag.Syntax, span, phrase.Quote(t.Value)+" is not a condition", hint, write(span, "-"))
	case t.Value == "in":
		fail(diag.Syntax, span, "a cell needs no `in`", "write the set, or its members with commas", remove(upToNext))
	}
}

func (p *parser) atChoiceEnd(ahead int) bool {
	kind := p.peek(ahead).Type
	return isBar(kind) || kind == scan.Comma
}

// dashedRange returns the two numbers of `3-4`, which would quietly be -1.
func dashedRange(x ast.Expr) (low, high string, ok bool) {
	b, ok := x.(*ast.Binary)
	if !ok || b.Op != ast.Sub || !isSignedNumber(b.X) || !isSignedNumber(b.Y) {
		return "", "", false
	}
	return b.X.Where().Text(), b.Y.Where().Text(), true
}

func refuseDashedRange(x ast.Expr, hint string, fixes ...diag.Fix) {
	span := x.Where()
	fail(diag.AmbiguousNumber, span, phrase.Quote(span.Text())+" could be a range or a subtraction", hint, fixes...)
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
	p.refuseEmptyCell("write the result; `none` if there is none", "")
	if dash := p.spanOf(p.token()); p.is(scan.Minus) && isBar(p.peek(1).Type) {
		const message = "`-` as a result could mean no value, or zero"
		fail(diag.Syntax, dash, message, "write `none` or `0`", write(dash, "none"), write(dash, "0"))
	}
	x := checkResult(p.value(read[grammar.Expression](p, "")))
	p.endCell("a result is one value; words stand in quotes, and a note after the last `|`")
	return x
}

func checkResult(x ast.Expr) ast.Expr {
	if low, high, ok := dashedRange(x); ok {
		difference := "(" + low + " - " + high + ")"
		hint := "a result is one value; to subtract, write " + phrase.Quote(difference)
		refuseDashedRange(x, hint, write(x.Where(), difference))
	}
	return x
}

// refuseEmptyCell offers to fill the cell with filler, unless that is "".
func (p *parser) refuseEmptyCell(hint, filler string) {
	if !isBar(p.token().Type) {
		return
	}
	var fixes []diag.Fix
	if filler != "" {
		fixes = append(fixes, p.insert(scan.End(p.peek(-1)), " "+filler))
	}
	fail(diag.Syntax, p.between(p.peek(-1), p.token()), "this cell is empty", hint, fixes...)
}

func (p *parser) endCell(hint string) {
	if !isBar(p.token().Type) {
		p.unexpected(wantCellEnd, hint)
	}
	p.next()
}
