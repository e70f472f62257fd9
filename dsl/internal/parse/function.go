package parse

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var policies = []string{"first", "min", "max", "sum", "all"}

// function reads a rule or a table.
func (p *parser) function() *ast.Func {
	first := p.token()
	head := read[funcHead](p, first.Value)
	open := p.peek(-1)
	policy := p.policy(head.Policy)
	f := &ast.Func{Head: p.head(first, &head.Name, head.Label), Result: head.Result}
	for i := range head.Params {
		f.Params = append(f.Params, p.field(&head.Params[i]))
	}

	sound := p.steps(f)
	var lastSound bool
	switch {
	case !sound && (p.is(scan.EOF) || p.is(scan.CloseBrace)): // the bad step may have been meant as the result
	case first.Value == "rule":
		lastSound = p.attemptInBody(func() { f.Return = p.result() })
	default:
		f.Table, lastSound = p.table(f, policy)
	}
	if closed := p.closeBlock(first, open, lastSound); !closed && f.Table != nil {
		f.Table.Broken = true
	}
	if !sound || f.Return == nil && f.Table == nil {
		f.Steps, f.Return, f.Table, f.Broken = nil, nil, nil, true
	}
	f.At = p.since(first)
	return f
}

func (p *parser) policy(word *scan.Token) string {
	if word == nil {
		return ""
	}
	if !slices.Contains(policies, word.Value) {
		hint := "a table's name is one word; before it may stand `first`, `min`, `max`, `sum` or `all`"
		if meant := phrase.Closest(word.Value, policies...); meant != "" {
			hint = didYouMean(meant)
		}
		p.fail(diag.Syntax, p.spanOf(word), phrase.Quote(word.Value)+" is not a kind of table", hint)
	}
	return word.Value
}

// steps reads the `let` and `require` lines, and reports whether all were sound.
func (p *parser) steps(f *ast.Func) (sound bool) {
	for sound = true; !p.atResult() && !p.gaveUp(); {
		start := p.at
		if p.try(func() { f.Steps = append(f.Steps, p.step()) }) {
			continue
		}
		sound = false
		p.at = start
		p.skipInBody(p.looksLikeStep)
	}
	return sound
}

func (p *parser) looksLikeStep() bool {
	misspelt := p.is(scan.Name) && (p.peek(1).Type == scan.Name || p.peek(1).Type == scan.Assign)
	return misspelt || p.isWord("let") || p.isWord("require") || p.isWord("return") || p.atHeaderOrRow()
}

func (p *parser) atResult() bool {
	return p.isWord("return") || p.is(scan.Row) || p.is(scan.CloseBrace) || p.is(scan.EOF) || p.onBarlessRow()
}

func (p *parser) step() ast.Step {
	first := p.token()
	switch word := first.Value; word {
	case "let":
		step := read[letStep](p, word)
		p.endStep(word)
		return &ast.Let{At: p.since(first), Head: p.head(first, &step.Name, step.Label), Value: step.Value}
	case "require":
		step := read[requireStep](p, word)
		p.endStep(word)
		return &ast.Require{At: p.since(first), Cond: step.Cond, Message: p.optionalString(step.Message)}
	}
	hint := "a rule gives its result after `return`; each row of a table begins with `|`"
	switch meant := phrase.Closest(first.Value, "let", "require", "return"); {
	case p.peek(1).Type == scan.Assign:
		hint = "to name a value, write " + phrase.Quote("let "+first.Value+" = …")
	case first.Value == "const" || first.Value == "var":
		hint = didYouMean("let")
	case first.Value == "if":
		hint = "`if` is part of a value:\nreturn if aimed then 2 else 0"
	case meant != "":
		hint = didYouMean(meant)
	}
	p.unexpected("`let`, `require`, `return` or a row", hint)
	return nil
}

// endStep blames the step just read for anything that cannot follow it.
func (p *parser) endStep(what string) {
	follows := p.isWord("let") || p.isWord("require") || p.isWord("return") || p.is(scan.CloseBrace) || p.is(scan.EOF)
	nextLine := p.startsLine() && (p.is(scan.Name) || p.isWord("if") || p.atHeaderOrRow())
	if !follows && !nextLine {
		p.unexpected("the end of the line", likeThis(what))
	}
}

func (p *parser) result() ast.Expr {
	if p.is(scan.Row) {
		p.fail(diag.Syntax, p.spanOf(p.token()), "a rule has no rows", "write `table` in place of `rule`")
	}
	if !p.isWord("return") {
		p.unexpected("`return` and the result of the rule", likeThis("return"))
	}
	step := read[returnStep](p, "return")
	if !p.is(scan.CloseBrace) && !p.is(scan.EOF) {
		p.itemStart = p.at // what is left over is at fault, not the result
		p.unexpected("`}`", "a rule ends with its one `return`")
	}
	return step.Value
}

// attemptInBody is try, but after a mistake it gives up the rest of the body.
func (p *parser) attemptInBody(read func()) bool {
	start := p.at
	if p.try(read) {
		return true
	}
	if p.at = start; !p.is(scan.CloseBrace) {
		p.skipInBody(func() bool { return false })
	}
	return false
}

// skipInBody moves on by at least one token: to a line where resume holds, or to the body's closing brace.
func (p *parser) skipInBody(resume func() bool) {
	braces := max(0, scan.BraceStep(p.next().Type))
	for ; !p.is(scan.EOF) && !(p.startsLine() && resume()); p.next() {
		braces += scan.BraceStep(p.token().Type)
		// A record left open must not take the body's brace, nor a stray brace end the body.
		if p.is(scan.CloseBrace) && (braces <= 0 && p.peek(1).Type == scan.EOF || braces < 0 && p.startsLine()) {
			return
		}
		braces = max(0, braces)
	}
}
