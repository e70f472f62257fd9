package parse

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const aName = "a name"

func didYouMean(word string) string { return "did you mean `" + word + "`?" }

// unexpected fails at the cursor, with the likeliest cause; failing that, with what was wanted.
func (p *parser) unexpected(wanted, hint string) {
	p.diagnoseToken()
	p.diagnoseHabit(wanted)
	t := p.token()
	if t.Type == scan.EOF || p.inRow && isBar(t.Type) || p.at > p.itemStart && p.startsLine() && p.beginsSomething() {
		p.missing(wanted, hint)
	}
	if keyword := strings.Trim(wanted, "`"); t.Type == scan.Name && phrase.Closest(t.Value, keyword) != "" && len(keyword) > 1 {
		hint = didYouMean(keyword)
	}
	p.fail(diag.Syntax, p.spanOf(t), fmt.Sprintf("expected %s, but found %s", wanted, phrase.Quote(t.Value)), hint)
}

// beginsSomething reports whether the cursor is on what rightly begins a line, so that the line before is at fault.
func (p *parser) beginsSomething() bool {
	return p.is(scan.Name) || p.is(scan.Row) || p.is(scan.CloseBrace) || p.isWord("let") || p.isWord("return")
}

// missing fails at the token before the cursor, after which something is lacking.
func (p *parser) missing(wanted, hint string) {
	if p.at == 0 {
		p.fail(diag.Syntax, p.spanOf(p.token()), "expected "+wanted+", but found nothing", hint)
	}
	last := p.peek(-1)
	p.fail(diag.Syntax, p.spanOf(last), fmt.Sprintf("expected %s after %s", wanted, phrase.Quote(last.Value)), hint)
}

// diagnoseHabit fails where a sound token is out of place for a reason that is easy to guess.
func (p *parser) diagnoseHabit(wanted string) {
	t, before, after := p.token(), p.peek(-1), p.peek(1)
	span := p.spanOf(t)
	afterValue := p.at > 0 && scan.EndsValue(before) && wanted != aName && !strings.HasPrefix(wanted, "`:`") && !strings.HasPrefix(wanted, "`->`")
	switch lower := strings.ToLower(t.Value[:min(len(t.Value), 8)]); {
	case t.Type == scan.Reserved && (wanted == aName || after.Type == scan.Colon):
		p.fail(diag.Syntax, span, phrase.Quote(t.Value)+" is a reserved word, and cannot be a name", "choose another name, such as `"+t.Value+"_value`; its label may be any words")
	case t.Type == scan.Assign && before.Type == scan.Equal:
		p.fail(diag.Syntax, p.spanOf(before).To(span), "`===` is not an operator", didYouMean("=="))
	case t.Type == scan.Assign && afterValue && wanted != "`{`" && wanted != "a comma or a new line":
		p.fail(diag.Syntax, span, "`=` names a value, and does not compare", "write `==` to compare")
	case t.Type == scan.Equal && wanted == "`=`":
		p.fail(diag.Syntax, span, "`==` compares, and does not name a value", didYouMean("="))
	case !p.inRow && afterValue && (t.Type == scan.DoubleBar || t.Type == scan.Row && strings.HasPrefix(t.Value, "||")):
		p.fail(diag.Syntax, p.span(span.Start, span.Start+2), "`||` belongs to tables, and is not an operator", didYouMean("or"))
	case t.Type == scan.Question && afterValue:
		p.fail(diag.Syntax, span, "`?` is not an operator", "write `if … then … else …` to choose, or `a ?? b` for `b` where `a` is `none`")
	case t.Type == scan.Dot && before.Type == scan.DotDot:
		p.fail(diag.Syntax, p.spanOf(before).To(span), "a range is written with two dots", didYouMean(".."))
	case t.Type == scan.Dot && after.Type == scan.Number:
		p.fail(diag.Syntax, span.To(p.spanOf(after)), "a number begins with a digit", "write "+phrase.Quote("0."+after.Value))
	case t.Type == scan.DotDot && afterValue && !p.inRow && wanted != "a comma or a new line":
		p.fail(diag.Syntax, span, "a range can be a type or a cell of a table, but not a value", "compare with both ends: `x >= 3 and x <= 6`")
	case t.Type == scan.Number && before.Type == scan.Number && len(t.Value) == 3 && !p.startsLine():
		p.fail(diag.Syntax, p.spanOf(before).To(span), "a number holds no spaces", "write "+phrase.Quote(before.Value+t.Value))
	case t.Type == scan.Name && afterValue && scan.IsReserved(lower) && !p.startsLine():
		p.fail(diag.Syntax, span, phrase.Quote(t.Value)+" is written in small letters", didYouMean(lower))
	}
}

// diagnoseToken fails where the token at the cursor is wrong wherever it stands.
func (p *parser) diagnoseToken() {
	t := p.token()
	span := p.spanOf(t)
	switch t.Type {
	case scan.TooMany:
		p.fail(diag.Limit, span, fmt.Sprintf("this row or declaration has more than the limit of %s words and signs", phrase.Number(limit.Tokens)), "split it into several")
	case scan.OpenString:
		opener, _ := utf8.DecodeRuneInString(t.Value)
		closer := map[rune]string{'"': `"`, '„': "“", '“': "”"}[opener]
		firstLine, _, _ := strings.Cut(t.Value, "\n")
		p.fail(diag.Syntax, p.span(span.Start, span.Start+len(firstLine)), "this text has no closing quotation mark", "end it with "+closer+" on the same line; `\\n` breaks a line inside a text")
	case scan.BadNumber:
		p.fail(diag.Syntax, span, phrase.Quote(t.Value)+" is neither a number nor a name", "write a number in digits alone, with its unit in the label; a name begins with a letter")
	case scan.Stray:
		message, hint := explainStray(t.Value)
		p.fail(diag.Syntax, span, message, hint)
	}
}

var strayHints = map[string]string{
	"&&": didYouMean("and"), "&": didYouMean("and"), "!": didYouMean("not"), "<>": didYouMean("!="),
	"=<": didYouMean("<="), "=>": "did you mean `>=`, or `->`?", "→": didYouMean("->"), ":=": didYouMean("="),
	"…": didYouMean(".."), "—": didYouMean("-"), "÷": didYouMean("/"), "·": didYouMean("*"),
	"//": "a comment begins with `#`", "/*": "a comment begins with `#`",
	";": "leave it out, or write a comma",
	"%": "write 50% as `0.5`; the remainder of `a / b` is `a - b * floor(a / b)`",
	"^": "write a power as a product: `x * x`", "**": "write a power as a product: `x * x`",
	"½": "write `0.5`", "¼": "write `0.25`", "¾": "write `0.75`",
}

func explainStray(text string) (message, hint string) {
	r, _ := utf8.DecodeRuneInString(text)
	plain := norm.NFKC.String(text)
	switch {
	case strayHints[text] != "":
		return phrase.Quote(text) + " is not part of the rule language", strayHints[text]
	case scan.IsInvisible(r) || !unicode.IsGraphic(r):
		return "there is an invisible character here: " + phrase.Character(r), "delete it, or type the line again"
	case unicode.IsDigit(r):
		return fmt.Sprintf("%s is a digit of another script (%s)", phrase.Quote(text), phrase.Character(r)), "write numbers with the digits 0 to 9"
	case unicode.Is(unicode.Quotation_Mark, r) || r == '`':
		return "a text cannot begin with " + text, `put words between double quotation marks: "…"`
	case r < utf8.RuneSelf:
		return phrase.Quote(text) + " is not part of the rule language", "delete it; words for readers stand in quotes, and a comment after `#`"
	case len(plain) == 1 && !unicode.IsNumber(r):
		hint = didYouMean(plain)
	default:
		hint = "delete it; words for readers stand in quotes, and a comment after `#`"
	}
	return fmt.Sprintf("%s (%s) is not part of the rule language", phrase.Quote(text), phrase.Character(r)), hint
}
