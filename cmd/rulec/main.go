// Rulec compiles game rules, kept as tables, into Go. It proves that no case is
// missing or covered twice, keeps translations in step with the rules, and
// prints reference sheets and exact odds.
//
// Usage:
//
//	rulec init rules           start a rule set
//	rulec check rules          check it and its translations
//	rulec gen rules --out .    write its Go package
//
// `rulec help` lists every command, and docs/commands.md describes them. The
// exit status is 0 where all is fine, 1 where a check fails, and 2 for a wrong
// call, a file that cannot be read or written, or a bug in rulec.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
)

func main() {
	collectLate()
	os.Exit(run())
}

// errReported ends a command that has printed why its check fails. Any other error
// is printed by run, and means that the command could not do its work.
var errReported = errors.New("a check has failed")

// run carries out the command line and returns the exit status.
func run() int {
	c := &console{stdout: newStream(os.Stdout), stderr: newStream(os.Stderr)}
	if mousetrap.StartedByExplorer() {
		return c.runFromExplorer(os.Args[1:])
	}
	return c.run(newRootCommand(c), os.Args[1:])
}

func (c *console) run(root *cobra.Command, args []string) int {
	err := catchPanic(func() error {
		addCompletionCommand(root)
		root.SetArgs(shieldExpression(root, args))
		return root.Execute()
	})
	if c.stdout.err != nil {
		err = oserr.Cannot("write", "the output", c.stdout.err)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return 1
	}
	fmt.Fprintln(c.stderr, c.stderr.Paint(term.Red, "rulec:"), term.SafeLines(err.Error()))
	return 2
}

func newRootCommand(c *console) *cobra.Command {
	cobra.EnableCommandSorting = false // they are listed in the order of use
	root := &cobra.Command{
		Use:   "rulec",
		Short: "Compile game rules, kept as tables, into Go",
		Long: `rulec compiles game rules, kept as tables, into Go, and proves that no case is
missing or covered twice.

A PATH is a rule set: a folder of *.rules files, or a single file.
Exit status: 0 fine, 1 a check fails, 2 wrong call or unreadable file.`,
		Example: `  rulec init rules
  rulec check rules
  rulec eval rules 'cover_modifier(half)'
  rulec gen rules --out game`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(wrongCall)
	root.SetHelpCommand(newHelpCommand())
	root.AddCommand(
		newInitCommand(c),
		newCheckCommand(c),
		newFmtCommand(c),
		newEvalCommand(c),
		newOddsCommand(c),
		newGenCommand(c),
		newTranslateCommand(c),
		newStudioCommand(c),
		newSheetCommand(c),
		newDiffCommand(c),
		newImportCommand(c),
		newLSPCommand(c),
	)
	return root
}

// version returns what the go command recorded: a tag or a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
