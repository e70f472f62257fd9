package spreadsheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
)

// A look is what a number format puts around the digits.
type look struct {
	before, after string
	digits        int // at least so many before the point
	decimals      int
	fraction      bool
	wordsOnly     bool // no digit is shown
}

const anyDecimals = -1

func parseStored(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return value, err == nil && math.Abs(value) < 1e300
}

// decimal writes the 15 digits that a spreadsheet shows at most, so that 4.0999999999999996 is 4.1.
func decimal(value float64) string {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 14, 64), 64)
	return strconv.FormatFloat(value, 'f', -1, 64)
}

var negativeMarks = strings.NewReplacer("-", "", "−", "", "–", "", "(", "", ")", "")

// written returns a value as the text of a cell. It is rounded only where a rule file could not hold it.
func (s *Sheet) written(value float64, l look) string {
	size, sign := math.Abs(value), ""
	if value < 0 {
		sign, l.before, l.after = "-", negativeMarks.Replace(l.before), negativeMarks.Replace(l.after)
	}
	_, decimals, _ := strings.Cut(decimal(size), ".")
	switch {
	case l.fraction:
		for under := 2.0; under <= 100 && len(decimals) > limit.Decimals; under++ {
			if over := math.Round(size * under); math.Abs(size*under-over) < 1e-9 {
				return fmt.Sprintf("%s%.0f/%.0f", sign, over, under)
			}
		}
		l = look{}
	case l.wordsOnly && strings.ContainsFunc(l.before, unicode.IsLetter) && !strings.ContainsAny(l.before, digits):
		return l.before
	case l.wordsOnly && l.before != "%":
		l = look{}
	case l.wordsOnly:
		l = look{after: "%"}
	case l.decimals == anyDecimals || len(decimals) <= l.decimals:
	case len(decimals) > limit.Decimals:
		size = math.Round(size*math.Pow10(l.decimals)) / math.Pow10(l.decimals)
		s.assume("a number with more decimals than a rule file can hold is rounded as the sheet shows it")
	default:
		s.assume("some numbers are shown rounded; their stored values are taken")
	}
	whole, decimals, hasPoint := strings.Cut(decimal(size), ".")
	text := strings.Repeat("0", max(0, l.digits-len(whole))) + whole
	if hasPoint {
		text += "." + decimals
	}
	if len(decimals) == 3 {
		text += "0" // or the point could mark thousands
	}
	return strings.TrimSpace(sign + strings.TrimSpace(l.before) + text + l.after)
}

const digits = "0123456789"

// builtInFormat returns a code like the one that an .xlsx file means by a bare number (ECMA-376, 18.8.30).
func builtInFormat(id int) string {
	switch {
	case 14 <= id && id <= 17, id == 22, 27 <= id && id <= 36, 50 <= id && id <= 58:
		return "d"
	case 18 <= id && id <= 21, 45 <= id && id <= 47:
		return "h"
	}
	return map[int]string{
		1: "0", 2: "0.00", 3: "0", 4: "0.00", 9: "0%", 10: "0.00%", 12: "?/?", 13: "?/?",
		37: "0", 38: "0", 39: "0.00", 40: "0.00",
	}[id]
}

var formatToken = lazy.Regexp(`(?is)"[^"]*"|[\\_*].|\[[^\]]*\]|general|[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+|.`)

// formatted applies a format code of Excel, which has sections for positive numbers, negative ones and zero.
func (s *Sheet) formatted(value float64, code string) string {
	const longest = 255
	sections := [][]string{nil}
	for _, token := range formatToken().FindAllString(code[:min(len(code), longest)], -1) {
		if last := len(sections) - 1; token != ";" {
			sections[last] = append(sections[last], token)
		} else {
			sections = append(sections, nil)
		}
	}
	l, number := look{wordsOnly: true, decimals: anyDecimals}, value
	literal := &l.before
	for _, token := range sectionFor(value, sections) {
		switch lower := strings.ToLower(token); {
		case lower == "d" || lower == "m" || lower == "y":
			return dateOf(value)
		case lower == "h" || lower == "s" || strings.HasPrefix(lower, "[h"):
			return fmt.Sprintf("%.0f:%02.0f", math.Floor(value*24+1e-9), math.Mod(math.Round(value*24*60), 60))
		case lower == "general" || token == "@":
			l.wordsOnly, literal = false, &l.after
		case token == "/":
			l.fraction = true
		case strings.ContainsAny(token[:1], "#0?") || token[0] == '.' && len(token) > 1:
			if !l.wordsOnly && !l.fraction && !strings.Contains(code, "/") { // scientific, or digits in groups
				return s.written(value, look{decimals: anyDecimals})
			}
			pattern := strings.TrimRight(token, ",")
			whole, decimals, _ := strings.Cut(pattern, ".")
			number /= math.Pow10(3 * (len(token) - len(pattern))) // each comma at the end stands for thousands
			l.wordsOnly, l.digits, l.decimals, literal = false, strings.Count(whole, "0"), len(decimals), &l.after
		case token == "%":
			number, *literal = 100*number, *literal+token
		default:
			*literal += literalOf(token)
		}
	}
	if l.fraction || l.wordsOnly {
		number = value
	}
	return s.written(number, l)
}

var condition = lazy.Regexp(`^\[([<>=]+)(-?[\d.]+)\]$`)

func sectionFor(value float64, sections [][]string) []string {
	for i, section := range sections[:min(2, len(sections)-1)] {
		comparison, bound := []string{">", "<"}[i], 0.0
		if len(sections) == 2 {
			comparison = ">="
		}
		for _, token := range section {
			if match := condition().FindStringSubmatch(token); match != nil {
				comparison = match[1]
				bound, _ = strconv.ParseFloat(match[2], 64)
			}
		}
		has := func(sign string) bool { return strings.Contains(comparison, sign) }
		if value < bound && has("<") || value == bound && has("=") || value > bound && has(">") {
			return section
		}
	}
	return sections[min(2, len(sections)-1)]
}

// literalOf returns what a token shows: nothing for a colour or a filler, and of `[$Kč-405]` the currency.
func literalOf(token string) string {
	switch {
	case strings.HasPrefix(token, "[$"):
		currency, _, _ := strings.Cut(strings.TrimSuffix(token[2:], "]"), "-")
		return currency
	case len(token) > 1 && strings.ContainsAny(token[:1], "[_*"):
		return ""
	case token[0] == '\\':
		return token[1:]
	}
	return strings.Trim(token, `"`)
}

// dateOf serves only to name a cell that has become a date, so it ignores that some workbooks count from 1904.
func dateOf(days float64) string {
	const lastDay = 2_958_465
	return time.Date(1899, 12, 30+int(min(max(days, 0), lastDay)), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}
