package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/dsl"
)

func newImportCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Make a rule file from the tables of a spreadsheet or a page",
		Long: `Import reads a table from a CSV or TSV file, an .xlsx or .ods workbook, or a
Markdown or HTML page, and prints a complete rule file. It keeps the table as
printed, so that check can find the print's errors, and says on standard error
what it assumed and which flag changes that.`,
		Example: `  rulec import weather.md > weather.rules
  rulec import --language en --all chapter.html > chapter.rules
  rulec import --table 2 --text C weapons.xlsx
  rulec import --language de --name fall_damage sturz.txt > sturz.rules
  rulec import --language cs --encoding windows-1250 --conditions 2 zásahy.csv`,
		Args: arguments("FILE"),
	}
	var options dsl.ImportOptions
	flags := cmd.Flags()
	flags.StringVar(&options.Name, "name", "", "the `NAME` of the table and its rule set (default: the file's)")
	flags.StringVar(&options.Language, "language", "", "the `LANGUAGE` of the words and numbers, such as cs, de or en")
	flags.IntVar(&options.Conditions, "conditions", 0, "take the first `N` columns as conditions")
	flags.StringVar(&options.Encoding, "encoding", "", "the file's `ENCODING`: windows-1250 or windows-1252")
	flags.IntVar(&options.Table, "table", 0, "take table `N` of a file that has several")
	flags.BoolVar(&options.All, "all", false, "make one rule set of all tables that can be read, and list the others")
	flags.StringVar(&options.Header, "header", "", "the header's `ROWS`: none, one or two")
	flags.StringVar(&options.Layout, "layout", "", "the table's `LAYOUT`: plain, folded, apart, sideways or grid")
	flags.StringVar(&options.Thresholds, "thresholds", "", "the `READING` of figures with gaps: from, up-to or none")
	flags.StringVar(&options.Empty, "empty", "", "the `READING` of an empty cell: none, or the cell above")
	flags.StringVar(&options.Text, "text", "", "keep these `COLUMNS` as printed, such as B,D")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.Changed("conditions") && options.Conditions < 1 {
			return wrongCall(cmd, errors.New("--conditions must be at least 1"))
		}
		if flags.Changed("table") && options.Table < 1 {
			return wrongCall(cmd, errors.New("--table must be at least 1"))
		}
		data, err := rulefiles.ReadFile(args[0])
		if err != nil {
			return err
		}
		imported, err := dsl.Import(args[0], data, options)
		if err != nil {
			return wrongCall(cmd, err)
		}
		if err := c.warn(imported.Diagnostics); err != nil {
			return err
		}
		for _, assumption := range imported.Assumed {
			c.stderr.line("assumed: " + assumption)
		}
		_, _ = c.stdout.Write(imported.Rules) // run reports a failed write
		return c.warn(imported.Skipped)
	}
	return cmd
}
