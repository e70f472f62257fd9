package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
)

func newEvalCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval PATH EXPR",
		Short: "Work out an expression, and show why",
		Long: `Eval works out an expression with a rule set's tables, rules and constants, or fills in a message.
Dice show the faces of --rolls, or else fall as --seed says; without either, eval picks a seed and names it.`,
		Example: `  rulec eval rulesets/gurps 'hit_modifier(neck)'
  rulec eval rulesets/gurps 'injury(8, armor: 3, location: torso, kind: cutting)' --explain
  rulec eval rulesets/gurps 'Location.neck' --lang de
  rulec eval rulesets/gurps 'succeeds(skill: 12, roll: roll(3d6))' --rolls 4,2,5`,
		Args: arguments("PATH", "EXPR"),
	}
	explain := cmd.Flags().Bool("explain", false, "show each row and step that led to the value")
	why := cmd.Flags().Bool("why", false, "give the reasons in a player's words, as generated Go does")
	dice := newDiceFlags(cmd)
	q := newQuestion(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *why && (*explain || *q.format == "json") {
			return errors.New("--why prints words for players; for the steps, or for JSON, use --explain alone")
		}
		rs, voice, err := q.open(c, args[0])
		if err != nil {
			return err
		}
		evaluation, list := compiler.EvalRolling(rs, args[1], dice.faces, dice.roller())
		if dice.seedUsed && !cmd.Flags().Changed("seed") && (evaluation == nil || *q.format != "json") {
			c.stderr.line(fmt.Sprintf("note: the dice fall like this with --seed %d", dice.seed))
		}
		switch {
		case evaluation == nil:
			return c.fail(list, *q.format)
		case *why:
			return show.Reasons(c.stdout, gen.Why(rs, evaluation, voice.Language), evaluation.Omitted)
		case *q.format == "json":
			return show.EvaluationJSON(c.stdout, evaluation, *explain, dice.usedSeed(), voice)
		}
		return show.Evaluation(c.stdout, evaluation, *explain, voice, c.stdout.Style)
	}
	return cmd
}
