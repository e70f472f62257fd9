package lsp

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A user is a rule set that can see some object.
type user struct {
	set   *rulefiles.Set
	cache *compiler.Cache
	*compiler.Result
}

// users returns each rule set that holds an object: of the view's own and its bases, the open ones and the workspace.
func (s *server) users(v *view, object *model.Object) []user {
	users := []user{{v.project.set, &v.project.cache, v.Result}}
	var paths []string
	for _, base := range v.project.set.Bases {
		paths = append(paths, resolve(base.Path))
	}
	for path := range s.projects {
		paths = append(paths, path)
	}
	for _, folder := range s.folders {
		below, _ := rulefiles.Expand(s.documents, filepath.Join(resolve(folder), "...")) // it may hold none
		for _, path := range below {
			paths = append(paths, s.setsIn(path)...)
		}
	}
	slices.Sort(paths)
	home := cmp.Or(functionOf(v.Info, object), object).Span.File()
	for _, path := range slices.Compact(paths) {
		set, err := rulefiles.Read(s.documents, path)
		if err == nil && path != v.project.path && holds(set, home) {
			cache := new(compiler.Cache)
			users = append(users, user{set, cache, namesAndTypes(set, cache)})
		}
	}
	return users
}

// setsIn returns the rule set of a folder, or each of its files where they stand alone.
func (s *server) setsIn(folder string) (paths []string) {
	files, _ := rulefiles.ReadRules(s.documents, folder) // what cannot be read uses nothing
	if len(files) == 0 || s.setOf(files[0].Name) == folder {
		return []string{folder}
	}
	for _, file := range files {
		paths = append(paths, file.Name)
	}
	return paths
}

// functionOf returns the rule or table that an object is an input of, or nil.
func functionOf(info *model.Info, object *model.Object) *model.Object {
	for _, function := range info.Scope.Objects {
		if object.Kind == model.ObjectInput && slices.Contains(parameters(function), object) {
			return function
		}
	}
	return nil
}

// namesOf returns each name for an object of info, its declaration too, in the order of the files.
func namesOf(users []user, info *model.Info, object *model.Object) (spans []diag.Span) {
	declared := declarationsOf(users, info, object)
	for _, u := range users {
		for _, names := range []map[diag.Span]*model.Object{u.Info.Defs, u.Info.Uses} {
			for span, named := range names {
				if slices.ContainsFunc(declared, func(place diag.Span) bool { return samePlace(place, named.Span) }) {
					spans = append(spans, span)
				}
			}
		}
	}
	slices.SortFunc(spans, func(a, b diag.Span) int {
		return cmp.Or(cmp.Compare(resolve(a.File()), resolve(b.File())), a.Start-b.Start)
	})
	return slices.CompactFunc(spans, samePlace)
}

// declarationsOf returns where an object is declared. An input is declared again by each replacement of its rule.
func declarationsOf(users []user, info *model.Info, object *model.Object) []diag.Span {
	declared := []diag.Span{object.Span}
	function := functionOf(info, object)
	if function == nil {
		return declared
	}
	for _, u := range users {
		same := u.Info.Scope.Lookup(function.Name)
		if same == nil || !samePlace(same.Span, function.Span) {
			continue
		}
		for _, input := range parameters(same) {
			if input.Name == object.Name {
				declared = append(declared, input.Span)
			}
		}
	}
	return declared
}

// samePlace compares the starts of spans from different checks, which may have reached a file by different ways.
func samePlace(a, b diag.Span) bool {
	return a.Start == b.Start && (a.File() == b.File() || resolve(a.File()) == resolve(b.File()))
}
