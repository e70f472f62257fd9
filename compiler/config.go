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
	"github.com/rulec-lang/rulec/internal/workbench"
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

	// The proofs read neither the words of a text nor a Go name.
	var ofWords, ofProofs []diag.Diagnostic
	parallel.Do(
		func() { ofWords = append(c.translate(rs, diags, locales, used), goname.Assign(rs)...) },
		func() { ofProofs = c.prove(ctx, checked, result.Files) },
	)
	diags = slices.Concat(diags, ofWords, ofProofs)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	result.Diagnostics = slices.DeleteFunc(checked.Blame(diags), func(d diag.Diagnostic) bool {
		return d.Severity() == diag.Advice && (!c.Advice || diagnose.Ignored(d, result.Files))
	})
	diag.Sort(result.Diagnostics)
	return result, nil
}

// translate gives the texts their words in every language, unless there are errors
// so far: with declarations missing from the model, what texts say of them would be noise.
func (c Config) translate(rs *model.RuleSet, soFar []diag.Diagnostic, locales []File, used *loader) []diag.Diagnostic {
	if diag.HasErrors(soFar) {
		return nil
	}
	var found []*Base
	for _, base := range used.files {
		found = append(found, base)
	}
	diags := locale.Config{Bases: baseFiles(found), Advice: c.Advice}.Apply(rs, workbench.Files(locales))
	if c.Advice && !diag.HasErrors(diags) {
		diags = append(diags, inwords.Advice(rs)...)
	}
	return diags
}

func (c Config) prove(ctx context.Context, checked check.Checked, files []*ast.File) []diag.Diagnostic {
	if c.SkipProofs {
		return nil
	}
	subject := verify.Subject{RuleSet: checked.RuleSet, Sketches: checked.Sketches, Files: files, Memo: c.Cache.memo()}
	proofs, _ := verify.Proofs(ctx, subject)
	return diagnose.Cap(append(proofs, verify.Expects(ctx, checked.RuleSet)...))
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
