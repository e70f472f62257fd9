package lsp

import (
	"cmp"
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
	"github.com/rulec-lang/rulec/internal/convention"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/splice"
	"github.com/rulec-lang/rulec/internal/workbench"
)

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
	edit, err := s.renameIn(s.users(v, object), v.Info, object, name)
	if err != nil {
		return nil, fmt.Errorf("`%s` cannot be called `%s`: %w", object.Name, name, err)
	}
	return edit, nil
}

// renameIn edits the rules, then their translations, and checks the outcome before it offers that.
func (s *server) renameIn(users []user, info *model.Info, object *model.Object, name string) (*workspaceEdit, error) {
	edits := renamed(users, info, object, name)
	edit, texts := s.workspaceEdit(edits), applied(edits)
	renamedRules := s.documents.with(texts)
	for _, u := range users {
		set, err := rulefiles.Read(renamedRules, u.set.Path)
		if err != nil {
			return nil, err
		}
		after := namesAndTypes(set, u.cache).RuleSet
		files, unreadable := workbench.FollowRename(u.RuleSet, after, workbench.Files(set.Locales))
		if len(unreadable) > 0 {
			return nil, fmt.Errorf("%s cannot follow: %s", unreadable[0].Span.File(), unreadable[0].Message)
		}
		for _, file := range files {
			old, _ := s.documents.ReadFile(file.Name) // it has just been read
			edit.Changes[s.uriOf(file.Name)], texts[file.Name] = s.rewrite(old, file.Data), file.Data
		}
	}
	for _, u := range users {
		set, err := rulefiles.Read(s.documents.with(texts), u.set.Path)
		if err != nil {
			return nil, err
		}
		before, after := namesAndTypes(u.set, u.cache, u.set.Locales...), namesAndTypes(set, u.cache, set.Locales...)
		if err := keepsMeaning(before, after); err != nil {
			return nil, err
		}
	}
	return &edit, nil
}

func isName(parsed ast.Expr, text string) bool {
	name, ok := parsed.(*ast.Ident)
	return ok && name.Name == text
}

// renamed edits the names of an object, and of the text constants that are named after it in any of its users.
func renamed(users []user, info *model.Info, object *model.Object, name string) (edits []diag.Edit) {
	add := func(info *model.Info, object *model.Object, name string) {
		for _, span := range namesOf(users, info, object) {
			if !slices.ContainsFunc(edits, func(edit diag.Edit) bool { return samePlace(edit.Span, span) }) {
				edits = append(edits, diag.Edit{Span: span, Text: name})
			}
		}
	}
	add(info, object, name)
	for _, u := range users {
		if seen := u.Info.Scope.Lookup(object.Name); seen == nil || !samePlace(seen.Span, object.Span) {
			continue
		}
		for _, ending := range []string{convention.InWords, convention.Footnote} {
			if words := u.Info.Scope.Lookup(object.Name + ending); words != nil {
				add(u.Info, words, name+ending)
			}
		}
	}
	return edits
}

// applied returns the files after some edits, by their paths.
func applied(edits []diag.Edit) map[string][]byte {
	byPath := map[string][]diag.Edit{}
	for _, edit := range edits {
		path := resolve(edit.Span.File())
		byPath[path] = append(byPath[path], edit)
	}
	texts := map[string][]byte{}
	for path, inFile := range byPath {
		texts[path] = []byte(splice.Apply(inFile[0].Span.Source.Text, inFile))
	}
	return texts
}

// keepsMeaning refuses a rename that brings a diagnostic, or after which some name stands for another object.
func keepsMeaning(before, after *compiler.Result) error {
	for _, d := range before.Diagnostics {
		if d.Code == diag.Syntax {
			return fmt.Errorf("a syntax error in %s may hide some of its uses", d.Span.File())
		}
	}
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		was, now := messagesOf(before, severity), messagesOf(after, severity)
		if len(now) > len(was) {
			isNew := func(message string) bool { return !slices.Contains(was, message) }
			return errors.New(now[max(0, slices.IndexFunc(now, isNew))])
		}
	}
	if !slices.Equal(meanings(before.Info), meanings(after.Info)) {
		return errors.New("some names would then stand for something else")
	}
	return nil
}

func messagesOf(result *compiler.Result, severity diag.Severity) (messages []string) {
	for _, d := range result.Diagnostics {
		if d.Severity() == severity {
			messages = append(messages, d.Message)
		}
	}
	return messages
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

func compareSpans(a, b diag.Span) int {
	return cmp.Or(cmp.Compare(a.File(), b.File()), a.Start-b.Start)
}
