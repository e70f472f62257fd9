package studio

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// A snapshot is one version of the files.
type snapshot struct {
	set          *rulefiles.Set
	version      string // of all files
	rulesVersion string // of the rule files alone

	translations func() *translations // has no proofs, and so is soon there
	proved       func() *compiler.Result

	mutex  sync.Mutex
	sheets map[string]*workbench.Sheet
}

// translations are the model with its PO files.
type translations struct {
	*compiler.Result
	catalogs []workbench.Catalog
}

// read returns the snapshot of what is on the disk.
func (s *Studio) read() (*snapshot, error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	set, err := rulefiles.Read(rulefiles.Disk{}, s.atStart.Path)
	if err != nil {
		return nil, err
	}
	if now := s.newSnapshot(set); now.version != s.latest.Load().version {
		s.latest.Store(now)
	}
	return s.latest.Load(), nil
}

func (s *Studio) newSnapshot(set *rulefiles.Set) *snapshot {
	rules, locales := set.Rules, set.Locales
	var bases []workbench.Base
	for _, base := range set.Bases {
		files := workbench.Base{Rules: workbench.Files(base.Rules), Locales: workbench.Files(base.Locales)}
		bases = append(bases, files)
		rules, locales = slices.Concat(rules, base.Rules), slices.Concat(locales, base.Locales)
	}
	now := &snapshot{set: set, rulesVersion: versionOf(rules...), sheets: map[string]*workbench.Sheet{}}
	now.version = now.rulesVersion + versionOf(locales...)
	check := func(config compiler.Config) *compiler.Result {
		config.Finder, config.Cache = set, &s.cache
		result, _ := config.Check(context.Background(), set.Rules, set.Locales) // fails only for a context that ends
		return result
	}
	now.proved = sync.OnceValue(func() *compiler.Result { return check(compiler.Config{Advice: true}) })
	now.translations = sync.OnceValue(func() *translations {
		t := &translations{Result: check(compiler.Config{SkipProofs: true})}
		t.catalogs = workbench.OpenCatalogs(t.RuleSet, workbench.Files(set.Locales), bases)
		if s.latest.Load() == now || s.opened.Load() == nil {
			s.opened.Store(t)
		}
		return t
	})
	return now
}

func versionOf(files ...compiler.File) string {
	hash := sha256.New()
	for _, f := range files {
		fmt.Fprintf(hash, "%q %d\n", f.Name, len(f.Data))
		hash.Write(f.Data)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// sheet returns the traced sheet. Where errors in the rules keep it from being made, it is empty.
func (now *snapshot) sheet(language string) *workbench.Sheet {
	now.mutex.Lock()
	defer now.mutex.Unlock()
	rs := now.translations().RuleSet
	if !slices.Contains(rs.Languages, language) {
		language = rs.Languages[0]
	}
	if now.sheets[language] == nil {
		sheet, err := recovering(func() (*workbench.Sheet, error) { return workbench.TraceSheet(rs, language) })
		if err != nil {
			sheet = &workbench.Sheet{}
		}
		now.sheets[language] = sheet
	}
	return now.sheets[language]
}

// sound returns the proved model, and the language to speak. As `rulec eval` does,
// it passes over a failed `expect`; and a wrong translation is simply not shown.
func (now *snapshot) sound(language string) (*model.RuleSet, string, error) {
	result := now.proved()
	if slices.ContainsFunc(result.Diagnostics, func(d diag.Diagnostic) bool {
		return d.Severity() == diag.Error && d.Code != diag.ExpectFailed && !rulefiles.IsLocale(d.Span.File())
	}) {
		return nil, "", errHasErrors
	}
	if !slices.Contains(result.RuleSet.Languages, language) {
		language = result.RuleSet.Languages[0]
	}
	return result.RuleSet, language, nil
}
