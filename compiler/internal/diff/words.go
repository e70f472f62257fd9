package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
)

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
	summary := "the words changed"
	switch {
	case was.In(language) == text.In(language), !translated && !wasTranslated:
		return
	case !translated:
		summary = "the translation is missing or stale, so the source text shows"
	case !wasTranslated:
		summary = "the text is now translated"
	}
	kind := Text
	// A translation that only follows its source, or a text that only follows a constant, adds nothing.
	edited := was.Source != text.Source
	if language != text.Language {
		edited = translated && wasTranslated && was.In(was.Language) == text.In(text.Language)
	}
	if edited && !was.Unnamed && !text.Unnamed && replacesFigure(was.In(language), text.In(language), language) {
		kind, summary = Behavior, "a figure in the words changed"
	}
	change := c.add(kind, head, "%s", summary)
	change.Old, change.New, change.Language = was, text, language
}

// replacesFigure reports whether one figure has given way to another, which changes a rule that is only words.
func replacesFigure(old, now, language string) bool {
	context := message.Context{Language: language}
	lost, added := message.Drift(message.Message{{Words: old}}, context, message.Message{{Words: now}}, context)
	return len(lost) > 0 && len(added) > 0
}
