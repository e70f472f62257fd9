package format

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// A printer moves tokens from the source to the page.
type printer struct {
	page
	source  string
	scanner *scan.Scanner
	next    scan.Token // may be a comment
	last    scan.Token // the last one copied; a keyword counts as reserved
	line    int        // in the source, of whatever was copied or skipped last
	tight   bool       // no space may follow the last token

	decl      ast.Decl     // being copied
	diceSigns map[int]bool // the offsets for which joinsDice holds; nil until it is asked

	indent   int       // of the line on which the current statement or argument began
	brackets []bracket // those open
}

// A bracket remembers the indents around an open bracket.
type bracket struct{ line, outer int }

func (p *printer) skip() {
	p.line, p.next = p.next.Pos.Line, p.scanner.Scan()
}

func (p *printer) skipTo(offset int) {
	for p.next.Pos.Offset < offset {
		p.skip()
	}
}

// peek returns the token n places on, not counting comments.
func (p *printer) peek(n int) scan.Token {
	ahead, t := *p.scanner, p.next
	if t.Type == scan.Comment {
		n++
	}
	for ; n > 0; n-- {
		t = ahead.Code()
	}
	return t
}

func (p *printer) skipComma() {
	if p.peek(0).Type == scan.Comma {
		p.comments(1)
		p.skip()
	}
}

// comments copies those before the next token.
func (p *printer) comments(indent int) {
	for ; p.next.Type == scan.Comment; p.skip() {
		text := strings.TrimRight(p.next.Value, " \t")
		if p.next.Pos.Line == p.last.Pos.Line {
			p.trail(text)
			continue
		}
		p.startLine(indent, p.afterEmptyLine())
		p.write(text)
		p.last.Type = scan.Comment
	}
}

func (p *printer) afterEmptyLine() bool {
	return p.line > 0 && p.next.Pos.Line > p.line+1 && p.last.Type != scan.OpenBrace
}

func (p *printer) newLine(indent int) {
	p.comments(indent)
	p.startLine(indent, p.afterEmptyLine())
}

func (p *printer) statement(indent int) {
	p.newLine(indent)
	p.indent = indent
}

func (p *printer) keyword() {
	p.copyToken()
	p.last.Type = scan.Reserved
}

// flow copies the tokens before end.
func (p *printer) flow(end int) {
	for p.next.Pos.Offset < end {
		if p.next.Type == scan.Comment && p.peek(0).Pos.Offset >= end {
			return
		}
		p.flowToken()
	}
}

func (p *printer) flowToken() {
	if p.next.Type == scan.Comma && p.next.Pos.Line == p.line && p.closesOnThisLine() {
		p.skip()
	}
	glued := p.gluedComma()
	p.separate()
	before := p.last
	p.copyToken()
	switch p.last.Type {
	case scan.OpenParen, scan.OpenBracket, scan.OpenBrace:
		p.brackets, p.tight = append(p.brackets, bracket{line: p.lineIndent, outer: p.indent}), true
		p.indent = p.lineIndent
	case scan.CloseParen, scan.CloseBracket, scan.CloseBrace:
		p.indent, p.brackets = p.brackets[len(p.brackets)-1].outer, p.brackets[:len(p.brackets)-1]
	case scan.Plus, scan.Minus:
		p.tight = !scan.EndsValue(&before) || p.joinsDice(&p.last)
	case scan.Name:
		isWith := p.last.Value == "with" && scan.EndsValue(&before) && p.peek(0).Type == scan.OpenBrace
		if isWith || p.last.Value == "of" && before.Value == "list" {
			p.last.Type = scan.Reserved
		}
	case scan.Dot, scan.DotDot:
		p.tight = true
	}
	if glued {
		p.place(p.next.Value) // with its zeros: `1,05` is not `1,5`
		p.skip()
	}
}

// closesOnThisLine reports whether the comma ahead has nothing but a closing bracket after it.
func (p *printer) closesOnThisLine() bool {
	after := p.peek(1)
	return scan.IsCloser(after.Type) && after.Pos.Line == p.line
}

// gluedComma reports whether the comma of `f(1,5)` is next. Only the compiler
// knows whether that is two arguments, so it must stay as it is.
func (p *printer) gluedComma() bool {
	if p.next.Type != scan.Comma || p.last.Type != scan.Number {
		return false
	}
	after := p.peek(1)
	return scan.DecimalComma(&p.last, &p.next, &after) && p.peek(2).Type != scan.Colon
}

// separate writes what belongs before the next token: comments and a line break, a space, or nothing.
func (p *printer) separate() {
	if p.atCellStart() || p.next.Type != scan.Comment && p.next.Pos.Line == p.line {
		if p.wantsSpace() {
			p.space()
		}
		return
	}
	if len(p.brackets) == 0 {
		p.newLine(p.indent + 1)
		return
	}
	opener, t := p.brackets[len(p.brackets)-1].line, p.peek(0)
	switch last := p.last.Type; {
	case scan.IsCloser(t.Type):
		p.comments(opener + 1)
		p.startLine(opener, false)
	case last == scan.Comma, last == scan.OpenParen, last == scan.OpenBracket, p.peek(1).Type == scan.Colon:
		p.statement(opener + 1)
	default:
		p.newLine(p.indent + 1)
	}
}

func (p *printer) wantsSpace() bool {
	switch p.next.Type {
	case scan.Comma, scan.Colon, scan.Dot, scan.DotDot, scan.Question:
		return false
	case scan.CloseParen, scan.CloseBracket, scan.CloseBrace:
		return false
	case scan.Bar, scan.DoubleBar:
		return true
	case scan.OpenParen, scan.OpenBrace:
		return !p.tight && p.last.Type != scan.Name
	case scan.Plus, scan.Minus:
		return !p.tight && !(scan.EndsValue(&p.last) && p.joinsDice(&p.next))
	}
	return !p.tight
}

func (p *printer) copyToken() {
	p.place(spelling(&p.next))
	p.skip()
}

// place writes text for the next token.
func (p *printer) place(text string) {
	p.write(text)
	p.last, p.tight = p.next, false
}

// spelling returns the plain form of a token.
func spelling(t *scan.Token) string {
	switch t.Type {
	case scan.Name, scan.Reserved, scan.Dice:
		return t.Value
	case scan.Number:
		digits := t.Value
		for len(digits) > 1 && digits[0] == '0' && digits[1] != '.' {
			digits = digits[1:]
		}
		return digits
	case scan.String:
		return straightQuoted(t.Value)
	}
	return scan.Sign(t.Type)
}

var escapeBareQuotes = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `"`, `\"`)

func straightQuoted(quoted string) string {
	if quoted[0] == '"' {
		return quoted
	}
	text, _ := scan.Inside(quoted)
	return `"` + escapeBareQuotes.Replace(text) + `"`
}
