package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func newTranslateCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "translate PATH [LANG...]",
		Short: "Create or update the PO files of a rule set",
		Long: `Translate writes locales/LANG.po for Poedit or Weblate, and prints each language's
progress. Without LANG it updates every file that is there.

No translation is lost. One whose source text has changed is marked as needing
work, and one whose text is gone is kept as an obsolete entry.`,
		Example: `  rulec translate rules de cs
  rulec translate rules
  rulec translate --list rules de`,
		Args: arguments("PATH", "[LANG...]"),
	}
	list := cmd.Flags().Bool("list", false, "also show every translation that is missing, stale or wrong")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.translate(args[0], args[1:], *list) }
	return cmd
}

func (c *console) translate(path string, languages []string, list bool) error {
	set, err := c.read(path)
	if err != nil {
		return err
	}
	if len(set.LeftOut) > 0 { // the entries of the other files would all turn obsolete
		return fmt.Errorf("%s shares its translations with the files beside it: name their folder", path)
	}
	rs, found := compile(&rulefiles.Set{Rules: set.Rules})
	if rs == nil {
		return c.fail(found, "text")
	}
	if len(languages) == 0 && len(set.Locales) == 0 {
		start := commandLine("translate", path, "LANG")
		c.stdout.line(fmt.Sprintf("%s has no translations yet; `%s` starts one", path, start))
		return nil
	}
	translations, unreadable, err := compiler.Translate(rs, set.Locales, set.LocaleFolder, languages...)
	if err != nil {
		return err
	}
	var files []atomicfile.File
	for _, t := range translations {
		files = append(files, atomicfile.File{Path: t.Name, Data: t.Data})
	}
	changed, err := atomicfile.Write(files...)
	if err != nil {
		return err
	}
	for _, t := range translations {
		if list {
			if err := report.Text(c.stdout, t.Findings, c.stdout.Style); err != nil {
				return err
			}
		}
		action := "unchanged"
		if !slices.ContainsFunc(set.Locales, func(f compiler.File) bool { return f.Name == t.Name }) {
			action = "created"
		} else if slices.Contains(changed, t.Name) {
			action = "updated"
		}
		c.stdout.line(fmt.Sprintf("%s: %s (%s %s)", t.Language, progress(t), t.Name, action))
	}
	return c.warn(unreadable)
}

func progress(t compiler.Translation) string {
	total := t.Translated + t.Stale + t.Missing + t.Faulty
	percent := 100 * t.Translated / max(1, total)
	parts := []string{fmt.Sprintf("%d%%, %d of %s translated", percent, t.Translated, phrase.Count(total, "text"))}
	for _, state := range []struct {
		count int
		name  string
	}{{t.Missing, "missing"}, {t.Stale, "stale"}, {t.Faulty, "with errors"}} {
		if state.count > 0 {
			parts = append(parts, fmt.Sprint(state.count, " ", state.name))
		}
	}
	return strings.Join(parts, ", ")
}
