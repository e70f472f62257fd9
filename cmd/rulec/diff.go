package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/gitrepo"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func newDiffCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff {OLD NEW | --base REV PATH}",
		Short: "Say what an edit really changes",
		Long: `Diff compares two versions of a rule set by meaning. For each rule and table it
proves that the results are the same, or shows an input for which they differ.
For a random one it shows how the odds change. It also lists what changes for Go
callers, ` + "`expect`" + ` lines and laws, and words by language.
With --base, PATH may be DIR/... for every rule set below DIR.`,
		Example: `  rulec diff old/rules rules
  rulec diff ../gurps .
  rulec diff --base main rules --format markdown
  rulec diff --base origin/main ./... --text-only
  rulec diff --base main rules --translations-only`,
		Args: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("base") {
				return arguments("PATH")(cmd, args)
			}
			return arguments("OLD", "NEW")(cmd, args)
		},
	}
	base := cmd.Flags().String("base", "", "read the old version from the git revision `REV`")
	textOnly := cmd.Flags().Bool("text-only", false, "fail unless only words changed")
	translationsOnly := cmd.Flags().Bool("translations-only", false,
		"fail if a rule file changed or a translation was lost")
	format := formatFlag(cmd, "text", "json", "markdown")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		edits := make([]edit, 1)
		if len(args) == 1 {
			edits, err = c.editsSince(*base, args[0])
		} else {
			edits[0], err = c.editBetween(args[0], args[1])
		}
		if err != nil {
			return err
		}
		var gates []gate
		if *textOnly {
			gates = append(gates, textOnlyGate)
		}
		if *translationsOnly {
			gates = append(gates, translationsOnlyGate)
		}
		return c.diff(edits, gates, *format)
	}
	return cmd
}

// An edit is two versions of a rule set. One is nil where the rule set is new or gone.
type edit struct{ old, new *rulefiles.Set }

func (c *console) diff(edits []edit, gates []gate, format string) error {
	var comparisons []show.Comparison
	var diags []diag.Diagnostic
	for _, e := range edits {
		comparison, list := c.compare(e)
		comparisons, diags = append(comparisons, comparison), append(diags, list...)
	}
	if diag.HasErrors(diags) {
		return c.fail(diags, format)
	}

	var err error
	switch format {
	case "json":
		err = show.ChangesJSON(c.stdout, comparisons)
	case "markdown":
		err = show.ChangesMarkdown(c.stdout, comparisons)
	default:
		err = show.Changes(c.stdout, comparisons, c.stdout.Style)
	}
	if err != nil {
		return err
	}
	return c.pass(gates, edits, comparisons)
}

// pass prints what the gates object to, and fails if there is anything.
func (c *console) pass(gates []gate, edits []edit, comparisons []show.Comparison) (err error) {
	var objections []string
	for _, objectTo := range gates {
		for i, e := range edits {
			objections = append(objections, objectTo(e, comparisons[i])...)
		}
	}
	for _, objection := range slices.Compact(objections) {
		c.stderr.line(objection)
		err = errReported
	}
	return err
}

func (c *console) compare(e edit) (show.Comparison, []diag.Diagnostic) {
	if e.new == nil {
		gone := compiler.Change{Kind: compiler.ChangeInterface, Name: e.old.Path, Message: "the rule set is gone"}
		gone.Breaking = true
		return show.Comparison{Path: e.old.Path, Changes: []compiler.Change{gone}}, nil
	}
	comparison := show.Comparison{Path: e.new.Path}
	after, list := compileAs(forQuestions, e.new)
	switch {
	case after == nil:
	case e.old == nil:
		added := compiler.Change{Kind: compiler.ChangeInterface, Name: after.Name, Message: "the rule set is new"}
		added.Span = after.Span
		comparison.Changes = []compiler.Change{added}
	default:
		var before *model.RuleSet
		before, list = c.compileOld(e.old)
		if before != nil {
			expects := compiler.DiffExpects(parsed(e.old, before), parsed(e.new, after))
			comparison.Changes = append(compiler.Diff(before, after), expects...)
		}
	}
	return comparison, list
}

// parsed returns the trees of a rule set that has been checked, and of those that it uses.
func parsed(set *rulefiles.Set, rs *model.RuleSet) []*ast.File {
	files := slices.Clone(set.Rules)
	for _, base := range rs.Bases {
		for _, source := range base.Sources {
			files = append(files, compiler.File{Name: source.Name, Data: []byte(source.Text)})
		}
	}
	trees := make([]*ast.File, len(files))
	for i, file := range files {
		trees[i], _ = dsl.Parse(file.Name, file.Data)
	}
	return trees
}

// compileOld leaves out translations that had errors, so that an edit that mends them can pass the gate.
func (c *console) compileOld(set *rulefiles.Set) (*model.RuleSet, []diag.Diagnostic) {
	rs, list := compileAs(forQuestions, set)
	if rs != nil {
		return rs, list
	}
	sound := *set
	sound.Locales = slices.DeleteFunc(slices.Clone(set.Locales), func(f compiler.File) bool {
		isErrorHere := func(d diag.Diagnostic) bool { return d.Severity() == diag.Error && d.Span.File() == f.Name }
		broken := slices.ContainsFunc(list, isErrorHere)
		if broken {
			c.stderr.line(fmt.Sprintf("note: %s has errors, so that language counts as new", f.Name))
		}
		return broken
	})
	if len(sound.Locales) == len(set.Locales) {
		return nil, list
	}
	return compileAs(forQuestions, &sound)
}

func (c *console) editBetween(oldPath, newPath string) (edit, error) {
	old, err := c.read(oldPath)
	if err != nil {
		return edit{}, err
	}
	now, err := c.read(newPath)
	return edit{old, now}, err
}

// editsSince pairs each rule set that path names, now or at the revision, with its other version.
func (c *console) editsSince(revision, path string) ([]edit, error) {
	folder, _ := rulefiles.Pattern(path)
	past, err := gitrepo.Open(revision, folder, rulefiles.MaxRead)
	if err != nil {
		return nil, err
	}
	defer past.Close()

	now, nowErr := rulefiles.Expand(rulefiles.Disk{}, path)
	then, thenErr := rulefiles.Expand(past, path)
	if err := inEither(revision, nowErr, thenErr); err != nil {
		return nil, err
	}
	paths := slices.Concat(now, then)
	slices.Sort(paths)

	var edits []edit
	for _, path := range slices.Compact(paths) {
		var e edit
		e.new, nowErr = c.read(path)
		e.old, thenErr = rulefiles.Read(past, path)
		if err := inEither(revision, nowErr, thenErr); err != nil {
			return nil, err
		}
		if e.old != nil {
			e.old.Prefix(revision + ":")
		}
		edits = append(edits, e)
	}
	return edits, nil
}

// inEither forgives something that is absent now or at the revision, but not both.
func inEither(revision string, nowErr, thenErr error) error {
	if thenErr != nil && !errors.Is(thenErr, fs.ErrNotExist) {
		return fmt.Errorf("at %s: %w", revision, thenErr)
	}
	if thenErr == nil && errors.Is(nowErr, fs.ErrNotExist) {
		return nil
	}
	return nowErr
}
