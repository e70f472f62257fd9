package compiler

import (
	"cmp"
	"context"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/goname"
	"github.com/rulec-lang/rulec/compiler/internal/inwords"
	"github.com/rulec-lang/rulec/compiler/internal/locale"
	"github.com/rulec-lang/rulec/compiler/internal/verify"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/parallel"
)

// A Config says how to check a rule set. The zero Config does what the function Check does.
type Config struct {
	Advice      bool // report advice too, but for what a `# rulec: ignore` comment silences
	Info        bool // fill in Result.Info
	SkipExpects bool // leave the `expect` lines out
	// SkipProofs stops after names, types and translations, for a tool that must
	// answer at once. Such a model may fail when it is run or generated.
	SkipProofs bool
	Finder     Finder // of the rule sets that `use` lines name; without one, such a line is an error
	Cache      *Cache // may be nil
}

// A Result is all that a check has learned.
type Result struct {
	// RuleSet is never nil. After errors it lacks each declaration that has one
	// in its names or types, and those that need it; do not generate from it then.
	RuleSet     *model.RuleSet
	Files       []*ast.File       // sorted by name
	Diagnostics []diag.Diagnostic // sorted
	Info        *model.Info       // nil unless the Config asks for it
}

// Check runs every check on the rule files of one rule set and on its
// translations, whose languages it takes from their file names. What is wrong
// with them is in the result; the only error is that of a context that is done.
func (c Config) Check(ctx context.Context, rules, locales []File) (*Result, error) {
	result := &Result{}
	result.Files, result.Diagnostics = parse(rules, c.Cache)
	used := newLoader(c.Finder, c.Cache)
	used.load(result.Files)
	options := check.Options{Advice: c.Advice, Info: c.Info, SkipExpects: c.SkipExpects, Bases: used.bases}
	checked := check.RuleSet(ctx, result.Files, options)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	rs := checked.RuleSet
	result.RuleSet, result.Info = rs, checked.Info
	diags := slices.Concat(result.Diagnostics, used.diags, diagnose.Cap(checked.Diagnostics))

	// With declarations missing from the model, what texts say of them would be noise.
	if !diag.HasErrors(diags) {
		var found []*Base
		for _, base := range used.files {
			found = append(found, base)
		}
		diags = append(diags, locale.Apply(rs, localeFiles(locales), baseLocales(rs, found)...)...)
	}
	if c.Advice && !diag.HasErrors(diags) {
		diags = append(diags, inwords.Advice(rs)...)
	}
	diags = append(diags, goname.Assign(rs)...)
	if !c.SkipProofs {
		proofs, _ := verify.Proofs(ctx, verify.Subject{RuleSet: rs, Sketches: checked.Sketches, Files: result.Files})
		diags = append(diags, diagnose.Cap(append(proofs, verify.Expects(ctx, rs)...))...)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	result.Diagnostics = slices.DeleteFunc(checked.Blame(diags), func(d diag.Diagnostic) bool {
		return d.Severity() == diag.Advice && (!c.Advice || diagnose.Ignored(d, result.Files))
	})
	diag.Sort(result.Diagnostics)
	return result, nil
}

func parse(rules []File, cache *Cache) (trees []*ast.File, diags []diag.Diagnostic) {
	rules = slices.Clone(rules)
	slices.SortStableFunc(rules, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	trees = make([]*ast.File, len(rules))
	found := make([][]diag.Diagnostic, len(rules))
	parallel.Each(len(rules), func(i int) error {
		trees[i], found[i] = cache.parse(rules[i])
		return nil
	})
	return trees, slices.Concat(found...)
}

func localeFiles(locales []File) []locale.File {
	files := make([]locale.File, len(locales))
	for i, file := range locales {
		files[i] = locale.File(file)
	}
	return files
}
