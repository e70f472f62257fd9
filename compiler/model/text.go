package model

import "github.com/rulec-lang/rulec/dsl/diag"

// A Text is a label, note, message or text value: anything that is translated.
type Text struct {
	// Key is unique in the rule set, and is the msgctxt of the translations:
	// `Location.neck`, `hit_modifier`, `allowance[aim].note`. It never depends
	// on the position of a row.
	Key     string
	Source  string    // as written, with its placeholders
	Unnamed bool      // no label was written: Source is the name
	About   string    // tells a translator what the text belongs to
	Span    diag.Span // of the string, or of the name that serves
	// Words holds the text as readers see it, by language tag: in the source
	// language, and in each one that has a current translation.
	Words map[string]string
	// Language is the tag of Source.
	Language string
	// Params are the inputs of a Message, which its placeholders may name beside constants; else nil.
	Params []*Var
	// Wordings holds a Message in each of RuleSet.Languages; else it is nil.
	// The Words of a message keep its inputs in braces, and take the last branch of each choice.
	Wordings map[string]*Wording
	// Forms holds a member's label in each form that some text asks for; a missing form is empty.
	Forms map[Form]string
}

// A Form is how a language inflects labels for some place in a sentence, under a name of the translator's choice.
type Form struct{ Language, Name string }

// In returns the text in one of RuleSet.Languages, or in the source language
// where it has no current translation.
func (t *Text) In(language string) string {
	if words, ok := t.Words[language]; ok {
		return words
	}
	if words, ok := t.Words[t.Language]; ok {
		return words
	}
	return t.Source
}
