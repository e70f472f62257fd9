package parse

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// atom builds a value of one token.
func (p *parser) atom(t *scan.Token) ast.Expr {
	switch at := (ast.At{Span: p.spanOf(t)}); {
	case t.Type == scan.Name:
		return p.ident(t)
	case t.Type == scan.Number:
		return p.number(t)
	case t.Type == scan.String:
		return p.text(t)
	case t.Type == scan.Dice:
		return p.dice(t)
	case t.Value == "true" || t.Value == "false":
		return &ast.Bool{At: at, Value: t.Value == "true"}
	case t.Value == "none":
		return &ast.None{At: at}
	default:
		panic(unhandled.Case(t.Value))
	}
}

func (p *parser) ident(t *scan.Token) *ast.Ident {
	return &ast.Ident{At: ast.At{Span: p.spanOf(t)}, Name: t.Value}
}

func (p *parser) number(t *scan.Token) *ast.Number {
	span := p.spanOf(t)
	whole, fraction, _ := strings.Cut(t.Value, ".")
	significant := strings.TrimLeft(whole, "0")
	switch {
	case strings.Contains(fraction, "."):
		digits := strings.ReplaceAll(t.Value, ".", "")
		hint := "write " + phrase.Quote(digits) + " if they mark thousands; a range has two dots: `3..6`"
		fail(diag.AmbiguousNumber, span, phrase.Quote(t.Value)+" has more than one point", hint, write(span, digits))
	case len(fraction) == 3 && 1 <= len(significant) && len(significant) <= 3:
		decimal := strings.TrimSuffix(significant+"."+strings.TrimRight(fraction, "0"), ".")
		if !strings.HasSuffix(fraction, "0") {
			decimal += "0"
		}
		message := "the point in " + phrase.Quote(t.Value) + " could mark thousands or decimals"
		hint := fmt.Sprintf("write `%s` for the whole number, or `%s`", significant+fraction, decimal)
		fail(diag.AmbiguousNumber, span, message, hint, write(span, significant+fraction), write(span, decimal))
	case len(fraction) > limit.Decimals:
		message := fmt.Sprintf("%s has more than the limit of %d decimals", phrase.Quote(t.Value), limit.Decimals)
		fail(diag.Limit, span, message, "round it, or write a fraction such as `1 / 3`")
	}
	return &ast.Number{At: ast.At{Span: span}, Digits: p.digits(whole+fraction, t), Decimals: len(fraction)}
}

func (p *parser) digits(digits string, t *scan.Token) int64 {
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		const hint = "keep to 18 digits; use a larger unit"
		fail(diag.Limit, p.spanOf(t), phrase.Quote(t.Value)+" has too many digits", hint)
	}
	return n
}

// glued reports whether two items of a list, with the comma between them, read like `1,5`.
func glued(left, right []scan.Token) bool {
	whole := &left[len(left)-1]
	comma := scan.Token{Type: scan.Comma, Value: ","}
	comma.Pos.Offset = scan.End(whole)
	return scan.DecimalComma(whole, &comma, &right[0])
}

// refuseGlued refuses `1,5` where both one number and two may stand.
func (p *parser) refuseGlued(left, right []scan.Token) {
	if glued(left, right) {
		whole, fraction := &left[len(left)-1], &right[0]
		d := p.decimalComma(whole, fraction)
		d.Fixes = append(d.Fixes, write(d.Span, whole.Value+", "+fraction.Value))
		panic(bailout{d})
	}
}

// decimalComma describes `1,5`, with a fix for each way to read it as one number.
func (p *parser) decimalComma(first, last *scan.Token) diag.Diagnostic {
	span, whole, fraction := p.between(first, last), first.Value, last.Value
	readings := []string{whole + "." + fraction}
	switch {
	case strings.Contains(fraction, "."):
		readings = []string{whole + fraction}
	case len(fraction) == 3 && whole != "0":
		readings = []string{whole + "." + fraction + "0", whole + fraction}
	}
	d := diag.Diagnostic{Code: diag.AmbiguousNumber, Span: span}
	for i, reading := range readings {
		d.Fixes, readings[i] = append(d.Fixes, write(span, reading)), phrase.Quote(reading)
	}
	one, two := strings.Join(readings, " or "), phrase.Quote(whole+", "+fraction)
	d.Message = phrase.Quote(span.Text()) + " could be one number or two"
	d.Hint = fmt.Sprintf("write %s for one number, or %s for two", one, two)
	return d
}

func (p *parser) dice(t *scan.Token) *ast.Dice {
	span, quoted := p.spanOf(t), phrase.Quote(t.Value)
	parts, _ := scan.SplitDice(t.Value)
	dice := &ast.Dice{
		At:         ast.At{Span: span},
		Count:      p.digits(cmp.Or(parts.Count, "1"), t),
		Sides:      p.digits(cmp.Or(parts.Sides, fateSides), t),
		Keep:       p.digits(cmp.Or(parts.Keep, "0"), t),
		KeepLowest: parts.KeepLowest,
		Fate:       parts.Sides == "",
		Explodes:   parts.Explodes,
	}
	unrollable := func(hint string) { fail(diag.InvalidType, span, quoted+" cannot be rolled", hint) }
	switch {
	case dice.Count > limit.Dice || dice.Sides > limit.Sides:
		most := fmt.Sprintf("%d dice of %s sides", limit.Dice, phrase.Number(limit.Sides))
		fail(diag.Limit, span, quoted+" is past the limit of "+most, "use a plain range such as `1..10000`")
	case dice.Count == 0 || dice.Sides == 0:
		unrollable("a roll has at least one die, with at least one side")
	case parts.Keep != "" && (dice.Keep == 0 || dice.Keep > dice.Count):
		unrollable("keep at least one die, and no more than are rolled: `4d6kh3`")
	case dice.Explodes && (dice.Fate || dice.Keep > 0):
		unrollable("only plain dice explode, as in `2d6!`; to keep some, write `sum(highest(rolls(4, 1d6!), 3))`")
	}
	return dice
}

const fateSides = "3"

// text returns nil for nil.
func (p *parser) text(t *scan.Token) *ast.String {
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
	const hint = "write `\\\\` for a backslash, `\\\"` for a quotation mark and `\\n` for a new line"
	value := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			c = text[i]
			switch c {
			case '"', '\\':
			case 'n':
				c = '\n'
			default:
				_, size := utf8.DecodeRuneInString(text[i:])
				span := p.span(offset+i-1, offset+i+size)
				message := phrase.Quote(span.Text()) + " means nothing in a text"
				fail(diag.Syntax, span, message, hint, p.insert(span.Start, `\`))
			}
		}
		value = append(value, c)
	}
	return string(value)
}
