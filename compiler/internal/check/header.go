package check

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// declsOf returns the declarations of one kind in the files.
func declsOf[D ast.Decl](files ...*ast.File) (decls []D) {
	for _, file := range files {
		for _, node := range file.Decls {
			if decl, ok := node.(D); ok {
				decls = append(decls, decl)
			}
		}
	}
	return decls
}

// headerFirst puts the file with the `ruleset` line first, since it opens the printed sheet.
func headerFirst(files []*ast.File) []*ast.File {
	for i, file := range files {
		if declsOf[*ast.RuleSet](file) != nil {
			return slices.Concat(files[i:i+1], files[:i], files[i+1:])
		}
	}
	return files
}

// header enters the `ruleset` line of the current rule set: as that of rs, or of one of its bases.
func (c *checker) header(rs *model.RuleSet) {
	head, tag := c.ruleSetLine()
	if c.set.base == nil {
		rs.Head, rs.Languages = head, []string{tag}
		return
	}
	base := c.set.base.Model
	base.Head, base.Language = head, tag
	for _, file := range c.set.files {
		base.Sources = append(base.Sources, file.Source)
	}
	rs.Bases = append(rs.Bases, base)
}

func (c *checker) ruleSetLine() (head model.Head, tag string) {
	headers := declsOf[*ast.RuleSet](c.set.files...)
	if headers == nil {
		name := &ast.Ident{At: ast.At{Span: c.missingHeader(c.set.files)}, Name: "rules"}
		return c.heading("rule set", ast.Head{Name: name}), "en"
	}
	header := headers[0]
	for _, other := range headers[1:] {
		c.report(diag.RuleSetHeader, other.Span, "this rule set already has a `ruleset` line").
			hint("all rule files of a folder are one rule set: remove this line, "+
				"move the file to a folder of its own, or check each file on its own").
			note(header.Span, "the first one is here")
	}
	head = c.heading("rule set", header.Head)
	parsed, err := language.Parse(header.Language.Name)
	if err != nil || parsed == language.Und {
		c.report(diag.RuleSetHeader, header.Language.Span, "`%s` is not a language code", header.Language.Name).
			hint("use a BCP 47 code such as `cs` for Czech, `de` for German, `en` for English or `pt-BR`")
		return head, "en"
	}
	return head, parsed.String()
}

// missingHeader reports that there is no `ruleset` line unless it may be unreadable, and returns where it belongs.
func (c *checker) missingHeader(files []*ast.File) (start diag.Span) {
	if len(files) > 0 {
		start.Source = files[0].Source
	}
	mayBeHeader := func(bad *ast.BadDecl) bool { return bad.Keyword == "ruleset" || bad.Keyword == "" }
	if !c.unreadFile && !slices.ContainsFunc(declsOf[*ast.BadDecl](files...), mayBeHeader) {
		c.report(diag.RuleSetHeader, start,
			"no file says what this rule set is called and in which language it is written").
			hint("begin one file with a line such as:\nruleset my_game language en \"My game\"")
	}
	return start
}
