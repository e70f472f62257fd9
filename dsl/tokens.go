package dsl

import (
	"cmp"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// A TokenKind is a class of tokens, as an editor colours them.
type TokenKind string

// The kinds of token.
const (
	TokenComment TokenKind = "comment"
	TokenKeyword TokenKind = "keyword"
	TokenName    TokenKind = "name"
	TokenNumber  TokenKind = "number" // dice too
	TokenString  TokenKind = "string" // even one that is not closed
	TokenSign    TokenKind = "sign"   // and whatever the language lacks
)

// A Token never holds a line break.
type Token struct {
	Kind TokenKind
	Span diag.Span
}

var tokenKinds = map[scan.Kind]TokenKind{
	scan.Comment: TokenComment, scan.Reserved: TokenKeyword, scan.Name: TokenName,
	scan.Number: TokenNumber, scan.Dice: TokenNumber, scan.String: TokenString, scan.OpenString: TokenString,
}

// Tokens returns all those of a file, sound or not. The tree tells whether a word such as `step` is a name.
func Tokens(file *ast.File) (tokens []Token) {
	names := map[int]bool{}
	for _, decl := range file.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			switch node.(type) {
			case *ast.Ident, *ast.NamedType:
				names[node.Where().Start] = true
			}
			return true
		})
	}
	scanner := scan.New(file.Source.Text)
	for t := scanner.Scan(); t.Type != scan.EOF; t = scanner.Scan() {
		kind := cmp.Or(tokenKinds[t.Type], TokenSign)
		if kind == TokenName && !names[t.Pos.Offset] && grammar.HasMeaning(t.Value) {
			kind = TokenKeyword
		}
		start := t.Pos.Offset
		for _, line := range strings.Split(t.Value, "\n") { // a string may have been wrapped by mistake
			tokens = append(tokens, Token{kind, diag.Span{Source: file.Source, Start: start, End: start + len(line)}})
			start += len(line) + 1
		}
	}
	return tokens
}
