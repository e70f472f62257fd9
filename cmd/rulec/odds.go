package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	mostRepeats = 1_000
	mostSamples = 10_000_000
)

type oddsFlags struct {
	compiler.OddsOptions
	plot string
}

func newOddsCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds PATH CALL",
		Short: "Work out the exact odds of a rule's results",
		Long: `Odds gives the exact distribution of a call's result over the dice that it rolls, and the
dice and cards that it leaves out. Cards of one deck are drawn without replacement.
An argument may also be dice; or a range or *, for a line with each of its values.`,
		Example: `  rulec odds rulesets/gurps 'succeeds(skill: 12)'
  rulec odds rulesets/gurps 'succeeds(skill: 8..16 step 2)' --plot skill.svg
  rulec odds rulesets/gurps 'injury(basic: 2d6+1, armor: 3, location: torso, kind: *)' --format csv`,
		Args: arguments("PATH", "CALL"),
	}
	var f oddsFlags
	cmd.Flags().IntVar(&f.Repeat, "repeat", 1, "make the call `N` times, each on the result of the one before")
	cmd.Flags().IntVar(&f.Samples, "sample", 0, "estimate the odds from `N` trials, where exact ones are out of reach")
	cmd.Flags().Var((*seedValue)(&f.Seed), "seed", "roll the trials of --sample from the number `N`")
	cmd.Flags().StringVar(&f.plot, "plot", "", "also draw the odds in `FILE.svg`")
	q := newQuestion(cmd, "csv")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := f.validate(cmd); err != nil {
			return wrongCall(cmd, err)
		}
		rs, voice, err := q.open(c, args[0])
		if err != nil {
			return err
		}
		odds, list := f.Odds(rs, args[1])
		if odds == nil {
			return c.fail(list, *q.format)
		}
		for _, field := range odds.Defaulted {
			c.stderr.line("note: " + show.Defaulted(field))
		}
		if f.plot != "" {
			chart, err := show.OddsChart(rs, args[1], odds, voice.Language)
			if err == nil {
				_, err = atomicfile.Write(atomicfile.File{Path: f.plot, Data: chart.SVG()})
			}
			if err != nil {
				return err
			}
		}
		switch *q.format {
		case "json":
			return show.OddsJSON(c.stdout, odds, voice)
		case "csv":
			return show.OddsCSV(c.stdout, odds, voice)
		}
		return show.Odds(c.stdout, odds, voice)
	}
	return cmd
}

func (f *oddsFlags) validate(cmd *cobra.Command) error {
	switch given := cmd.Flags().Changed; {
	case f.Repeat < 1 || f.Repeat > mostRepeats:
		return fmt.Errorf("--repeat takes a number from 1 to %s", phrase.Number(mostRepeats))
	case given("sample") && (f.Samples < 2 || f.Samples > mostSamples):
		return fmt.Errorf("--sample takes a number from 2 to %s", phrase.Number(mostSamples))
	case given("seed") && !given("sample"):
		return errors.New("--seed goes with --sample; exact odds roll no dice")
	case given("plot") && !strings.EqualFold(filepath.Ext(f.plot), ".svg"):
		return fmt.Errorf("--plot draws SVG, so the name of its file must end in .svg, and %q does not", f.plot)
	}
	return nil
}
