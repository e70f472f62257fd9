package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/starter"
)

func newInitCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a small rule set",
		Long:  `Init writes a small rule set into DIR, to be changed into your own.`,
		Example: `  rulec init rules
  rulec init pravidla --language cs`,
		Args: arguments("DIR"),
	}
	lang := cmd.Flags().String("language", "en", "the `LANGUAGE` of its words: cs, de or en")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.start(filepath.Clean(args[0]), *lang) }
	return cmd
}

func (c *console) start(dir, lang string) error {
	tag, err := language.Parse(lang)
	if err != nil || tag.IsRoot() {
		return fmt.Errorf("%q is not a language code such as cs, de or en", lang)
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; name a folder for the rule set", dir)
	}
	switch files, err := rulefiles.ReadRules(rulefiles.Disk{}, dir); {
	case err == nil:
		return fmt.Errorf("%s holds a rule set already (%s), so nothing was written", dir, filepath.Base(files[0].Name))
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}

	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	file, err := starter.File(filepath.Base(absolute), tag)
	if err != nil {
		return err
	}
	path := filepath.Join(dir, file.Name)
	if _, err := atomicfile.Write(atomicfile.File{Path: path, Data: file.Data}); err != nil {
		return err
	}
	if !starter.Speaks(tag) {
		c.stderr.line(fmt.Sprintf("note: the example's words are English; replace them with your own in %s", tag))
	}
	c.stdout.line("wrote " + path + "; now try")
	c.stdout.line("  " + commandLine("check", dir))
	c.stdout.line("  " + commandLine("odds", dir, "hits(skill: 12, cover: half, metres: 10)"))
	c.stdout.line("  " + commandLine("gen", dir, "--out", "game"))
	return nil
}
