package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/compiler/model"
)

// diceFlags say how the dice of one evaluation fall.
type diceFlags struct {
	cmd      *cobra.Command
	faces    faceList
	seed     seedValue
	seedUsed bool // a die has been rolled with it
}

func newDiceFlags(cmd *cobra.Command) *diceFlags {
	d := &diceFlags{cmd: cmd}
	cmd.Flags().Var(&d.faces, "rolls", "let the dice show these `FACES`, one by one, as in 14,3,5")
	cmd.Flags().Var(&d.seed, "seed", "roll repeatably from the number `N`, after any faces of --rolls")
	return d
}

// roller returns what rolls the dice past the given faces, or nil where there must be none.
func (d *diceFlags) roller() model.Roller {
	const shortSeeds = 1_000_000 // easy to type again
	if flags := d.cmd.Flags(); !flags.Changed("seed") {
		if flags.Changed("rolls") {
			return nil
		}
		d.seed = seedValue(rand.Uint64N(shortSeeds))
	}
	// Generated code that is handed the same source rolls the same faces.
	source := rand.New(rand.NewPCG(uint64(d.seed), 0))
	return func(low, high int64) int64 {
		d.seedUsed = true
		return low + int64(source.IntN(int(high-low+1)))
	}
}

// usedSeed returns nil where no die depended on the seed.
func (d *diceFlags) usedSeed() *uint64 {
	if !d.seedUsed {
		return nil
	}
	return (*uint64)(&d.seed)
}

// A seedValue is the value of --seed.
type seedValue uint64

func (s *seedValue) String() string { return strconv.FormatUint(uint64(*s), 10) }
func (s *seedValue) Type() string   { return "N" }

func (s *seedValue) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number from 0, of at most 19 digits")
	}
	*s = seedValue(n)
	return nil
}

// A faceList is the value of --rolls. It also takes the brackets of an `expect` line.
type faceList []int64

func (l *faceList) String() string { return "" }
func (l *faceList) Type() string   { return "FACES" }

func (l *faceList) Set(text string) error {
	text = strings.Trim(text, "[] ")
	if text == "" {
		return nil
	}
	for _, written := range strings.Split(text, ",") {
		face, err := strconv.ParseInt(strings.TrimSpace(written), 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a face; write whole numbers separated by commas, as in 14,3,5", written)
		}
		*l = append(*l, face)
	}
	return nil
}
