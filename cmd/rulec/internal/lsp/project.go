package lsp

import (
	"context"
	"path/filepath"
	"slices"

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
	busy    bool // the proofs of some edition are running

	diagnostics []diag.Diagnostic            // the latest, perhaps of an older edition
	byFile      map[string][]diag.Diagnostic // the same
	diagnosed   int                          // that edition
	result      *compiler.Result             // of this edition, with or without proofs; nil until it is needed
	translated  bool                         // result has the translations too
}

// regroup finds the rule set of each open file anew, since files or `ruleset` lines may have come or gone.
func (s *server) regroup() {
	for _, open := range s.documents {
		open.project = s.setOf(spelledPath(open.uri))
	}
}

// changed checks anew each rule set that a file belongs to, or all for an empty path.
func (s *server) changed(path string) {
	wanted := map[string]bool{}
	for _, open := range s.documents {
		wanted[open.project] = open.project != ""
		if wanted[open.project] && s.projects[open.project] == nil {
			s.projects[open.project] = &project{path: open.project, cancel: func() {}}
		}
	}
	s.published[path] = publication{uri: s.published[path].uri} // the editor hears of each version
	for _, p := range s.projects {
		switch {
		case !wanted[p.path]:
			p.cancel()
			delete(s.projects, p.path)
			s.publish(p, nil)
		case path == "" || p.set == nil || holds(p.set, path):
			s.recheck(p)
		}
	}
}

// setOf goes by the path as it is spelled, since `locales` may be a link.
func (s *server) setOf(file string) string {
	if set := rulefiles.SetOf(s.documents, file); set != "" {
		return resolve(set)
	}
	return ""
}

// holds reports whether a file is, or may have become, one of a rule set or of its bases.
func holds(set *rulefiles.Set, path string) bool {
	folder := filepath.Dir(resolve(path))
	return slices.ContainsFunc(append([]*rulefiles.Set{set}, set.Bases...), func(part *rulefiles.Set) bool {
		return folder == resolve(filepath.Dir(part.Rules[0].Name)) || folder == resolve(part.LocaleFolder)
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
