package figure

import (
	"cmp"
	"slices"
	"strings"
)

// A Difference is a figure that a translation has changed, lost or added.
type Difference struct {
	Source, Translation string // either is empty where that text has nothing in its place
	certain             bool
	figures             []*figure
}

// IsCertain tells an error from what is only likely to be one.
func (d Difference) IsCertain() bool { return d.certain }

// Name returns the shortest way to name the difference.
func (d Difference) Name() string {
	if len(d.figures) > 0 {
		return d.figures[0].spelling
	}
	return cmp.Or(d.Source, d.Translation)
}

// Concerns reports whether a translator means this difference by a figure such as `−4` or `zwei`.
func (d Difference) Concerns(named string) bool {
	plain := func(text string) string {
		return strings.ToLower(strings.NewReplacer("−", "-", " ", "", ",", ".").Replace(signSpellings.Replace(text)))
	}
	spellings := []string{d.Source, d.Translation}
	for _, f := range d.figures {
		spellings = append(spellings, f.spelling)
	}
	names := []string{plain(named)}
	if numerals, _ := numeralsIn(Plain(named), "en"); len(numerals) == 1 {
		names = append(names, plain(numerals[0].String()))
	}
	return slices.ContainsFunc(spellings, func(s string) bool { return s != "" && slices.Contains(names, plain(s)) })
}

// IsFigure reports whether a word is one in a language.
func IsFigure(word, language string) bool { return Read(Plain(word), language).figures != nil }

// IsCue reports whether some words say more or less without a figure, as "rounded down" does.
func IsCue(words, language string) bool {
	return has(Read(Plain(words), language).tokens, rounding, arithmetic, scaling, limit, change)
}

// Sides returns what the source says and what the translation says in its place.
func Sides(differences []Difference) (source, translation []string) {
	for _, d := range differences {
		if d.Source != "" {
			source = append(source, d.Source)
		}
		if d.Translation != "" {
			translation = append(translation, d.Translation)
		}
	}
	return source, translation
}
