package parse

import (
	"regexp"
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
	if expect := p.expectQuickly(); expect != nil {
		return expect
	}
	return p.declarationByGrammar()
}

func (p *parser) declarationByGrammar() ast.Decl {
	keyword := 0
	for grammar.IsModifier(p.peek(keyword).Value) {
		keyword++
	}
	hint := likeThis(examples[p.peek(keyword).Value])
	d := read[grammar.Declaration](p, hint)
	switch first, is := &d.Tokens[0], p.modifiers(d); {
	case d.Func != nil:
		f := p.function(first, d.Func)
		f.Replace, f.Private, f.Random = is.replace, is.private, is.random
		return f
	case d.Law != nil:
		return p.law(first, d.Law)
	case d.Enum != nil:
		return p.enum(first, d.Enum)
	case d.Record != nil:
		return p.recordDecl(first, d.Record)
	case d.AmendEnum != nil:
		return p.amendEnum(first, d.AmendEnum)
	case d.Amend != nil:
		return p.amendTable(first, d.Amend)
	default:
		return p.endDeclaration(p.blockless(d, is), hint)
	}
}

func (p *parser) endDeclaration(decl ast.Decl, hint string) ast.Decl {
	// What cannot begin the next declaration is blamed on this one.
	nextLine := p.startsLine() && (p.is(scan.Name) || p.is(scan.Row) || p.is(scan.CloseBrace) || p.isWord("let"))
	if !p.is(scan.EOF) && !grammar.IsKeyword(p.token().Value) && !nextLine {
		p.unexpected(wantLineEnd, hint)
	}
	return decl
}

func (p *parser) blockless(d *grammar.Declaration, is modifiers) ast.Decl {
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
		head := p.head(first, d.Const.Name, d.Const.Label)
		return &ast.Const{At: at, Head: head, Type: typ, Value: value, Private: is.private, Replace: is.replace}
	case d.Expect != nil:
		return &ast.Expect{At: at, Cond: p.value(d.Expect.Cond), Rolling: p.rolling(d.Expect.Rolling)}
	case d.Message != nil:
		head := p.head(first, d.Message.Name, nil)
		return &ast.Message{At: at, Head: head, Params: p.params(d.Message.Params), Text: p.text(d.Message.Text)}
	case d.Use != nil:
		return &ast.Use{At: at, Path: p.text(d.Use.Path)}
	case d.Drop != nil:
		return &ast.Drop{At: at, Name: p.ident(d.Drop.Name)}
	default:
		panic(unhandled.Case(first.Value))
	}
}

// rolling returns nil for nil.
func (p *parser) rolling(r *grammar.Rolling) *ast.Rolling {
	if r == nil {
		return nil
	}
	rolling := &ast.Rolling{At: p.over(r.Tokens)}
	for _, face := range r.Faces {
		p.refuseDecimals(face.Value, grammar.WantFace)
		rolling.Faces = append(rolling.Faces, p.end((*grammar.End)(face)))
	}
	return rolling
}

func (p *parser) head(first, name, label *scan.Token) ast.Head {
	return ast.Head{Name: p.ident(name), Label: p.text(label), Doc: docAbove(p.source.Text, first.Pos.Offset)}
}

// An ignoreComment speaks to rulec, not to readers.
var ignoreComment = regexp.MustCompile(`^\s*rulec:\s*ignore(\s|$)`)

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
		if !ignoreComment.MatchString(words) {
			lines = append(lines, strings.TrimPrefix(words, " "))
		}
		above = above[:max(0, start-1)]
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n")
}
