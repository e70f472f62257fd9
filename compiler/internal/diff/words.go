package diff

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// textPairs says which text of the old version each text of the new one is.
type textPairs struct {
	was     map[*model.Text]*model.Text
	kept    map[*model.Text]bool // old texts that live on
	numbers map[string]int64
}

func allTexts(rs *model.RuleSet) []*model.Text { return slices.Concat(rs.Texts, rs.Phrases) }

// pairTexts pairs by key; failing that, by words within one declaration, as
// after splitting a row; and failing that, what is left of a rule's own texts.
func pairTexts(old, new *model.RuleSet) *textPairs {
	pairs := &textPairs{was: map[*model.Text]*model.Text{}, kept: map[*model.Text]bool{}, numbers: map[string]int64{}}
	type wording struct{ owner, source string }
	byKey, byWords := map[string]*model.Text{}, map[wording]*model.Text{}
	for _, text := range allTexts(old) {
		byKey[text.Key], byWords[wording{owner(text), text.Source}] = text, text
	}
	pair := func(text, was *model.Text) {
		if was != nil && pairs.was[text] == nil {
			pairs.was[text], pairs.kept[was] = was, true
		}
	}
	surviving := map[wording]bool{}
	for _, text := range allTexts(new) {
		pair(text, byKey[text.Key])
		pair(text, byWords[wording{owner(text), text.Source}])
		surviving[wording{owner(text), text.Source}] = true
	}
	left := map[string][]*model.Text{}
	for _, text := range allTexts(old) {
		if pairs.kept[text] = pairs.kept[text] || surviving[wording{owner(text), text.Source}]; !pairs.kept[text] {
			left[stem(text)] = append(left[stem(text)], text)
		}
	}
	for _, text := range allTexts(new) {
		if candidates := left[stem(text)]; pairs.was[text] == nil && len(candidates) > 0 {
			pair(text, candidates[0])
			left[stem(text)] = candidates[1:]
		}
	}
	return pairs
}

// owner returns the name of the declaration that a text belongs to.
func owner(text *model.Text) string {
	if end := strings.IndexAny(text.Key, ".[~"); end >= 0 {
		return text.Key[:end]
	}
	return text.Key
}

// stem returns a key without the mark that tells apart texts which would share it.
func stem(text *model.Text) string {
	stem, _, _ := strings.Cut(text.Key, "~")
	return stem
}

// number is equal for texts that count as one value: those with the same words, a reworded one having its old words.
func (pairs *textPairs) number(text *model.Text) int64 {
	if was := pairs.was[text]; was != nil {
		text = was
	}
	if _, known := pairs.numbers[text.Source]; !known {
		pairs.numbers[text.Source] = int64(len(pairs.numbers))
	}
	return pairs.numbers[text.Source]
}

func (c *comparison) words() {
	source := c.new.Languages[0]
	if was := c.old.Languages[0]; was != source {
		c.add(Text, &c.new.Head, "the rule files were in %s and are now in %s", was, source).Language = source
	}
	for _, language := range c.new.Languages {
		if !slices.Contains(c.old.Languages, language) {
			if language != source {
				c.add(Text, &c.new.Head, "the language %s is new", language).Language = language
			}
			continue
		}
		for _, text := range allTexts(c.new) {
			c.wording(text, language)
		}
	}
	for _, text := range c.old.Texts {
		if !c.texts.kept[text] && !text.Unnamed {
			change := c.add(Text, &model.Head{Name: text.Key, Span: text.Span}, "the text was removed")
			change.Old, change.Language = text, text.Language
		}
	}
}

func (c *comparison) wording(text *model.Text, language string) {
	head, was := &model.Head{Name: text.Key, Span: text.Span}, c.texts.was[text]
	_, translated := text.Words[language]
	if was == nil {
		if translated && !text.Unnamed {
			change := c.add(Text, head, "the text is new")
			change.New, change.Language = text, language
		}
		return
	}
	_, wasTranslated := was.Words[language]
	message := "the words changed"
	switch {
	case was.In(language) == text.In(language), !translated && !wasTranslated:
		return
	case !translated:
		message = "the translation is missing or stale, so the source text shows"
	case !wasTranslated:
		message = "the text is now translated"
	}
	change := c.add(Text, head, "%s", message)
	change.Old, change.New, change.Language = was, text, language
}
