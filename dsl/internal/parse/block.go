package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

func (p *parser) enum() *ast.Enum {
	first := p.token()
	head := read[blockHead](p, "enum")
	enum := &ast.Enum{Head: p.head(first, &head.Name, head.Label)}
	enum.Broken = !p.items(first, func() {
		item := read[memberItem](p, "member")
		p.endItem("member")
		enum.Members = append(enum.Members, &ast.Member{At: p.since(&item.Name), Head: p.head(&item.Name, &item.Name, item.Label)})
	})
	enum.At = p.since(first)
	return enum
}

func (p *parser) recordDecl() *ast.Record {
	first := p.token()
	head := read[blockHead](p, "record")
	record := &ast.Record{Head: p.head(first, &head.Name, head.Label)}
	record.Broken = !p.items(first, func() {
		item := read[fieldItem](p, "field")
		p.endItem("field")
		record.Fields = append(record.Fields, p.field(item))
	})
	record.At = p.since(first)
	return record
}

func (p *parser) field(item *fieldItem) *ast.Field {
	field := &ast.Field{Head: p.head(&item.Name, &item.Name, item.Label), Type: item.Type}
	field.Span = field.Name.Span.To(item.Type.Where())
	if field.Label != nil {
		field.Span.End = field.Label.Span.End
	}
	return field
}

// items reads members or fields and the closing brace, and reports whether all were sound.
func (p *parser) items(keyword *scan.Token, item func()) bool {
	open, sound, lastSound := p.peek(-1), true, true
	for !p.is(scan.CloseBrace) && !p.is(scan.EOF) && !p.gaveUp() {
		start := p.at
		if lastSound = p.try(item); !lastSound {
			sound = false
			p.skipItem(start)
		}
		p.accept(scan.Comma)
	}
	return p.closeBlock(keyword, open, lastSound) && sound
}

func (p *parser) endItem(what string) {
	if p.is(scan.Comma) || p.is(scan.CloseBrace) || p.is(scan.EOF) || p.startsLine() {
		return
	}
	hint := likeThis(what)
	if what == "member" && (p.is(scan.Name) || p.is(scan.Minus)) {
		hint = "a name is one word, and its label stands in quotes:\n" + examples[what]
	}
	p.unexpected("a comma or a new line", hint)
}

// skipItem moves past a bad member or field, to the next or to the closing brace.
func (p *parser) skipItem(start int) {
	fault := max(p.at, start+1)
	braces, parens, inWords := 0, 0, p.is(scan.Name) // a label without quotes may hold commas
	for p.at = start; !p.is(scan.EOF); p.next() {
		nextLine := p.startsLine() && (parens <= 0 || p.is(scan.Name))
		nextInLine := p.peek(-1).Type == scan.Comma && p.is(scan.Name) && parens <= 0 && !inWords
		braces += scan.BraceStep(p.token().Type)
		if p.at >= fault && (nextLine || nextInLine || braces < 0) {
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
		lastLine, _ := p.spanOf(p.peek(-1)).Position()
		p.record(diag.Diagnostic{
			Code:    diag.Syntax,
			Span:    p.spanOf(open),
			Message: fmt.Sprintf("the `{` of this %s is never closed", keyword.Value),
			Hint:    fmt.Sprintf("add a line with `}` after line %d", lastLine),
		})
	}
	return false
}
