// Duel plays a fight by the rules in generated/gurps, and prints its log in the player's language.
//
// It is an example of a program on a generated package. The fighters, their
// choices and every word of the log are in rulesets/gurps/18-duel.rules and its translations.
//
//	go run ./cmd/duel --lang de --seed 7
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/rulec-lang/rulec/generated/gurps"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit code: 2 for a wrong command line, 1 where the log cannot be written.
func run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("duel", flag.ContinueOnError)
	flags.SetOutput(stderr)
	var language gurps.Language
	usage := fmt.Sprint("the `language` of the log, one of ", gurps.LanguageValues())
	flags.TextVar(&language, "lang", gurps.English, usage)
	seed := flags.Uint64("seed", 0, "the same `number` gives the same duel, in every language (default: any)")
	names := map[gurps.Duelist]*string{}
	for _, duelist := range gurps.DuelistValues() {
		names[duelist] = flags.String(duelist.String(), "", "another `name` for this duelist")
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "duel takes only flags, not %q\n", flags.Arg(0))
		return 2
	}
	seeded := false
	flags.Visit(func(f *flag.Flag) { seeded = seeded || f.Name == "seed" })
	if !seeded {
		*seed = rand.Uint64N(1_000_000)
		fmt.Fprintf(stderr, "note: the dice fall like this with --seed %d\n", *seed)
	}

	d := duel{language: language, dice: rand.New(rand.NewPCG(*seed, 0))}
	d.fight(d.enter(gurps.DuelistSpearwoman, names), d.enter(gurps.DuelistSwordsman, names))
	if _, err := stdout.Write(d.log.Bytes()); err != nil {
		fmt.Fprintln(stderr, "duel:", err)
		return 1
	}
	return 0
}
