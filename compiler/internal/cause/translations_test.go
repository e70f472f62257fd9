package cause

import (
	"regexp"
	"slices"
	"testing"
)

func TestTranslationsNameWhatEnglishNames(t *testing.T) {
	arguments := func(text string) []string {
		found := regexp.MustCompile(`\$\d`).FindAllString(text, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	for language, sentences := range translations {
		for kind, s := range sentences {
			if s.message == "" || s.hint == "" || !slices.Equal(arguments(s.message), arguments(english[kind].message)) {
				t.Errorf("%s has %q for %q", language, s, english[kind].message)
			}
		}
	}
}
