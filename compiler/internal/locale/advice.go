package locale

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A spelling is what advice knows of how a language is written.
type spelling struct {
	accents string  // its small letters beyond a to z
	length  float64 // of its texts, roughly, as against Czech ones
}

var spellings = map[string]spelling{
	"cs": {"áčďéěíňóřšťúůýž", 1},
	"de": {"äöüßé", 1.2},
	"en": {"é", 1.1},
}

var (
	plainPlaceholder = regexp.MustCompile(`\{\s*[\pL\pN_]+\s*\}`)
	wordPattern      = regexp.MustCompile(`\pL\p{Ll}+`)
	reminderPattern  = regexp.MustCompile(`\b(TODO|FIXME|TBD|XXX)\b|\?\?\?|^\s*(\?+|(?i:todo:))\s*$`)
	sentenceEnd      = regexp.MustCompile(`\p{Ll}{2}\)?[.!?;:]\s|[\d}][.!?;:]\s+\p{Lu}`)
)

// adviseOn returns the advice that one translation earns by itself.
func (b *book) adviseOn(t *model.Text, translation string, in target) (advice []*cause.Cause) {
	for _, c := range []*cause.Cause{
		checkTranslated(t, translation, in.language),
		checkSteps(t, translation, in.language),
		checkDiceLetters(translation, in),
	} {
		if c != nil && !b.isPhrase(t) {
			advice = append(advice, c.In(in.language))
		}
	}
	return advice
}

// checkTranslated lets a short copy pass, since names and many a word are the same in two languages.
func checkTranslated(t *model.Text, translation, language string) *cause.Cause {
	if reminder := reminderPattern.FindString(translation); !strings.Contains(t.Source, reminder) {
		// In Spanish and Portuguese TODO is a word.
		if _, known := spellings[baseOf(language)]; known || reminder != "TODO" {
			return cause.New(cause.Reminder, quoted(reminder))
		}
	}
	if strings.TrimSpace(translation) != strings.TrimSpace(t.Source) {
		return nil
	}
	if t.Unnamed && strings.Contains(t.Source, "_") {
		return cause.New(cause.Copied)
	}
	words := plainPlaceholder.ReplaceAllString(t.Source, "")
	own, known := spellings[baseOf(language)]
	isForeign := func(r rune) bool {
		return known && r >= utf8.RuneSelf && unicode.IsLower(r) && !strings.ContainsRune(own.accents, r)
	}
	isSentence := len(wordPattern.FindAllString(words, 3)) == 3
	if baseOf(language) != baseOf(t.Language) && (isSentence || strings.ContainsFunc(words, isForeign)) {
		return cause.New(cause.Copied)
	}
	return nil
}

func checkSteps(t *model.Text, translation, language string) *cause.Cause {
	lines := func(text string) int {
		isBlank := func(line string) bool { return strings.TrimSpace(line) == "" }
		return len(slices.DeleteFunc(strings.Split(text, "\n"), isBlank))
	}
	if got, want := lines(translation), lines(t.Source); got < want {
		return cause.New(cause.LostLine, strconv.Itoa(got), strconv.Itoa(want))
	}
	// Sentences may be joined, so it takes fewer of them and far fewer letters too.
	sentences := func(text string) int { return 1 + len(sentenceEnd.FindAllString(strings.TrimSpace(text), -1)) }
	length := func(text, language string) float64 {
		return float64(utf8.RuneCountInString(text)) / spellings[baseOf(language)].length
	}
	bothKnown := spellings[baseOf(t.Language)].length > 0 && spellings[baseOf(language)].length > 0
	if !bothKnown || length(translation, language) >= 0.7*length(t.Source, t.Language) {
		return nil
	}
	if got, want := sentences(translation), sentences(t.Source); got < want {
		return cause.New(cause.LostSentence, strconv.Itoa(got), strconv.Itoa(want))
	}
	return nil
}

func checkDiceLetters(translation string, in target) *cause.Cause {
	for _, letter := range figure.DiceLetters(plainPlaceholder.ReplaceAllString(translation, " ")) {
		if in.die != "" && !strings.EqualFold(letter, in.die) {
			return cause.New(cause.ForeignDiceLetter, quoted(letter), quoted(in.die))
		}
	}
	return nil
}
