package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// pickLanguage returns the rule set's tag for the value of --lang, as the generated
// ParseLanguage would. Without a value it is that of the rule files.
func pickLanguage(rs *model.RuleSet, path, wanted string) (string, error) {
	if wanted == "" {
		return rs.Languages[0], nil
	}
	have := strings.Join(rs.Languages, ", ")
	if _, ok := cldr.Tag(wanted); !ok {
		return "", fmt.Errorf("%q is not a language code; %s has %s", wanted, rs.Name, have)
	}
	if index, ok := cldr.NewMatcher(rs.Languages).Match(wanted); ok {
		return rs.Languages[index], nil
	}
	return "", fmt.Errorf("%s is not translated into %s; it has %s\n`%s` starts a translation",
		rs.Name, wanted, have, commandLine("translate", path, wanted))
}

// loadIn does as load, for a command whose result is in one language, and returns
// that language too. It passes over the PO files of others that have errors.
func (c *console) loadIn(config compiler.Config, path, wanted, format string) (*model.RuleSet, string, error) {
	set, err := c.read(path)
	if err != nil {
		return nil, "", err
	}
	rs, list := compileAs(config, set)
	if rs == nil {
		broken := filesWithErrors(list)
		sound := *set
		sound.Locales = slices.DeleteFunc(slices.Clone(set.Locales), func(f compiler.File) bool {
			return slices.Contains(broken, f.Name)
		})
		if len(set.Locales)-len(sound.Locales) == len(broken) {
			rs, _ = compileAs(config, &sound)
		}
		if rs == nil || needsAny(rs, wanted, broken) {
			return nil, "", c.fail(list, format)
		}
		c.stderr.line(fmt.Sprintf("note: there are errors in %s, which this does not need; see `%s`",
			strings.Join(broken, ", "), commandLine("check", path)))
	}
	language, err := pickLanguage(rs, path, wanted)
	return rs, language, err
}

func filesWithErrors(list []diag.Diagnostic) (names []string) {
	for _, d := range list {
		if d.Severity() == diag.Error && !slices.Contains(names, d.Span.File()) {
			names = append(names, d.Span.File())
		}
	}
	return names
}

// needsAny reports whether a PO file that rs was checked without is for the wanted or the source language.
func needsAny(rs *model.RuleSet, wanted string, paths []string) bool {
	var tags []string
	for _, path := range paths {
		if tag, ok := cldr.Tag(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))); ok {
			tags = append(tags, tag)
		}
	}
	all := slices.Concat(rs.Languages, tags)
	index, _ := cldr.NewMatcher(all).Match(wanted)
	return slices.Contains(tags, all[index]) || slices.Contains(tags, rs.Languages[0])
}

// noteUntranslated sums up in one line the texts that have no current translation.
func (c *console) noteUntranslated(rs *model.RuleSet, path string) {
	var counts []string
	for _, language := range rs.Languages[1:] {
		n := 0
		for _, t := range rs.Texts {
			if _, ok := t.Words[language]; !ok && strings.TrimSpace(t.Source) != "" {
				n++
			}
		}
		if n > 0 {
			counts = append(counts, phrase.Count(n, "text")+" in "+language)
		}
	}
	if counts != nil {
		c.stderr.line(fmt.Sprintf("note: no current translation of %s; see `%s`",
			strings.Join(counts, ", "), commandLine("translate", "--list", path)))
	}
}
