package grammar

import (
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// Terminals that tags cannot state, since they depend on spaces and line breaks,
// or only slowly: participle copies its state for each alternative that it tries.
type (
	// An Operator is any that stands between two operands, but a Membership.
	Operator struct{ Op ast.Op }
	// A Membership is `in` or `not in`.
	Membership Operator
	// A Modifier is one of Modifiers.
	Modifier struct{}
	// An ArithmeticOperator binds more tightly than a Comparison.
	ArithmeticOperator Operator
	// A Comparison is one of the six signs that compare.
	Comparison Operator
	// A Prefix is `+`, `-` or `not`.
	Prefix struct{}
	// A Literal is a value of one token, other than a name.
	Literal struct{}
	// A Lone is a name or a Literal with which the item of a list ends. It adds
	// nothing to the language, but spares most arguments every other attempt.
	Lone struct{}
	// A Separator is a comma, or the place before a new line or a `}`.
	Separator struct{}
	// A LanguageTag joins the tokens that the scanner makes of `de-CH-1996`.
	LanguageTag struct {
		Name       string
		Start, End int
	}
)

// Parse implements participle.Parseable.
func (o *Operator) Parse(tokens *lexer.PeekingLexer) error {
	o.Op = OperatorOf(tokens.Peek(), peek(tokens, 1))
	return takeIf(tokens, o.Op != "" && !IsMembership(o.Op))
}

// Parse implements participle.Parseable.
func (m *Membership) Parse(tokens *lexer.PeekingLexer) error {
	m.Op = OperatorOf(tokens.Peek(), peek(tokens, 1))
	if m.Op == ast.NotIn {
		tokens.Next()
	}
	return takeIf(tokens, IsMembership(m.Op))
}

// Parse implements participle.Parseable.
func (*Modifier) Parse(tokens *lexer.PeekingLexer) error {
	return takeIf(tokens, IsModifier(tokens.Peek().Value))
}

// Parse implements participle.Parseable.
func (o *ArithmeticOperator) Parse(tokens *lexer.PeekingLexer) error {
	o.Op = OperatorOf(tokens.Peek(), peek(tokens, 1))
	return takeIf(tokens, LevelOf(o.Op) > CompareLevel)
}

// Parse implements participle.Parseable.
func (c *Comparison) Parse(tokens *lexer.PeekingLexer) error {
	c.Op = ast.Op(scan.Sign(tokens.Peek().Type))
	return takeIf(tokens, IsComparison(tokens.Peek()))
}

// Parse implements participle.Parseable.
func (*Prefix) Parse(tokens *lexer.PeekingLexer) error {
	return takeIf(tokens, IsPrefix(tokens.Peek()))
}

// Parse implements participle.Parseable.
func (*Literal) Parse(tokens *lexer.PeekingLexer) error {
	return takeIf(tokens, scan.IsLiteral(tokens.Peek()))
}

// Parse implements participle.Parseable.
func (*Lone) Parse(tokens *lexer.PeekingLexer) error {
	t, after := tokens.Peek(), peek(tokens, 1).Type
	return takeIf(tokens, (t.Type == scan.Name || scan.IsLiteral(t)) && (after == scan.Comma || scan.IsCloser(after)))
}

// Parse implements participle.Parseable.
func (*Separator) Parse(tokens *lexer.PeekingLexer) error {
	if t := tokens.Peek(); t.Type != scan.Comma && (t.Type == scan.CloseBrace || startsLine(tokens)) {
		return nil
	}
	return takeIf(tokens, tokens.Peek().Type == scan.Comma)
}

// Parse implements participle.Parseable.
func (tag *LanguageTag) Parse(tokens *lexer.PeekingLexer) error {
	last := tokens.Peek()
	if last.Type != scan.Name && last.Type != scan.Reserved || startsLine(tokens) && IsFirmKeyword(last.Value) {
		return participle.NextMatch
	}
	tag.Start = tokens.Next().Pos.Offset
	name := []byte(last.Value)
	subtags := []scan.Kind{scan.Name, scan.Reserved, scan.Number, scan.BadNumber}
	for {
		hyphen, subtag := tokens.Peek(), peek(tokens, 1)
		touching := scan.Touch(last, hyphen) && scan.Touch(hyphen, subtag)
		if hyphen.Type != scan.Minus || !touching || !slices.Contains(subtags, subtag.Type) {
			tag.Name, tag.End = string(name), scan.End(last)
			return nil
		}
		tokens.Next()
		last = tokens.Next()
		name = append(append(name, '-'), last.Value...)
	}
}

func takeIf(tokens *lexer.PeekingLexer, matches bool) error {
	if !matches {
		return participle.NextMatch
	}
	tokens.Next()
	return nil
}

func peek(tokens *lexer.PeekingLexer, n int) *scan.Token {
	ahead := *tokens
	for range n {
		ahead.Next()
	}
	return ahead.Peek()
}

func previous(tokens *lexer.PeekingLexer) *scan.Token {
	at := tokens.RawCursor()
	return &tokens.Range(at-1, at)[0]
}

func startsLine(tokens *lexer.PeekingLexer) bool {
	return previous(tokens).Pos.Line != tokens.Peek().Pos.Line
}
