package parse

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const typeHint = "a type is a range such as `0..20`, dice such as `3d6`, `bool`, `int`, `number`, `text` or a declared name"

// typ = (diceType | deck | "set" "of" name | range | name) "?"?
func (p *parser) typ() ast.Type {
	first := p.token()
	var t ast.Type
	switch {
	case p.is(scan.Dice):
		t = p.diceType()
	case p.isWord("deck") && p.peek(1).Type == scan.OpenParen:
		t = p.deck()
	case p.isWord("set") && p.peek(1).Value == "of" && p.peek(2).Type != scan.Colon:
		p.at += 2
		elem := p.namedType("the name of an enum", "write a set like this: `set of Zone`")
		t = &ast.SetType{At: p.since(first), Elem: elem}
	case p.is(scan.Number) || p.is(scan.Minus) || p.is(scan.Plus) || p.peek(1).Type == scan.DotDot:
		t = p.rangeType()
	default:
		t = p.namedType("a type", typeHint)
	}
	if p.accept(scan.Question) {
		return &ast.OptionalType{At: p.since(first), Elem: t}
	}
	return t
}

func (p *parser) namedType(wanted, hint string) *ast.NamedType {
	if p.startsLine() && p.peek(1).Type == scan.Colon { // this is the next field
		p.missing(wanted, hint)
	}
	t := p.expect(scan.Name, wanted, hint)
	return &ast.NamedType{At: p.since(t), Name: t.Value}
}

// rangeType = end ".." end ("step" end)?
func (p *parser) rangeType() *ast.RangeType {
	first := p.token()
	r := &ast.RangeType{Low: p.end()}
	if p.is(scan.Minus) && p.peek(1).Type == scan.Number {
		p.fail(diag.Syntax, p.spanOf(p.token()), "a range is written with two dots", "write "+phrase.Quote(r.Low.Where().Text()+".."+p.peek(1).Value))
	}
	p.expect(scan.DotDot, "`..` and the upper end of the range", typeHint)
	r.High = p.end()
	if p.isWord("step") && p.peek(1).Type != scan.Colon { // else it is the next field
		p.next()
		r.Step = p.end()
	}
	if _, binds := p.operator(); binds >= sumLevel {
		p.fail(diag.Syntax, p.spanOf(p.token()), "a range cannot hold a calculation", "write the number, or name it with `const`")
	}
	r.At = p.since(first)
	return r
}

// end = ("+" | "-")? (Number | name)
func (p *parser) end() ast.Expr {
	if p.is(scan.Minus) || p.is(scan.Plus) {
		sign := p.next()
		x := p.unsignedEnd()
		return &ast.Unary{At: p.since(sign), Op: ast.Op(scan.Sign(sign.Type)), X: x}
	}
	return p.unsignedEnd()
}

func (p *parser) unsignedEnd() ast.Expr {
	if !p.is(scan.Number) {
		return p.ident(p.expect(scan.Name, "a number or the name of a constant", "a range has both its ends: `0..200`, or `0..200 step 0.5`"))
	}
	if !p.inArguments {
		p.refuseDecimalComma()
	}
	return p.number()
}

// deck = "deck" "(" end ":" end ("," end ":" end)* ")"
func (p *parser) deck() *ast.DeckType {
	first := p.next()
	deck := new(ast.DeckType)
	p.commaList(scan.CloseParen, func() {
		p.inArguments = false
		value := p.end()
		p.expect(scan.Colon, "`:` and the number of such cards", "write a deck like this: `deck(1: 3, 2: 4)`")
		p.inArguments = p.peek(3).Type == scan.Colon // `3,2:` can only be a count and the next card
		deck.Cards = append(deck.Cards, ast.Card{Value: value, Count: p.end()})
		p.height = 0
	})
	deck.At = p.since(first)
	return deck
}
