package lib

import (
	"sort"
	"strconv"
	"strings"
)

// A Language is one in which the rule set has words. The zero Language is that
// of the rule files. Store its tag, not its number.
type Language uint16

// LanguageValues returns the language of the rule files, then those of the translations.
func LanguageValues() []Language {
	languages := make([]Language, len(languageTags))
	for i := range languages {
		languages[i] = Language(i)
	}
	return languages
}

// ParseLanguage returns the best language for a tag such as "de-AT", "zh-TW" or
// "sr_RS.UTF-8@latin". Where none fits, it returns that of the rule files and an error.
func ParseLanguage(tag string) (Language, error) {
	name, modifier, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "@")
	name, _, _ = strings.Cut(name, ".")
	for _, suffix := range []string{"@" + modifier, ""} {
		for start := name; start != ""; start = start[:max(0, strings.LastIndex(start, "-"))] {
			for _, known := range languageNames {
				if rest, ok := strings.CutPrefix(known.name, start); ok && rest == suffix {
					return known.language, nil
				}
			}
		}
	}
	return 0, &InputError{Input: "language", Value: tag, Allowed: "one of " + strings.Join(languageTags[:], ", ")}
}

// String returns the BCP 47 tag of l.
func (l Language) String() string {
	if int(l) >= len(languageTags) {
		return "Language(" + strconv.Itoa(int(l)) + ")"
	}
	return languageTags[l]
}

// MarshalText returns the tag of l.
func (l Language) MarshalText() ([]byte, error) {
	if _, err := ParseLanguage(l.String()); err != nil {
		return nil, err
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads a tag as [ParseLanguage] does.
func (l *Language) UnmarshalText(tag []byte) error {
	parsed, err := ParseLanguage(string(tag))
	if err == nil {
		*l = parsed
	}
	return err
}

// A Text is a label, note or other words of the rule set, in every language.
// The zero Text is empty. Store its key, not its number.
type Text uint32

// TextValues returns every text, sorted by key.
func TextValues() []Text {
	texts := make([]Text, len(textTable)-1)
	for i := range texts {
		texts[i] = Text(i + 1)
	}
	return texts
}

// ParseText returns the text with the given key. The key of a label is the
// name of what it labels, as in "hit_modifier" or "Wound.damage". That of a
// text in a row holds the row's cells, in any of their usual spellings.
func ParseText(key string) (Text, error) {
	i, found := sort.Find(len(textTable), func(i int) int { return strings.Compare(key, textTable[i][0]) })
	if found {
		return Text(i), nil
	}
	if open, end := strings.Index(key, "["), strings.LastIndex(key, "]"); 0 <= open && open < end {
		parts := strings.Split(key[:open]+"|"+key[open+1:end]+"|"+key[end+1:], "|")
		for _, row := range rowSpellings {
			if spelledAs(parts, row.ways) {
				return row.text, nil
			}
		}
	}
	return 0, &InputError{Input: "text", Value: key, Allowed: "the key of a text in the rule set"}
}

// spelledAs reports whether each part of a key is written in one of its ways, given as "hit|1..3;<=3|head|.note".
func spelledAs(parts []string, rest string) bool {
	for _, part := range parts {
		var ways, way string
		ways, rest, _ = strings.Cut(rest, "|")
		for way != part && ways != "" {
			way, ways, _ = strings.Cut(ways, ";")
		}
		if way != part || part == "" {
			return false
		}
	}
	return rest == ""
}

// rowSpellings stands in for that of a generated package.
var rowSpellings []struct {
	text Text
	ways string
}

// In returns the words in a language, or in that of the rule files where they
// have no current translation.
func (t Text) In(language Language) string {
	if t >= Text(len(textTable)) {
		return ""
	}
	if int(language) >= len(languageTags) {
		language = 0
	}
	return textTable[t][1+language]
}

// Key returns the name under which t is translated and stored.
func (t Text) Key() string {
	if t >= Text(len(textTable)) {
		return ""
	}
	return textTable[t][0]
}

// String returns the words in the language of the rule files.
func (t Text) String() string { return t.In(0) }

// MarshalText returns the key of t.
func (t Text) MarshalText() ([]byte, error) { return []byte(t.Key()), nil }

// UnmarshalText reads a key.
func (t *Text) UnmarshalText(key []byte) error {
	parsed, err := ParseText(string(key))
	if err == nil {
		*t = parsed
	}
	return err
}
