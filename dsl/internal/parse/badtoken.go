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

// refuseToken fails if t is wrong wherever it stands.
func (p *parser) refuseToken(t *scan.Token) {
	span := p.spanOf(t)
	switch t.Type {
	case scan.TooMany:
		message := "this row or declaration has more than the limit of " + phrase.Number(limit.Tokens) + " tokens"
		fail(diag.Limit, span, message, "split it into several")
	case scan.TooDeep:
		message := fmt.Sprintf("this is nested deeper than the limit of %d levels", limit.Nesting)
		fail(diag.Limit, span, message, "name the inner parts with `let`")
	case scan.TooLong:
		refuseLongChain(span)
	case scan.OpenString:
		opener, _ := utf8.DecodeRuneInString(t.Value)
		closer := map[rune]string{'"': `"`, '„': "“", '“': "”"}[opener]
		firstLine, _, _ := strings.Cut(t.Value, "\n")
		hint := "end it with " + closer + " on the same line; `\\n` breaks a line inside a text"
		span.End = span.Start + len(firstLine)
		fail(diag.Syntax, span, "this text has no closing quotation mark", hint)
	case scan.BadNumber:
		hint := "write a number in digits alone, with its unit in the label; a name begins with a letter"
		if _, isDice := scan.SplitDice(strings.TrimRight(t.Value, "khlKHL")); isDice {
			hint = "say how many dice to keep, and which: `4d6kh3` for the highest three, `2d20kl1` for the lowest"
		}
		fail(diag.Syntax, span, phrase.Quote(t.Value)+" is neither a number nor a name", hint)
	case scan.Stray:
		refuseStray(span)
	}
}

// strayMeanings holds what other languages and word processors put for our signs.
var strayMeanings = map[string]string{
	"&&": "and", "&": "and", "!": "not", "<>": "!=", "=<": "<=", "→": "->", ":=": "=",
	"…": "..", "—": "-", "÷": "/", "·": "*",
}

var fractions = map[string]string{"½": "0.5", "¼": "0.25", "¾": "0.75"}

var strayHints = map[string]string{
	"=>": "did you mean `>=`, or `->`?",
	"/*": "a comment begins with `#`",
	";":  "leave it out, or write a comma",
	"%":  "write 50% as `0.5`; the remainder of `a / b` is `mod(a, b)`",
	"^":  "write a power as a product: `x * x`",
	"**": "write a power as a product: `x * x`",
}

func refuseStray(span diag.Span) {
	const deleteIt = "delete it; words for readers stand in quotes, and a comment after `#`"
	text := span.Text()
	r, _ := utf8.DecodeRuneInString(text)
	foreign := phrase.Quote(text) + " is not part of the rule language"
	named := fmt.Sprintf("%s (%s) is not part of the rule language", phrase.Quote(text), phrase.Character(r))
	switch plain := norm.NFKC.String(text); {
	case strayMeanings[text] != "":
		misspelt(span, foreign, strayMeanings[text])
	case fractions[text] != "":
		refuseFraction(span, foreign)
	case text == "//":
		fail(diag.Syntax, span, foreign, "a comment begins with `#`", write(span, "#"))
	case strayHints[text] != "":
		fail(diag.Syntax, span, foreign, strayHints[text])
	case scan.IsInvisible(r) || !unicode.IsGraphic(r):
		fix := remove(span)
		fix.Title = "Delete " + phrase.Character(r)
		message := "there is an invisible character here: " + phrase.Character(r)
		fail(diag.Syntax, span, message, "delete it, or type the line again", fix)
	case unicode.IsDigit(r):
		message := fmt.Sprintf("%s is a digit of another script (%s)", phrase.Quote(text), phrase.Character(r))
		fail(diag.Syntax, span, message, "write numbers with the digits 0 to 9")
	case unicode.Is(unicode.Quotation_Mark, r) || r == '`':
		fail(diag.Syntax, span, "a text cannot begin with "+text, `put words between double quotation marks: "…"`)
	case r < utf8.RuneSelf:
		fail(diag.Syntax, span, foreign, deleteIt)
	case len(plain) == 1 && !unicode.IsNumber(r):
		misspelt(span, named, plain)
	}
	fail(diag.Syntax, span, named, deleteIt)
}

// refuseFraction takes in the whole part of `1½`, if there is one.
func refuseFraction(span diag.Span, message string) {
	decimal, before := fractions[span.Text()], span.Source.Text[:span.Start]
	whole := before[len(strings.TrimRight(before, "0123456789")):]
	if whole != "" {
		decimal = whole + strings.TrimPrefix(decimal, "0")
	}
	number := diag.Span{Source: span.Source, Start: span.Start - len(whole), End: span.End}
	fail(diag.Syntax, span, message, "write "+phrase.Quote(decimal), write(number, decimal))
}
