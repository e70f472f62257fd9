package diff

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// textPairs says which text of the old version each text of the new one is.
type textPairs struct {
	was     map[*model.Text]*model.Text
	kept    map[*model.Text]bool // old texts that live on
	numbers map[string]int64
	// results holds the words that the old version's declarations could give as values.
	results map[wording]bool
}

type wording struct{ owner, source string }

func resultWordings(rs *model.RuleSet) map[wording]bool {
	found := map[wording]bool{}
	var add func(model.Value)
	add = func(value model.Value) {
		switch value := value.(type) {
		case *model.Text:
			found[wording{owner(value), value.Source}] = true
		case *model.RecordValue:
			for _, field := range value.Fields {
				add(field)
			}
		case model.ListValue:
			for _, item := range value {
				add(item)
			}
		case model.Bool, model.None, model.Rat, *model.Member, model.SetValue:
		}
	}
	for _, f := range rs.Funcs() {
		walk.Func(f, func(e model.Expr) bool {
			if literal, ok := e.(*model.Literal); ok {
				add(literal.Value)
			}
			return true
		})
	}
	return found
}

func allTexts(rs *model.RuleSet) []*model.Text { return slices.Concat(rs.Texts, rs.Phrases) }

// pairTexts pairs by key; failing that, by words within one declaration, as
// after splitting a row; and failing that, what is left of a rule's own texts.
func pairTexts(old, new *model.RuleSet) *textPairs {
	pairs := &textPairs{was: map[*model.Text]*model.Text{}, kept: map[*model.Text]bool{}, numbers: map[string]int64{}}
	pairs.results = resultWordings(old)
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
		pairs.kept[text] = pairs.kept[text] || surviving[wording{owner(text), text.Source}]
		if !pairs.kept[text] {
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

// number is equal for texts that count as one value: those with the same words.
// A reworded one has its old words, unless it took those of another result.
func (pairs *textPairs) number(text *model.Text) int64 {
	if was := pairs.was[text]; was != nil && !pairs.results[wording{owner(text), text.Source}] {
		text = was
	}
	if _, known := pairs.numbers[text.Source]; !known {
		pairs.numbers[text.Source] = int64(len(pairs.numbers))
	}
	return pairs.numbers[text.Source]
}
