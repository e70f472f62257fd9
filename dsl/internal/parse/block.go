package parse

import (
	"fmt"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

func (p *parser) enum(first *scan.Token, head *grammar.EnumHead) *ast.Enum {
	if head.Ordered && head.OrderedLast != nil {
		second := p.spanOf(head.OrderedLast)
		fail(diag.Syntax, second, "`ordered` stands here twice", "delete one", remove(second))
	}
	enum := &ast.Enum{Head: p.head(first, head.Name, head.Label), Ordered: head.Ordered || head.OrderedLast != nil}
	enum.Members, enum.Broken = p.members(&head.Tokens[0])
	enum.At = p.since(first)
	return enum
}

func (p *parser) members(keyword *scan.Token) (members []*ast.Member, broken bool) {
	broken = !p.items(keyword, func() { members = append(members, p.member()) })
	return members, broken
}

func (p *parser) member() *ast.Member {
	hint := likeThis(exampleMember)
	member := read[grammar.Member](p, hint)
	if p.is(scan.Name) || p.is(scan.Minus) {
		hint = "a name is one word, and its label stands in quotes:\n" + exampleMember
	}
	p.endItem(hint)
	return &ast.Member{At: p.over(member.Tokens), Head: p.head(member.Name, member.Name, member.Label)}
}

func (p *parser) recordDecl(first *scan.Token, head *grammar.RecordHead) *ast.Record {
	record := &ast.Record{Head: p.head(first, head.Name, head.Label)}
	hint := likeThis(exampleField)
	record.Broken = !p.items(&head.Tokens[0], func() {
		field := p.field(read[grammar.Field](p, hint))
		p.endItem(hint)
		record.Fields = append(record.Fields, field)
	})
	record.At = p.since(first)
	return record
}

func (p *parser) field(f *grammar.Field) *ast.Field {
	typ := p.typ(f.Type)
	return &ast.Field{At: p.over(f.Tokens), Head: p.head(f.Name, f.Name, f.Label), Type: typ}
}

// items reads members or fields and the closing brace, and reports whether all were sound.
func (p *parser) items(keyword *scan.Token, item func()) bool {
	open, sound, lastSound := p.peek(-1), true, true
	for !p.is(scan.CloseBrace) && !p.is(scan.EOF) && !p.gaveUp() {
		start := p.mark()
		lastSound = p.try(item)
		if !lastSound {
			sound = false
			p.skipItem(start)
		}
		p.accept(scan.Comma)
	}
	return p.closeBlock(keyword, open, lastSound) && sound
}

func (p *parser) endItem(hint string) {
	separated := p.is(scan.Comma) || p.is(scan.CloseBrace) || p.is(scan.EOF) || p.startsLine()
	if !separated || scan.DecimalComma(p.peek(-1), p.token(), p.peek(1)) {
		p.unexpected(wantItemEnd, hint)
	}
}

// skipItem moves past a bad member or field, to the next or to the closing brace.
func (p *parser) skipItem(start lexer.Checkpoint) {
	stopped := max(p.at(), start.Cursor()+1)
	braces, parens, inWords := 0, 0, p.is(scan.Name) // a label without quotes may hold commas
	for p.reset(start); !p.is(scan.EOF); p.next() {
		nextLine := p.startsLine() && (parens <= 0 || p.is(scan.Name))
		nextInLine := p.peek(-1).Type == scan.Comma && p.is(scan.Name) && parens <= 0 && !inWords
		braces += scan.BraceStep(p.token().Type)
		if p.at() >= stopped && (nextLine || nextInLine || braces < 0) {
			return
		}
		switch p.token().Type {
		case scan.OpenParen:
			parens++
		case scan.CloseParen:
			parens--
		}
	}
}

// closeBlock reads `}`. A bad last item may have swallowed it, and then one error is enough.
func (p *parser) closeBlock(keyword, open *scan.Token, lastSound bool) bool {
	if p.accept(scan.CloseBrace) {
		return true
	}
	if lastSound {
		last := p.spanOf(p.peek(-1))
		lastLine, _ := last.Position()
		restOfLine, _, _ := strings.Cut(p.source.Text[last.End:], "\n")
		p.record(diag.Diagnostic{
			Code:    diag.Syntax,
			Span:    p.spanOf(open),
			Message: fmt.Sprintf("the `{` of this %s is never closed", keyword.Value),
			Hint:    fmt.Sprintf("add a line with `}` after line %d", lastLine),
			Fixes:   []diag.Fix{p.insert(last.End+len(restOfLine), "\n}")},
		})
	}
	return false
}
