package compiler

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/locale"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// A Translation is a PO file that is up to date with its rule set.
type Translation struct {
	File
	Language string // a BCP 47 tag

	// Each text counts once: its translation is in use, needs a translator's
	// review, is absent, or has an error.
	Translated, Stale, Missing, Faulty int

	// Findings is what Check says of the new file, with none left out.
	Findings []diag.Diagnostic
}

// Translate returns the PO files of the given languages, or of all that have
// one, updated for the texts of rs. A language without a file in existing gets
// a new one in the folder dir. Check rs without its locales, so that a wrong
// translation does not stand in the way.
//
// The diagnostics are for files that cannot be read, which are left out. The
// error is for a language that is not a language code.
func Translate(
	rs *model.RuleSet, existing []File, dir string, languages ...string,
) ([]Translation, []diag.Diagnostic, error) {
	return TranslateConfig{}.Translate(rs, existing, dir, languages...)
}

// A TranslateConfig says what the entries tell a translator. The zero one does what the function Translate does.
type TranslateConfig struct {
	// Reference is a language whose translation each entry shows as a note. A
	// file remembers it, so "" keeps what each has; "none" removes it.
	Reference string
	// OnSheet holds the texts that the printed sheet shows. Where it is nil, the entries do not say.
	OnSheet map[*model.Text]bool
	// Bases are the rule sets that it uses, directly or not. What they translate is left out.
	Bases []*Base
}

// Translate does as the function of that name. A Reference without a file in existing is an error.
func (c TranslateConfig) Translate(
	rs *model.RuleSet, existing []File, dir string, languages ...string,
) ([]Translation, []diag.Diagnostic, error) {
	wanted := map[string]string{} // the code as given, by tag
	for _, code := range languages {
		tag, ok := cldr.Tag(code)
		if !ok {
			return nil, nil, fmt.Errorf("%q is not a language code such as de, cs or pt-BR", code)
		}
		wanted[tag] = code
	}
	files := workbench.Files(existing)
	present := map[string]bool{}
	for _, f := range existing {
		tag, _ := locale.TagOf(f.Name)
		present[tag] = true
	}
	reference, ok := cldr.Tag(c.Reference)
	if c.Reference != "" && c.Reference != locale.NoReference && (!ok || !present[reference]) {
		return nil, nil, fmt.Errorf("the reference language %q has no PO file in %s", c.Reference, dir)
	}
	for tag, code := range wanted {
		if present[tag] {
			continue
		}
		files = append(files, locale.File{Name: filepath.Join(dir, fileStem(code, tag)+".po")})
	}

	options := locale.Options{Reference: c.Reference, OnSheet: c.OnSheet, Wanted: func(f locale.File) bool {
		tag, _ := locale.TagOf(f.Name)
		return len(languages) == 0 || wanted[tag] != ""
	}}
	options.Bases = baseFiles(c.Bases)
	if source, _ := cldr.Tag(rs.Languages[0]); len(languages) == 0 && !present[source] {
		options.SourceFile = filepath.Join(dir, source+".po")
	}
	updated, found := locale.Update(rs, files, options)
	var translations []Translation
	for _, u := range updated {
		translations = append(translations, Translation{
			File: File(u.File), Language: u.Language, Findings: slices.DeleteFunc(u.Diagnostics, isAdvice),
			Translated: u.Progress[workbench.Translated], Stale: u.Progress[workbench.NeedsWork],
			Missing: u.Progress[workbench.Missing], Faulty: u.Progress[workbench.Faulty],
		})
	}
	slices.SortFunc(translations, func(a, b Translation) int { return strings.Compare(a.Language, b.Language) })
	diag.Sort(found)
	return translations, found, nil
}

func isAdvice(d diag.Diagnostic) bool { return d.Severity() == diag.Advice }

// fileStem names a new file in the style of the code that was asked for.
func fileStem(code, tag string) string {
	switch {
	case strings.Contains(code, "@"):
		return code
	case strings.Contains(code, "_"):
		return strings.ReplaceAll(tag, "-", "_")
	}
	return tag
}

func baseFiles(found []*Base) (bases []workbench.Base) {
	for _, base := range found {
		files := workbench.Base{Rules: workbench.Files(base.Rules), Locales: workbench.Files(base.Locales)}
		bases = append(bases, files)
	}
	return bases
}
