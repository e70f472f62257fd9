package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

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

// compile checks a rule set. The model is nil where there are errors.
func compile(set *rulefiles.Set) (*model.RuleSet, []diag.Diagnostic) {
	return compileWith(compiler.Check, set)
}

type checkFunc func(rules, locales []compiler.File) (*model.RuleSet, []diag.Diagnostic)

func compileWith(check checkFunc, set *rulefiles.Set) (*model.RuleSet, []diag.Diagnostic) {
	rs, list := check(set.Rules, set.Locales)
	for i := range list {
		if list[i].Span.Source == nil { // GitLab and SARIF need a file for every finding
			list[i].Span = diag.Span{Source: &diag.Source{Name: set.Rules[0].Name}}
		}
	}
	return rs, list
}

// load returns the checked rule set at path, for a command that asks it a
// question and so passes over warnings. Errors are printed by fail.
func (c *console) load(check checkFunc, path, format string) (*model.RuleSet, error) {
	set, err := c.read(path)
	if err != nil {
		return nil, err
	}
	rs, list := compileWith(check, set)
	if rs == nil {
		return nil, c.fail(list, format)
	}
	return rs, nil
}

// pickLanguage returns the rule set's tag for the value of --lang: that of the
// rule files where there is no value, and "de" for "de-AT" where it has only that.
func pickLanguage(rs *model.RuleSet, wanted string) (string, error) {
	if wanted == "" {
		return rs.Languages[0], nil
	}
	tag, err := language.Parse(wanted)
	if err != nil {
		return "", fmt.Errorf("%q is not a language code; %s has %s", wanted, rs.Name, strings.Join(rs.Languages, ", "))
	}
	for parent := tag; !parent.IsRoot(); parent = parent.Parent() {
		for _, have := range rs.Languages {
			if language.Make(have).String() == parent.String() {
				return have, nil
			}
		}
	}
	for _, have := range rs.Languages {
		if language.Make(have).Parent().String() == tag.String() && !tag.IsRoot() {
			return have, nil
		}
	}
	return "", fmt.Errorf("%s is not translated into %s; it has %s\n`rulec translate PATH %[2]s` starts a translation",
		rs.Name, wanted, strings.Join(rs.Languages, ", "))
}
