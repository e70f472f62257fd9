package parse

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// refuseHabit fails where a sound token is out of place for a reason that is easy to guess.
func (p *parser) refuseHabit(want grammar.Want) {
	t, before, after := p.token(), p.peek(-1), p.peek(1)
	span, wanted := p.spanOf(t), wordings[want]
	afterValue := p.at() > 0 && scan.EndsValue(before) && !wanted.isName && !wanted.afterName
	switch lower := strings.ToLower(t.Value[:min(len(t.Value), 8)]); {
	case t.Type == scan.Reserved && (wanted.isName || after.Type == scan.Colon):
		p.refuseReserved(t)
	case t.Type == scan.Colon && before.Type == scan.Reserved:
		p.refuseReserved(before)
	case t.Value == "if" && want == grammar.WantValue:
		p.refuseBare(t)
	case t.Type == scan.Assign && before.Type == scan.Equal:
		misspelt(p.between(before, t), "`===` is not an operator", "==")
	case t.Type == scan.Assign && afterValue && want != grammar.WantBlock && want != wantItemEnd:
		const message = "`=` names a value, and does not compare"
		fail(diag.Syntax, span, message, "write `==` to compare", p.asOperator(want, write(span, "=="))...)
	case t.Type == scan.Equal && want == grammar.WantAssign:
		misspelt(span, "`==` compares, and does not name a value", "=")
	case !p.inRow && afterValue && strings.HasPrefix(t.Value, "||"):
		bars := p.span(span.Start, span.Start+len("||"))
		const message = "`||` belongs to tables, and is not an operator"
		fail(diag.Syntax, bars, message, didYouMean("or"), p.asOperator(want, write(bars, "or"))...)
	case t.Type == scan.Question && afterValue:
		const hint = "write `if … then … else …` to choose, or `a ?? b` for `b` where `a` is `none`"
		fail(diag.Syntax, span, "`?` is not an operator", hint)
	case t.Type == scan.DotDot && afterValue && !p.inRow && want != wantItemEnd:
		refuseRangeAsValue(span)
	case t.Type == scan.Name && afterValue && scan.IsReserved(lower) && !p.startsLine():
		misspelt(span, phrase.Quote(t.Value)+" is written in small letters", lower)
	}
}

// refuseMisplacedWord fails where a construct of ours, or one that we lack, stands where it cannot.
func (p *parser) refuseMisplacedWord(want grammar.Want) {
	t, before, after := p.token(), p.peek(-1), p.peek(1)
	switch span := p.spanOf(t); {
	case t.Type == scan.Assign && want == grammar.WantMoreParams:
		const hint = "make it optional with `?` after its type, and give the default with `??` where it is used:\n" +
			"`bonus: 0..5?`, then `bonus ?? 0`"
		fail(diag.Syntax, span, "an input cannot have a default value", hint)
	case t.Type == scan.Assign && want == grammar.WantLawBlock:
		fail(diag.Syntax, span, "a law has a body in braces, and no `=`", likeThis(examples["law"]+" return … }"))
	case p.atTypeArgument("list"):
		fail(diag.Syntax, p.between(before, t), "this type is written with `list of`", likeThis("list of Effect"))
	case p.atTypeArgument("set"):
		fail(diag.Syntax, p.between(before, t), "this type is written with `set of`", likeThis("set of Effect"))
	case t.Value == "for" && after.Type == scan.Name && p.peek(2).Value == "in":
		p.refuseBareFor(t)
	case t.Value == "for" && wordings[want].closer != 0:
		fail(diag.Syntax, span, "`for` is followed by a name and `in`", likeThis("sum(2 * x for x in xs)"))
	case t.Value == "with" && scan.EndsValue(before) && p.peek(2).Type == scan.Colon:
		fail(diag.Syntax, span, "`with` is followed by fields in braces", likeThis("fighter with {hp: 3}"))
	case t.Type == scan.Name && before.Value == "has" && want == wantCellEnd:
		const hint = "write `has a, b` for either, or `has a and b` for both"
		fail(diag.Syntax, p.spanOf(before), "`has` stands once, at the start of a cell", hint)
	case t.Value == "of" && before.Value == "list" && p.peek(-2).Value == "of":
		fail(diag.Syntax, p.spanOf(before), "a list cannot hold lists", "join them with `+`")
	case t.Type == scan.Name && before.Value == "table" && p.peek(-2).Value == "amend":
		const message = "`amend` is followed by the name of the table alone"
		fail(diag.Syntax, p.spanOf(before), message, "delete `table`", remove(p.span(before.Pos.Offset, span.Start)))
	}
}

// atTypeArgument reports whether the cursor is on the bracket of a type such as `list<T>` or `List[T]`.
func (p *parser) atTypeArgument(name string) bool {
	before := p.peek(-2).Type
	isType := before == scan.Colon || before == scan.Arrow || before == scan.Assign
	return isType && strings.EqualFold(p.peek(-1).Value, name) && (p.is(scan.Less) || p.is(scan.OpenBracket))
}

func (p *parser) refuseBareFor(t *scan.Token) {
	fail(diag.Syntax, p.spanOf(t), "this list made with `for` needs brackets of its own", "write `[… for … in …]`")
}

// asOperator offers a fix that makes an operator of the token at the cursor, where one may stand there.
func (p *parser) asOperator(want grammar.Want, fix diag.Fix) []diag.Fix {
	inExpression := wordings[want].closer != 0 || want == grammar.WantThen || want == grammar.WantElse
	afterExpression := want == wantLineEnd || want == wantBodyEnd || want == wantQueryEnd
	if inExpression || afterExpression || want == grammar.WantDeclaration && p.is(scan.Row) {
		return []diag.Fix{fix}
	}
	return nil
}

// refuseNumberHabit does the same for the ways in which books write numbers and ranges.
func (p *parser) refuseNumberHabit(want grammar.Want) {
	t, before, after := p.token(), p.peek(-1), p.peek(1)
	for comma := -2; comma <= 0; comma++ {
		whole, fraction := p.peek(comma-1), p.peek(comma+1)
		inReach := comma > -2 || want == grammar.WantCardCount
		if inReach && scan.DecimalComma(whole, p.peek(comma), fraction) {
			panic(bailout{p.decimalComma(whole, fraction)})
		}
	}
	switch {
	case t.Type == scan.Dot && before.Type == scan.DotDot:
		misspelt(p.between(before, t), "a range is written with two dots", "..")
	case t.Type == scan.Dot && after.Type == scan.Number:
		miswritten(p.between(t, after), "a number begins with a digit", "0."+after.Value)
	case t.Type == scan.Number && before.Type == scan.Number && len(t.Value) == 3 && !p.startsLine():
		miswritten(p.between(before, t), "a number holds no spaces", before.Value+t.Value)
	case t.Type == scan.Minus && after.Type == scan.Number && want == grammar.WantDots:
		low := p.between(p.peek(p.endStart()), before).Text()
		hint := "write " + phrase.Quote(low+".."+after.Value)
		dots := write(p.span(scan.End(before), after.Pos.Offset), "..")
		fail(diag.Syntax, p.spanOf(t), "a range is written with two dots", hint, dots)
	case grammar.LevelOf(grammar.OperatorOf(t, after)) >= grammar.SumLevel && p.afterRangeType():
		fail(diag.Syntax, p.spanOf(t), "a range cannot hold a calculation", "write the number, or name it with `const`")
	}
}

// endStart returns how far back the end of a range begins that the cursor has just passed.
func (p *parser) endStart() int {
	if sign := p.peek(-2).Type; sign == scan.Plus || sign == scan.Minus {
		return -2
	}
	return -1
}

func (p *parser) afterRangeType() bool {
	before, end := p.peek(p.endStart()-1), p.peek(-1).Type
	return (before.Type == scan.DotDot || before.Value == "step") && (end == scan.Name || end == scan.Number)
}

func (p *parser) refuseReserved(t *scan.Token) {
	hint := "choose another name, such as `" + t.Value + "_value`; its label may be any words"
	fail(diag.Syntax, p.spanOf(t), phrase.Quote(t.Value)+" is a reserved word, and cannot be a name", hint)
}

// refuseBare refuses an `if` or a `not` after an operator that binds more tightly.
func (p *parser) refuseBare(t *scan.Token) {
	fail(diag.Syntax, p.spanOf(t), fmt.Sprintf("`%s` needs parentheses here", t.Value), "write `("+t.Value+" …)`")
}

func refuseRangeAsValue(dots diag.Span) {
	const hint = "test a value with `x in 3..6`, or make a list with `[x for x in 3..6]`"
	fail(diag.Syntax, dots, "a range can be a type, a cell of a table or follow `in`, but is not a value", hint)
}
