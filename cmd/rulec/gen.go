package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/outdir"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/internal/phrase"
)

type genFlags struct {
	out, pkg        string
	noTests, check  bool
	explain, ranges bool
}

func newGenCommand(c *console) *cobra.Command {
	var flags genFlags
	cmd := &cobra.Command{
		Use:   "gen PATH",
		Short: "Write a rule set's Go package and its golden tests",
		Long: `Gen checks a rule set and writes its Go package. It writes nothing if there is an
error, and replaces or removes only files that it generated for this rule set.`,
		Example: `  //go:generate go tool rulec gen ./rules

  rulec gen rules --out internal/game
  rulec gen rules --out internal/game --check`,
		Args: arguments("PATH"),
		RunE: func(_ *cobra.Command, args []string) error { return c.gen(args[0], flags) },
	}
	cmd.Flags().StringVar(&flags.out, "out", ".", "write the package into `DIR`")
	cmd.Flags().StringVar(&flags.pkg, "package", "", "call the package `NAME` (default: that folder's package)")
	cmd.Flags().BoolVar(&flags.noTests, "no-tests", false, "leave out the golden tests")
	cmd.Flags().BoolVar(&flags.explain, "explain", false, "add Explanation, which says how a result came about")
	cmd.Flags().BoolVar(&flags.ranges, "ranges", false, "add a value for each named range, and Validate to records")
	cmd.Flags().BoolVar(&flags.check, "check", false, "write nothing; fail if a file is changed, missing or left over")
	return cmd
}

func (c *console) gen(path string, flags genFlags) error {
	flags.out = cmp.Or(flags.out, ".")
	if info, err := os.Stat(flags.out); err == nil && !info.IsDir() {
		return fmt.Errorf("--out %s is a file; name the package's folder", flags.out)
	}
	pkg, err := outdir.Package(flags.out, flags.pkg)
	if err != nil {
		return err
	}
	set, err := c.read(path)
	if err != nil {
		return err
	}
	rs, list := compile(set)
	isMissing := func(d diag.Diagnostic) bool { return d.Code == diag.MissingTranslation }
	if err := c.warn(slices.DeleteFunc(list, isMissing)); err != nil {
		return err
	}
	c.noteUntranslated(rs, path)
	options := gen.GoOptions{Package: pkg, NoTests: flags.noTests, Explain: flags.explain, Ranges: flags.ranges}
	files, err := gen.Go(rs, options)
	if err != nil {
		return err
	}
	plan, err := outdir.NewPlan(flags.out, rs.Name, files)
	if err != nil {
		return err
	}

	summary := "up to date"
	if !plan.UpToDate() {
		if flags.check {
			c.reportStale(plan, path, flags)
			return errReported
		}
		if err := plan.Apply(); err != nil {
			return err
		}
		summary = phrase.Count(len(plan.Changed)+len(plan.Missing), "file") + " written"
		if len(plan.Leftover) > 0 {
			summary += fmt.Sprintf(", %d removed", len(plan.Leftover))
		}
	}
	c.stdout.line(fmt.Sprintf("package %s in %s: %s", cmp.Or(pkg, rs.GoName), flags.out, summary))
	if step := outdir.NextStep(flags.out); step != "" && !flags.noTests && !flags.check {
		c.stderr.line("note: " + step)
	}
	return nil
}

func (c *console) reportStale(plan *outdir.Plan, path string, flags genFlags) {
	for _, file := range plan.Changed {
		c.stdout.line("changed:  " + file.Path)
	}
	for _, file := range plan.Missing {
		c.stdout.line("missing:  " + file.Path)
	}
	for _, path := range plan.Leftover {
		c.stdout.line("leftover: " + path)
	}
	again := []string{"gen", path}
	if flags.out != "." {
		again = append(again, "--out", flags.out)
	}
	if flags.pkg != "" {
		again = append(again, "--package", flags.pkg)
	}
	if flags.noTests {
		again = append(again, "--no-tests")
	}
	if flags.explain {
		again = append(again, "--explain")
	}
	if flags.ranges {
		again = append(again, "--ranges")
	}
	c.stdout.line("The generated code is out of date. Run `go generate ./...`, or `" + commandLine(again...) + "`.")
}
