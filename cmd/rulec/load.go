package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// read reads the files of the rule set at path.
func (c *console) read(path string) (*rulefiles.Set, error) {
	set, err := rulefiles.Read(rulefiles.Disk{}, path)
	if err == nil && len(set.LeftOut) > 0 {
		c.stderr.line(fmt.Sprintf("note: %s is read alone, without %s; for the whole rule set name its folder: %s",
			path, strings.Join(set.LeftOut, ", "), filepath.Dir(path)))
	}
	return set, err
}

// forQuestions leaves the `expect` lines out: one that fails is the usual reason to ask.
var forQuestions = compiler.Config{SkipExpects: true}

// compile checks a rule set. The model is nil where there are errors.
func compile(set *rulefiles.Set) (*model.RuleSet, []diag.Diagnostic) {
	return compileAs(compiler.Config{}, set)
}

func compileAs(config compiler.Config, set *rulefiles.Set) (*model.RuleSet, []diag.Diagnostic) {
	config.Finder = set
	result, err := config.Check(context.Background(), set.Rules, set.Locales)
	if err != nil {
		panic(err) // only a context that is done gives one
	}
	list := result.Diagnostics
	for i := range list {
		if list[i].Span.Source == nil { // GitLab and SARIF need a file for every diagnostic
			list[i].Span = diag.Span{Source: &diag.Source{Name: set.Rules[0].Name}}
		}
	}
	if diag.HasErrors(list) {
		return nil, list
	}
	return result.RuleSet, list
}
