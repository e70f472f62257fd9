// Package printed reads figures as books and spreadsheets print them: numbers
// with a language's marks, bands such as `3–4` and `10+`, and dice.
package printed

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/width"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// One is the number 1. A Number counts millionths, as the language has six decimals.
const One Number = 1_000_000

// Largest is the furthest from zero that a whole number of a range may lie.
const Largest = 1_000_000_000 * One

// A Number is an exact decimal.
type Number int64

// String returns the number as a rule file writes it.
func (n Number) String() string {
	if n < 0 {
		return "-" + (-n).String()
	}
	whole := strconv.FormatInt(int64(n/One), 10)
	if n%One == 0 {
		return whole
	}
	fraction := strings.TrimRight(fmt.Sprintf("%06d", int64(n%One)), "0")
	if len(fraction) == 3 && n > One && len(whole) <= 3 {
		fraction += "0" // or the point could mark thousands
	}
	return whole + "." + fraction
}

// A Refusal says why a cell that looks like a figure cannot be read.
type Refusal struct {
	Code  diag.Code
	Cause string // follows the cell's text
	Hint  string
}

// A Reader reads the figures of one file.
type Reader struct {
	// Decimal and Thousands are the language's marks; both are "" where the language is not known.
	Decimal, Thousands string
	// What has been read so far.
	SawDecimalComma, SawDecimalPoint, SawThousands, SawSpace bool
	// SawGroups says that some number with spaces cannot be two, as `12 000` and `1 250 400` cannot.
	SawGroups bool
}

// NewReader returns a reader for a language, which may be language.Und.
func NewReader(tag language.Tag) *Reader {
	if tag == language.Und {
		return &Reader{}
	}
	return &Reader{Decimal: cldr.DecimalMark(tag.String()), Thousands: cldr.ThousandsMark(tag.String())}
}

// Simplify gives signs and full-width digits their plain form, and letters their small one.
func Simplify(text string) string {
	text = withPlainDashes(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
		case scan.IsMinus(r) || r == '—' || r == '―' || r == '─':
			return '-'
		case r == '’':
			return '\''
		case r == '×':
			return 'x'
		}
		return unicode.ToLower(r)
	}, width.Fold.String(text))
}

// numberPattern is loose, so that a figure with the wrong marks is explained and not taken for a word.
const numberPattern = `(?:[-+] ?)?(?:\d+(?:[ ']\d{3})*(?:[.,]\d+)*(?:e[-+]\d\d?)?|[.,]\d+|\d* ?[½¼¾])`

var (
	aNumber         = lazy.Regexp(`^` + numberPattern + `$`)
	thousandsGroups = lazy.Regexp(`^[1-9]\d{0,2}(?:[.,]\d{3})+$`)
	spacedDigits    = lazy.Regexp(`\d \d`)
	spacedGroups    = lazy.Regexp(`\d 0\d\d|\d \d{3} \d`)
	vulgarFractions = map[rune]Number{'½': One / 2, '¼': One / 4, '¾': One * 3 / 4}
	withoutSpaces   = strings.NewReplacer(" ", "", "'", "")
)

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// Number reads simplified text. Where ok is false and there is no refusal, it is no number at all.
func (r *Reader) Number(text string) (n Number, ok bool, refusal *Refusal) {
	const safeDigits = 9 // so many lie below Largest
	if plain := strings.TrimPrefix(text, "+"); isDigits(plain) && len(plain) <= safeDigits {
		whole, _ := strconv.Atoi(plain)
		return Number(whole) * One, true, nil
	}
	if !aNumber().MatchString(text) {
		return 0, false, nil
	}
	text, exponent, _ := strings.Cut(text, "e")
	digits := strings.TrimLeft(withoutSpaces.Replace(text), "+-")
	for sign, value := range vulgarFractions {
		if whole, has := strings.CutSuffix(digits, string(sign)); has {
			digits, n = whole, value
		}
	}
	whole, fraction, refusal := r.split(digits, exponent != "")
	if refusal != nil {
		return 0, false, refusal
	}
	whole, fraction = shifted(whole, fraction, exponent)
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) > limit.Decimals {
		cause := fmt.Sprintf("has more than the limit of %d decimals", limit.Decimals)
		return 0, false, &Refusal{diag.Limit, cause, "round it in the spreadsheet"}
	}
	millionths, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", limit.Decimals-len(fraction)), 10, 64)
	if err != nil || Number(millionths) > Largest-n {
		return 0, false, &Refusal{diag.Limit, "is past the limit of 1,000,000,000", "use a larger unit"}
	}
	n += Number(millionths)
	r.SawSpace = r.SawSpace || spacedDigits().MatchString(text)
	r.SawGroups = r.SawGroups || r.SawSpace && spacedGroups().MatchString(text)
	if text[0] == '-' {
		n = -n
	}
	return n, true, nil
}

// shifted moves the point of a number in a spreadsheet's scientific format, `1.5E+03`.
func shifted(whole, fraction, exponent string) (string, string) {
	places, err := strconv.Atoi(exponent)
	if err != nil {
		return whole, fraction
	}
	zeros := strings.Repeat("0", max(places, -places))
	digits, point := zeros+whole+fraction+zeros, len(zeros)+len(whole)+places
	return digits[:point], digits[point:]
}

// split cuts digits at the decimal mark, and drops the marks of thousands.
func (r *Reader) split(digits string, scientific bool) (whole, fraction string, refusal *Refusal) {
	const oneOrTwo = "has a comma, so it could be one number or two"
	const byLanguage = "say with `--language` how the file writes numbers: " +
		"`cs` or `de` for a decimal comma, `en` for a point"
	at := strings.LastIndexAny(digits, ".,")
	if at < 0 {
		return digits, "", nil
	}
	whole, mark, fraction := digits[:at], digits[at:at+1], digits[at+1:]
	if scientific && !strings.ContainsAny(whole, ".,") {
		return whole, fraction, nil
	}
	grouped := thousandsGroups().MatchString(digits)
	ungroup := func(text string) (string, bool) {
		plain := strings.ReplaceAll(text, r.Thousands, "")
		return plain, thousandsGroups().MatchString(text) && !strings.ContainsAny(plain, ".,")
	}
	if plain, ok := ungroup(digits); ok {
		r.SawThousands = true
		return plain, "", nil
	}
	if plain, ok := ungroup(whole); ok && mark == r.Decimal {
		whole, r.SawThousands = plain, true
	}
	switch {
	case strings.ContainsAny(whole, ".,"):
		return "", "", &Refusal{diag.AmbiguousNumber, "has marks that do not fit the language", byLanguage}
	case mark == r.Decimal:
	case grouped:
		const hint = "write the number without a mark for thousands, or "
		const cause = "has a mark that could stand for thousands or for decimals"
		return "", "", &Refusal{diag.AmbiguousNumber, cause, hint + byLanguage}
	case mark == "," && r.Decimal != "":
		const hint = "write decimals with a point, and a space after each comma of a list; or "
		return "", "", &Refusal{diag.AmbiguousNumber, oneOrTwo, hint + byLanguage}
	case mark == ",":
		return "", "", &Refusal{diag.AmbiguousNumber, oneOrTwo, byLanguage}
	}
	r.SawDecimalComma = r.SawDecimalComma || mark == ","
	r.SawDecimalPoint = r.SawDecimalPoint || mark == "."
	return whole, fraction, nil
}

var aFraction = lazy.Regexp(`^([-+]?)(?:(\d{1,3})[- ])? ?([1-9]\d?) ?[/⁄] ?([1-9]\d{0,5})$`)

var spelledFractions = strings.NewReplacer(
	"⅓", " 1/3", "⅔", " 2/3", "⅕", " 1/5", "⅙", " 1/6", "⅛", " 1/8", "⅜", " 3/8", "⅝", " 5/8", "⅞", " 7/8")

// Fraction reads `1/3` or `1 1/2`. Figures such as `8/20` or `5/7`, which nobody prints as a fraction, are none.
func Fraction(text string) (over, under int, ok bool) {
	text = strings.TrimSpace(spelledFractions.Replace(text))
	if !strings.ContainsAny(text, "/⁄") {
		return 0, 0, false
	}
	match := aFraction().FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	whole, _ := strconv.Atoi(match[2])
	over, _ = strconv.Atoi(match[3])
	under, _ = strconv.Atoi(match[4])
	isProper := over < under && under <= 10 && under != 7 && under != 9
	isUsual := over == 1 || isProper || under <= 3 && over < 10 && whole == 0
	if !isUsual || under == 1 || GCD(Number(over), Number(under)) != 1 {
		return 0, 0, false
	}
	over += whole * under
	if match[1] == "-" {
		over = -over
	}
	return over, under, true
}

// GCD returns the greatest common divisor.
func GCD(a, b Number) Number {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

var groupedDivisor = lazy.Regexp(`^1/[1-9]\d{0,2}[., ]\d{3}$`)

// A Result is a number right of the conditions.
type Result struct {
	Text  string // as a rule file writes it
	Whole bool
}

// Result reads a number with its sign, perhaps a multiplier such as `1,5x` or a fraction.
func (r *Reader) Result(text string) (result Result, ok bool, refusal *Refusal) {
	if text == "±0" || text == "± 0" || text == "+/-0" || text == "+-0" {
		text = "0"
	}
	bare := strings.TrimPrefix(text, "x")
	if bare == text {
		bare = strings.TrimSuffix(text, "x")
	}
	bare = strings.TrimSpace(bare)
	if r.Thousands != "" && groupedDivisor().MatchString(bare) {
		bare = strings.Replace(bare, r.Thousands, "", 1)
	}
	if over, under, ok := Fraction(bare); ok {
		return Result{Text: fmt.Sprintf("%d / %d", over, under)}, true, nil
	}
	n, ok, refusal := r.Number(bare)
	result = Result{Text: n.String(), Whole: n%One == 0}
	if strings.HasPrefix(bare, "+") {
		result.Text = "+" + result.Text
	}
	return result, ok, refusal
}
