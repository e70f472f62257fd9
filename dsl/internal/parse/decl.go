package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/phrase"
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

// foreignWords are what other languages call our declarations.
var foreignWords = map[string]string{
	"func": "rule", "fn": "rule", "def": "rule", "function": "rule",
	"struct": "record", "class": "record", "let": "const", "var": "const", "assert": "expect", "test": "expect",
	"tabulka": "table", "tabelle": "table", "pravidlo": "rule", "regel": "rule",
}

// meantDeclaration returns the keyword that word is, or probably stands for, or "".
func meantDeclaration(word string) string {
	if keyword, ok := foreignWords[strings.ToLower(word)]; ok {
		return keyword
	}
	return phrase.Closest(word, declarationWords...)
}

func (p *parser) unknownDeclaration() {
	const choices = "begin with `table`, `rule`, `enum`, `record`, `const`, `type`, `expect`, `section` or `ruleset`; a comment begins with `#`"
	t := p.token()
	switch meant := meantDeclaration(t.Value); {
	case t.Type == scan.Row && !strings.HasPrefix(t.Value, "||"):
		p.fail(diag.Syntax, p.spanOf(t), "this row stands outside any table", "move it above the table's `}`, or begin a table before it:\n"+examples["table"])
	case t.Type == scan.CloseBrace:
		p.fail(diag.Syntax, p.spanOf(t), "this `}` has nothing to close", "delete it")
	case meant != "":
		p.fail(diag.Syntax, p.spanOf(t), phrase.Quote(t.Value)+" does not begin a declaration", didYouMean(meant))
	case t.Type == scan.Name:
		p.fail(diag.Syntax, p.spanOf(t), phrase.Quote(t.Value)+" does not begin a declaration", choices)
	}
	p.unexpected("a declaration", choices)
}

// skipDeclaration moves to the next line that looks like a declaration, even a
// misspelt one, and keeps the name so that its uses raise no further errors.
func (p *parser) skipDeclaration() *ast.BadDecl {
	first := p.next()
	bad := &ast.BadDecl{Keyword: meantDeclaration(first.Value)}
	name := p.token()
	if slices.Contains(policies, name.Value) && p.peek(1).Type == scan.Name || bad.Keyword == "table" && p.peek(2).Type == scan.OpenParen {
		name = p.peek(1)
	}
	if bad.Keyword == "" && (name.Type == scan.Assign || name.Type == scan.OpenParen) {
		name = first // the keyword is missing
	}
	if name.Type == scan.Name && bad.Keyword != "expect" {
		bad.Name = p.ident(name)
	}
	for braces := 0; !p.is(scan.EOF); p.next() {
		word := p.token().Value
		if braces <= 0 && p.startsLine() && p.is(scan.Name) && p.token().Pos.Column <= first.Pos.Column &&
			(word == "expect" || p.peek(1).Type == scan.Name && meantDeclaration(word) != "") {
			break
		}
		braces += scan.BraceStep(p.token().Type)
	}
	bad.At = p.since(first)
	return bad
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

func (p *parser) enum() *ast.Enum {
	first := p.token()
	head := read[blockHead](p, "enum")
	enum := &ast.Enum{Head: p.head(first, &head.Name, head.Label)}
	enum.Broken = !p.items(first, func() {
		item := read[memberItem](p, "member")
		p.endItem("member")
		enum.Members = append(enum.Members, &ast.Member{At: p.since(&item.Name), Head: p.head(&item.Name, &item.Name, item.Label)})
	})
	enum.At = p.since(first)
	return enum
}

func (p *parser) recordDecl() *ast.Record {
	first := p.token()
	head := read[blockHead](p, "record")
	record := &ast.Record{Head: p.head(first, &head.Name, head.Label)}
	record.Broken = !p.items(first, func() {
		item := read[fieldItem](p, "field")
		p.endItem("field")
		record.Fields = append(record.Fields, p.field(item))
	})
	record.At = p.since(first)
	return record
}

func (p *parser) field(item *fieldItem) *ast.Field {
	field := &ast.Field{Head: p.head(&item.Name, &item.Name, item.Label), Type: item.Type}
	field.Span = field.Name.Span.To(item.Type.Where())
	if field.Label != nil {
		field.Span.End = field.Label.Span.End
	}
	return field
}

// items reads members or fields and the closing brace, and reports whether all were sound.
func (p *parser) items(keyword *scan.Token, item func()) bool {
	open, sound, lastSound := p.peek(-1), true, true
	for !p.is(scan.CloseBrace) && !p.is(scan.EOF) && !p.gaveUp() {
		start := p.at
		if lastSound = p.try(item); !lastSound {
			sound = false
			p.skipItem(start)
		}
		p.accept(scan.Comma)
	}
	return p.closeBlock(keyword, open, lastSound) && sound
}

func (p *parser) endItem(what string) {
	if p.is(scan.Comma) || p.is(scan.CloseBrace) || p.is(scan.EOF) || p.startsLine() {
		return
	}
	hint := likeThis(what)
	if what == "member" && (p.is(scan.Name) || p.is(scan.Minus)) {
		hint = "a name is one word, and its label stands in quotes:\n" + examples[what]
	}
	p.unexpected("a comma or a new line", hint)
}

// skipItem moves past a bad member or field, to the next or to the closing brace.
func (p *parser) skipItem(start int) {
	fault := max(p.at, start+1)
	braces, parens := 0, 0
	for p.at = start; !p.is(scan.EOF); p.next() {
		nextLine := p.startsLine() && (parens <= 0 || p.is(scan.Name))
		nextInLine := p.peek(-1).Type == scan.Comma && p.is(scan.Name) && parens <= 0
		braces += scan.BraceStep(p.token().Type)
		if p.at >= fault && (nextLine || nextInLine || braces < 0) {
			return
		}
		switch p.token().Type {
		case scan.OpenParen:
			parens++
		case scan.CloseParen:
			parens--
		}
	}
}

// closeBlock reads `}`. A bad last item may have swallowed it, and then one error is enough.
func (p *parser) closeBlock(keyword, open *scan.Token, lastSound bool) bool {
	if p.accept(scan.CloseBrace) {
		return true
	}
	if lastSound {
		p.record(diag.Diagnostic{
			Code:    diag.Syntax,
			Span:    p.spanOf(open),
			Message: fmt.Sprintf("the `{` of this %s is never closed", keyword.Value),
			Hint:    fmt.Sprintf("add a line with `}` after line %d", p.peek(-1).Pos.Line),
		})
	}
	return false
}
