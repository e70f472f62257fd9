package parse

import (
	"cmp"
	"fmt"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// explain fails at the token where the grammar stopped, given what that wanted.
func (p *parser) explain(wants []grammar.Want, hint string) {
	want, before := wants[len(wants)-1], p.peek(-1).Type
	var bracket wording // the innermost that is open
	for _, outer := range wants {
		if wordings[outer].closer != 0 {
			bracket = wordings[outer]
		}
	}
	atItem := before == scan.Comma || scan.IsOpener(before) || want == grammar.WantMoreFields && p.startsLine()
	switch {
	case p.pastBrackets() && (wordings[want].closer != 0 || atItem && bracket.item != ""):
		p.refuseUnclosed(bracket.closer)
	case atItem && wordings[want].item != "" && !p.pastBrackets():
		want = wordings[want].item
	case want == grammar.WantMoreArguments && p.is(scan.Assign) && p.afterLoneName():
		want = grammar.WantFieldValue
	case want == grammar.WantDeclaration:
		want = p.refuseUnknownDeclaration()
	case want == grammar.WantStep:
		p.refuseUnknownStep()
	}
	p.unexpected(want, hint)
}

// afterLoneName reports whether the item of a list that the cursor is in holds only a name so far.
func (p *parser) afterLoneName() bool {
	start := p.peek(-2).Type
	return p.peek(-1).Type == scan.Name && (start == scan.OpenParen || start == scan.Comma)
}

// pastBrackets reports whether the cursor has reached something that no bracket holds.
func (p *parser) pastBrackets() bool {
	return p.is(scan.EOF) || p.is(scan.CloseBrace) || p.atHeaderOrRow() || p.inRow && isBar(p.token().Type) ||
		p.startsLine() && (p.isWord("let") || p.isWord("return")) && p.peek(1).Type != scan.Colon
}

func (p *parser) refuseUnclosed(closer scan.Kind) {
	back := 0
	for depth := 0; depth >= 0; {
		back--
		depth -= scan.BracketStep(p.peek(back).Type)
	}
	open, last, sign := p.peek(back), p.peek(-1), scan.Sign(closer)
	message := fmt.Sprintf("this `%s` is never closed", open.Value)
	hint := fmt.Sprintf("add `%s` after %s", sign, phrase.Quote(last.Value))
	fail(diag.Syntax, p.spanOf(open), message, hint, p.insert(scan.End(last), sign))
}

// unexpected fails at the cursor, with the likeliest cause; failing that, with what was wanted.
// The hint serves where the want has none of its own.
func (p *parser) unexpected(want grammar.Want, hint string) {
	p.refuseToken(p.token())
	p.refuseNumberHabit(want)
	p.refuseMisplacedWord(want)
	p.refuseHabit(want)
	if p.tookNextFieldAsType() {
		p.back()
		want = grammar.WantType
		if p.peek(-1).Value == "of" {
			want = grammar.WantEnumName
		}
	}
	t, wanted := p.token(), wordings[want]
	hint = cmp.Or(wanted.hint, hint)
	lineBeforeIsShort := p.at() > p.itemStart.Cursor() && p.startsLine() && p.beginsSomething()
	if t.Type == scan.EOF || p.inRow && isBar(t.Type) || lineBeforeIsShort {
		p.missing(wanted.text, hint)
	}
	message := butFound(want, t)
	if t.Type == scan.Name && wanted.word != "" && phrase.Closest(t.Value, wanted.word) != "" {
		misspelt(p.spanOf(t), message, wanted.word)
	}
	fail(diag.Syntax, p.spanOf(t), message, hint)
}

func butFound(want grammar.Want, t *scan.Token) string {
	return fmt.Sprintf("expected %s, but found %s", wordings[want].text, phrase.Quote(t.Value))
}

// tookNextFieldAsType reports whether a line ends before its type, and the next begins with a name and this colon.
func (p *parser) tookNextFieldAsType() bool {
	name, before := p.peek(-1), p.peek(-2)
	beforeType := before.Type == scan.Colon || before.Type == scan.Arrow || before.Value == "of"
	return p.is(scan.Colon) && name.Type == scan.Name && name.Pos.Line != before.Pos.Line && beforeType &&
		p.at()-2 > p.itemStart.Cursor()
}

// beginsSomething reports whether the cursor is on what rightly begins a line, so that the line before is to blame.
func (p *parser) beginsSomething() bool {
	return p.is(scan.Name) || p.is(scan.Row) || p.is(scan.CloseBrace) || p.isWord("let") || p.isWord("return")
}

// missing fails at the token before the cursor, after which something is lacking.
func (p *parser) missing(wanted, hint string) {
	if p.at() == 0 {
		fail(diag.Syntax, p.spanOf(p.token()), "expected "+wanted+", but found nothing", hint)
	}
	last := p.peek(-1)
	fail(diag.Syntax, p.spanOf(last), fmt.Sprintf("expected %s after %s", wanted, phrase.Quote(last.Value)), hint)
}
