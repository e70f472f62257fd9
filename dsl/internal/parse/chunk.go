package parse

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// A chunker is a lexer that gives EOF before each line that can only begin a declaration.
type chunker struct {
	scanner   *scan.Scanner
	previous  scan.Token
	ahead     scan.Token
	count     int // tokens in this chunk
	braces    int
	truncated bool // this chunk has too many tokens
}

func newChunker(text string) *chunker {
	c := &chunker{scanner: scan.New(text)}
	c.advance()
	return c
}

func (c *chunker) done() bool { return c.ahead.Type == scan.EOF }

// next returns a cursor at the start of the next chunk.
func (c *chunker) next() cursor {
	c.count, c.braces, c.truncated = 0, 0, false
	return newCursor(c)
}

// tokenPastLimit returns the first token that a file has too many. Counting is
// far cheaper than parsing, so it comes first.
func tokenPastLimit(text string) (scan.Token, bool) {
	if len(text) <= limit.FileTokens {
		return scan.Token{}, false
	}
	for c, total := newChunker(text), 0; !c.done(); {
		switch t, _ := c.Next(); {
		case t.Type == scan.EOF:
			c.count, c.braces = 0, 0
		case total == limit.FileTokens:
			return t, true
		default:
			total++
		}
	}
	return scan.Token{}, false
}

func (c *chunker) Next() (scan.Token, error) {
	if c.atEnd() {
		end := c.previous.Pos
		end.Offset = scan.End(&c.previous)
		return lexer.EOFToken(end), nil
	}
	t := c.ahead
	c.advance()
	c.count++
	if c.count > limit.Tokens {
		for !c.atEnd() {
			c.advance()
		}
		t, c.truncated = tooMany(t), true
	}
	return t, nil
}

func (c *chunker) advance() {
	c.braces = max(0, c.braces+scan.BraceStep(c.ahead.Type))
	c.previous, c.ahead = c.ahead, c.scanner.Code()
	if isBar(c.ahead.Type) && (c.ahead.Pos.Line != c.previous.Pos.Line || c.previous.Type == scan.OpenBrace) {
		c.ahead = c.scanner.Row(c.ahead)
	}
}

func tooMany(first scan.Token) scan.Token { return scan.Token{Type: scan.TooMany, Pos: first.Pos} }

func isBar(kind scan.Kind) bool { return kind == scan.Bar || kind == scan.DoubleBar }

// atEnd relies on two names standing side by side in an expression or a list of members only
// around a few known words: `table loot` is a declaration even where `table` is a name too.
func (c *chunker) atEnd() bool {
	t := &c.ahead
	if t.Type == scan.EOF {
		return true
	}
	inBlock := c.braces > 0 && t.Pos.Column > 1
	if c.count < 2 || t.Pos.Line == c.previous.Pos.Line || inBlock || !grammar.IsKeyword(t.Value) {
		return false
	}
	if before := c.previous.Value; grammar.IsModifier(before) || before == "amend" || before == "drop" {
		return false
	}
	lookahead := *c.scanner
	second, third, fourth := lookahead.Code(), lookahead.Code(), lookahead.Code()
	switch {
	case second.Pos.Line != t.Pos.Line:
		return false
	case second.Value == "with" && third.Type == scan.OpenBrace:
		return t.Value == "enum" || t.Value == "record"
	case second.Value == "for" && third.Type == scan.Name && fourth.Value == "in",
		second.Value == "rolling" && third.Type == scan.OpenBracket,
		second.Value == "if" && t.Value != "expect" && third.Type != scan.Assign:
		return false
	case !grammar.IsFirmKeyword(t.Value):
		mayBeName := !scan.EndsValue(&c.previous) || isContextual(c.previous.Value)
		return second.Type == scan.Name && !(mayBeName && isContextual(second.Value))
	}
	switch second.Value {
	case "if", "true", "false", "none", "[":
		return true
	case "not":
		return third.Value != "in"
	}
	return second.Type == scan.Name || second.Type == scan.Number || second.Type == scan.Dice
}

// isContextual reports whether a word may stand beside a name without being a name itself.
func isContextual(word string) bool {
	switch word {
	case "require", "step", "of", "language", "ordered", "for":
		return true
	}
	return grammar.IsKeyword(word)
}

// appendTokens appends all of a scanner's tokens up to the limit, and EOF.
func appendTokens(tokens []scan.Token, scanner *scan.Scanner) []scan.Token {
	for {
		t := scanner.Code()
		if t.Type != scan.EOF && len(tokens) == limit.Tokens {
			return append(tokens, tooMany(t), lexer.EOFToken(t.Pos))
		}
		tokens = append(tokens, t)
		if t.Type == scan.EOF {
			return tokens
		}
	}
}
