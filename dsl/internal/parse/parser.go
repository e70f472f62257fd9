// Package parse builds the syntax tree of a decoded file.
//
// The file is cut into chunks at the lines that can only begin a declaration,
// so that a mistake never spoils more than its own chunk and the tokens of only
// one are held at a time. participle reads each declaration, member, field and
// step by the grammar in grammar.go, and hands expressions and types to
// recursive descent, which can cap their depth. Rows are cut at their bars and
// go to the same descent, one by one.
//
// A mistake unwinds to the nearest call of try, which records it; the caller
// then skips to the next row, member, step or declaration.
package parse

import (
	"fmt"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

type parser struct {
	grammar *grammar
	reading
}

// reading is the state of one parse.
type reading struct {
	source *diag.Source
	query  bool // dice are values, and ranges may be arguments

	cursor
	peeker    lexer.PeekingLexer // participle's view of the chunk; never ahead of the cursor
	rowTokens []scan.Token       // reused from row to row

	itemStart   int // where the innermost try began
	nesting     int
	height      int  // of the expression read last
	inArguments bool // directly inside a call, where the compiler judges `1,5`

	cells int // of the tables so far

	findings []diag.Diagnostic
	errors   int // those shown and those only counted
}

// A cursor is a place in the tokens of a chunk or a row, which end with EOF.
type cursor struct {
	tokens []scan.Token
	at     int
	inRow  bool
}

// Each parser has a grammar of its own, since participle passes no state to
// the functions that it calls. Building one is slow, so they are kept.
var parsers = sync.Pool{New: func() any {
	p := new(parser)
	p.grammar = newGrammar(p)
	return p
}}

func borrow(source *diag.Source) *parser {
	p := parsers.Get().(*parser)
	p.source = source
	return p
}

func (p *parser) release() {
	p.reading = reading{}
	parsers.Put(p)
}

// File reads a rule file. After mistakes, the tree holds what could be read.
func File(source *diag.Source) (*ast.File, []diag.Diagnostic) {
	p := borrow(source)
	defer p.release()
	file := &ast.File{Source: source}
	if t, past := tokenPastLimit(source.Text); past {
		file.Unread = true
		return file, []diag.Diagnostic{{
			Code:    diag.Limit,
			Span:    p.spanOf(&t),
			Message: fmt.Sprintf("here the file passes the limit of %s words and signs", phrase.Number(limit.FileTokens)),
			Hint:    "split it into several files; those of one folder share their names",
		}}
	}
	for chunks := newChunker(source.Text); !chunks.done() && !p.gaveUp(); {
		p.peeker, p.tokens = chunks.next()
		for p.at = 0; !p.is(scan.EOF) && !p.gaveUp(); {
			file.Decls = append(file.Decls, p.declaration())
		}
		if chunks.truncated {
			file.Unread = true
		}
	}
	if file.Unread = file.Unread || p.gaveUp(); file.Unread {
		file.Decls = nil
	}
	return file, p.report()
}

// Query reads a lone expression. It is nil where there is a mistake.
func Query(source *diag.Source) (ast.Expr, []diag.Diagnostic) {
	p := borrow(source)
	defer p.release()
	p.query = true
	p.tokens = appendTokens(nil, scan.New(source.Text))
	var x ast.Expr
	if !p.try(func() {
		x = p.expr()
		p.expect(scan.EOF, "the end of the expression", "give one expression, such as `damage(4, armor: 2)`")
	}) {
		return nil, p.report()
	}
	return x, nil
}

// A mistake is what fail panics with.
type mistake struct{ diag.Diagnostic }

func (p *parser) fail(code diag.Code, span diag.Span, message, hint string) {
	panic(mistake{diag.Diagnostic{Code: code, Span: span, Message: message, Hint: hint}})
}

// try reports whether read got through without a mistake.
func (p *parser) try(read func()) (ok bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case mistake:
			p.record(cause.Diagnostic)
			p.nesting, p.inArguments = 0, false
		default:
			panic(cause)
		}
	}()
	p.itemStart = p.at
	read()
	return true
}

func (p *parser) record(d diag.Diagnostic) {
	if p.errors++; p.errors <= limit.ErrorsShown+1 {
		p.findings = append(p.findings, d)
	}
}

func (p *parser) gaveUp() bool { return p.errors > limit.ErrorsCounted }

// report returns the findings, with a count in place of a flood.
func (p *parser) report() []diag.Diagnostic {
	if rest := p.errors - limit.ErrorsShown; rest > 1 {
		last := &p.findings[limit.ErrorsShown]
		last.Message = fmt.Sprintf("%s more mistakes, from here on, are not shown", phrase.Number(rest))
		if p.gaveUp() {
			last.Message = fmt.Sprintf("the file has more than %s mistakes; those from here on are not shown", phrase.Number(limit.ErrorsCounted))
		}
		last.Hint, last.Notes = "mend those above and check again", nil
	}
	return p.findings
}

func (c *cursor) token() *scan.Token { return &c.tokens[c.at] }

// peek returns the token n places on, or back; past either end, the token there.
func (c *cursor) peek(n int) *scan.Token {
	return &c.tokens[max(0, min(c.at+n, len(c.tokens)-1))]
}

func (c *cursor) is(kind scan.Kind) bool  { return c.tokens[c.at].Type == kind }
func (c *cursor) isWord(word string) bool { return c.tokens[c.at].Value == word }

func (c *cursor) next() *scan.Token {
	t := c.token()
	if t.Type != scan.EOF {
		c.at++
	}
	return t
}

func (c *cursor) accept(kind scan.Kind) bool {
	if !c.is(kind) {
		return false
	}
	c.next()
	return true
}

func (c *cursor) acceptWord(word string) bool {
	if !c.isWord(word) {
		return false
	}
	c.next()
	return true
}

func (c *cursor) startsLine() bool {
	return c.at == 0 || c.peek(-1).Pos.Line != c.token().Pos.Line
}

// lineHas reports whether a token of this kind stands between the cursor and the end of its line.
func (c *cursor) lineHas(kind scan.Kind) bool {
	for _, t := range c.tokens[c.at:] {
		if t.Pos.Line != c.token().Pos.Line || t.Type == kind {
			return t.Pos.Line == c.token().Pos.Line
		}
	}
	return false
}

func (p *parser) expect(kind scan.Kind, wanted, hint string) *scan.Token {
	if !p.is(kind) {
		p.unexpected(wanted, hint)
	}
	return p.next()
}

func (p *parser) span(start, end int) diag.Span {
	return diag.Span{Source: p.source, Start: start, End: end}
}

func (p *parser) spanOf(t *scan.Token) diag.Span { return p.span(t.Pos.Offset, scan.End(t)) }

// since returns the place from first to the token read last.
func (p *parser) since(first *scan.Token) ast.At {
	return ast.At{Span: p.span(first.Pos.Offset, max(first.Pos.Offset, scan.End(p.peek(-1))))}
}
