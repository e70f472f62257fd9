package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/locale"
	"github.com/rulec-lang/rulec/compiler/model"
)

func (c *comparison) sharedLanguages() []string {
	isNew := func(language string) bool { return !slices.Contains(c.old.Languages, language) }
	return slices.DeleteFunc(slices.Clone(c.new.Languages), isNew)
}

func (c *comparison) words() {
	source := c.new.Languages[0]
	if was := c.old.Languages[0]; was != source {
		c.add(Text, &c.new.Head, "the rule files were in %s and are now in %s", was, source).Language = source
	}
	c.movedWords()
	for _, language := range c.new.Languages {
		if slices.Contains(c.old.Languages, language) {
			for _, text := range allTexts(c.new) {
				c.wording(text, language)
			}
		} else if language != source {
			c.newLanguage(language)
		}
	}
}

func headOf(text *model.Text) *model.Head { return &model.Head{Name: text.Key, Span: text.Span} }

// newLanguage lists what the translator wrote, and not the sheet's words that come with rulec.
func (c *comparison) newLanguage(language string) {
	c.add(Text, &c.new.Head, "the language %s is new", language).Language = language
	bare := &model.RuleSet{Languages: []string{language}}
	locale.Config{}.Apply(bare, nil)
	texts := slices.Clone(c.new.Texts)
	for i, phrase := range c.new.Phrases {
		if phrase.In(language) != bare.Phrases[i].In(language) {
			texts = append(texts, phrase)
		}
	}
	for _, text := range texts {
		if _, translated := text.Words[language]; translated {
			change := c.add(Text, headOf(text), "the text is now translated")
			change.New, change.Language = text, language
		}
	}
}

// movedWords reports words that one text has given up and another has taken, as when two labels are swapped.
func (c *comparison) movedWords() {
	var reworded []*model.Text
	givenUp := map[string]*model.Text{}
	for _, text := range c.new.Texts {
		if was := c.texts.was[text]; was != nil && was.Source != text.Source {
			reworded, givenUp[was.Source] = append(reworded, text), was
		}
	}
	for _, text := range reworded {
		// A result that counts as another value shows in the rule that gives it.
		if from := givenUp[text.Source]; from != nil && !text.Unnamed && c.texts.value(text) != text {
			c.moved[text] = from
		}
	}
}

func (c *comparison) wording(text *model.Text, language string) {
	was := c.texts.was[text]
	_, translated := text.Words[language]
	if was == nil {
		if translated && (!text.Unnamed || text.In(language) != text.Source) {
			change := c.add(Text, headOf(text), "the text is new")
			change.New, change.Language = text, language
		}
		return
	}
	c.lostForms(was, text, language)
	_, wasTranslated := was.Words[language]
	kind, summary := Text, "the words changed"
	switch isSource := language == text.Language; {
	case !translated && !wasTranslated:
		return
	case !translated:
		summary = "the translation is missing or stale, so the source text shows"
	case !wasTranslated:
		summary = "the text is now translated"
	case was.Wordings != nil && text.Wordings != nil && c.moved[text] == nil:
		c.messageWords(was, text, language)
		return
	case isSource && c.moved[text] != nil:
		kind, summary = Behavior, "the words have moved here from `"+c.moved[text].Key+"`"
	case was.In(language) != text.In(language):
		if how := changedMeaning(was, text, language); how != "" {
			kind, summary = Behavior, how
		}
	case isSource && was.Unnamed != text.Unnamed:
		summary = "the name has gained or lost a label with the same words"
	default:
		return
	}
	change := c.add(kind, headOf(text), "%s", summary)
	change.Old, change.New, change.Language = was, text, language
	if language == text.Language && c.texts.rekeyed[was] {
		change.Breaking = true
		change.Message += "; a stored `" + was.Key + "` no longer parses in Go, as the key holds a checksum " +
			"of the words; a text constant keeps its key when it is reworded"
	}
}

// lostForms reports each form of a label that is still asked for, and no longer given.
func (c *comparison) lostForms(was, text *model.Text, language string) {
	var lost []string
	for form, words := range text.Forms {
		if form.Language == language && words == "" && was.Forms[form] != "" {
			lost = append(lost, form.Name)
		}
	}
	slices.Sort(lost)
	for _, name := range lost {
		change := c.add(Text, headOf(text), "its form `%s` is missing or stale, so the plain label shows", name)
		words := was.Forms[model.Form{Language: language, Name: name}]
		old := model.Text{Words: map[string]string{language: words}, Language: language}
		change.Name, change.Old, change.Language = text.Key+"#"+name, &old, language
	}
}
