package main

import (
	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
)

func newOddsCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds PATH CALL",
		Short: "Work out the exact odds of a rule's results",
		Long: `Odds gives the exact distribution of a call's result over the dice and cards that
the call leaves out. Cards of one deck are drawn without replacement.
An argument may also be dice, or a range for a line with each of its values.`,
		Example: `  rulec odds rulesets/gurps 'succeeds(skill: 12)'
  rulec odds rulesets/gurps 'succeeds(skill: 8..16)'
  rulec odds rulesets/gurps 'injury(basic: 2d6+1, armor: 3, location: torso, kind: cutting)'`,
		Args: arguments("PATH", "CALL"),
	}
	q := newQuestion(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		rs, voice, err := q.open(c, args[0])
		if err != nil {
			return err
		}
		odds, list := compiler.Odds(rs, args[1])
		switch {
		case odds == nil:
			return c.fail(list, *q.format)
		case *q.format == "json":
			return show.OddsJSON(c.stdout, odds, voice)
		}
		return show.Odds(c.stdout, odds, voice)
	}
	return cmd
}
