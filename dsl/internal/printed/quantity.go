package printed

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

// A Quantity is a figure with what is printed around it.
type Quantity struct {
	Figure     string // simplified
	Unit       string // as printed
	UnitBefore bool
	Aside      string // the mark of a footnote, or a remark in parentheses
}

// symbol is the sign of a currency, or an emoji.
const symbol = `[\p{Sc}\p{So}]\x{fe0f}?`

var (
	ordinal   = lazy.Regexp(`(?i)(\d)(?:(?:st|nd|rd|th)\b|\.($|[-–+]| [-–\pL]))`)
	noCents   = lazy.Regexp(`(\d),[-–—]+($| \pL| \p{Sc})`)
	power     = lazy.Regexp(`(?:^|\D)10[²³⁴-⁹]`) // or a footnote on 10
	aside     = lazy.Regexp(`^(.+?) ?([*†‡§~¹²³⁰⁴-⁹]+|\[[^\[\]]*\]|\((?:[^()]|\([^()]*\))*\))$`)
	unitAfter = lazy.Regexp(`([\d½¼¾⅓-⅞+]) ?((?:[°º] ?[CF]|[%#"'’”′″×]|` + symbol + `\pL*|(?:[ck]?m|ft)[²³]|` +
		`/?\pL+(?:\.\pL)*\.?)(?:/\pL+\.?)?)`)
	unitBefore = lazy.Regexp(`(` + symbol + ` ?)[-+−–]?[\d½¼¾]|(\pL+\.? ?)\+?[\d½¼¾]|` +
		`(\pL+ |^DR?M)[-−–]\d`) // elsewhere a hyphen makes a name, as in `T-34`
	joinedLength = lazy.Regexp(`(\d)-(ft|foot|feet|inch|yard|mile|m|meter|metre)\b`)

	// These find digits on both sides of a unit: without the x, `2x3` must not become 23.
	endsInDigit = lazy.Regexp(`[\d.,] ?$`)
	goesOn      = lazy.Regexp(`^ ?[.,]?[\d½¼¾]`)
)

var (
	typedInches = strings.NewReplacer("''", "″", "’’", "″")
	primes      = strings.NewReplacer("''", "″", `"`, "″", "”", "″", "'", "′", "’", "′")
)

// Around returns another figure with this one's unit.
func (q Quantity) Around(figure string) string {
	if q.UnitBefore {
		return q.Unit + " " + figure
	}
	return strings.TrimSpace(figure + " " + q.Unit)
}

// FollowsWord reports whether letters stand before the figure, which may then be part of a name such as `Pro 2`.
func (q Quantity) FollowsWord() bool {
	return q.UnitBefore && strings.ContainsFunc(q.Unit, unicode.IsLetter)
}

// HasDigit reports whether a text could hold a figure.
func HasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsNumber) }

// Measure takes from a cell's text an ordinal's ending, a unit and an aside, until isFigure accepts what is left.
func Measure(text string, isFigure func(simplified string) bool) (q Quantity, ok bool) {
	const longest = 200
	if len(text) > longest || !HasDigit(text) && !strings.Contains(text, "%") {
		return q, false
	}
	q, ok = withoutUnit(text, isFigure)
	if ok {
		return q, true
	}
	if match := aside().FindStringSubmatch(text); match != nil && !power().MatchString(text) {
		q, ok = withoutUnit(match[1], isFigure)
		q.Aside = match[2]
	}
	return q, ok
}

var (
	bound = lazy.Regexp(`(?i)^(?:[~≈<>≤≥]=?|(?:about|approx\.|ca\.|cca|asi|etwa|` +
		atLeast + `|` + atMost + `|` + moreThan + `|` + lessThan + `) )`)
	// trailingWord is no sign of arithmetic: `10 + level` is no 10.
	trailingWord = lazy.Regexp(`^(.*[^\s/])( ?/ ?| )([\pL\p{So}][\pL\p{So}\x{fe0f}.'’-]*)$`)
	openEnd      = lazy.Regexp(`^([x×]?[-+]?[\d.,]+ ?\pL*%?)\+( \D*)?$`) // `D2+` is a depth
)

// IsBound reports whether a text begins with words or a sign such as `up to` and `~`.
func IsBound(text string) bool { return bound().MatchString(text) }

// MeasureWithWords is Measure for a unit of several words, such as `2 per day`.
func MeasureWithWords(text string, isFigure func(simplified string) bool) (q Quantity, ok bool) {
	const mostWords = 3
	q, ok = Measure(text, isFigure)
	words, remark, isName := "", "", q.FollowsWord()
	if match := aside().FindStringSubmatch(text); match != nil && !power().MatchString(text) {
		text, remark = match[1], match[2]
	}
	for n := 0; !ok && n < mostWords; n++ {
		match := trailingWord().FindStringSubmatch(text)
		if match == nil {
			break
		}
		text, words = match[1], match[2]+match[3]+words
		q, ok = Measure(text, isFigure)
		isName = q.FollowsWord()
		q.Unit, q.Aside = strings.TrimSpace(q.Unit+words), q.Aside+remark
	}
	return q, ok && !isName
}

// MeasureWithBound also takes a bound into the unit, as in `up to 5 m`, `~20`, `3+` and `11-`.
func MeasureWithBound(text string, isFigure func(simplified string) bool) (q Quantity, ok bool) {
	before := bound().FindString(text)
	text = strings.TrimSpace(text[len(before):])
	if match := openEnd().FindStringSubmatch(text); match != nil {
		text, before = match[1]+match[2], before+"≥"
	} else if figure, isUpperEnd := strings.CutSuffix(Simplify(text), "-"); isUpperEnd && isDigits(figure) {
		text, before = figure, before+"≤"
	}
	q, ok = MeasureWithWords(text, isFigure)
	q.Unit = strings.TrimSpace(strings.ToLower(strings.TrimSpace(before)) + " " + q.Unit)
	return q, ok
}

func withoutUnit(text string, isFigure func(string) bool) (q Quantity, ok bool) {
	try := func(bare string) bool {
		q.Figure = Simplify(strings.TrimSpace(bare))
		return isFigure(q.Figure)
	}
	if try(text) {
		return q, true
	}
	text = noCents().ReplaceAllString(ordinal().ReplaceAllString(text, "$1$2"), "$1$2")
	text = joinedLength().ReplaceAllString(typedInches.Replace(text), "$1 $2")
	if try(text) {
		return q, true
	}
	after := unitAfter().FindAllStringSubmatchIndex(text, -1)
	if n := len(after); n > 0 && !HasDigit(text[after[n-1][1]:]) {
		q.Unit = text[after[n-1][4]:after[n-1][5]]
		bare := text
		for i := n - 1; i >= 0; i-- {
			if at := after[i]; SameUnit(text[at[4]:at[5]], q.Unit) && !goesOn().MatchString(text[at[1]:]) {
				bare = bare[:at[3]] + bare[at[1]:]
			}
		}
		if !isPair(text, q.Unit) && try(bare) {
			return q, true
		}
	}
	for _, match := range unitBefore().FindAllStringSubmatch(text, 2) {
		unit := match[1] + match[2] + match[3]
		q.Unit, q.UnitBefore = strings.TrimSpace(unit), true
		pieces := strings.Split(text, unit)
		isDie := len(unit) == 1 && strings.ContainsAny(unit, "dDkKwW")
		joinsDigits := slices.ContainsFunc(pieces[:len(pieces)-1], endsInDigit().MatchString)
		isSign := slices.Contains([]string{"minus", "mínus", "plus"}, strings.ToLower(q.Unit))
		isUnit := !isDie && !isSign && !joinsDigits && !isPair(text, unit)
		if isUnit && !HasDigit(pieces[0]) && try(strings.Join(pieces, "")) {
			return q, true
		}
	}
	return Quantity{}, false
}

// isPair reports whether a unit stands on both sides of a slash: `1 h/2 h` is no half.
func isPair(text, unit string) bool {
	before, after, _ := strings.Cut(text, "/")
	return strings.Contains(before, unit) && strings.Contains(after, unit) && HasDigit(after)
}

// SameUnit allows for the endings of `hex`, `hexy` and `hexů`, but keeps `m` and `M`, or `wood` and `wool`, apart.
func SameUnit(a, b string) bool {
	return a == b || slices.EqualFunc(strings.Fields(a), strings.Fields(b), sameWord)
}

// endings inflect a noun in English, German or Czech.
var endings = strings.Split("|e|n|en|er|a|i|o|u|y|á|é|ě|í|ý|ů|ch|ech|ých", "|")

func sameWord(a, b string) bool {
	a, b = strings.TrimSuffix(a, "."), strings.TrimSuffix(b, ".")
	x, y := []rune(strings.ToLower(a)), []rune(strings.ToLower(b))
	stem := 0
	for stem < min(len(x), len(y)) && x[stem] == y[stem] {
		stem++
	}
	isInflected := slices.Contains(endings, string(x[stem:])) && slices.Contains(endings, string(y[stem:]))
	isMinutes := strings.EqualFold(a, "min") || strings.EqualFold(b, "min") // which is short, and no stem of `mine`
	differInNumber := isPlural(string(x), string(y)) || isPlural(string(y), string(x))
	return primes.Replace(a) == primes.Replace(b) || differInNumber || stem >= 3 && isInflected && !isMinutes
}

// isPlural follows English, where `hexes` belongs to `hex`, but `mines` not to `min`.
func isPlural(one, many string) bool {
	hisses := func(end string) bool { return strings.HasSuffix(one, end) }
	return len(one) > 1 && many == one+"s" || one == "foot" && many == "feet" ||
		many == one+"es" && slices.ContainsFunc([]string{"s", "x", "z", "ch", "sh", "o"}, hisses)
}
