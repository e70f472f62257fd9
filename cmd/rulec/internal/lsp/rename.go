package lsp

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// inWords ends the name of the text constant that a sheet prints in place of a rule's formula.
const inWords = "_in_words"

func (s *server) renamable(params documentParams) (*view, *model.Object, diag.Span, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil, diag.Span{}, errors.New("only names in rule files can be renamed")
	}
	object, name := v.Info.ObjectAt(v.file.Source, v.offset)
	if object == nil || object.Kind == model.ObjectBuiltin {
		return nil, nil, name, errors.New("no name that the rules declare stands here")
	}
	if info, err := os.Stat(object.Span.File()); err == nil && info.Mode().Perm()&0o200 == 0 {
		return nil, nil, name, fmt.Errorf("`%s` is declared in %s, which is read-only", object.Name, object.Span.File())
	}
	return v, object, name, nil
}

func (s *server) prepareRename(params documentParams) (*textRange, error) {
	_, _, name, err := s.renamable(params)
	if err != nil {
		return nil, err
	}
	place := s.rangeOf(name)
	return &place, nil
}

func (s *server) rename(params documentParams) (*workspaceEdit, error) {
	v, object, _, err := s.renamable(params)
	if err != nil {
		return nil, err
	}
	name := norm.NFC.String(params.NewName)
	if parsed, _ := dsl.ParseQuery(name); !isName(parsed, name) {
		return nil, fmt.Errorf("%s cannot be a name: use letters, digits and `_`, and no reserved word",
			phrase.Quote(name))
	}
	users := s.users(v, object)
	edits := renamed(users, object, name)
	if words := v.Info.Scope.Lookup(object.Name + inWords); words != nil && v.Info.Scope.Lookup(object.Name) == object {
		edits = append(edits, renamed(users, words, name+inWords)...)
	}
	edit, after := s.workspaceEdit(edits), s.documents.with(applied(edits))
	for _, u := range users {
		set, err := rulefiles.Read(after, u.set.Path)
		if err != nil {
			return nil, err
		}
		before, now := namesAndTypes(u.set, nil), namesAndTypes(set, nil)
		if err := keepsMeaning(before, now); err != nil {
			return nil, fmt.Errorf("`%s` cannot be called `%s`: %w", object.Name, name, err)
		}
		for _, file := range compiler.FollowRename(before.RuleSet, now.RuleSet, object.Name, name, set.Locales) {
			old, _ := s.documents.ReadFile(file.Name) // it has just been read
			edit.Changes[s.uriOf(file.Name)] = rewrite(old, file.Data)
		}
	}
	return &edit, nil
}

func isName(parsed ast.Expr, text string) bool {
	name, ok := parsed.(*ast.Ident)
	return ok && name.Name == text
}

func renamed(users []user, object *model.Object, name string) (edits []diag.Edit) {
	for _, span := range namesOf(users, object.Span) {
		edits = append(edits, diag.Edit{Span: span, Text: name})
	}
	return edits
}

// applied returns the files after some edits, by their names.
func applied(edits []diag.Edit) map[string][]byte {
	edits = slices.Clone(edits)
	slices.SortFunc(edits, func(a, b diag.Edit) int { return b.Span.Start - a.Span.Start })
	texts := map[string][]byte{}
	for _, edit := range edits {
		span := edit.Span
		if texts[span.File()] == nil {
			texts[span.File()] = []byte(span.Source.Text)
		}
		texts[span.File()] = slices.Replace(texts[span.File()], span.Start, span.End, []byte(edit.Text)...)
	}
	return texts
}

// keepsMeaning refuses a rename that brings an error, or after which some name stands for another object.
func keepsMeaning(before, after *compiler.Result) error {
	for _, d := range before.Diagnostics {
		if d.Code == diag.Syntax {
			return fmt.Errorf("a syntax error in %s may hide some of its uses", d.Span.File())
		}
	}
	if len(after.Diagnostics) > len(before.Diagnostics) {
		isNew := func(d diag.Diagnostic) bool {
			same := func(old diag.Diagnostic) bool { return old.Message == d.Message }
			return !slices.ContainsFunc(before.Diagnostics, same)
		}
		return errors.New(after.Diagnostics[max(0, slices.IndexFunc(after.Diagnostics, isNew))].Message)
	}
	if !slices.Equal(meanings(before.Info), meanings(after.Info)) {
		return errors.New("some names would then stand for something else")
	}
	return nil
}

// meanings says for each use, in order, what kind of object it stands for and on which line that is declared.
func meanings(info *model.Info) []string {
	var spans []diag.Span
	for span := range info.Uses {
		spans = append(spans, span)
	}
	slices.SortFunc(spans, compareSpans)
	list := make([]string, len(spans))
	for i, span := range spans {
		object := info.Uses[span]
		line, _ := object.Span.Position()
		list[i] = fmt.Sprint(object.Kind, object.Span.File(), line)
	}
	return list
}
