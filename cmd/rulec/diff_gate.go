package main

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A gate returns its objections to an edit, each as a line.
type gate func(edit, show.Comparison) []string

func textOnlyGate(_ edit, comparison show.Comparison) []string {
	if comparison.MoreThanWords() {
		return []string{"--text-only: this edit is not proved to change only words"}
	}
	return nil
}

// translationsOnlyGate passes a translator's work.
func translationsOnlyGate(e edit, comparison show.Comparison) (objections []string) {
	object := func(format string, args ...any) {
		objections = append(objections, "--translations-only: "+fmt.Sprintf(format, args...))
	}
	if e.old == nil || e.new == nil {
		object("the rule set %s is new or gone", comparison.Path)
		return objections
	}
	for _, name := range editedFiles(e.old.Rules, e.new.Rules) {
		object("the rule file %s has changed", name)
	}
	if objections != nil {
		return objections // what follows from that would only bury it
	}
	for _, change := range comparison.Changes {
		if change.Kind != compiler.ChangeText {
			object("%s: %s", change.Name, change.Message)
		} else if losesTranslation(change) {
			object("%s has lost its translation into %s", change.Name, change.Language)
		}
	}
	return objections
}

// editedFiles names the files of the new version that the old one lacks, or failing that those that are gone.
func editedFiles(old, now []compiler.File) (names []string) {
	lacking := func(files, others []compiler.File) {
		for _, file := range files {
			if !slices.ContainsFunc(others, func(other compiler.File) bool { return sameLines(file, other) }) {
				names = append(names, file.Name)
			}
		}
	}
	lacking(now, old)
	if names == nil {
		lacking(old, now)
	}
	return names
}

// sameLines passes over line ends, which git may convert in a checkout.
func sameLines(a, b compiler.File) bool {
	lines := func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }
	return bytes.Equal(lines(a.Data), lines(b.Data))
}

func losesTranslation(change compiler.Change) bool {
	translated := func(value model.Value) bool {
		text, ok := value.(*model.Text)
		if !ok {
			return false
		}
		words, has := text.Words[change.Language]
		return has && (change.Language != text.Language || words != text.Source)
	}
	return translated(change.Old) && !translated(change.New)
}
