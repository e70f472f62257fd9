package parse

import (
	"errors"
	"regexp"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// The grammar of declarations. A production ends at its `{`: what stands between
// braces is read item by item, so that each bad item gets an error of its own.
type (
	ruleSetLine struct {
		Name     scan.Token  `parser:"'ruleset' @Name"`
		Language languageTag `parser:"'language' @@"`
		Label    *scan.Token `parser:"@String?"`
	}

	sectionLine struct {
		Name  scan.Token  `parser:"'section' @Name"`
		Label *scan.Token `parser:"@String?"`
	}

	typeLine struct {
		Name  scan.Token  `parser:"'type' @Name"`
		Type  ast.Type    `parser:"'=' @@"`
		Label *scan.Token `parser:"@String?"`
	}

	constLine struct {
		Name  scan.Token  `parser:"'const' @Name"`
		Type  ast.Type    `parser:"(':' @@)?"`
		Value ast.Expr    `parser:"'=' @@"`
		Label *scan.Token `parser:"@String?"`
	}

	expectLine struct {
		Cond ast.Expr `parser:"'expect' @@"`
	}

	// blockHead is followed by members or by fields, and `}`.
	blockHead struct {
		Name  scan.Token  `parser:"('enum' | 'record') @Name"`
		Label *scan.Token `parser:"@String? '{'"`
	}

	memberItem struct {
		Name  scan.Token  `parser:"@Name"`
		Label *scan.Token `parser:"@String?"`
	}

	fieldItem struct {
		Name  scan.Token  `parser:"@Name"`
		Type  ast.Type    `parser:"':' @@"`
		Label *scan.Token `parser:"@String?"`
	}

	// funcHead is followed by steps, then `return` or rows, and `}`.
	funcHead struct {
		Policy *scan.Token `parser:"('rule' | 'table' ((?= Name Name) @Name)?)"`
		Name   scan.Token  `parser:"@Name"`
		Params []fieldItem `parser:"'(' (@@ ((?! ',' ')') ',' @@)* ','?)? ')'"`
		Result ast.Type    `parser:"Arrow @@"`
		Label  *scan.Token `parser:"@String? '{'"`
	}

	letStep struct {
		Name  scan.Token  `parser:"'let' @Name"`
		Value ast.Expr    `parser:"'=' @@"`
		Label *scan.Token `parser:"@String?"`
	}

	requireStep struct {
		Cond    ast.Expr    `parser:"'require' @@"`
		Message *scan.Token `parser:"@String?"`
	}

	returnStep struct {
		Value ast.Expr `parser:"'return' @@"`
	}

	// productions is the root that participle builds all the others from.
	productions struct {
		RuleSet *ruleSetLine `parser:"  @@"`
		Section *sectionLine `parser:"| @@"`
		Type    *typeLine    `parser:"| @@"`
		Const   *constLine   `parser:"| @@"`
		Expect  *expectLine  `parser:"| @@"`
		Block   *blockHead   `parser:"| @@"`
		Func    *funcHead    `parser:"| @@"`
		Let     *letStep     `parser:"| @@"`
		Require *requireStep `parser:"| @@"`
		Return  *returnStep  `parser:"| @@"`
		Member  *memberItem  `parser:"| @@"`
	}

	// A languageTag is an *ast.Ident; participle hands over interfaces only.
	languageTag interface{ ast.Node }

	grammar = participle.Parser[productions]
)

// examples are offered as the fix where nothing more exact is known.
var examples = map[string]string{
	"ruleset": `ruleset my_game language en "My game"`,
	"section": `section ranged "Ranged combat"`,
	"type":    `type Health = 1..30 "Health"`,
	"const":   `const bonus = +1 "Bonus"`,
	"expect":  `expect damage(4) == 2`,
	"enum":    `enum Posture "Posture" { standing, prone }`,
	"record":  `record Wound "Wound" { damage: 0..100 }`,
	"rule":    `rule damage(strength: 0..20, armor: 0..10) -> int "Damage" {`,
	"table":   `table modifier(distance: 0..100, aimed: bool) -> int "Modifier" {`,
	"member":  `far_arm "Far arm"`,
	"field":   `damage: 0..100 "Damage"`,
	"let":     `let half = move / 2`,
	"require": `require cards <= 4 "At most four cards."`,
	"return":  `return strength - armor`,
}

func likeThis(what string) string { return "write it like this:\n" + examples[what] }

func newGrammar(p *parser) *grammar {
	return participle.MustBuild[productions](
		participle.Lexer(scan.Definition{}),
		participle.UseLookahead(0), // one token decides, so nothing backtracks
		participle.ParseTypeWith(byHand(p, p.expr)),
		participle.ParseTypeWith(byHand(p, p.typ)),
		participle.ParseTypeWith(byHand(p, p.languageTag)),
	)
}

// byHand lets participle call a method that reads from the parser's own cursor.
func byHand[T ast.Node](p *parser, read func() T) func(*lexer.PeekingLexer) (T, error) {
	return func(peeker *lexer.PeekingLexer) (T, error) {
		p.at = peeker.Cursor()
		node := read()
		p.catchUp(peeker)
		return node, nil
	}
}

func (p *parser) catchUp(peeker *lexer.PeekingLexer) {
	for peeker.Cursor() < p.at {
		peeker.Next()
	}
}

// read parses one production at the cursor; what is its key in examples.
func read[Production any](p *parser, what string) *Production {
	production, err := participle.ParserForProduction[Production](p.grammar)
	if err != nil {
		panic(err) // it is missing from productions
	}
	p.catchUp(&p.peeker)
	peeker := p.peeker
	result, err := production.ParseFromLexer(&peeker, participle.AllowTrailing(true))
	p.at = peeker.Cursor()
	if err != nil {
		p.unexpected(wantedBy(err), likeThis(what))
	}
	return result
}

var firstExpected = regexp.MustCompile(`\(expected (?:"([^"]+)"|<(\w+)>)`)

// wantedBy puts what participle expected, which it tells only in its message, into the author's words.
func wantedBy(err error) string {
	var unexpected *participle.UnexpectedTokenError
	if !errors.As(err, &unexpected) {
		return aName
	}
	unexpected.Unexpected = scan.Token{} // keeps the author's text out of the match
	switch match := firstExpected.FindStringSubmatch(unexpected.Message()); {
	case match == nil || match[2] == "name":
		return aName
	case match[2] == "arrow":
		return "`->` and the type of the result"
	case match[1] == ")":
		return "`,` or `)`"
	case match[1] == ":":
		return "`:` and a type"
	default:
		return "`" + match[1] + "`"
	}
}
