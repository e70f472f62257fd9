package parse

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var policies = []string{"first", "min", "max", "sum", "all"}

// function reads a rule or a table from its `{` on.
func (p *parser) function(first *scan.Token, head *grammar.FuncHead) *ast.Func {
	policy := p.policy(head.Policy)
	f := &ast.Func{Params: p.params(head.Params), Result: p.typ(head.Result)}
	f.Head = p.head(first, head.Name, head.Label)
	p.body(f, &head.Tokens[0], policy)
	f.At = p.since(first)
	return f
}

func (p *parser) law(first *scan.Token, head *grammar.LawHead) *ast.Func {
	f := &ast.Func{Law: true, Params: p.params(head.Params), Head: p.head(first, head.Name, head.Label)}
	p.body(f, &head.Tokens[0], "")
	f.At = p.since(first)
	return f
}

func (p *parser) body(f *ast.Func, keyword *scan.Token, policy string) {
	open := p.peek(-1)
	sound := p.steps(f)
	var lastSound bool
	switch {
	case !sound && (p.is(scan.EOF) || p.is(scan.CloseBrace)): // the bad step may have been meant as the result
	case keyword.Value == "table":
		f.Table, lastSound = p.table(policy, declares(f, "when"))
	default:
		lastSound = p.attemptInBody(func() { f.Return = p.result(keyword) })
	}
	if closed := p.closeBlock(keyword, open, lastSound); !closed && f.Table != nil {
		f.Table.Broken = true
	}
	f.Broken = !sound || f.Return == nil && f.Table == nil
}

func (p *parser) params(params *grammar.Params) (fields []*ast.Field) {
	for _, param := range params.Fields {
		fields = append(fields, p.field(param))
	}
	return fields
}

// declares reports whether a parameter or a `let` has this name.
func declares(f *ast.Func, name string) bool {
	return slices.ContainsFunc(f.Params, func(param *ast.Field) bool { return param.Name.Name == name }) ||
		slices.ContainsFunc(f.Steps, func(step ast.Step) bool {
			let, ok := step.(*ast.Let)
			return ok && let.Name.Name == name
		})
}

func (p *parser) policy(word *scan.Token) string {
	if word == nil {
		return ""
	}
	if !slices.Contains(policies, word.Value) {
		message := phrase.Quote(word.Value) + " is not a kind of table"
		if meant := phrase.Closest(word.Value, policies...); meant != "" {
			misspelt(p.spanOf(word), message, meant)
		}
		const hint = "a table's name is one word; before it may stand `first`, `min`, `max`, `sum` or `all`"
		fail(diag.Syntax, p.spanOf(word), message, hint)
	}
	return word.Value
}

// steps reads the `let` and `require` lines, and reports whether all were sound.
func (p *parser) steps(f *ast.Func) (sound bool) {
	for sound = true; !p.atResult() && !p.gaveUp(); {
		start := p.mark()
		if p.try(func() { f.Steps = append(f.Steps, p.step()) }) {
			continue
		}
		sound = false
		p.reset(start)
		first, name := p.token(), p.nameOfBadLet()
		p.skipInBody(p.looksLikeStep)
		if name != nil {
			f.Steps = append(f.Steps, &ast.Let{At: p.since(first), Head: p.head(first, name, nil)})
		}
	}
	return sound
}

// nameOfBadLet returns the name that the step at the cursor gives, even where `let` is misspelt or missing.
func (p *parser) nameOfBadLet() *scan.Token {
	switch second := p.peek(1); {
	case p.isWord("require"):
	case p.is(scan.Name) && second.Type == scan.Assign:
		return p.token()
	case second.Type == scan.Name && (p.isWord("let") || p.is(scan.Name) && p.peek(2).Type == scan.Assign):
		return second
	}
	return nil
}

func (p *parser) looksLikeStep() bool {
	if !p.startsLine() {
		afterStep := p.isWord("return") && scan.EndsValue(p.peek(-1))
		return afterStep || p.isWord("let") && p.peek(1).Type == scan.Name && p.peek(2).Type == scan.Assign
	}
	misspelt := p.is(scan.Name) && (p.peek(1).Type == scan.Name || p.peek(1).Type == scan.Assign)
	return misspelt || p.isWord("let") || p.isWord("require") || p.isWord("return") || p.atHeaderOrRow()
}

func (p *parser) atResult() bool {
	return p.isWord("return") || p.is(scan.Row) || p.is(scan.CloseBrace) || p.is(scan.EOF) || p.onBarlessRow()
}

func (p *parser) step() ast.Step {
	hint := likeThis(examples[p.token().Value])
	step := p.stepNode(read[grammar.Step](p, hint))
	// What cannot follow a step is blamed on this one.
	follows := p.isWord("let") || p.isWord("require") || p.isWord("return") || p.is(scan.CloseBrace) || p.is(scan.EOF)
	nextLine := p.startsLine() && (p.is(scan.Name) || p.isWord("if") || p.atHeaderOrRow())
	if !follows && !nextLine {
		p.unexpected(wantLineEnd, hint)
	}
	return step
}

func (p *parser) stepNode(step *grammar.Step) ast.Step {
	at := p.over(step.Tokens)
	if let := step.Let; let != nil {
		return &ast.Let{At: at, Value: p.value(let.Value), Head: p.head(&let.Tokens[0], let.Name, let.Label)}
	}
	return &ast.Require{At: at, Cond: p.value(step.Require.Cond), Message: p.text(step.Require.Message)}
}

// refuseUnknownStep fails if it can guess what the word at the cursor was meant to be.
func (p *parser) refuseUnknownStep() {
	t := p.token()
	if t.Type != scan.Name && t.Value != "if" {
		return
	}
	span, message := p.spanOf(t), butFound(grammar.WantStep, t)
	switch meant := phrase.Closest(t.Value, "let", "require", "return"); {
	case t.Value == "if":
		fail(diag.Syntax, span, message, "`if` is part of a value:\nreturn if aimed then 2 else 0")
	case p.peek(1).Type == scan.Assign:
		hint := "to name a value, write " + phrase.Quote("let "+t.Value+" = …")
		fail(diag.Syntax, span, message, hint, p.insert(span.Start, "let "))
	case t.Value == "const" || t.Value == "var":
		misspelt(span, message, "let")
	case meant != "":
		misspelt(span, message, meant)
	}
}

func (p *parser) result(keyword *scan.Token) ast.Expr {
	if p.is(scan.Row) && keyword.Value == "law" {
		fail(diag.Syntax, p.spanOf(p.token()), "a law has no rows", "write what must be true after `return`")
	}
	if p.is(scan.Row) {
		fix := write(p.spanOf(keyword), "table")
		fail(diag.Syntax, p.spanOf(p.token()), "a rule has no rows", "write `table` in place of `rule`", fix)
	}
	x := p.value(read[grammar.Return](p, likeThis(examples["return"])).Value)
	if !p.is(scan.CloseBrace) && !p.is(scan.EOF) {
		p.itemStart = p.mark() // what is left over is to blame, not the result
		p.unexpected(wantBodyEnd, "")
	}
	return x
}

// attemptInBody is try, but after an error it gives up the rest of the body.
func (p *parser) attemptInBody(read func()) bool {
	start := p.cursor
	if p.try(read) {
		return true
	}
	p.cursor = start
	if !p.is(scan.CloseBrace) {
		p.skipInBody(func() bool { return false })
	}
	return false
}

// skipInBody moves on by at least one token: to where resume holds, or to the body's closing brace.
func (p *parser) skipInBody(resume func() bool) {
	braces := max(0, scan.BraceStep(p.next().Type))
	for ; !p.is(scan.EOF) && !resume(); p.next() {
		braces += scan.BraceStep(p.token().Type)
		// A record left open must not take the body's brace, nor a stray brace end the body.
		if p.is(scan.CloseBrace) && (braces <= 0 && p.peek(1).Type == scan.EOF || braces < 0 && p.startsLine()) {
			return
		}
		braces = max(0, braces)
	}
}
