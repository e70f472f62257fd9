package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/gitrepo"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

type checkFlags struct{ strict, advice bool }

func newCheckCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Find what is wrong in rules and translations",
		Long: `Check reads rule sets with their translations, proves that no case is missing or
covered twice and that no value leaves its range, and runs every expect line.
DIR/... stands for every rule set below DIR.`,
		Example: `  rulec check rules
  rulec check --strict ./...
  rulec check --advice rules
  rulec check --format sarif ./... > rulec.sarif`,
		Args: arguments("PATH..."),
	}
	var flags checkFlags
	cmd.Flags().BoolVar(&flags.strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&flags.advice, "advice", false, "also show advice, which never makes the check fail")
	format := formatFlag(cmd, "text", "json", "github", "gitlab", "sarif")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.check(args, flags, *format) }
	return cmd
}

func (c *console) check(args []string, flags checkFlags, format string) error {
	paths, err := rulefiles.Expand(rulefiles.Disk{}, args...)
	if err != nil {
		return err
	}
	var all []diag.Diagnostic
	var tallies []string
	var unreadable error
	for _, path := range paths {
		set, err := c.read(path)
		if err != nil {
			unreadable = errors.Join(unreadable, err)
			continue
		}
		rs, list := compileAs(compiler.Config{Advice: flags.advice}, set)
		all = appendNew(all, list)
		tallies = append(tallies, fmt.Sprintf("%s: %s", path, report.Tally(list)+skipped(rs)))
	}
	if unreadable != nil { // a report without that rule set would pass for a clean one
		return unreadable
	}

	switch format {
	case "json":
		err = report.JSON(c.stdout, all)
	case "github":
		err = report.GitHub(c.stdout, all, gitrepo.Locate)
	case "gitlab":
		err = report.GitLab(c.stdout, all, gitrepo.Locate)
	case "sarif":
		err = report.SARIF(c.stdout, all, gitrepo.Locate, version())
	default:
		err = report.Text(c.stdout, all, c.stdout.Style)
		for _, tally := range tallies {
			c.stdout.line(tally)
		}
	}
	if err == nil && slices.ContainsFunc(all, flags.failsOn) {
		return errReported
	}
	return err
}

func (f checkFlags) failsOn(d diag.Diagnostic) bool {
	return d.Severity() == diag.Error || f.strict && d.Severity() == diag.Warning
}

// appendNew leaves out what has been said already, as of a base that is checked beside its user.
func appendNew(all, list []diag.Diagnostic) []diag.Diagnostic {
	type said struct {
		file, message string
		start, notes  int
	}
	key := func(d diag.Diagnostic) said { return said{d.Span.File(), d.Message, d.Span.Start, len(d.Notes)} }
	seen := map[said]bool{}
	for _, d := range all {
		seen[key(d)] = true
	}
	return append(all, slices.DeleteFunc(slices.Clone(list), func(d diag.Diagnostic) bool { return seen[key(d)] })...)
}

// skipped says how many inherited `expect` lines were not run. rs may be nil.
func skipped(rs *model.RuleSet) string {
	if rs == nil || rs.SkippedExpects == 0 {
		return ""
	}
	return fmt.Sprintf(" (skipped %s that the changes may affect)",
		phrase.Count(rs.SkippedExpects, "inherited `expect` line"))
}
