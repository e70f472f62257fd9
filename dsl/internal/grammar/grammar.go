// Package grammar states the syntax of rule files in participle's struct tags.
// docs/grammar.md is generated from it.
//
// One token decides between alternatives, so nothing backtracks; where it
// cannot, a lookahead does. Expressions are flat: package parse caps their
// depth beforehand, and applies precedence afterwards. A production ends at
// the `{` of a block, whose items are read one by one, so that each bad item
// gets a diagnostic of its own.
//
// A `want` tag says what is lacking when reading stops at its field.
package grammar

import (
	"reflect"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// An Extent is part of every production. participle sets it once all of that has been read.
type Extent struct{ Tokens []scan.Token }

// Start holds the productions at which reading may start.
type Start struct {
	Declaration *Declaration `parser:"  @@"`
	Step        *Step        `parser:"| @@"`
	Return      *Return      `parser:"| @@"`
	Member      *Member      `parser:"| @@"`
	Field       *Field       `parser:"| @@"`
	Column      *Column      `parser:"| @@"`
	Output      *Output      `parser:"| @@"`
	Cell        *Cell        `parser:"| @@"`
	WhenCell    *WhenCell    `parser:"| @@"`
}

var parser = sync.OnceValue(func() *participle.Parser[Start] {
	return participle.MustBuild[Start](participle.Lexer(scan.Definition{}), participle.UseLookahead(0))
})

// Read reads one production. If that fails, it leaves the lexer at the token
// that does not fit, and returns what the productions under way still want,
// the innermost last.
func Read[Production any](tokens *lexer.PeekingLexer) (*Production, []Want) {
	reader, err := participle.ParserForProduction[Production](parser())
	if err != nil {
		panic(err) // Start does not lead to it
	}
	production, err := reader.ParseFromLexer(tokens, participle.AllowTrailing(true))
	if err != nil {
		return nil, wants(reflect.ValueOf(production).Elem())
	}
	return production, nil
}
