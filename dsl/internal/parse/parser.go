// Package parse builds the syntax tree of a decoded file.
//
// The file is cut into chunks at the lines that can only begin a declaration,
// so that an error never spoils more than its own chunk and the tokens of only
// one are held at a time. Once their depth is capped, participle reads each
// declaration, member, field, step and cell by package grammar. This package
// turns what it read into nodes, with precedence applied, or words what it
// wanted. Most rows and `expect` lines never reach participle: see quick.go.
//
// An error unwinds to the nearest call of try, which records it; the caller
// then skips to the next row, member, step or declaration.
package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

type parser struct {
	source *diag.Source
	query  bool // ranges and `*` may be arguments

	cursor
	rowTokens []scan.Token // reused from row to row
	links     []link       // of the expressions being built, the innermost last
	cells     int          // of the tables so far

	diagnostics []diag.Diagnostic
	errors      int // those shown and those only counted
}

// File reads a rule file. After errors, the tree holds what could be read.
func File(source *diag.Source) (*ast.File, []diag.Diagnostic) {
	p := &parser{source: source}
	file := &ast.File{Source: source}
	if t, past := tokenPastLimit(source.Text); past {
		file.Unread = true
		return file, []diag.Diagnostic{{
			Code:    diag.Limit,
			Span:    p.spanOf(&t),
			Message: fmt.Sprintf("here the file passes the limit of %s tokens", phrase.Number(limit.FileTokens)),
			Hint:    "split it into several files; those of one folder share their names",
		}}
	}
	for chunks := newChunker(source.Text); !chunks.done() && !p.gaveUp(); {
		p.cursor = chunks.next()
		if chunks.truncated {
			file.Unread = true
			p.refuseTruncated()
			continue
		}
		for !p.is(scan.EOF) && !p.gaveUp() {
			file.Decls = append(file.Decls, p.declaration())
		}
	}
	if file.Unread || p.gaveUp() {
		file.Unread, file.Decls = true, nil
	}
	return file, p.report()
}

// refuseTruncated blames a chunk's length, unless its first declaration shows a more telling cause.
func (p *parser) refuseTruncated() {
	before := p.errors
	p.declaration()
	if p.errors == before {
		p.try(func() { p.refuseToken(&p.tokens[len(p.tokens)-2]) })
	}
}

// Query reads a lone expression. It is nil where there is an error.
func Query(source *diag.Source) (ast.Expr, []diag.Diagnostic) {
	p := &parser{source: source, query: true}
	p.cursor = cursorOver(appendTokens(nil, scan.New(source.Text)))
	var x ast.Expr
	sound := p.try(func() {
		x = p.value(read[grammar.Expression](p, ""))
		if !p.is(scan.EOF) {
			p.unexpected(wantQueryEnd, "")
		}
	})
	if !sound {
		return nil, p.report()
	}
	return x, nil
}

// read reads one production at the cursor. The hint serves where nothing more exact is known.
func read[Production any](p *parser, hint string) *Production {
	production, wants := grammar.Read[Production](&p.lexer)
	if production == nil {
		p.explain(wants, hint)
	}
	return production
}

// A bailout is what fail panics with.
type bailout struct{ diag.Diagnostic }

func fail(code diag.Code, span diag.Span, message, hint string, fixes ...diag.Fix) {
	panic(bailout{diag.Diagnostic{Code: code, Span: span, Message: message, Hint: hint, Fixes: fixes}})
}

// try reports whether read got through without an error.
func (p *parser) try(read func()) (ok bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case bailout:
			p.record(cause.Diagnostic)
			p.links = p.links[:0]
		default:
			panic(cause)
		}
	}()
	p.itemStart = p.mark()
	read()
	return true
}

func (p *parser) record(d diag.Diagnostic) {
	p.errors++
	if p.errors <= limit.ErrorsShown+1 {
		p.diagnostics = append(p.diagnostics, d)
	}
}

func (p *parser) gaveUp() bool { return p.errors > limit.ErrorsCounted }

// report returns the diagnostics, with a count in place of a flood.
func (p *parser) report() []diag.Diagnostic {
	if rest := p.errors - limit.ErrorsShown; rest > 1 {
		last := &p.diagnostics[limit.ErrorsShown]
		last.Message = fmt.Sprintf("%s more errors, from here on, are not shown", phrase.Number(rest))
		if p.gaveUp() {
			most := phrase.Number(limit.ErrorsCounted)
			last.Message = fmt.Sprintf("the file has more than %s errors; those from here on are not shown", most)
		}
		last.Hint, last.Notes, last.Fixes = "mend those above and check again", nil, nil
	}
	return p.diagnostics
}

func (p *parser) span(start, end int) diag.Span {
	return diag.Span{Source: p.source, Start: start, End: end}
}

func (p *parser) spanOf(t *scan.Token) diag.Span { return p.between(t, t) }

func (p *parser) between(first, last *scan.Token) diag.Span {
	return p.span(first.Pos.Offset, max(first.Pos.Offset, scan.End(last)))
}

// since returns the place from first to the token read last.
func (p *parser) since(first *scan.Token) ast.At { return ast.At{Span: p.between(first, p.peek(-1))} }

// over returns the place of some tokens, of which there is at least one.
func (p *parser) over(tokens []scan.Token) ast.At {
	return ast.At{Span: p.between(&tokens[0], &tokens[len(tokens)-1])}
}
