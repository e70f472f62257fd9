package diff

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/model"
)

const placeholdersExchanged = "the placeholders have changed places or names"

// changedMeaning says how an edit of a text changes a rule that is only words. It returns "" for a rewording.
func changedMeaning(was, text *model.Text, language string) string {
	if was.Unnamed || text.Unnamed {
		return ""
	}
	// A text that only follows a constant, or a translation that only follows its source, adds nothing.
	source := text.Language
	if language != source {
		if changedFigures(was.In(source), text.In(source), source) != "" {
			return ""
		}
		return changedFigures(was.In(language), text.In(language), language)
	}
	if was.Source == text.Source {
		return ""
	}
	if exchanged(tokensOf(was.Source), tokensOf(text.Source), isPlaceholder) {
		return placeholdersExchanged
	}
	return changedFigures(was.In(source), text.In(source), source)
}

func changedFigures(old, now, language string) string {
	was, is := figure.Read(figure.Plain(old), language), figure.Read(figure.Plain(now), language)
	lost, added := figure.CompareDigits(was, is)
	before, after := tokensOf(old), tokensOf(now)
	switch {
	case len(lost) > 0 && len(added) > 0:
		return "a figure in the words changed"
	case swapsFigures(before, after):
		return "figures have changed places"
	case dropsUnit(before, after):
		return "a figure has lost its unit"
	case dropsUnit(after, before), replacesUnit(before, after):
		return "a figure has another unit"
	}
	return unpairedFigures(was, is, language)
}

// unpairedFigures reads number words too, so that "2" may become "two". It passes over
// words that only hint at more or less.
func unpairedFigures(old, now *figure.Text, language string) string {
	counts := func(words string) bool {
		return strings.ContainsFunc(words, unicode.IsDigit) || figure.IsFigure(words, language)
	}
	doubtful := func(d figure.Difference) bool { return !d.IsCertain() && !counts(d.Source) && !counts(d.Translation) }
	switch lost, added := figure.Sides(slices.DeleteFunc(figure.Compare(old, now), doubtful)); {
	case len(lost) > 0 && len(added) > 0:
		return "a figure in the words changed"
	case len(lost) > 0:
		return "the words have lost a figure"
	case len(added) > 0:
		return "the words have gained a figure"
	}
	return ""
}

func swapsFigures(old, now []string) bool {
	before, after := figuresOf(old), figuresOf(now)
	if slices.Equal(before, after) {
		return false
	}
	return sameItems(before, after) && (exchanged(old, now, isFigure) || crossed(old, now))
}

var token = regexp.MustCompile(`\{\s*[\pL_][\pL\pN_]*|[-+−]?\d+(?:[.,/dkw]\d+)*|[\pL\pM]+|[%‰°]`)

// tokensOf returns the placeholders, figures, words and unit signs of a text, without case or punctuation.
func tokensOf(words string) []string { return token.FindAllString(strings.ToLower(words), -1) }

func isPlaceholder(token string) bool { return token[0] == '{' }

func isFigure(token string) bool {
	return !isPlaceholder(token) && strings.ContainsFunc(token, unicode.IsDigit)
}

func figuresOf(tokens []string) []string {
	return slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return !isFigure(token) })
}

func sameItems(a, b []string) bool {
	slices.Sort(a)
	slices.Sort(b)
	return slices.Equal(a, b)
}

// exchanged reports whether the words have stayed while what stands between them has not.
func exchanged(old, now []string, between func(string) bool) bool {
	alike := func(a, b string) bool { return a == b || between(a) && between(b) }
	return !slices.Equal(old, now) && slices.EqualFunc(old, now, alike)
}

// crossed reports whether a word has left one figure for another, as "points" from 3 to 2.
func crossed(old, now []string) bool {
	before, after := counted(old), counted(now)
	for word, figures := range before {
		if after[word] != nil && len(figures) == len(after[word]) && !sameItems(figures, after[word]) {
			return true
		}
	}
	return false
}

// counted returns the figures that stand before each word.
func counted(tokens []string) map[string][]string {
	figures := map[string][]string{}
	for i, token := range tokens {
		if next := tokenAt(tokens, i+1); isFigure(token) && next != "" {
			figures[next] = append(figures[next], token)
		}
	}
	return figures
}

func tokenAt(tokens []string, i int) string {
	if i < len(tokens) {
		return tokens[i]
	}
	return ""
}

var unitSigns = strings.Fields("% ‰ ° mm cm m km g kg yd ft lb lbs min h")

// A measure is a figure with the two tokens after it.
type measure struct{ figure, unit, next string }

func measuresOf(tokens []string) (measures []measure) {
	for i, token := range tokens {
		if isFigure(token) {
			measures = append(measures, measure{token, tokenAt(tokens, i+1), tokenAt(tokens, i+2)})
		}
	}
	return measures
}

// unitEdits calls differs for each figure with a unit sign that the other text has only without that sign.
func unitEdits(old, now []string, differs func(was measure, unit string) bool) bool {
	units := map[string][]string{}
	for _, m := range measuresOf(now) {
		units[m.figure] = append(units[m.figure], m.unit)
	}
	return slices.ContainsFunc(measuresOf(old), func(was measure) bool {
		gone := slices.Contains(unitSigns, was.unit) && !slices.Contains(units[was.figure], was.unit)
		return gone && slices.ContainsFunc(units[was.figure], func(unit string) bool { return differs(was, unit) })
	})
}

// dropsUnit lets a unit be spelled out: it is lost only where no new word takes its place.
func dropsUnit(old, now []string) bool {
	return unitEdits(old, now, func(was measure, unit string) bool { return unit == "" || unit == was.next })
}

func replacesUnit(old, now []string) bool {
	return unitEdits(old, now, func(_ measure, unit string) bool { return slices.Contains(unitSigns, unit) })
}
