package main

import (
	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
)

func newEvalCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval PATH EXPR",
		Short: "Work out an expression, and show why",
		Long:  `Eval works out an expression with a rule set's tables, rules and constants.`,
		Example: `  rulec eval rulesets/gurps 'hit_modifier(neck)'
  rulec eval rulesets/gurps 'injury(8, armor: 3, location: torso, kind: cutting)' --explain
  rulec eval rulesets/gurps 'Location.neck' --lang de`,
		Args: arguments("PATH", "EXPR"),
	}
	explain := cmd.Flags().Bool("explain", false, "show each row and step that led to the value")
	q := newQuestion(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		rs, voice, err := q.open(c, args[0])
		if err != nil {
			return err
		}
		evaluation, list := compiler.Eval(rs, args[1])
		switch {
		case evaluation == nil:
			return c.fail(list, *q.format)
		case *q.format == "json":
			return show.EvaluationJSON(c.stdout, evaluation, *explain, voice)
		}
		return show.Evaluation(c.stdout, evaluation, *explain, voice, c.stdout.Style)
	}
	return cmd
}
