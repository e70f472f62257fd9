package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A level is how tightly an operator binds.
type level int

const (
	noLevel level = iota
	orLevel
	andLevel
	notLevel
	compareLevel
	coalesceLevel
	sumLevel
	productLevel
	signLevel
)

// expr reads an expression. An `else if` is a link in a chain, not a level of nesting.
//
//	expr = ("if" expr "then" expr "else")* binary
func (p *parser) expr() ast.Expr {
	if !p.isWord("if") {
		return p.binary(orLevel)
	}
	const hint = "a choice has all three parts:\nif aimed then 2 else 0"
	outer := p.nesting
	if p.peek(-1).Type != scan.OpenParen { // which has been counted
		p.nest()
	}
	var chain []*ast.If
	tallest := 0
	for p.isWord("if") {
		link := &ast.If{At: ast.At{Span: p.spanOf(p.next())}}
		chain = append(chain, link)
		link.Cond = p.expr()
		tallest = max(tallest, len(chain)+p.height)
		p.expectWord("then", hint)
		link.Then = p.expr()
		tallest = p.checkHeight(max(tallest, len(chain)+p.height))
		p.expectWord("else", hint)
	}
	x := p.binary(orLevel)
	p.height, p.nesting = p.checkHeight(max(tallest, len(chain)+p.height)), outer
	for i := len(chain) - 1; i >= 0; i-- {
		chain[i].Else, chain[i].Span.End = x, x.Where().End
		x = chain[i]
	}
	return x
}

func (p *parser) expectWord(word, hint string) {
	if !p.acceptWord(word) {
		p.unexpected("`"+word+"`", hint)
	}
}

// binary reads operands joined by operators of level loosest or tighter, grouping from the left.
func (p *parser) binary(loosest level) ast.Expr {
	first := p.token()
	x := p.unary(loosest)
	for compared := false; ; {
		op, binds := p.operator()
		if binds < loosest {
			return x
		}
		if compared && binds == compareLevel {
			p.refuseChain(x.(*ast.Binary), op)
		}
		if p.next(); op == ast.NotIn {
			p.next()
		}
		left := p.height
		y := p.binary(binds + 1)
		p.height = p.checkHeight(1 + max(left, p.height))
		joined := &ast.Binary{At: p.since(first), Op: op, X: x, Y: y}
		if op == ast.Coalesce {
			p.refuseLooseCoalesce(joined)
		}
		x, compared = joined, binds == compareLevel
	}
}

func (p *parser) operator() (ast.Op, level) {
	t := p.token()
	switch t.Type {
	case scan.Plus, scan.Minus:
		return ast.Op(scan.Sign(t.Type)), sumLevel
	case scan.Times, scan.Slash:
		return ast.Op(scan.Sign(t.Type)), productLevel
	case scan.Coalesce:
		return ast.Coalesce, coalesceLevel
	case scan.Reserved:
		switch {
		case t.Value == "or":
			return ast.Or, orLevel
		case t.Value == "and":
			return ast.And, andLevel
		case t.Value == "in":
			return ast.In, compareLevel
		case t.Value == "not" && p.peek(1).Value == "in":
			return ast.NotIn, compareLevel
		}
	}
	if op, ok := comparison(t.Type); ok {
		return op, compareLevel
	}
	return "", noLevel
}

func comparison(kind scan.Kind) (ast.Op, bool) {
	return ast.Op(scan.Sign(kind)), scan.Equal <= kind && kind <= scan.GreaterEqual
}

func (p *parser) refuseChain(left *ast.Binary, op ast.Op) {
	hint := fmt.Sprintf("join two comparisons with `and`: `%s and %s %s …`", phrase.Shorten(left.Span.Text()), phrase.Shorten(left.Y.Where().Text()), op)
	p.fail(diag.Syntax, p.spanOf(p.token()), "comparisons cannot be chained", hint)
}

func (p *parser) refuseLooseCoalesce(b *ast.Binary) {
	text := func(from, to ast.Expr) string { return phrase.Shorten(from.Where().To(to.Where()).Text()) }
	var hint string
	if y, ok := arithmetic(b.Y); ok {
		hint = fmt.Sprintf("write `(%s) %s %s` or `%s ?? (%s)`", text(b.X, y.X), y.Op, text(y.Y, y.Y), text(b.X, b.X), text(y, y))
	} else if x, ok := arithmetic(b.X); ok {
		hint = fmt.Sprintf("write `%s %s (%s)` or `(%s) ?? %s`", text(x.X, x.X), x.Op, text(x.Y, b.Y), text(x, x), text(b.Y, b.Y))
	} else {
		return
	}
	p.fail(diag.Syntax, b.Span, "`??` beside arithmetic can be read in two ways", hint)
}

func arithmetic(x ast.Expr) (*ast.Binary, bool) {
	b, ok := x.(*ast.Binary)
	return b, ok && (b.Op == ast.Add || b.Op == ast.Sub || b.Op == ast.Mul || b.Op == ast.Div)
}

// unary reads the first operand of binary.
//
//	unary = "not"+ binary | ("+" | "-")* selector
func (p *parser) unary(loosest level) ast.Expr {
	start := p.at
	for loosest <= notLevel && p.acceptWord("not") {
	}
	negated := p.at > start
	for !negated && (p.accept(scan.Minus) || p.accept(scan.Plus)) {
	}
	prefixes := p.tokens[start:p.at]
	p.checkHeight(len(prefixes))
	var x ast.Expr
	if negated {
		x = p.binary(compareLevel)
	} else {
		x = p.selector()
	}
	p.height = p.checkHeight(p.height + len(prefixes))
	for i := len(prefixes) - 1; i >= 0; i-- {
		op := ast.Not
		if !negated {
			op = ast.Op(scan.Sign(prefixes[i].Type))
		}
		x = &ast.Unary{At: p.since(&prefixes[i]), Op: op, X: x}
	}
	return x
}

// selector = operand ("." name)*
func (p *parser) selector() ast.Expr {
	first := p.token()
	x := p.operand()
	for p.accept(scan.Dot) {
		name := p.expect(scan.Name, aName, "a dot picks a field, as in `wound.damage`; a range has two: `3..6`")
		p.height = p.checkHeight(p.height + 1)
		x = &ast.Selector{At: p.since(first), X: x, Name: p.ident(name)}
	}
	return x
}

func (p *parser) nest() {
	if p.nesting++; p.nesting > limit.Nesting {
		p.fail(diag.Limit, p.spanOf(p.token()), fmt.Sprintf("this is nested deeper than the limit of %d levels", limit.Nesting), "name the inner parts with `let`")
	}
}

func (p *parser) checkHeight(height int) int {
	if height > limit.Height {
		p.fail(diag.Limit, p.spanOf(p.peek(-1)), fmt.Sprintf("this chain of operators is longer than the limit of %s", phrase.Number(limit.Height)), "name its parts with `let`, or use a table")
	}
	return height
}
