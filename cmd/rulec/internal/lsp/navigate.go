package lsp

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A place is a span by its file's name, so that it is the same in every check that reads the file.
type place struct {
	file  string
	start int
}

func placeOf(span diag.Span) place { return place{span.File(), span.Start} }

// definition gives what holds in this rule set first, and then what that replaces.
func (s *server) definition(params documentParams) ([]location, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	for _, node := range v.around() {
		if use, ok := node.(*ast.Use); ok {
			return s.usedFiles(v, use), nil
		}
	}
	object, _ := v.Info.ObjectAt(v.file.Source, v.offset)
	if object == nil || object.Kind == model.ObjectBuiltin {
		return nil, nil
	}
	if head := headOf(object); head.Replaces.Source != nil {
		return []location{s.locationOf(head.Span), s.locationOf(object.Span)}, nil
	}
	return []location{s.locationOf(object.Span)}, nil
}

func (s *server) usedFiles(v *view, use *ast.Use) []location {
	base, err := v.project.set.Find(use.Span.File(), use.Path.Value)
	if err != nil {
		return nil
	}
	return []location{{URI: s.uriOf(base.Rules[0].Name)}}
}

func (s *server) references(params documentParams) ([]location, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	object, _ := v.Info.ObjectAt(v.file.Source, v.offset)
	if object == nil || object.Kind == model.ObjectBuiltin {
		return nil, nil
	}
	locations := []location{}
	for _, span := range namesOf(s.users(v, object), object.Span) {
		if params.Context.IncludeDeclaration || placeOf(span) != placeOf(object.Span) {
			locations = append(locations, s.locationOf(span))
		}
	}
	return locations, nil
}

// A user is a rule set that can see some object.
type user struct {
	set *rulefiles.Set
	*compiler.Result
}

// users returns the view's rule set, and each other one that is open or in the workspace and holds the object.
func (s *server) users(v *view, object *model.Object) []user {
	users := []user{{v.project.set, v.Result}}
	paths := []string{rulefiles.SetOf(s.documents, object.Span.File())}
	for path := range s.projects {
		paths = append(paths, path)
	}
	for _, folder := range s.folders {
		below, _ := rulefiles.Expand(s.documents, filepath.Join(folder, "...")) // it may hold none
		paths = append(paths, below...)
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		set, err := rulefiles.Read(s.documents, path)
		if err == nil && path != v.project.path && holds(set, object.Span.File()) {
			users = append(users, user{set, namesAndTypes(set, nil)})
		}
	}
	return users
}

// namesOf returns each name for the object that is declared at a span, that one too, in the order of the files.
func namesOf(users []user, declared diag.Span) (spans []diag.Span) {
	for _, u := range users {
		for _, names := range []map[diag.Span]*model.Object{u.Info.Defs, u.Info.Uses} {
			for span, object := range names {
				if placeOf(object.Span) == placeOf(declared) {
					spans = append(spans, span)
				}
			}
		}
	}
	slices.SortFunc(spans, compareSpans)
	return slices.CompactFunc(spans, func(a, b diag.Span) bool { return placeOf(a) == placeOf(b) })
}

func compareSpans(a, b diag.Span) int {
	return cmp.Or(cmp.Compare(a.File(), b.File()), a.Start-b.Start)
}
