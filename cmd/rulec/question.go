package main

import (
	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A question holds the flags of a command that puts an expression to a rule set.
type question struct{ lang, format *string }

// newQuestion adds them. The formats are text, JSON, and any more.
func newQuestion(cmd *cobra.Command, moreFormats ...string) question {
	cmd.Annotations = map[string]string{takesExpression: "yes"}
	return question{
		lang:   cmd.Flags().String("lang", "", "show labels and texts in `LANGUAGE`, in place of names"),
		format: formatFlag(cmd, append([]string{"text", "json"}, moreFormats...)...),
	}
}

// open returns the rule set to ask, and the voice in which to answer.
func (q question) open(c *console, path string) (*model.RuleSet, show.Voice, error) {
	rs, language, err := c.loadIn(forQuestions, path, *q.lang, *q.format)
	if err != nil || *q.lang == "" {
		return rs, show.Voice{Language: language}, err
	}
	return rs, show.Reader(rs, language), nil
}
