package main

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
)

// onSheet returns the texts whose words the printed sheet shows. It asks the
// sheet itself, by printing one in which each text ends in a mark. Equal words
// share a mark, since the sheet leaves out a label that repeats another.
func onSheet(rs *model.RuleSet) (map[*model.Text]bool, error) {
	const firstMark = 0x40000 // from here on, Unicode has over half a million unused code points
	language := rs.Languages[0]
	marks, words := map[string]rune{}, map[*model.Text]string{}
	for _, t := range rs.Texts {
		words[t] = t.In(language)
		if marks[words[t]] == 0 {
			marks[words[t]] = firstMark + rune(len(marks))
		}
		t.Words[language] = words[t] + string(marks[words[t]])
	}
	sheet, err := gen.Sheet(rs, gen.SheetOptions{Language: language, Markdown: true})
	seen := map[rune]bool{}
	for _, r := range string(sheet) {
		seen[r] = true
	}
	printed := map[*model.Text]bool{}
	for t, original := range words {
		t.Words[language], printed[t] = original, seen[marks[original]]
	}
	return printed, err
}
