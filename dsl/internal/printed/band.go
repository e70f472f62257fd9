package printed

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Band is a value, a range or a comparison.
type Band struct {
	Op       ast.Op // ast.In for a range
	From, To Number // the same, except in a range
	// Zeros says that To was printed as `00`, which dice for hundreds show for 100.
	Zeros bool
	// WithoutFrom and WithoutTo leave an end out of a range, as in `over 4 to 8` and `8 to under 15`.
	WithoutFrom, WithoutTo bool
}

// LacksAnEnd reports whether the band is a range that stops short of one of its figures.
func (b Band) LacksAnEnd() bool { return b.WithoutFrom || b.WithoutTo }

// String returns the band as a cell of a rule file.
func (b Band) String() string {
	switch b.Op {
	case ast.Eq:
		return b.From.String()
	case ast.In:
		if !b.LacksAnEnd() {
			return b.From.String() + ".." + b.To.String()
		}
		low, high := Band{Op: ast.Ge, From: b.From}, Band{Op: ast.Le, From: b.To}
		if b.WithoutFrom {
			low.Op = ast.Gt
		}
		if b.WithoutTo {
			high.Op = ast.Lt
		}
		return low.String() + " and " + high.String()
	case ast.Lt, ast.Le, ast.Gt, ast.Ge:
		return string(b.Op) + " " + b.From.String()
	default:
		panic(unhandled.Case(b.Op))
	}
}

// The words before a bound.
const (
	atLeast  = `from|at least|not? less than|min\.?|od|alespoň|aspoň|nejméně|ab|mindestens`
	atMost   = `up to|at most|not? more than|within|max\.?|do|až|nejvýše|bis zu|bis|höchstens`
	moreThan = `over|above|beyond|more than|greater than|nad|přes|více než|über|mehr als`
	lessThan = `under|below|less than|fewer than|pod|méně než|unter|weniger als`
)

// forms are the ways of printing a band, in English, Czech and German. N stands for a number.
var forms = []struct {
	op      ast.Op
	pattern lazy.Pattern
}{
	{ast.Eq, form(`=? ?N`)},
	{ast.In, form(`(?:from |od |von )?N ?(?:-|\.\.\.?|…|to|through|thru|až|do|bis) ?N`)},
	{ast.Ge, form(`(?:≥|>=|=>|` + atLeast + `) ?N|` +
		`N ?(?:\+|(?:or|and) (?:more|over|up|above|higher|greater|longer|larger|warmer|hotter)|` +
		`(?:a|nebo|či) (?:více|víc|výše|vyšší)|(?:oder|und) (?:mehr|höher))`)},
	{ast.Le, form(`(?:≤|<=|=<|` + atMost + `) ?N|` +
		`N ?(?:-|max\.?|(?:or|and) (?:less|fewer|under|below|lower|smaller|colder)|` +
		`(?:a|nebo|či) (?:méně|míň|nižší)|(?:oder|und) (?:weniger|niedriger))`)},
	{ast.Gt, form(`(?:>|` + moreThan + `) ?N`)},
	{ast.Lt, form(`(?:<|` + lessThan + `) ?N`)},
}

func form(pattern string) lazy.Pattern {
	return lazy.Regexp(`^(?:` + strings.ReplaceAll(pattern, "N", `(`+numberPattern+`)`) + `)$`)
}

var listSeparator = lazy.Regexp(`, (?:or )?| ?; ?| or | nebo | oder `)

// Bands reads simplified text: one band, or several as in `1, 5-7`. Where it
// returns neither bands nor a refusal, the text is something else.
func (r *Reader) Bands(text string) ([]Band, *Refusal) {
	if !HasDigit(text) {
		return nil, nil
	}
	if band, ok, refusal := r.band(text); ok || refusal != nil {
		return []Band{band}, refusal
	}
	if over, under, ok := Fraction(text); ok && One%Number(under) == 0 {
		n := Number(over) * One / Number(under)
		return []Band{{Op: ast.Eq, From: n, To: n}}, nil
	}
	var bands []Band
	for _, part := range listSeparator().Split(text, -1) {
		band, ok, refusal := r.band(part)
		if !ok {
			return nil, refusal
		}
		bands = append(bands, band)
	}
	return bands, nil
}

func (r *Reader) band(text string) (band Band, ok bool, refusal *Refusal) {
	op, first, last := findForm(text)
	if first == "" {
		return r.boundedRange(text)
	}
	band = Band{Op: op, Zeros: last == "00"}
	band.From, ok, refusal = r.Number(first)
	if ok {
		band.To, ok, refusal = r.Number(last)
	}
	return band, ok, refusal
}

var twoBounds = form(`(?:(>|` + moreThan + `)|≥|>=|` + atLeast + `|von)? ?N,? ?(?:-|to|up to|but|and|až|do|bis) ?` +
	`(?:(<|` + lessThan + `)|≤|<=|` + atMost + `)? ?N`)

// boundedRange reads a range with a bound at either end, such as `8 to under 15`.
func (r *Reader) boundedRange(text string) (band Band, ok bool, refusal *Refusal) {
	match := twoBounds().FindStringSubmatch(text)
	if match == nil || match[1]+match[3] == "" {
		return band, false, nil
	}
	band = Band{Op: ast.In, WithoutFrom: match[1] != "", WithoutTo: match[3] != ""}
	band.From, ok, refusal = r.Number(match[2])
	if ok {
		band.To, ok, refusal = r.Number(match[4])
	}
	return band, ok && band.From < band.To, refusal
}

// Ends returns the first and the last figure of a band in simplified text.
func Ends(text string) (first, last string) {
	_, first, last = findForm(text)
	return first, last
}

// findForm returns the figures of a band, or "". It tries the two commonest forms without the slow patterns.
func findForm(text string) (op ast.Op, first, last string) {
	if isDigits(text) {
		return ast.Eq, text, text
	}
	first, last, _ = strings.Cut(text, "-")
	if isDigits(first) && isDigits(last) {
		return ast.In, first, last
	}
	for _, form := range forms {
		if match := form.pattern().FindStringSubmatch(text); match != nil {
			figures := slices.DeleteFunc(match[1:], func(group string) bool { return group == "" })
			return form.op, figures[0], figures[len(figures)-1]
		}
	}
	return op, "", ""
}

const months = `(?:jan|feb|mar|mär|mrz|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)` +
	`(?:uary|uar|ruary|ruar|ch|z|il|e|i|y|ust|t|tember|ober|ember)?` +
	`|led|úno|bře|dub|kvě|čvn|čvc|srp|zář|říj|lis|pro`

var dates = lazy.Regexp(`^(?:` + strings.Join([]string{
	`\d{1,2}[-./ ] ?(?:` + months + `)\.?(?:[-./ ]\d{2,4})?`, // 4-Mar, 03. Apr
	`(?:` + months + `)\.?[-./ ] ?\d{1,2}`,                   // Mar-04, Nov 20
	`\d{1,2}\. ?[ivx]{1,4}|[ivx]{1,4}\.\d{2}`,                // 03.IV, XI.20
	`\d{1,2}\. ?\d{1,2}\.(?: ?\d{4}|\d{2})?`,                 // 3.4.2024, 3. 4.
	`\d{1,2}/\d{1,2}/(?:\d{4}|\d{2})|\d{4}-\d{2}-\d{2}|\d{1,2}-\d{1,2}-\d{4}`,
}, "|") + `)(?:[ t]0?0:00(?::00)?)?$`)

// IsDate reports whether simplified text is a date as spreadsheets show them.
func IsDate(text string) bool {
	marks := strings.Count(text, ".") + strings.Count(text, "/") + strings.Count(text, "-")
	mayBe := marks > 1 || strings.ContainsFunc(text, unicode.IsLetter)
	return mayBe && strings.ContainsAny(text, "0123456789") && dates().MatchString(text)
}

var slashedFigures = lazy.Regexp(`^[1-9]\d?/[1-9]\d?/\d\d$`)

// IsSlashed reports whether a text such as `1/3/12` could be three figures as well as a date.
func IsSlashed(text string) bool { return slashedFigures().MatchString(text) }

// IsDayCount reports whether n could be a date of this century, shown as the number that a spreadsheet keeps.
func IsDayCount(n Number) bool { return n%One == 0 && 36526*One <= n && n <= 55000*One }

// DateRefusal is what Excel makes of `3-4`. The band cannot be won back, as day and month may have been swapped.
var DateRefusal = &Refusal{
	diag.UnreadableCell,
	"is a date: the spreadsheet has probably made it out of a band such as `3-4`",
	"format the column as Text and type the band again, or type it as `3..4`",
}
