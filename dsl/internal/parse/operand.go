package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// operand = literal | name | call | record | list | "(" expr ")"
func (p *parser) operand() ast.Expr {
	t := p.token()
	p.height = 0
	switch t.Type {
	case scan.Number:
		if !p.inArguments {
			p.refuseDecimalComma()
		}
		return p.number()
	case scan.String:
		return p.acceptString()
	case scan.Name:
		name := p.ident(p.next())
		switch p.token().Type {
		case scan.OpenParen:
			return p.call(t, name)
		case scan.OpenBrace:
			return p.recordLit(t, name)
		}
		return name
	case scan.OpenParen:
		return p.paren()
	case scan.OpenBracket:
		list := new(ast.ListLit)
		p.commaList(scan.CloseBracket, func() { list.Elems = append(list.Elems, p.expr()) })
		list.At = p.since(t)
		return list
	case scan.Dice:
		if p.query {
			return p.dice()
		}
		p.fail(diag.Syntax, p.spanOf(t), phrase.Quote(t.Value)+" is a type, and cannot be calculated with",
			"take the roll as an input: "+phrase.Quote("roll: "+t.Value))
	}
	switch t.Value {
	case "true", "false":
		return &ast.Bool{At: ast.At{Span: p.spanOf(p.next())}, Value: t.Value == "true"}
	case "none":
		return &ast.None{At: ast.At{Span: p.spanOf(p.next())}}
	case "if", "not":
		p.fail(diag.Syntax, p.spanOf(t), fmt.Sprintf("`%s` needs parentheses here", t.Value), fmt.Sprintf("write `(%s …)`", t.Value))
	}
	p.unexpected("a value", "write a number, a name or words in quotes here")
	return nil
}

func (p *parser) paren() *ast.Paren {
	p.nest()
	open, outer := p.next(), p.inArguments
	p.inArguments = false
	x := p.expr()
	p.close(open, scan.CloseParen, "`)`")
	p.nesting, p.inArguments, p.height = p.nesting-1, outer, p.checkHeight(p.height+1)
	return &ast.Paren{At: p.since(open), X: x}
}

func (p *parser) call(first *scan.Token, name *ast.Ident) *ast.Call {
	call := &ast.Call{Name: name}
	p.commaList(scan.CloseParen, func() {
		arg := ast.Arg{Glued: p.at >= 2 && p.decimalCommaAt(-2)}
		if p.peek(1).Type == scan.Colon || p.peek(1).Type == scan.Assign {
			arg.Name = p.argumentName()
		}
		arg.Value = p.argument()
		call.Args = append(call.Args, arg)
	})
	call.At = p.since(first)
	return call
}

func (p *parser) recordLit(first *scan.Token, name *ast.Ident) *ast.RecordLit {
	record := &ast.RecordLit{Name: name}
	p.commaList(scan.CloseBrace, func() {
		name := p.argumentName()
		record.Fields = append(record.Fields, ast.Arg{Name: name, Value: p.argument()})
	})
	record.At = p.since(first)
	return record
}

func (p *parser) argumentName() *ast.Ident {
	const hint = "write the name, a colon and the value: `damage: 6`"
	name := p.expect(scan.Name, aName, hint)
	p.expect(scan.Colon, "`:`", hint)
	return p.ident(name)
}

// argument reads a value, which in a query may be a range.
func (p *parser) argument() ast.Expr {
	if !p.query {
		return p.expr()
	}
	first := p.token()
	low := p.expr()
	if !p.accept(scan.DotDot) {
		return low
	}
	lowHeight := p.height
	high := p.expr()
	p.height = 1 + max(lowHeight, p.height)
	return &ast.Range{At: p.since(first), Low: low, High: high}
}

// commaList reads from an opening bracket to its closer. Between braces, a line break serves as a comma.
func (p *parser) commaList(closer scan.Kind, item func()) {
	p.nest()
	open, outer, tallest := p.next(), p.inArguments, 0
	p.inArguments = closer == scan.CloseParen
	for !p.is(closer) && !p.pastBrackets() {
		item()
		tallest = max(tallest, p.height)
		if !p.accept(scan.Comma) && !(closer == scan.CloseBrace && p.startsLine()) {
			break
		}
	}
	p.close(open, closer, "`,` or `"+scan.Sign(closer)+"`")
	p.nesting, p.inArguments, p.height = p.nesting-1, outer, p.checkHeight(tallest+1)
}

// pastBrackets reports whether the cursor has reached something that no bracket holds.
func (p *parser) pastBrackets() bool {
	return p.is(scan.EOF) || p.is(scan.CloseBrace) || p.atHeaderOrRow() || p.inRow && isBar(p.token().Type) ||
		p.startsLine() && (p.isWord("let") || p.isWord("return")) && p.peek(1).Type != scan.Colon
}

func (p *parser) close(open *scan.Token, closer scan.Kind, wanted string) {
	if p.accept(closer) {
		return
	}
	if p.pastBrackets() {
		p.fail(diag.Syntax, p.spanOf(open), fmt.Sprintf("this `%s` is never closed", open.Value),
			fmt.Sprintf("add `%s` after %s", scan.Sign(closer), phrase.Quote(p.peek(-1).Value)))
	}
	p.unexpected(wanted, fmt.Sprintf("an operator, a comma or `%s` is missing here", scan.Sign(closer)))
}
