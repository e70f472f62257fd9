package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

type translateFlags struct {
	list, check bool
	reference   string
}

func newTranslateCommand(c *console) *cobra.Command {
	var flags translateFlags
	cmd := &cobra.Command{
		Use:   "translate PATH [LANG...]",
		Short: "Create or update the PO files of a rule set",
		Long: `Translate writes locales/LANG.po for Poedit or Weblate, and prints each language's
progress. Without LANG it updates every file that is there.

No translation is lost. One whose source text has changed is marked as needing
work, and one whose text is gone is kept as an obsolete entry.

A file remembers its --reference until that is set to none.`,
		Example: `  rulec translate rules de cs
  rulec translate rules
  rulec translate --list rules de
  rulec translate rules de --reference en
  rulec translate --check rules`,
		Args: arguments("PATH", "[LANG...]"),
	}
	cmd.Flags().BoolVar(&flags.list, "list", false, "also show every translation that is missing, stale or wrong")
	cmd.Flags().BoolVar(&flags.check, "check", false, "write nothing; fail if a file is out of date")
	cmd.Flags().StringVar(&flags.reference, "reference", "", "add the words of `LANG` to each entry as a note")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.translate(args[0], args[1:], flags) }
	return cmd
}

// readWhole refuses one file of several, for which the entries of the others would all turn obsolete.
func (c *console) readWhole(path string) (*rulefiles.Set, error) {
	set, err := c.read(path)
	if err == nil && len(set.LeftOut) > 0 {
		err = fmt.Errorf("%s shares its translations with the files beside it: name their folder", path)
	}
	return set, err
}

// withoutLocales keeps a wrong translation from standing in the way of updating the PO files.
func withoutLocales(set *rulefiles.Set) *rulefiles.Set {
	bare := *set
	bare.Locales = nil
	return &bare
}

// updateLocales returns the PO files as they should be, and the diagnostics of those that cannot be read.
func updateLocales(
	rs *model.RuleSet, set *rulefiles.Set, reference string, languages []string,
) ([]compiler.Translation, []diag.Diagnostic, error) {
	printed, err := onSheet(rs)
	if err != nil {
		return nil, nil, err
	}
	config := compiler.TranslateConfig{Reference: reference, OnSheet: printed}
	for _, base := range set.Bases {
		config.Bases = append(config.Bases, &compiler.Base{Rules: base.Rules, Locales: base.Locales})
	}
	return config.Translate(rs, set.Locales, set.LocaleFolder, languages...)
}

func (c *console) translate(path string, languages []string, flags translateFlags) error {
	set, err := c.readWhole(path)
	if err != nil {
		return err
	}
	rs, found := compile(withoutLocales(set))
	if rs == nil {
		return c.fail(found, "text")
	}
	translations, unreadable, err := updateLocales(rs, set, flags.reference, languages)
	if err != nil {
		return err
	}
	if len(translations) == 0 && len(set.Locales) == 0 {
		start := commandLine("translate", path, "LANG")
		c.stdout.line(fmt.Sprintf("%s has no translations yet; `%s` starts one", path, start))
		return nil
	}
	if !flags.check {
		var files []atomicfile.File
		for _, t := range translations {
			files = append(files, atomicfile.File{Path: t.Name, Data: t.Data})
		}
		if _, err := atomicfile.Write(files...); err != nil {
			return err
		}
	}
	outdated, err := c.reportProgress(translations, set.Locales, flags)
	if err == nil {
		err = c.warn(unreadable)
	}
	if err == nil && outdated && flags.check {
		again := append([]string{"translate", path}, languages...)
		if flags.reference != "" {
			again = append(again, "--reference", flags.reference)
		}
		c.stdout.line("The translators' files are out of date. Run `" + commandLine(again...) + "`.")
		return errReported
	}
	return err
}

// reportProgress prints a line for each language, and reports whether any file differs from what was saved.
func (c *console) reportProgress(
	translations []compiler.Translation, saved []compiler.File, flags translateFlags,
) (outdated bool, err error) {
	created, updated := "created", "updated"
	if flags.check {
		created, updated = "is missing", "is out of date"
	}
	for _, t := range translations {
		if flags.list {
			if err := report.Text(c.stdout, t.Findings, c.stdout.Style); err != nil {
				return false, err
			}
		}
		action := "unchanged"
		if at := slices.IndexFunc(saved, func(f compiler.File) bool { return f.Name == t.Name }); at < 0 {
			action, outdated = created, true
		} else if !bytes.Equal(saved[at].Data, t.Data) {
			action, outdated = updated, true
		}
		c.stdout.line(fmt.Sprintf("%s: %s (%s %s)", t.Language, progress(t), t.Name, action))
	}
	return outdated, nil
}

func progress(t compiler.Translation) string {
	total := t.Translated + t.Stale + t.Missing + t.Faulty
	percent := 100 * t.Translated / max(1, total)
	parts := []string{fmt.Sprintf("%d%%, %s of %s translated",
		percent, phrase.Number(t.Translated), phrase.Count(total, "text"))}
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
