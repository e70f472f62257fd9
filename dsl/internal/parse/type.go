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
	switch {
	case t == nil:
		return nil
	case t.Optional:
		return &ast.OptionalType{At: p.over(t.Tokens), Elem: p.requiredType(t)}
	}
	return p.requiredType(t)
}

func (p *parser) requiredType(t *grammar.Type) ast.Type {
	switch {
	case t.Name != nil:
		return p.namedType(t.Name)
	case t.Range != nil:
		r := t.Range
		return &ast.RangeType{At: p.over(r.Tokens), Low: p.end(r.Low), High: p.end(r.High), Step: p.end(r.Step)}
	case t.Dice != nil:
		return p.diceType(t.Dice)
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

func (p *parser) diceType(t *grammar.DiceType) *ast.Dice {
	dice := p.dice(t.Dice)
	dice.At = p.over(t.Tokens)
	if t.Bonus == nil {
		return dice
	}
	if strings.Contains(t.Bonus.Value, ".") {
		fail(diag.Syntax, p.spanOf(t.Bonus), butFound(grammar.WantBonus, t.Bonus), wordings[grammar.WantBonus].hint)
	}
	dice.Bonus = p.number(t.Bonus).Digits
	if t.Sign.Type == scan.Minus {
		dice.Bonus = -dice.Bonus
	}
	return dice
}
