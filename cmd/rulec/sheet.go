package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func newSheetCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sheet PATH",
		Short: "Print the players' reference sheet",
		Long: `Sheet sets out a rule set for players: its sections, tables, formulas and notes,
in one language. The HTML page needs no other file, prints on A4 and fits a phone.
Without --format, an --out file that ends in .md gets Markdown.

Where the rule set uses another, the sheet marks what is changed and what is new.`,
		Example: `  rulec sheet rules --out sheet.html
  rulec sheet rules --lang de --format markdown
  rulec sheet house --changes --out house.html`,
		Args: arguments("PATH"),
	}
	lang := cmd.Flags().String("lang", "", "the `LANGUAGE` of the sheet (default: that of the rule files)")
	out := cmd.Flags().String("out", "", "the `FILE` to write (default: standard output)")
	changes := cmd.Flags().Bool("changes", false, "print only what differs from the rule sets that it uses")
	format := formatFlag(cmd, "html", "markdown")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		extension := strings.ToLower(filepath.Ext(*out))
		if extension == ".rules" || extension == ".po" {
			err := fmt.Errorf("--out %s names a rule file or a translation; end it in .html or .md", *out)
			return wrongCall(cmd, err)
		}
		namedMarkdown := extension == ".md" || extension == ".markdown"
		markdown := *format == "markdown" || namedMarkdown && !cmd.Flags().Changed("format")
		return c.sheet(args[0], *out, gen.SheetOptions{Language: *lang, Markdown: markdown, Changes: *changes})
	}
	return cmd
}

func (c *console) sheet(path, out string, options gen.SheetOptions) error {
	rs, lang, err := c.loadIn(compiler.Config{}, path, options.Language, "text")
	if err != nil {
		return err
	}
	options.Language = lang
	data, err := gen.Sheet(rs, options)
	if err != nil {
		return err
	}
	if n := untranslated(rs, lang); n > 0 {
		c.stderr.line(fmt.Sprintf("note: the sheet falls back to another language for %s; see `%s`",
			phrase.Count(n, "text"), commandLine("translate", "--list", path, lang)))
	}
	if out == "" || out == "-" {
		_, err = c.stdout.Write(data)
	} else {
		_, err = atomicfile.Write(atomicfile.File{Path: out, Data: data})
	}
	return err
}

func untranslated(rs *model.RuleSet, lang string) (n int) {
	for _, t := range slices.Concat(rs.Texts, rs.Phrases) {
		if _, ok := t.Words[lang]; !ok && strings.TrimSpace(t.Source) != "" {
			n++
		}
	}
	return n
}
