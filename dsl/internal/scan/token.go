// Package scan splits decoded text into tokens, as participle's lexer. It never
// fails: what it cannot read becomes a token of a bad kind, which the parser
// reports where it meets it.
package scan

import (
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"
)

// A Token's Value is its text exactly as typed. Its column counts bytes from 1.
type Token = lexer.Token

// A Kind is a kind of token. All spellings of a sign have the same kind.
type Kind = lexer.TokenType

// EOF ends the tokens.
const EOF = lexer.EOF

// The kinds of token.
const (
	Name Kind = iota + 1
	Reserved
	Number
	Dice
	String
	Comment
	Row // a line of a table, not yet split; see Scanner.Row

	Plus
	Minus
	Times
	Slash
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	Coalesce
	Question
	Assign
	Arrow
	Dot
	DotDot
	Comma
	Colon
	Backslash
	Bar
	DoubleBar
	OpenParen
	CloseParen
	OpenBracket
	CloseBracket
	OpenBrace
	CloseBrace

	Stray      // a character or sign that the language lacks
	BadNumber  // digits that run into letters, as in `5cm`
	OpenString // a string whose line ends first
	TooMany    // stands for the tokens past the limit
	TooDeep    // stands for a bracket or an `if` that is nested past the limit
	TooLong    // stands for an operator past the limit of a chain
)

var signs = [...]string{
	Plus: "+", Minus: "-", Times: "*", Slash: "/",
	Equal: "==", NotEqual: "!=", Less: "<", LessEqual: "<=", Greater: ">", GreaterEqual: ">=",
	Coalesce: "??", Question: "?", Assign: "=", Arrow: "->", Dot: ".", DotDot: "..",
	Comma: ",", Colon: ":", Backslash: `\`, Bar: "|", DoubleBar: "||",
	OpenParen: "(", CloseParen: ")", OpenBracket: "[", CloseBracket: "]", OpenBrace: "{", CloseBrace: "}",
}

// Sign returns the plain spelling of a sign, or "" for any other kind.
func Sign(kind Kind) string {
	if kind < 0 || int(kind) >= len(signs) {
		return ""
	}
	return signs[kind]
}

var reserved = []string{"and", "or", "not", "in", "if", "then", "else", "let", "return", "true", "false", "none"}

// IsReserved reports whether word can never be a name.
func IsReserved(word string) bool { return slices.Contains(reserved, word) }

// End returns the offset after a token.
func End(t *Token) int { return t.Pos.Offset + len(t.Value) }

// Touch reports whether b follows a with no space between.
func Touch(a, b *Token) bool { return End(a) == b.Pos.Offset }

// DecimalComma reports whether three tokens read like `1,5`.
func DecimalComma(whole, comma, fraction *Token) bool {
	return comma.Type == Comma && whole.Type == Number && fraction.Type == Number &&
		Touch(whole, comma) && Touch(comma, fraction) && !strings.Contains(whole.Value, ".")
}

// EndsValue reports whether t can be the last token of an expression.
func EndsValue(t *Token) bool {
	switch t.Type {
	case Name, Number, Dice, String, CloseParen, CloseBracket, CloseBrace:
		return true
	}
	return t.Value == "true" || t.Value == "false" || t.Value == "none"
}

// IsLiteral reports whether t is a value by itself, other than a name.
func IsLiteral(t *Token) bool {
	return t.Type == Number || t.Type == String || t.Type == Dice || t.Type == Reserved && EndsValue(t)
}

// IsOpener reports whether kind is an opening bracket of any shape.
func IsOpener(kind Kind) bool { return kind == OpenParen || kind == OpenBracket || kind == OpenBrace }

// IsCloser reports whether kind is a closing bracket of any shape.
func IsCloser(kind Kind) bool {
	return kind == CloseParen || kind == CloseBracket || kind == CloseBrace
}

// BracketStep returns what a token adds to the number of open brackets.
func BracketStep(kind Kind) int {
	switch {
	case IsOpener(kind):
		return 1
	case IsCloser(kind):
		return -1
	}
	return 0
}

// Definition is the lexer as participle knows it.
type Definition struct{}

// Symbols names the kinds that the grammar's tags refer to.
func (Definition) Symbols() map[string]Kind {
	return map[string]Kind{
		"EOF": EOF, "Name": Name, "String": String,
		"Number": Number, "Dice": Dice, "Arrow": Arrow, "Minus": Minus, "Times": Times,
	}
}

// Lex returns a scanner of decoded text.
func (Definition) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return New(string(text)), err
}
