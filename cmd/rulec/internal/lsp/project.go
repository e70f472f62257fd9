package lsp

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A project is a rule set of which some file is open.
type project struct {
	path  string
	cache compiler.Cache
	set   *rulefiles.Set // nil where it cannot be read

	edition int // counts the edits
	cancel  context.CancelFunc
	busy    bool // the first check of some edition is running

	diagnostics []diag.Diagnostic // the latest, perhaps of an older edition
	diagnosed   int               // that edition
	result      *compiler.Result  // of this edition, with or without proofs; nil until it is needed
	translated  bool              // result has the translations too
}

type checkResult struct {
	project      *project
	edition      int
	result       *compiler.Result // nil after a cancellation or an error
	first, final bool
	err          error
}

// changed checks anew each rule set that a file belongs to, or all for an empty path.
func (s *server) changed(path string) {
	wanted := map[string]bool{}
	for name, open := range s.documents {
		if path == "" || open.project == "" || filepath.Dir(name) == filepath.Dir(path) {
			open.project = rulefiles.SetOf(s.documents, name)
		}
		wanted[open.project] = open.project != ""
		if wanted[open.project] && s.projects[open.project] == nil {
			s.projects[open.project] = &project{path: open.project, cancel: func() {}}
		}
	}
	delete(s.published, path) // so that the editor hears of this version even if nothing is new
	for _, p := range s.projects {
		switch {
		case !wanted[p.path]:
			p.cancel()
			delete(s.projects, p.path)
			s.publish(p)
		case path == "" || p.set == nil || holds(p.set, path):
			s.recheck(p)
		}
	}
}

// holds reports whether a file is, or may have become, one of a rule set or of its bases.
func holds(set *rulefiles.Set, path string) bool {
	return slices.ContainsFunc(append([]*rulefiles.Set{set}, set.Bases...), func(part *rulefiles.Set) bool {
		return filepath.Dir(path) == filepath.Dir(part.Rules[0].Name) || filepath.Dir(path) == part.LocaleFolder
	})
}

func (s *server) recheck(p *project) {
	p.cancel()
	p.edition, p.result, p.translated = p.edition+1, nil, false
	set, err := rulefiles.Read(s.documents, p.path)
	p.set = set
	if err != nil {
		s.diagnose(p, s.unreadable(p, err))
	} else if !p.busy {
		s.startCheck(p)
	}
}

// unreadable puts an error about the files at the top of each open document of a rule set.
func (s *server) unreadable(p *project, err error) (diags []diag.Diagnostic) {
	for path, open := range s.documents {
		if open.project == p.path {
			top := diag.Span{Source: &diag.Source{Name: path}}
			diags = append(diags, diag.Diagnostic{Span: top, Message: err.Error()})
		}
	}
	return diags
}

// pause is how long typing must have stopped before the translations are checked, which take longer than all else.
const pause = 100 * time.Millisecond

// startCheck checks the rules alone first, and then with their translations.
func (s *server) startCheck(p *project) {
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel, p.busy = cancel, true
	set, edition := p.set, p.edition
	config := compiler.Config{Advice: true, Info: true, Finder: set, Cache: &p.cache}
	check := func(locales []compiler.File, first, final bool) {
		done := checkResult{project: p, edition: edition, first: first, final: final}
		done.err = guarded(func() (err error) {
			done.result, err = config.Check(ctx, set.Rules, locales)
			return err
		})
		select {
		case s.checks <- done:
		case <-s.done:
		}
	}
	go func() {
		check(nil, true, set.Locales == nil)
		if set.Locales == nil {
			return
		}
		select {
		case <-time.After(pause):
			check(set.Locales, false, true)
		case <-ctx.Done():
		}
	}()
}

func (s *server) finishCheck(done checkResult) {
	p := done.project
	p.busy = p.busy && !done.first
	switch {
	case s.projects[p.path] != p:
	case done.edition != p.edition:
		if done.first && p.set != nil {
			s.startCheck(p)
		}
	case done.err != nil:
		if done.final {
			s.diagnose(p, s.unreadable(p, done.err))
		}
	case done.final:
		p.result, p.translated = done.result, true
		s.diagnose(p, done.result.Diagnostics)
	default:
		p.result = cmp.Or(p.result, done.result)
		s.diagnose(p, withOldTranslations(done.result.Diagnostics, p.diagnostics))
	}
}

// withOldTranslations keeps what was known of the PO files until they are checked again, so that nothing flickers.
func withOldTranslations(now, old []diag.Diagnostic) []diag.Diagnostic {
	onTranslations := func(d diag.Diagnostic) bool {
		return d.Code == diag.MissingTranslation || rulefiles.IsLocale(d.Span.File())
	}
	now = slices.DeleteFunc(slices.Clone(now), onTranslations)
	for _, d := range old {
		if onTranslations(d) {
			d.Fixes = nil // their places may have moved
			now = append(now, d)
		}
	}
	return now
}

// namesAndTypes checks a rule set as far as a question needs.
func namesAndTypes(set *rulefiles.Set, cache *compiler.Cache, locales ...compiler.File) *compiler.Result {
	config := compiler.Config{Info: true, SkipProofs: true, Finder: set, Cache: cache}
	result, _ := config.Check(context.Background(), set.Rules, locales) // that context is never done
	return result
}

func (p *project) current() *compiler.Result {
	if p.result == nil {
		p.result = namesAndTypes(p.set, &p.cache)
	}
	return p.result
}

// translate makes sure that the current result knows every language.
func (p *project) translate() {
	if !p.translated {
		p.result, p.translated = namesAndTypes(p.set, &p.cache, p.set.Locales...), true
	}
}
