package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// messages reports what Go callers see of the messages. Their words are texts like any other.
func (c *comparison) messages() {
	for _, old := range c.old.Messages {
		if messageNamed(c.new, old.Name) == nil {
			c.add(Interface, &old.Head, "the message was removed").Breaking = true
			c.removed[old.Name] = true
		}
	}
	for _, now := range c.new.Messages {
		if old := messageNamed(c.old, now.Name); old != nil {
			c.inputs(&now.Head, old.Params, now.Params, "")
		} else {
			c.add(Interface, &now.Head, "the message is new")
		}
	}
}

func messageNamed(rs *model.RuleSet, name string) *model.Message {
	if at := slices.IndexFunc(rs.Messages, func(m *model.Message) bool { return m.Name == name }); at >= 0 {
		return rs.Messages[at]
	}
	return nil
}

// messageWords reports a message that reads otherwise in some case, and shows that case.
func (c *comparison) messageWords(was, text *model.Text, language string) {
	edit := editOfReadings(was, text, language)
	if edit == nil {
		return
	}
	// A message that only follows a constant, or a translation that only follows its source, adds nothing.
	follows := language == text.Language && was.Source == text.Source
	if language != text.Language && was.Wordings[text.Language] != nil {
		source := editOfReadings(was, text, text.Language)
		follows = source != nil && source.how != ""
	}
	kind, summary := Text, "the words changed"
	if edit.how != "" && !follows {
		kind, summary = Behavior, edit.how
	}
	reading := func(text model.Text, words string) *model.Text {
		text.Words = map[string]string{language: words}
		return &text
	}
	change := c.add(kind, headOf(text), "%s", summary)
	change.Old, change.New, change.Language = reading(*was, edit.old), reading(*text, edit.now), language
}
