package parse

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// declaration reads one declaration, or skips what stands in its place.
func (p *parser) declaration() (decl ast.Decl) {
	start := p.mark()
	if p.try(func() { decl = p.soundDeclaration() }) {
		return decl
	}
	p.reset(start)
	return p.skipDeclaration()
}

func (p *parser) soundDeclaration() ast.Decl {
	hint := likeThis(examples[p.token().Value])
	d := read[grammar.Declaration](p, hint)
	switch first := &d.Tokens[0]; {
	case d.Func != nil:
		return p.function(first, d.Func)
	case d.Enum != nil:
		return p.enum(first, d.Enum)
	case d.Record != nil:
		return p.recordDecl(first, d.Record)
	}
	decl := p.blockless(d)
	// What cannot begin the next declaration is blamed on this one.
	nextLine := p.startsLine() && (p.is(scan.Name) || p.is(scan.Row) || p.is(scan.CloseBrace) || p.isWord("let"))
	if !p.is(scan.EOF) && !grammar.IsKeyword(p.token().Value) && !nextLine {
		p.unexpected(wantLineEnd, hint)
	}
	return decl
}

func (p *parser) blockless(d *grammar.Declaration) ast.Decl {
	at, first := p.over(d.Tokens), &d.Tokens[0]
	switch {
	case d.RuleSet != nil:
		tag := d.RuleSet.Language
		language := &ast.Ident{At: ast.At{Span: p.span(tag.Start, tag.End)}, Name: tag.Name}
		return &ast.RuleSet{At: at, Head: p.head(first, d.RuleSet.Name, d.RuleSet.Label), Language: language}
	case d.Section != nil:
		return &ast.Section{At: at, Head: p.head(first, d.Section.Name, d.Section.Label)}
	case d.TypeDecl != nil:
		typ := p.typ(d.TypeDecl.Type)
		return &ast.TypeDecl{At: at, Head: p.head(first, d.TypeDecl.Name, d.TypeDecl.Label), Type: typ}
	case d.Const != nil:
		typ, value := p.typ(d.Const.Type), p.value(d.Const.Value)
		return &ast.Const{At: at, Head: p.head(first, d.Const.Name, d.Const.Label), Type: typ, Value: value}
	case d.Expect != nil:
		return &ast.Expect{At: at, Cond: p.value(d.Expect.Cond)}
	default:
		panic(unhandled.Case(first.Value))
	}
}

func (p *parser) head(first, name, label *scan.Token) ast.Head {
	return ast.Head{Name: p.ident(name), Label: p.text(label), Doc: docAbove(p.source.Text, first.Pos.Offset)}
}

// docAbove returns the comment lines directly above what starts a line at offset.
func docAbove(text string, offset int) string {
	above, startsLine := strings.CutSuffix(strings.TrimRightFunc(text[:offset], scan.IsSpace), "\n")
	var lines []string
	for startsLine && above != "" {
		start := strings.LastIndexByte(above, '\n') + 1
		words, isComment := strings.CutPrefix(strings.TrimFunc(above[start:], scan.IsSpace), "#")
		if !isComment {
			break
		}
		lines = append(lines, strings.TrimPrefix(words, " "))
		above = above[:max(0, start-1)]
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n")
}
