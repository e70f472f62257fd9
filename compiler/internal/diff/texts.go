package diff

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/textkey"
	"github.com/rulec-lang/rulec/internal/walk"
)

// textPairs says which text of the old version each text of the new one is.
type textPairs struct {
	newKeys *textkey.Index
	was     map[*model.Text]*model.Text
	kept    map[*model.Text]bool // old texts that live on, if under another key
	rekeyed map[*model.Text]bool // old texts whose key held a checksum of the words, which have changed
	// values holds, for a text of either version, the old text that it counts as when results are compared.
	values  map[*model.Text]*model.Text
	numbers map[*model.Text]int64
}

// A wording is some words within one declaration.
type wording struct{ owner, source string }

func wordingOf(text *model.Text) wording { return wording{owner(text.Key), text.Source} }

func allTexts(rs *model.RuleSet) []*model.Text { return slices.Concat(rs.Texts, rs.Phrases) }

// pairTexts pairs by key; failing that, by words within one declaration, as
// after splitting a row; and failing that, what is left of a rule's own texts.
func pairTexts(old, new *model.RuleSet) *textPairs {
	pairs := &textPairs{
		newKeys: textkey.NewIndex(new),
		was:     map[*model.Text]*model.Text{}, kept: map[*model.Text]bool{}, rekeyed: map[*model.Text]bool{},
		values: map[*model.Text]*model.Text{}, numbers: map[*model.Text]int64{},
	}
	for i, phrase := range new.Phrases {
		pairs.pair(phrase, old.Phrases[i])
	}
	keyless := pairs.pairByKey(old)
	pairs.pairByWords(old, new, keyless)
	pairs.pairByStem(new, keyless)
	pairs.separateResults(old, new)
	return pairs
}

func (pairs *textPairs) pair(text, was *model.Text) {
	pairs.was[text], pairs.kept[was], pairs.values[text] = was, true, pairs.value(was)
}

// pairByKey returns the old texts that have no text under their key.
func (pairs *textPairs) pairByKey(old *model.RuleSet) (keyless []*model.Text) {
	var others []*model.Text
	for _, was := range old.Texts {
		if text := pairs.newKeys.Lookup(was.Key); text != nil && text.Key == was.Key {
			pairs.pair(text, was)
		} else {
			others = append(others, was)
		}
	}
	for _, was := range others {
		text := pairs.newKeys.Lookup(was.Key)
		if text != nil && pairs.was[text] == nil && owner(text.Key) == owner(was.Key) { // its cells are respelt
			pairs.pair(text, was)
		} else {
			keyless = append(keyless, was)
		}
	}
	return keyless
}

func (pairs *textPairs) pairByWords(old, new *model.RuleSet, keyless []*model.Text) {
	byWords := map[wording]*model.Text{}
	for _, was := range slices.Concat(old.Texts, keyless) {
		byWords[wordingOf(was)] = was
	}
	surviving := map[wording]bool{}
	for _, was := range keyless { // rows that were joined give one value
		pairs.values[was] = byWords[wordingOf(was)]
	}
	for _, text := range new.Texts {
		surviving[wordingOf(text)] = true
		if was := byWords[wordingOf(text)]; was != nil && pairs.was[text] == nil {
			pairs.pair(text, was)
		}
	}
	for _, was := range keyless {
		pairs.kept[was] = surviving[wordingOf(was)]
	}
}

func (pairs *textPairs) pairByStem(new *model.RuleSet, keyless []*model.Text) {
	left := map[string][]*model.Text{}
	for _, was := range keyless {
		if !pairs.kept[was] {
			left[stem(was)] = append(left[stem(was)], was)
		}
	}
	for _, text := range new.Texts {
		if candidates := left[stem(text)]; pairs.was[text] == nil && len(candidates) > 0 {
			was := candidates[0]
			pairs.pair(text, was)
			pairs.rekeyed[was] = was.Source != text.Source && pairs.newKeys.Lookup(was.Key) == nil
			left[stem(text)] = candidates[1:]
		}
	}
}

// separateResults makes a reworded result a value of its own where it takes the
// words of another result, or parts from those that had the same words.
func (pairs *textPairs) separateResults(old, new *model.RuleSet) {
	given := map[wording]bool{}
	for _, was := range results(old) {
		given[wordingOf(was)] = true
	}
	texts := slices.DeleteFunc(results(new), func(text *model.Text) bool { return pairs.was[text] == nil })
	became, taken := map[wording]string{}, map[wording]string{}
	for _, text := range texts {
		if was := pairs.was[text]; was.Source == text.Source {
			became[wordingOf(was)] = text.Source
		}
	}
	for _, text := range texts {
		was := pairs.was[text]
		if was.Source == text.Source {
			continue
		}
		parts := !agrees(became, wordingOf(was), text.Source)
		joins := given[wordingOf(text)] || !agrees(taken, wordingOf(text), was.Source)
		if parts || joins {
			pairs.values[text] = text
		}
	}
}

// agrees reports whether words are those first noted for a wording, and notes them if they are the first.
func agrees(noted map[wording]string, w wording, words string) bool {
	if _, known := noted[w]; !known {
		noted[w] = words
	}
	return noted[w] == words
}

// results returns the texts that rules, tables and constants can give.
func results(rs *model.RuleSet) (texts []*model.Text) {
	for _, decl := range rs.Decls {
		if f, ok := decl.(*model.Func); ok {
			walk.Roots(f, func(root model.Expr) { texts = append(texts, textkey.Given(root)...) })
		} else if constant, ok := decl.(*model.Const); ok {
			texts = append(texts, textkey.Given(&model.Literal{Value: constant.Value})...)
		}
	}
	return texts
}

// owner returns the name of the declaration that a key belongs to.
func owner(key string) string {
	if end := strings.IndexAny(key, ".[~"); end >= 0 {
		return key[:end]
	}
	return key
}

// stem returns a key without the mark that tells apart texts which would share it.
func stem(text *model.Text) string {
	stem, _, _ := strings.Cut(text.Key, "~")
	return stem
}

func (pairs *textPairs) value(text *model.Text) *model.Text {
	if value := pairs.values[text]; value != nil {
		return value
	}
	return text
}

// number is equal for texts that count as one value.
func (pairs *textPairs) number(text *model.Text) int64 {
	value := pairs.value(text)
	if _, known := pairs.numbers[value]; !known {
		pairs.numbers[value] = int64(len(pairs.numbers))
	}
	return pairs.numbers[value]
}
