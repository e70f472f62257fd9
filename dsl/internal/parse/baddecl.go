package parse

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// foreignWords are what other languages call our declarations.
var foreignWords = map[string]string{
	"func": "rule", "fn": "rule", "def": "rule", "function": "rule",
	"struct": "record", "class": "record", "let": "const", "var": "const", "assert": "expect", "test": "expect",
	"import": "use", "include": "use", "override": "replace",
	"tabulka": "table", "tabelle": "table", "pravidlo": "rule", "regel": "rule",
}

// meantDeclaration returns the keyword that word is, or probably stands for, or "".
func meantDeclaration(word string) string {
	if keyword, ok := foreignWords[strings.ToLower(word)]; ok {
		return keyword
	}
	if grammar.IsKeyword(word) {
		return word
	}
	return phrase.Closest(word, grammar.Keywords...)
}

// refuseUnknownDeclaration fails if it can say more than what was wanted, which it returns.
func (p *parser) refuseUnknownDeclaration() grammar.Want {
	t := p.token()
	span, message := p.spanOf(t), phrase.Quote(t.Value)+" does not begin a declaration"
	switch meant := meantDeclaration(t.Value); {
	case meant != "":
		misspelt(span, message, meant)
	case p.at() > p.itemStart.Cursor():
		return grammar.WantModified
	case p.atHeaderOrRow():
		hint := "move it above the table's `}`, or begin a table before it:\n" + examples["table"]
		fail(diag.Syntax, span, "this row stands outside any table", hint)
	case t.Type == scan.CloseBrace:
		fail(diag.Syntax, span, "this `}` has nothing to close", "delete it", remove(span))
	case t.Type == scan.Name:
		fail(diag.Syntax, span, message, declarationHint)
	}
	return grammar.WantDeclaration
}

// skipDeclaration moves to the next line that looks like a declaration, even a
// misspelt one, and keeps the name so that its uses raise no further errors.
func (p *parser) skipDeclaration() *ast.BadDecl {
	first := p.next()
	bad := &ast.BadDecl{Keyword: meantDeclaration(first.Value)}
	for grammar.IsModifier(bad.Keyword) {
		bad.Keyword = meantDeclaration(p.token().Value)
		if bad.Keyword != "" {
			p.next()
		}
	}
	if name := p.declaredName(bad.Keyword); name != nil {
		bad.Name = p.ident(name)
	}
	for braces := 0; !p.is(scan.EOF); p.next() {
		if braces <= 0 && p.startsLine() && p.token().Pos.Column <= first.Pos.Column && p.looksLikeDeclaration() {
			break
		}
		braces += scan.BraceStep(p.token().Type)
	}
	bad.At = p.since(first)
	return bad
}

func (p *parser) looksLikeDeclaration() bool {
	word, after := p.token().Value, p.peek(1).Type
	return word == "expect" || word == "use" && after == scan.String ||
		p.is(scan.Name) && after == scan.Name && meantDeclaration(word) != ""
}

// declaredName guesses the name of a bad declaration whose first token has just been read.
func (p *parser) declaredName(keyword string) *scan.Token {
	if keyword == "" {
		for i := -1; i <= 0; i++ { // the keyword is missing, or past guessing
			after := p.peek(i + 1).Type
			hasParams := after == scan.OpenParen && p.lineHas(scan.Arrow)
			followsName := hasParams || after == scan.Assign || after == scan.String || after == scan.OpenBrace
			if p.peek(i).Type == scan.Name && followsName {
				return p.peek(i)
			}
		}
	}
	isPolicy := slices.Contains(policies, p.token().Value) || p.peek(2).Type == scan.OpenParen
	switch {
	case slices.Contains([]string{"", "expect", "use", "amend", "drop"}, keyword) || !p.is(scan.Name):
		return nil
	case keyword == "table" && p.peek(1).Type == scan.Name && isPolicy:
		return p.peek(1)
	}
	return p.token()
}
