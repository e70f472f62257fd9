// Package compiler turns rule files into a checked model, and answers
// questions about one: what an expression gives, with what odds, and how two
// versions differ. It reads no file and prints nothing.
//
// Check is for a program that wants a sound model or none. A tool such as an
// editor, which wants whatever can be known of faulty files, uses a Config.
package compiler

import (
	"context"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A File is a rule file or a PO file as it was saved.
type File struct {
	Name string // the path that diagnostics show
	Data []byte
}

// Check runs every check on the rule files of one rule set and on its
// translations, whose languages it takes from their file names. The
// diagnostics are sorted, and the model is nil if any is an error.
func Check(rules, locales []File) (*model.RuleSet, []diag.Diagnostic) {
	return Config{}.soundModel(rules, locales)
}

// CheckWithoutExpects is Check with the `expect` lines left out. Eval, Odds and
// Diff need no more, and a failed `expect` is the usual reason to ask them.
func CheckWithoutExpects(rules, locales []File) (*model.RuleSet, []diag.Diagnostic) {
	return Config{SkipExpects: true}.soundModel(rules, locales)
}

func (c Config) soundModel(rules, locales []File) (*model.RuleSet, []diag.Diagnostic) {
	result, _ := c.Check(context.Background(), rules, locales) // that context is never done
	if diag.HasErrors(result.Diagnostics) {
		return nil, result.Diagnostics
	}
	return result.RuleSet, result.Diagnostics
}
