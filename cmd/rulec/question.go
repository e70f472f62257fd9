package main

import (
	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A question holds the flags of a command that puts an expression to a rule set.
type question struct{ lang, format *string }

func newQuestion(cmd *cobra.Command) question {
	cmd.Annotations = map[string]string{takesExpression: "yes"}
	return question{
		lang:   cmd.Flags().String("lang", "", "show labels and texts in `LANGUAGE`, in place of names"),
		format: formatFlag(cmd, "text", "json"),
	}
}

// open returns the rule set to ask, and the voice in which to answer.
func (q question) open(c *console, path string) (*model.RuleSet, show.Voice, error) {
	rs, err := c.load(forQuestions, path, *q.format)
	if err != nil {
		return nil, show.Voice{}, err
	}
	language, err := pickLanguage(rs, *q.lang)
	voice := show.Voice{Language: language, Labels: *q.lang != ""}
	if voice.Labels {
		voice.Die = rs.Phrase(model.PhraseDie).In(language)
	}
	return rs, voice, err
}
