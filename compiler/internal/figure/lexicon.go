package figure

import (
	"embed"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
)

// A kind is what a word does. words/README.md explains each.
type kind string

const (
	number   kind = "number"
	group    kind = "group"
	ordinal  kind = "ordinal"
	fraction kind = "fraction"
	factor   kind = "factor"
	article  kind = "article"
	andHalf  kind = "and-half"
	joiner   kind = "joiner"
	timesBy  kind = "times"
	sided    kind = "sided"
	diceWord kind = "dice"
	unitWord kind = "unit"
	filler   kind = "filler"
	idiom    kind = "idiom"

	prefix         kind = "prefix"
	ordinalEnding  kind = "ordinal-ending"
	fractionEnding kind = "fraction-ending"

	arithmetic kind = "arithmetic"
	change     kind = "change"
	scaling    kind = "scaling"
	rounding   kind = "rounding"
	limit      kind = "limit"
	beyond     kind = "beyond"
	orBeyond   kind = "or-beyond"
	negation   kind = "not"
	eachWord   kind = "each"
	rangeWord  kind = "range"
	between    kind = "between"
	orWord     kind = "or"
)

var kinds = []kind{
	number, group, ordinal, fraction, factor, article, andHalf, joiner, timesBy, sided, diceWord, unitWord, filler,
	idiom, prefix, ordinalEnding, fractionEnding, arithmetic, change, scaling, rounding, limit, beyond, orBeyond,
	negation, eachWord, rangeWord, between, orWord,
}

// A sense is one meaning of a word or phrase.
type sense struct {
	kind         kind
	firmness     firmness
	amount, also float64
	direction    direction
	unit         *unit
}

// An entry is a sense of a word where the rest of a phrase follows it.
type entry struct {
	sense
	rest []string
}

// A lexicon holds the words of one language, with the symbols that all share.
type lexicon struct {
	words, stems map[string][]entry  // a stem is the start of a word
	byStart      map[string][]string // the keys of both, by their first bytes
	known        bool                // there are more than the symbols
}

//go:embed words/*.txt
var wordFiles embed.FS

var lexicons sync.Map // by the name of the file

func lexiconOf(language string) *lexicon {
	base, _, _ := strings.Cut(strings.ToLower(language), "-")
	if l, ok := lexicons.Load(base); ok {
		return l.(*lexicon)
	}
	symbols, _ := wordFiles.ReadFile("words/symbols.txt")
	words, err := wordFiles.ReadFile("words/" + base + ".txt")
	l := parseLexicon(string(symbols) + string(words))
	l.known = err == nil
	lexicons.Store(base, l)
	return l
}

// parseLexicon panics on what it cannot read: the files are part of the program.
func parseLexicon(text string) *lexicon {
	l := &lexicon{words: map[string][]entry{}, stems: map[string][]entry{}, byStart: map[string][]string{}}
	endings := map[string][]string{}
	for _, line := range strings.Split(text, "\n") {
		head, items, found := strings.Cut(line, ":")
		if !found || strings.HasPrefix(line, "#") {
			continue
		}
		if name, ok := strings.CutPrefix(head, "endings "); ok {
			endings[name] = strings.Fields(items)
			continue
		}
		s := parseSense(strings.Fields(head))
		for _, item := range strings.Fields(items) {
			for _, phrase := range inflect(item, endings) {
				l.add(strings.Split(phrase, "_"), s)
			}
		}
	}
	return l
}

func (l *lexicon) add(phrase []string, s sense) {
	table := l.words
	first, isStem := strings.CutSuffix(phrase[0], "*")
	if isStem {
		table = l.stems
	}
	if table[first] == nil && len(first) >= startSize {
		l.byStart[first[:startSize]] = append(l.byStart[first[:startSize]], first)
	}
	table[first] = append(table[first], entry{s, phrase[1:]})
}

const startSize = 3 // bytes

// reach returns a length beyond which no start of a word is in the lexicon. It spares most look-ups.
func (l *lexicon) reach(word string) int {
	if len(word) < startSize {
		return len(word)
	}
	reach := startSize - 1
	for _, key := range l.byStart[word[:startSize]] {
		if len(key) > reach && strings.HasPrefix(word, key) {
			reach = len(key)
		}
	}
	return reach
}

// inflect returns the forms of an item such as pát+hard. The ending 0 is none.
func inflect(item string, endings map[string][]string) (forms []string) {
	stem, name, inflects := strings.Cut(item, "+")
	if !inflects || stem == "" {
		return []string{item}
	}
	if endings[name] == nil {
		panic("no endings for " + item)
	}
	for _, ending := range endings[name] {
		forms = append(forms, stem+strings.TrimPrefix(ending, "0"))
	}
	return forms
}

func parseSense(head []string) (s sense) {
	if firmness, ok := map[string]firmness{"weak": weak, "faint": faint}[head[0]]; ok {
		s.firmness, head = firmness, head[1:]
	}
	s.kind = kind(head[0])
	if !slices.Contains(kinds, s.kind) {
		panic(fmt.Sprintf("%q is no kind of word", s.kind))
	}
	if s.kind == unitWord {
		s.unit = &unit{dimension: head[1], loose: slices.Contains(head, "loose")}
		if len(head) > 2 {
			s.unit.size = parseAmount(head[2])
		}
		return s
	}
	for i, arg := range head[1:] {
		switch {
		case arg == "up":
			s.direction |= up
		case arg == "down":
			s.direction |= down
		case i == 0:
			s.amount = parseAmount(arg)
		default:
			s.also = parseAmount(arg)
		}
	}
	return s
}

func parseAmount(written string) float64 {
	exact, ok := new(big.Rat).SetString(written)
	if !ok {
		panic(fmt.Sprintf("%q is no amount", written))
	}
	amount, _ := exact.Float64()
	return amount
}
