package parse

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// A cursor is a place in the tokens of a chunk or a row, which end with EOF.
// participle's lexer alone holds that place.
type cursor struct {
	lexer     lexer.PeekingLexer
	tokens    []scan.Token     // those of the lexer
	itemStart lexer.Checkpoint // where the innermost try began
	inRow     bool
}

func newCursor(source lexer.Lexer) cursor {
	start, _ := lexer.Upgrade(source) // no source here fails
	end := *start
	for !end.Peek().EOF() {
		end.Next()
	}
	tokens := start.Range(0, end.RawCursor()+1)
	capDepth(tokens)
	capChains(tokens)
	return cursor{lexer: *start, tokens: tokens}
}

func cursorOver(tokens []scan.Token) cursor { return newCursor((*replay)(&tokens)) }

// A replay is a lexer of tokens that have been scanned already.
type replay []scan.Token

func (r *replay) Next() (t scan.Token, _ error) {
	t, *r = (*r)[0], (*r)[1:]
	return t, nil
}

func (c *cursor) at() int                     { return c.lexer.Cursor() }
func (c *cursor) token() *scan.Token          { return c.lexer.Peek() }
func (c *cursor) next() *scan.Token           { return c.lexer.Next() }
func (c *cursor) is(kind scan.Kind) bool      { return c.token().Type == kind }
func (c *cursor) isWord(word string) bool     { return c.token().Value == word }
func (c *cursor) mark() lexer.Checkpoint      { return c.lexer.MakeCheckpoint() }
func (c *cursor) reset(mark lexer.Checkpoint) { c.lexer.LoadCheckpoint(mark) }

// back moves to the token before, which must belong to the same item.
func (c *cursor) back() {
	goal := c.at() - 1
	for c.reset(c.itemStart); c.at() < goal; {
		c.next()
	}
}

// peek returns the token n places on, or back; past either end, the token there.
func (c *cursor) peek(n int) *scan.Token {
	return &c.tokens[max(0, min(c.at()+n, len(c.tokens)-1))]
}

func (c *cursor) accept(kind scan.Kind) bool {
	if !c.is(kind) {
		return false
	}
	c.next()
	return true
}

func (c *cursor) startsLine() bool {
	return c.at() == 0 || c.peek(-1).Pos.Line != c.token().Pos.Line
}

// lineHas reports whether a token of this kind stands between the cursor and the end of its line.
func (c *cursor) lineHas(kind scan.Kind) bool {
	for _, t := range c.tokens[c.at():] {
		if t.Pos.Line != c.token().Pos.Line || t.Type == kind {
			return t.Pos.Line == c.token().Pos.Line
		}
	}
	return false
}
