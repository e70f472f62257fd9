package compiler

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A Finder finds the rule sets that others build on.
type Finder interface {
	// Find returns the rule set that a `use` line in the named file asks for.
	// The first line of its error is shown as the cause, and the rest as the hint.
	Find(file, path string) (*Base, error)
}

// A Base is the files of a rule set that another uses.
type Base struct {
	ID             string // the same however the rule set is reached
	Rules, Locales []File
}

// A loader reads the rule sets that one uses, directly or not.
type loader struct {
	finder Finder
	cache  *Cache
	loaded map[string]*check.Base // by ID
	bases  map[*ast.Use]*check.Base
	files  map[*check.Base]*Base
	way    []step // from the rule set being checked to the one being loaded
	diags  []diag.Diagnostic
}

type step struct{ id, path string }

const maxUseDepth = 50

func newLoader(finder Finder, cache *Cache) *loader {
	return &loader{
		finder: finder,
		cache:  cache,
		loaded: map[string]*check.Base{},
		bases:  map[*ast.Use]*check.Base{},
		files:  map[*check.Base]*Base{},
	}
}

// load follows the `use` lines of a rule set, and reports whether none of them leads round in a circle.
func (l *loader) load(trees []*ast.File) bool {
	straight := true
	for _, tree := range trees {
		for _, decl := range tree.Decls {
			if use, ok := decl.(*ast.Use); ok {
				straight = l.follow(use) && straight
			}
		}
	}
	return straight
}

func (l *loader) follow(use *ast.Use) (straight bool) {
	found := l.find(use)
	if found == nil {
		return true
	}
	if start := slices.IndexFunc(l.way, func(s step) bool { return s.id == found.ID }); start >= 0 {
		l.reportCircle(use, l.way[start:])
		return false
	}
	base, known := l.loaded[found.ID]
	if !known {
		trees, diags := parse(found.Rules, l.cache)
		l.way = append(l.way, step{found.ID, use.Path.Value})
		if l.load(trees) {
			base = &check.Base{Files: trees}
			l.files[base], l.diags = found, append(l.diags, diags...)
		}
		l.way, l.loaded[found.ID] = l.way[:len(l.way)-1], base
	}
	if base != nil {
		l.bases[use] = base
	}
	return base != nil
}

func (l *loader) find(use *ast.Use) *Base {
	d := diag.Diagnostic{Code: diag.MissingBase, Span: use.Path.Span}
	switch {
	case l.finder == nil:
		d.Message = "this program was not told where to find other rule sets"
		d.Hint = "check with a compiler.Config that has a Finder"
	case len(l.way) == maxUseDepth:
		d.Code, d.Message = diag.Limit, fmt.Sprintf("rule sets use each other more than %d levels deep", maxUseDepth)
		d.Hint = "merge some of them"
	default:
		found, err := l.finder.Find(use.Span.File(), use.Path.Value)
		if err == nil {
			return found
		}
		d.Message, d.Hint, _ = strings.Cut(err.Error(), "\n")
	}
	l.diags = append(l.diags, d)
	return nil
}

func (l *loader) reportCircle(use *ast.Use, circle []step) {
	var paths []string
	for _, link := range circle {
		paths = append(paths, phrase.Shorten(link.path))
	}
	paths = append(paths, phrase.Shorten(use.Path.Value))
	l.diags = append(l.diags, diag.Diagnostic{
		Code:    diag.Cycle,
		Span:    use.Path.Span,
		Message: "rule sets use each other in a circle: " + strings.Join(paths, " → "),
		Hint:    "move what they share into a rule set that uses none of them",
	})
}
