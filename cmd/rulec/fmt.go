package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/gitrepo"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func newFmtCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fmt PATH...",
		Short: "Align and tidy rule files in place",
		Long: `Fmt aligns tables, members and fields, and rewrites what word processors type in
plain characters. It keeps every comment, never changes the meaning, and leaves
a file with a syntax error alone. DIR/... stands for every rule set below DIR.`,
		Example: `  rulec fmt rules
  rulec fmt --check ./...`,
		Args: arguments("PATH..."),
	}
	check := cmd.Flags().Bool("check", false, "write nothing; fail if a file would change")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.format(args, *check) }
	return cmd
}

func (c *console) format(args []string, check bool) error {
	untidy, list, err := formatAll(args)
	if err != nil {
		return err
	}
	failure := c.warn(list)
	if check && len(untidy) > 0 {
		for _, file := range untidy {
			c.stdout.line("not formatted: " + file.Path)
		}
		c.stdout.line(fmt.Sprintf("Run `%s`.", commandLine(append([]string{"fmt"}, args...)...)))
		return errReported
	}
	changed, err := atomicfile.Write(untidy...)
	for _, path := range changed {
		c.stdout.line("formatted " + path)
	}
	if err != nil {
		return err
	}
	return failure
}

// formatAll returns the new contents of the files that would change.
func formatAll(args []string) (untidy []atomicfile.File, list []diag.Diagnostic, err error) {
	paths, err := rulefiles.Expand(rulefiles.Disk{}, args...)
	if err != nil {
		return nil, nil, err
	}
	seen := map[string]bool{} // a file may be named both alone and by its folder
	for _, path := range paths {
		files, err := rulefiles.ReadRules(rulefiles.Disk{}, path)
		if err != nil {
			return nil, nil, err
		}
		for _, file := range files {
			if seen[file.Name] {
				continue
			}
			seen[file.Name] = true
			tidy, found := dsl.Format(file.Name, file.Data)
			list = append(list, found...)
			if !diag.HasErrors(found) && !isTidy(file, tidy) {
				untidy = append(untidy, atomicfile.File{Path: file.Name, Data: tidy})
			}
		}
	}
	return untidy, list, nil
}

// isTidy forgives the line ends that git makes on checkout and takes away on commit.
func isTidy(file compiler.File, tidy []byte) bool {
	withLF := bytes.ReplaceAll(file.Data, []byte("\r\n"), []byte("\n"))
	return bytes.Equal(file.Data, tidy) || bytes.Equal(withLF, tidy) && gitrepo.ConvertsLineEnds(file.Name)
}
