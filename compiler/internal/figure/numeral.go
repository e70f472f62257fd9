package figure

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/internal/cldr"
)

// A numeral is a number, fraction or roll of dice written in digits, in a
// spelling that is the same in every language: `-1.5`, `1/2`, `3d6`.
type numeral struct {
	value string
	// also is a second reading, where the text allows one: a dash that may not
	// be a minus, or `2d` that may be two dice or a 2.
	also string
	// operator is the comparison, × or / that goes with it. A translation may put that
	// into words, but not use another.
	operator string
	// unit is a symbol after it that languages share, such as m or %.
	unit string
	// before is the text between the previous numeral and this one.
	before string
	// letter is that of dice; bare says that no count stands before it.
	letter string
	bare   bool
}

func (n numeral) isUnsignedPlaceholder() bool { return n.value[0] == '{' }

func (n numeral) String() string { return n.operator + n.value }

var (
	// A placeholder is a numeral too, since a sign, an operator or a unit may go with it.
	numeralPattern = regexp.MustCompile(`^(?:\x00[^\x00]*\x00` +
		`|\d+ ?/ ?\d+\b(?:[.,]\d+)?` +
		`|[1-9]\d{0,2}(?:[ ']\d{3})+\b(?:[.,]\d+)?` +
		`|\d+[^\PLxX]\d+` +
		`|\d+(?:[.,]\d+)*)`)
	unitPattern = regexp.MustCompile(`^ ?(?:(%|°)|(mm|cm|km|m|kg)(?:$|[^\pL\d'-]))`)
	// The marks of `10+`, `10-` and `2x`, where nothing follows that they could belong to.
	suffixPattern  = regexp.MustCompile(`^([-+x×])(?:$|[,.;:)]| \pL)`)
	suffixMeanings = map[string]string{"+": "≥", "-": "≤", "x": "×", "×": "×"}
	groupedDigits  = regexp.MustCompile(`^[1-9]\d{0,2}(?:[.,]\d{3})+$`)
	groupSpaces    = strings.NewReplacer(" ", "", "'", "")
	signSpellings  = strings.NewReplacer("–", "-", "‐", "-", "‒", "-", "—", " - ", "⁄", "/", "÷", "/",
		"*", "×", "<=", "≤", ">=", "≥", "’", "'", "٫", ".", "٬", "'")
)

// suffixStarts are the first characters of all that unitPattern and suffixPattern match, after any space.
const suffixStarts = "%°mck-+x×"

const diceLetters = "dDkKwW"

// placeholderMark stands on both sides of a placeholder's name.
// diceMark ends the name of one that holds dice.
const placeholderMark, diceMark = "\x00", "\x01"

// numeralsIn returns the numerals of a text in the given language, and the text after the last.
func numeralsIn(text, language string) (numerals []numeral, rest string) {
	if !hasPlainSigns(text) {
		text = signSpellings.Replace(plainDigits(text))
	}
	previousEnd, previousPlain := 0, false
	for _, at := range findNumerals(text) {
		before, written, after := text[previousEnd:at[0]], text[at[0]:at[1]], text[at[1]:]
		found, before := readNumeral(before, written, after, language)
		first := &found[0]
		first.before = before
		// The dash of `3–6` or `3 – 6` joins a range. In `3 -6` and `1d6-2` it is a minus.
		gap := strings.ReplaceAll(before, "−", "-")
		if !previousPlain || gap != "-" && gap != " - " {
			first.takeSign(before, after)
		}
		isDice := written[0] != 0 && strings.Contains(found[len(found)-1].value, "d")
		previousEnd, previousPlain = at[1], !isDice && !strings.Contains(written, diceMark)
		found[len(found)-1].takeSuffix(after)
		numerals = append(numerals, found...)
	}
	return numerals, text[previousEnd:]
}

// findNumerals returns where each numeral starts and ends. The pattern is tried only where one can start.
func findNumerals(text string) (places [][2]int) {
	for at := 0; ; {
		skipped := strings.IndexAny(text[at:], "0123456789"+placeholderMark)
		if skipped < 0 {
			return places
		}
		at += skipped
		size := len(numeralPattern.FindString(text[at:]))
		if size > 0 {
			places = append(places, [2]int{at, at + size})
		}
		at += max(1, size)
	}
}

// readNumeral spells out what numeralPattern matched, and returns the text
// before it without whatever turned out to belong to the numeral.
func readNumeral(before, written, after, language string) (found []numeral, rest string) {
	if written[0] == 0 {
		return []numeral{{value: "{" + strings.Trim(written, placeholderMark+diceMark) + "}"}}, before
	}
	if top, bottom, ok := strings.Cut(written, "/"); ok {
		bottom = strings.ReplaceAll(strings.TrimSpace(bottom), ",", ".")
		return []numeral{{value: wholeNumber(strings.TrimSpace(top)) + "/" + bottom}}, before
	}
	if at := strings.IndexFunc(written, unicode.IsLetter); at >= 0 {
		sides := strings.TrimLeftFunc(written[at:], unicode.IsLetter)
		letter := strings.TrimSuffix(written[at:], sides)
		return []numeral{{value: wholeNumber(written[:at]) + "d" + sides, letter: letter}}, before
	}
	if stem, ok := cutLoneByte(before, diceLetters); ok && !strings.ContainsAny(written, "., '") {
		return []numeral{{value: "1d" + written, letter: before[len(stem):], bare: true}}, stem
	}
	if stem, ok := cutLoneByte(before, "."); ok && strings.HasSuffix(stem, " ") {
		before, written = stem, "0."+written
	}
	for _, value := range readNumbers(written, language) {
		found = append(found, numeral{value: value})
	}
	if after != "" && strings.Contains(diceLetters, after[:1]) && !startsWithLetter(after[1:]) {
		last := &found[len(found)-1]
		last.value, last.also = last.value+"d6", last.value
	}
	return found, before
}

// cutLoneByte removes a last byte that is one of set and does not end a word.
func cutLoneByte(text, set string) (string, bool) {
	if text == "" || !strings.Contains(set, text[len(text)-1:]) {
		return text, false
	}
	stem := text[:len(text)-1]
	return stem, !unicode.IsLetter(lastRune(stem))
}

// readNumbers reads digits with marks between them. Either mark is a decimal
// mark, but for the one that the language does not use when groups of three follow it.
func readNumbers(written, language string) []string {
	written = groupSpaces.Replace(written)
	if !strings.ContainsAny(written, ".,") {
		return []string{wholeNumber(written)}
	}
	ownMark, groupMark := ".", ","
	if cldr.DecimalMark(language) == "," {
		ownMark, groupMark = ",", "."
	}
	if whole, _, _ := strings.Cut(written, ownMark); groupedDigits.MatchString(whole) {
		written = strings.ReplaceAll(whole, groupMark, "") + written[len(whole):]
	}
	parts := strings.FieldsFunc(written, func(r rune) bool { return r == '.' || r == ',' })
	if len(parts) == 2 {
		return []string{strings.TrimSuffix(wholeNumber(parts[0])+"."+strings.TrimRight(parts[1], "0"), ".")}
	}
	for i, part := range parts { // one number, or a list such as 1,2,3
		parts[i] = wholeNumber(part)
	}
	return parts
}

func wholeNumber(digits string) string {
	return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:]
}

// takeSign gives the numeral the sign and the operator that end the text before it.
func (n *numeral) takeSign(before, after string) {
	trimmed := strings.TrimRight(before, " ")
	sign := lastRune(trimmed)
	if strings.ContainsRune("+±-−", sign) {
		stem := strings.TrimSuffix(trimmed, string(sign))
		spaced, inWord := trimmed != before, unicode.IsLower(lastRune(stem))
		betweenWords := inWord && utf8.RuneCountInString(stem) > 1 && startsWithLetter(strings.TrimLeft(after, " "))
		switch {
		case sign == '-' && inWord && strings.HasPrefix(after, "-") && startsWithLetter(after[1:]):
			// a compound such as Stufe-2-Zauber
		case sign == '-' && (spaced || betweenWords):
			// a dash between words, or the hyphen of `a level-2 spell`
			n.value, n.also = "-"+n.value, n.value
		default:
			prefix := strings.Replace(string(sign), "−", "-", 1)
			n.value = prefix + n.value
			if n.also != "" {
				n.also = prefix + n.also
			}
		}
		trimmed = strings.TrimRight(stem, " ")
		if strings.HasSuffix(trimmed, "/") {
			return // the slash of -2/-4 only separates
		}
	}
	if operator := lastRune(trimmed); strings.ContainsRune("<>≤≥×/", operator) {
		n.operator = string(operator)
	} else if _, isTimes := cutLoneByte(before, "x"); isTimes {
		n.operator = "×"
	}
}

// takeSuffix gives the numeral the unit or the operator that starts the text after it.
func (n *numeral) takeSuffix(after string) {
	if first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " ")); !strings.ContainsRune(suffixStarts, first) {
		return
	}
	if unit := unitPattern.FindStringSubmatch(after); unit != nil {
		n.unit = unit[1] + unit[2]
	}
	if suffix := suffixPattern.FindStringSubmatch(after); suffix != nil && n.operator == "" {
		n.operator = suffixMeanings[suffix[1]]
	}
}

// hasPlainSigns reports whether neither plainDigits nor signSpellings has anything to change.
func hasPlainSigns(text string) bool {
	isSign := func(r rune) bool { return r == '*' || r == '=' || r >= utf8.RuneSelf && !unicode.IsLetter(r) }
	return !strings.ContainsFunc(text, isSign) && norm.NFKC.IsNormalString(text)
}

// plainDigits writes the digits of every script, and ½ and ², in ASCII, and every space as " ".
func plainDigits(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			out.WriteRune(r)
		case unicode.IsDigit(r):
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			out.WriteRune('0' + (r-zero)%10) // Unicode keeps each script's digits in a run of ten
		case unicode.Is(unicode.No, r):
			if unicode.IsDigit(lastRune(out.String())) {
				out.WriteByte(' ')
			}
			out.WriteString(norm.NFKC.String(string(r)))
		case unicode.Is(unicode.Cf, r):
		default:
			out.WriteString(norm.NFKC.String(string(r)))
		}
	}
	return out.String()
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r)
}
