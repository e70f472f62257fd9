package parse

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (p *parser) ident(t *scan.Token) *ast.Ident {
	return &ast.Ident{At: ast.At{Span: p.spanOf(t)}, Name: t.Value}
}

func (p *parser) number() *ast.Number {
	t := p.next()
	span := p.spanOf(t)
	whole, fraction, _ := strings.Cut(t.Value, ".")
	significant := strings.TrimLeft(whole, "0")
	switch {
	case strings.Contains(fraction, "."):
		p.fail(diag.AmbiguousNumber, span, phrase.Quote(t.Value)+" has more than one point",
			"write "+phrase.Quote(strings.ReplaceAll(t.Value, ".", ""))+" if they mark thousands; a range has two dots: `3..6`")
	case len(fraction) == 3 && 1 <= len(significant) && len(significant) <= 3:
		decimal := strings.TrimSuffix(significant+"."+strings.TrimRight(fraction, "0"), ".")
		if !strings.HasSuffix(fraction, "0") {
			decimal += "0"
		}
		p.fail(diag.AmbiguousNumber, span, "the point in "+phrase.Quote(t.Value)+" could mark thousands or decimals",
			fmt.Sprintf("write `%s` for the whole number, or `%s`", significant+fraction, decimal))
	case len(fraction) > limit.Decimals:
		p.fail(diag.Limit, span, fmt.Sprintf("%s has more than the limit of %d decimals", phrase.Quote(t.Value), limit.Decimals),
			"round it, or write a fraction such as `1 / 3`")
	}
	return &ast.Number{At: ast.At{Span: span}, Digits: p.digits(whole+fraction, t), Decimals: len(fraction)}
}

func (p *parser) digits(digits string, t *scan.Token) int64 {
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		p.fail(diag.Limit, p.spanOf(t), phrase.Quote(t.Value)+" has too many digits", "keep to 18 digits; use a larger unit")
	}
	return n
}

// decimalCommaAt reports whether the tokens from n places on read like `1,5`.
func (p *parser) decimalCommaAt(n int) bool {
	return scan.DecimalComma(p.peek(n), p.peek(n+1), p.peek(n+2))
}

func (p *parser) refuseDecimalComma() {
	if !p.decimalCommaAt(0) {
		return
	}
	whole, fraction := phrase.Shorten(p.token().Value), phrase.Shorten(p.peek(2).Value)
	one := fmt.Sprintf("`%s.%s`", whole, fraction)
	switch {
	case strings.Contains(fraction, "."):
		one = fmt.Sprintf("`%s%s`", whole, fraction)
	case len(fraction) == 3 && whole != "0":
		one = fmt.Sprintf("`%s.%s0` or `%s%s`", whole, fraction, whole, fraction)
	}
	span := p.spanOf(p.token()).To(p.spanOf(p.peek(2)))
	p.fail(diag.AmbiguousNumber, span, phrase.Quote(span.Text())+" could be one number or two",
		fmt.Sprintf("write %s for one number, or `%s, %s` for two", one, whole, fraction))
}

// dice = Dice
func (p *parser) dice() *ast.Dice {
	t := p.next()
	letter := strings.IndexAny(t.Value, scan.DiceLetters)
	dice := &ast.Dice{Count: p.digits(t.Value[:letter], t), Sides: p.digits(t.Value[letter+1:], t)}
	switch {
	case dice.Count > limit.Dice || dice.Sides > limit.Sides:
		p.fail(diag.Limit, p.spanOf(t), fmt.Sprintf("%s is past the limit of %d dice of %s sides", phrase.Quote(t.Value), limit.Dice, phrase.Number(limit.Sides)),
			"use a plain range such as `1..10000`")
	case dice.Count == 0 || dice.Sides == 0:
		p.fail(diag.InvalidType, p.spanOf(t), phrase.Quote(t.Value)+" cannot be rolled", "a roll has at least one die, with at least one side")
	}
	dice.At = p.since(t)
	return dice
}

// diceType = dice (("+" | "-") Number)?
func (p *parser) diceType() *ast.Dice {
	t := p.token()
	dice := p.dice()
	if sign := p.token().Type; p.accept(scan.Plus) || p.accept(scan.Minus) {
		if !p.is(scan.Number) || strings.Contains(p.token().Value, ".") {
			p.unexpected("a whole number", "write dice like this: `2d6+1`")
		}
		p.refuseDecimalComma()
		if dice.Bonus = p.number().Digits; sign == scan.Minus {
			dice.Bonus = -dice.Bonus
		}
	}
	dice.At = p.since(t)
	return dice
}

func (p *parser) acceptString() *ast.String {
	if !p.is(scan.String) {
		return nil
	}
	return p.optionalString(p.next())
}

func (p *parser) optionalString(t *scan.Token) *ast.String {
	if t == nil {
		return nil
	}
	text, offset := scan.Inside(t.Value)
	if strings.Contains(text, `\`) {
		text = p.unescape(text, t.Pos.Offset+offset)
	}
	return &ast.String{At: ast.At{Span: p.spanOf(t)}, Value: text}
}

func (p *parser) unescape(text string, offset int) string {
	value := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			switch c = text[i]; c {
			case '"', '\\':
			case 'n':
				c = '\n'
			default:
				_, size := utf8.DecodeRuneInString(text[i:])
				span := p.span(offset+i-1, offset+i+size)
				p.fail(diag.Syntax, span, phrase.Quote(span.Text())+" means nothing in a text",
					"write `\\\\` for a backslash, `\\\"` for a quotation mark and `\\n` for a new line")
			}
		}
		value = append(value, c)
	}
	return string(value)
}
