package compiler

import (
	"github.com/rulec-lang/rulec/compiler/internal/diff"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A ChangeKind says what an edit affects.
type ChangeKind string

// The kinds of change.
const (
	ChangeBehavior  = ChangeKind(diff.Behavior)  // results, odds, or what a text says or applies to
	ChangeUnproven  = ChangeKind(diff.Unproven)  // results could be shown neither the same nor different
	ChangeInterface = ChangeKind(diff.Interface) // names, types or ranges are others
	ChangeExpect    = ChangeKind(diff.Expect)    // an `expect` or a law is gone, or says something else
	ChangeText      = ChangeKind(diff.Text)      // only words, or a new `expect` or law
)

// A Change is one difference between two versions of a rule set.
type Change struct {
	Kind    ChangeKind
	Name    string // of the declaration, or the key of the text
	Message string
	Span    diag.Span      // in the new version, or in the old where the thing is gone
	Example []diag.Binding // an input on which a rule's results differ
	// Old and New are the results, constants or texts. One is nil where that
	// version refuses the input or lacks the text, and both where there is no value to show.
	Old, New model.Value
	Language string // in which a text changed
	Breaking bool   // Go callers no longer compile, or get errors for what they pass or have stored
}

// Diff compares two checked rule sets by meaning. A rule or table that it does
// not name is proved to give the same result for every input that both
// versions take, unless a change of interface leaves them no such input.
// A random one is proved to roll the same dice too. It leaves the `expect` lines to DiffExpects.
func Diff(old, new *model.RuleSet) []Change {
	found, _ := diff.Compare(old, new)
	return exportChanges(found)
}

// DiffExpects compares the `expect` lines in the files of two versions, as
// Result.Files holds them. It does not run them, and ignores their layout and place.
// For the inherited ones to count, add the files of the rule sets that each version uses.
func DiffExpects(old, new []*ast.File) []Change { return exportChanges(diff.Expects(old, new)) }

func exportChanges(found []diff.Change) []Change {
	changes := make([]Change, len(found))
	for i, c := range found {
		changes[i] = Change{
			Kind: ChangeKind(c.Kind), Name: c.Name, Message: c.Message, Span: c.Span,
			Example: c.Example, Old: c.Old, New: c.New, Language: c.Language, Breaking: c.Breaking,
		}
	}
	return changes
}
