// Package compiler turns rule files into a checked model, and answers
// questions about one: what an expression gives, with what odds, and how two
// versions differ. It reads no file and prints nothing.
package compiler

import (
	"cmp"
	"context"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/goname"
	"github.com/rulec-lang/rulec/compiler/internal/locale"
	"github.com/rulec-lang/rulec/compiler/internal/verify"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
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
	return compile(rules, locales, true)
}

// CheckWithoutExpects is Check with the `expect` lines left out. Eval, Odds and
// Diff need no more, and a failed `expect` is the usual reason to ask them.
func CheckWithoutExpects(rules, locales []File) (*model.RuleSet, []diag.Diagnostic) {
	return compile(rules, locales, false)
}

func compile(rules, locales []File, withExpects bool) (*model.RuleSet, []diag.Diagnostic) {
	rules = slices.Clone(rules)
	slices.SortStableFunc(rules, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	var diags []diag.Diagnostic
	trees := make([]*ast.File, len(rules))
	for i, file := range rules {
		var found []diag.Diagnostic
		trees[i], found = dsl.Parse(file.Name, file.Data)
		diags = append(diags, found...)
		if !withExpects {
			trees[i].Decls = slices.DeleteFunc(trees[i].Decls, func(d ast.Decl) bool { _, ok := d.(*ast.Expect); return ok })
		}
	}
	rs, sketches, found := check.Files(trees)
	diags = append(diags, diagnose.Cap(found)...)

	// With declarations missing from the model, what texts say of them would be noise.
	if whole := !diag.HasErrors(diags); whole {
		translations := make([]locale.File, len(locales))
		for i, file := range locales {
			translations[i] = locale.File(file)
		}
		diags = append(diags, locale.Apply(rs, translations)...)
	}
	proofs, _ := verify.Proofs(context.Background(), rs, sketches...)
	diags = slices.Concat(diags, goname.Assign(rs), diagnose.Cap(append(proofs, verify.Expects(rs)...)))
	diag.Sort(diags)
	if diag.HasErrors(diags) {
		return nil, diags
	}
	return rs, diags
}
