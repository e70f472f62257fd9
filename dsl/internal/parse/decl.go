package parse

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// declaration reads one declaration, or skips what stands in its place.
func (p *parser) declaration() (decl ast.Decl) {
	start := p.at
	if p.try(func() { decl = p.knownDeclaration() }) {
		return decl
	}
	p.at = start
	return p.skipDeclaration()
}

func (p *parser) knownDeclaration() ast.Decl {
	first := p.token()
	switch word := first.Value; word {
	case "ruleset":
		line := read[ruleSetLine](p, word)
		p.endDeclaration(word)
		return &ast.RuleSet{At: p.since(first), Head: p.head(first, &line.Name, line.Label), Language: line.Language.(*ast.Ident)}
	case "section":
		line := read[sectionLine](p, word)
		p.endDeclaration(word)
		return &ast.Section{At: p.since(first), Head: p.head(first, &line.Name, line.Label)}
	case "type":
		line := read[typeLine](p, word)
		p.endDeclaration(word)
		return &ast.TypeDecl{At: p.since(first), Head: p.head(first, &line.Name, line.Label), Type: line.Type}
	case "const":
		line := read[constLine](p, word)
		p.endDeclaration(word)
		return &ast.Const{At: p.since(first), Head: p.head(first, &line.Name, line.Label), Type: line.Type, Value: line.Value}
	case "expect":
		line := read[expectLine](p, word)
		p.endDeclaration(word)
		return &ast.Expect{At: p.since(first), Cond: line.Cond}
	case "enum":
		return p.enum()
	case "record":
		return p.recordDecl()
	case "rule", "table":
		return p.function()
	}
	p.unknownDeclaration()
	return nil
}

// endDeclaration blames the declaration just read for anything that cannot begin the next.
func (p *parser) endDeclaration(what string) {
	nextLine := p.startsLine() && (p.is(scan.Name) || p.is(scan.Row) || p.is(scan.CloseBrace) || p.isWord("let"))
	if !p.is(scan.EOF) && !isDeclarationWord(p.token().Value) && !nextLine {
		p.unexpected("the end of the line", likeThis(what))
	}
}

func (p *parser) head(first, name, label *scan.Token) ast.Head {
	return ast.Head{Name: p.ident(name), Label: p.optionalString(label), Doc: docAbove(p.source.Text, first.Pos.Offset)}
}

// docAbove returns the comment lines directly above what starts a line at offset.
func docAbove(text string, offset int) string {
	above, startsLine := strings.CutSuffix(strings.TrimRightFunc(text[:offset], scan.IsSpace), "\n")
	var lines []string
	for startsLine && above != "" {
		start := strings.LastIndexByte(above, '\n') + 1
		words, isComment := strings.CutPrefix(strings.TrimFunc(above[start:], scan.IsSpace), "#")
		if !isComment {
			break
		}
		lines = append(lines, strings.TrimPrefix(words, " "))
		above = above[:max(0, start-1)]
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n")
}

// languageTag joins the pieces that the scanner makes of `de-CH-1996`.
func (p *parser) languageTag() languageTag {
	first := p.token()
	if !p.is(scan.Name) && !p.is(scan.Reserved) || p.startsLine() && isDeclarationWord(first.Value) {
		p.unexpected("a language such as `cs`, `de` or `en`, without quotes", likeThis("ruleset"))
	}
	var tag strings.Builder
	tag.WriteString(p.next().Value)
	for p.is(scan.Minus) && scan.Touch(p.peek(-1), p.token()) && scan.Touch(p.token(), p.peek(1)) &&
		slices.Contains([]scan.Kind{scan.Name, scan.Reserved, scan.Number, scan.BadNumber}, p.peek(1).Type) {
		p.next()
		tag.WriteString("-" + p.next().Value)
	}
	return &ast.Ident{At: p.since(first), Name: tag.String()}
}
