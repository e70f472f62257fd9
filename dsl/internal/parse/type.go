package parse

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// typ returns nil for nil.
func (p *parser) typ(t *grammar.Type) ast.Type {
	if t == nil {
		return nil
	}
	typ := p.plainType(t)
	if t.Optional {
		typ = &ast.OptionalType{At: ast.At{Span: typ.Where().To(p.over(t.Tokens).Span)}, Elem: typ}
	}
	if t.List {
		typ = &ast.ListType{At: p.over(t.Tokens), Elem: typ}
	}
	return typ
}

func (p *parser) plainType(t *grammar.Type) ast.Type {
	switch {
	case t.Name != nil:
		return p.namedType(t.Name)
	case t.Range != nil:
		r := t.Range
		return &ast.RangeType{At: p.over(r.Tokens), Low: p.end(r.Low), High: p.end(r.High), Step: p.end(r.Step)}
	case t.Dice != nil:
		return p.diceType(t.Dice)
	case t.DiceRange != nil:
		r := t.DiceRange
		return &ast.DiceRange{At: p.over(r.Tokens), Low: p.end(r.Low), High: p.end(r.High)}
	case t.Set != nil:
		return &ast.SetType{At: p.over(t.Set.Tokens), Elem: p.namedType(t.Set.Elem)}
	case t.Deck != nil:
		deck := &ast.DeckType{At: p.over(t.Deck.Tokens)}
		for _, card := range t.Deck.Cards {
			deck.Cards = append(deck.Cards, ast.Card{Value: p.end(card.Value), Count: p.end(card.Count)})
		}
		return deck
	default:
		panic(unhandled.Case(t.Tokens[0].Value))
	}
}

func (p *parser) namedType(name *scan.Token) *ast.NamedType {
	return &ast.NamedType{At: ast.At{Span: p.spanOf(name)}, Name: name.Value}
}

// end returns nil for nil.
func (p *parser) end(end *grammar.End) ast.Expr {
	if end == nil {
		return nil
	}
	x := p.atom(end.Value)
	if end.Sign != nil {
		x = &ast.Unary{At: p.over(end.Tokens), Op: ast.Op(scan.Sign(end.Sign.Type)), X: x}
	}
	return x
}

func (p *parser) diceType(t *grammar.DiceType) ast.Type {
	p.refuseDecimals(t.First, grammar.WantBonus)
	at, first := p.over(t.Tokens), p.atom(t.First)
	sum := first
	for _, addend := range t.Addends {
		p.refuseDecimals(addend.Value, grammar.WantBonus)
		soFar := ast.At{Span: p.between(t.First, addend.Value)}
		sum = &ast.Binary{At: soFar, Op: ast.Op(scan.Sign(addend.Sign.Type)), X: sum, Y: p.atom(addend.Value)}
	}
	dice, isDice := first.(*ast.Dice)
	switch {
	case isDice && len(t.Addends) == 0:
		return dice
	case isDice && len(t.Addends) == 1 && t.Addends[0].Value.Type == scan.Number:
		dice.At, dice.Bonus = at, p.number(t.Addends[0].Value).Digits
		if t.Addends[0].Sign.Type == scan.Minus {
			dice.Bonus = -dice.Bonus
		}
		return dice
	}
	return &ast.DiceSum{At: at, Sum: checkHeight(sum, len(t.Tokens))}
}

func (p *parser) refuseDecimals(t *scan.Token, want grammar.Want) {
	if strings.Contains(t.Value, ".") {
		fail(diag.Syntax, p.spanOf(t), butFound(want, t), wordings[want].hint)
	}
}
