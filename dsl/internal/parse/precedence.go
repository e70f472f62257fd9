package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A link is one operand of a flat expression, with what stands before it.
type link struct {
	op       ast.Op      // "" before the first
	sign     *scan.Token // the first token of op
	prefixes []scan.Token
	operand  ast.Expr
}

// fold takes the links from base on off the stack, and makes a tree of them.
// No operator of theirs may be looser than the given level.
func (p *parser) fold(base int, loosest grammar.Level) ast.Expr {
	c := chain{parser: p, rest: p.links[base:]}
	p.links = p.links[:base]
	return c.binary(loosest)
}

// A chain is the links that are not yet part of a tree.
type chain struct {
	*parser
	rest []link
}

// binary takes operands joined by operators of level loosest or tighter, grouping from the left.
func (c *chain) binary(loosest grammar.Level) ast.Expr {
	x := c.unary(loosest)
	for compared := false; len(c.rest) > 0; {
		op, binds := c.rest[0].op, grammar.LevelOf(c.rest[0].op)
		if binds < loosest {
			break
		}
		if compared && binds == grammar.CompareLevel {
			c.refuseChain(x.(*ast.Binary), c.rest[0])
		}
		y := c.binary(binds + 1)
		joined := &ast.Binary{At: ast.At{Span: x.Where().To(y.Where())}, Op: op, X: x, Y: y}
		if op == ast.Coalesce {
			refuseLooseCoalesce(joined)
		}
		x, compared = joined, binds == grammar.CompareLevel
	}
	return x
}

// unary takes the first operand of binary. A sign covers only that; `not` covers a comparison.
func (c *chain) unary(loosest grammar.Level) ast.Expr {
	first := &c.rest[0]
	prefixes, x, nots := first.prefixes, first.operand, 0
	for loosest <= grammar.NotLevel && nots < len(prefixes) && prefixes[nots].Value == "not" {
		nots++
	}
	if nots > 0 {
		prefixes, first.prefixes = prefixes[:nots], prefixes[nots:]
		x = c.binary(grammar.CompareLevel)
	} else {
		c.rest = c.rest[1:]
	}
	for i := len(prefixes) - 1; i >= 0; i-- {
		prefix, op := &prefixes[i], ast.Not
		if nots == 0 {
			op = ast.Op(scan.Sign(prefix.Type))
		}
		if op == "" {
			c.refuseBare(prefix)
		}
		x = &ast.Unary{At: ast.At{Span: c.spanOf(prefix).To(x.Where())}, Op: op, X: x}
	}
	return x
}

func (p *parser) refuseChain(left *ast.Binary, right link) {
	first, middle := phrase.Shorten(left.Span.Text()), left.Y.Where().Text()
	hint := fmt.Sprintf("join two comparisons with `and`: `%s and %s %s …`", first, phrase.Shorten(middle), right.op)
	fix := p.insert(left.Span.End, " and "+middle)
	fail(diag.Syntax, p.spanOf(right.sign), "comparisons cannot be chained", hint, fix)
}

func refuseLooseCoalesce(b *ast.Binary) {
	var readings [2]diag.Span // what each puts in parentheses
	if y, ok := asArithmetic(b.Y); ok {
		readings = [2]diag.Span{b.Span.To(y.X.Where()), y.Span}
	} else if x, ok := asArithmetic(b.X); ok {
		readings = [2]diag.Span{x.Y.Where().To(b.Span), x.Span}
	} else {
		return
	}
	var texts [2]string
	for i, inner := range readings {
		text := b.Span.Source.Text
		texts[i] = text[b.Span.Start:inner.Start] + "(" + inner.Text() + ")" + text[inner.End:b.Span.End]
	}
	hint := "write " + phrase.Quote(texts[0]) + " or " + phrase.Quote(texts[1])
	const message = "`??` beside arithmetic can be read in two ways"
	fail(diag.Syntax, b.Span, message, hint, write(b.Span, texts[0]), write(b.Span, texts[1]))
}

func asArithmetic(x ast.Expr) (*ast.Binary, bool) {
	b, ok := x.(*ast.Binary)
	return b, ok && grammar.LevelOf(b.Op) >= grammar.SumLevel
}
