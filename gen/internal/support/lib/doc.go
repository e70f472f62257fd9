// Package lib is the code that package support copies into generated packages.
// Nothing imports it. Every declaration has a comment, which is copied with it.
package lib

import "github.com/rulec-lang/rulec/gen/internal/support/wording"

// In a generated package these are copied from package wording.
type (
	// StepKind is wording.StepKind.
	StepKind   = wording.StepKind
	toldStep   = wording.Step
	vocabulary = wording.Vocabulary
)

// StepRoll is wording.StepRoll.
const StepRoll = wording.StepRoll

// These are generated for each rule set. The ones here let the
// package compile, and serve its tests.
const setFlags, maxDiceTerms = 1, 12

var (
	languageTags  = [...]string{"cs", "de", "pt-BR"}
	dieLetters    = [...]string{"k", "W", "d"}
	languageNames = []struct {
		name     string
		language Language
	}{{"cs", 0}, {"de", 1}, {"pt", 2}, {"pt-br", 2}}
	vocabularies = [len(languageTags)]vocabulary{}
	typeOfField  = func(string) string { return "Zone" }
	textTable    = [...][1 + len(languageTags)]string{
		{},
		{"Zone.head", "Hlava", "Kopf", "Cabeça"},
		{"Zone.legs", "Nohy", "Beine", "Pernas"},
	}
)
