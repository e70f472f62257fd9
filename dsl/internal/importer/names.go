package importer

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// takenInGo are the names that every generated package has. This package
// cannot see the compiler's lists, so a test beside those holds it to them.
var takenInGo = strings.Fields(`
	Enum InputError Language LanguageValues ParseLanguage Option Some None Set SetOf Text TextValues ParseText
	Afrikaans Arabic Belarusian Bulgarian Bengali Bosnian Catalan Czech Welsh Danish German Greek English Esperanto
	Spanish Estonian Basque Persian Finnish Filipino French Irish Galician Hebrew Hindi Croatian Hungarian Armenian
	Indonesian Icelandic Italian Japanese Georgian Kazakh Korean Lithuanian Latvian Macedonian Malay Dutch Norwegian
	Polish Portuguese Romanian Russian Slovak Slovenian Albanian Serbian Swedish Swahili Tamil Thai Turkish
	Ukrainian Urdu Vietnamese Chinese NorwegianBokmal NorwegianNynorsk AustrianGerman SwissHighGerman BritishEnglish
	AmericanEnglish LatinAmericanSpanish EuropeanSpanish MexicanSpanish CanadianFrench BrazilianPortuguese
	EuropeanPortuguese SimplifiedChinese TraditionalChinese`)

// A namer makes names out of words. No two of them differ only in case, accent
// marks or underscores, since those could be one name in Go.
type namer struct {
	global, locals scope
	tables         map[string]bool // the names that tables have asked for
}

// A scope is the names that must differ.
type scope struct {
	taken map[string]bool
	tries map[string]int // the last number given to a name, so that a flood of one name stays linear
}

func newScope(names ...string) scope {
	s := scope{taken: map[string]bool{}, tries: map[string]int{}}
	s.reserve(names...)
	return s
}

func (s scope) reserve(names ...string) {
	for _, name := range names {
		s.taken[key(name)] = true
	}
}

func newNamer() *namer {
	n := &namer{global: newScope(takenInGo...), tables: map[string]bool{}}
	n.global.reserve("bool", "int", "number")
	return n.forTable()
}

// forTable returns a namer for another table of the same rule set.
func (n *namer) forTable() *namer {
	next := *n
	next.locals = newScope("MarshalJSON", "UnmarshalJSON")
	return &next
}

// reserveDice takes the names that a package has where its rules hold dice.
func (n *namer) reserveDice() { n.global.reserve("Dice", "ParseDice", "Roller") }

// reserveD66 keeps a table from taking the name of those dice.
func (n *namer) reserveD66() { n.global.reserve(printed.D66.Text) }

func key(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, name)
}

// claim takes name, or else name with suffix, or with a number. Each of patterns
// is a name that comes with it, with % in its place.
func (s scope) claim(name, suffix string, patterns ...string) string {
	for candidate := name; ; {
		free := !scan.IsReserved(candidate)
		for _, pattern := range patterns {
			free = free && !s.taken[key(strings.Replace(pattern, "%", candidate, 1))]
		}
		switch {
		case free:
			for _, pattern := range patterns {
				s.taken[key(strings.Replace(pattern, "%", candidate, 1))] = true
			}
			return candidate
		case candidate == name && suffix != "":
			candidate = name + suffix
		default:
			family := key(patterns[0] + name)
			s.tries[family]++
			candidate = name + "_" + strconv.Itoa(s.tries[family]+1)
		}
	}
}

func (n *namer) local(words, otherwise string) string {
	name, _, _ := strings.Cut(words, "(") // `Height (cm)` is `height`
	name = snakeCase(name, snakeCase(words, otherwise))
	if name == printed.D66.Text { // as an input's name, it would hide those dice
		name = otherwise
	}
	return n.locals.claim(name, "", "%")
}

func (n *namer) enum(table, column string) string {
	name := camelCase(column)
	if len(n.tables) > 1 && n.global.taken[key(name)] && key(table) != key(column) {
		name = camelCase(table + "_" + column)
	}
	return n.global.claim(name, "Kind", "%", "Parse%", "%Values")
}

func (n *namer) record(table string) string {
	return n.global.claim(camelCase(table)+"Result", "", "%")
}

// member never returns the name of its column, which a cell could mean as well.
func (n *namer) member(enum, column, words string) string {
	name := snakeCase(words, "value")
	if name == column || name == printed.D66.Text {
		name += "_value"
	}
	return n.global.claim(name, "", enum+"%")
}

// table tells tables under one heading apart by what they give.
func (n *namer) table(name, result string) string {
	suffix := "_table"
	if n.tables[name] {
		suffix = "_" + snakeCase(result, "table")
	}
	n.tables[name] = true
	return n.global.claim(name, suffix, "%")
}

var signWords = map[rune]string{
	'+': "plus", '%': "percent", '&': "and", '×': "times",
	'<': "under", '>': "over", '≤': "at_most", '≥': "at_least", '~': "about", '≈': "about",
}

// snakeCase makes a name of the first words, or returns otherwise where there are none.
func snakeCase(text, otherwise string) string {
	const longest = 40
	var words []string
	var word []rune
	length := 0
	end := func() {
		if len(word) > 0 && (length == 0 || length+len(word) <= longest) {
			words = append(words, string(word[:min(len(word), longest)]))
		}
		length, word = length+len(word), word[:0]
	}
	runes := []rune(strings.ToLower(text[:min(len(text), 8*longest)]))
	for i, r := range runes {
		// `A-` and `-2` have a minus; `half-move` and `1-5` do not.
		afterDigit := i > 0 && unicode.IsDigit(runes[i-1])
		isMinus := scan.IsMinus(r) && (i == len(runes)-1 || unicode.IsDigit(runes[i+1]) && !afterDigit)
		switch {
		case r != '_' && scan.ContinuesName(r) && (len(word) > 0 || !unicode.IsMark(r)):
			word = append(word, r)
		case r == '\'' || r == '’':
		case isMinus && (i > 0 || len(runes) > 1):
			end()
			word = append(word, []rune("minus")...)
			end()
		default:
			end()
			word = append(word, []rune(signWords[r])...)
			end()
		}
	}
	end()
	name := norm.NFC.String(strings.Join(words, "_"))
	switch {
	case name == "":
		return otherwise
	case scan.IsReserved(name):
		return name + "_value"
	case '0' <= name[0] && name[0] <= '9':
		return "n" + name
	}
	return name
}

func camelCase(name string) string {
	var camel strings.Builder
	for _, word := range strings.Split(name, "_") {
		if first, size := utf8.DecodeRuneInString(word); size > 0 {
			camel.WriteString(string(unicode.ToUpper(first)) + word[size:])
		}
	}
	if camel.String() == name { // the script has no capitals
		return name + "Kind"
	}
	return norm.NFC.String(camel.String())
}
