// Package check turns syntax trees into the model: it resolves names, checks
// types, infers ranges and denominators, and folds constants. Whatever depends
// on the values of inputs is left, as a conversion or a table, for the proofs.
//
// Declarations are checked on first use, so their order does not matter. A
// method that fails returns nil, having reported why or met something already
// reported; its callers then fail in silence, which keeps follow-on errors out.
package check

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

type checker struct {
	entities map[string]*entity
	members  map[string][]*model.Member
	byName   map[memberName]*model.Member
	// An unknown name may be declared in a file or declaration that could not be read.
	unreadFile  bool
	unreadWords map[string]bool

	scope     *scope    // of the declaration being checked
	pending   []*entity // the declarations waiting for it, outermost first
	exprDepth int
	tooDeep   bool // the limit on chains has been reported
	calls     map[*model.Func]int64
	sizes     map[*model.RecordDecl]recordFacts

	texts     map[textID]*model.Text
	textOrder []*model.Text
	open      *Unknowns // set while a call for `odds` is checked
	evaluator *eval.Evaluator
	sketches  []*model.Func
	diags     []diag.Diagnostic
}

func newChecker() *checker {
	return &checker{
		entities:    map[string]*entity{},
		members:     map[string][]*model.Member{},
		byName:      map[memberName]*model.Member{},
		unreadWords: map[string]bool{},
		calls:       map[*model.Func]int64{},
		sizes:       map[*model.RecordDecl]recordFacts{},
		texts:       map[textID]*model.Text{},
		scope:       newScope(""),
		evaluator:   eval.New(),
	}
}

// Options say what to check and what to record.
type Options struct{ Info, SkipExpects bool }

// Checked is what RuleSet has found.
type Checked struct {
	// RuleSet leaves out each declaration that has an error or needs one that has.
	RuleSet *model.RuleSet
	// Sketches are those of them that are tables with sound conditions, which can be proved without their results.
	Sketches    []*model.Func
	Info        *model.Info
	Diagnostics []diag.Diagnostic
}

// RuleSet checks the files of one rule set.
func RuleSet(ctx context.Context, files []*ast.File, options Options) Checked {
	c := newChecker()
	files = headerFirst(files)
	for _, file := range files {
		c.declare(file)
	}
	rs := c.header(files)
	sections := map[string]*ast.Section{}
	for _, file := range files {
		for _, node := range file.Decls {
			switch node := node.(type) {
			case *ast.RuleSet, *ast.BadDecl:
			case *ast.Section:
				if first, taken := sections[node.Name.Name]; taken {
					c.duplicate("section", node.Name, first.Name.Span)
					continue
				}
				sections[node.Name.Name] = node
				rs.Decls = append(rs.Decls, &model.Section{Head: c.heading("section", node.Head)})
			case *ast.Expect:
				if options.SkipExpects {
					continue
				}
				if expect := c.expect(node); expect != nil {
					rs.Expects = append(rs.Expects, expect)
				}
			default:
				name := declaredName(node)
				if e := c.entities[name.Name]; e.node == node && c.resolve(e, name.Span) != nil {
					rs.Decls = append(rs.Decls, e.decl)
				}
			}
		}
	}
	rs.Texts = c.finishTexts(files, rs.Languages[0])
	return Checked{RuleSet: rs, Sketches: c.sketches, Diagnostics: c.diags}
}

// headerFirst puts the file with the `ruleset` line first, since it opens the printed sheet.
func headerFirst(files []*ast.File) []*ast.File {
	for i, file := range files {
		if slices.ContainsFunc(file.Decls, func(d ast.Decl) bool { _, ok := d.(*ast.RuleSet); return ok }) {
			return slices.Concat(files[i:i+1], files[:i], files[i+1:])
		}
	}
	return files
}

func (c *checker) header(files []*ast.File) *model.RuleSet {
	var header *ast.RuleSet
	unreadable := false
	for _, file := range files {
		unreadable = unreadable || file.Unread
		for _, node := range file.Decls {
			switch node := node.(type) {
			case *ast.BadDecl:
				unreadable = unreadable || node.Keyword == "ruleset" || node.Keyword == ""
			case *ast.RuleSet:
				if header == nil {
					header = node
					continue
				}
				c.report(diag.RuleSetHeader, node.Span, "this rule set already has a `ruleset` line").
					hint("all rule files of a folder are one rule set: remove this line, move the file to a folder of its own, or check each file on its own").
					note(header.Span, "the first one is here")
			}
		}
	}
	rs := &model.RuleSet{Languages: []string{"en"}}
	if header == nil {
		var start diag.Span
		if len(files) > 0 {
			start.Source = files[0].Source
		}
		if !unreadable {
			c.report(diag.RuleSetHeader, start, "no file says what this rule set is called and in which language it is written").
				hint("begin one file with a line such as:\nruleset my_game language en \"My game\"")
		}
		rs.Head = c.heading("rule set", ast.Head{Name: &ast.Ident{At: ast.At{Span: start}, Name: "rules"}})
		return rs
	}
	rs.Head = c.heading("rule set", header.Head)
	tag, err := language.Parse(header.Language.Name)
	if err != nil || tag == language.Und {
		c.report(diag.RuleSetHeader, header.Language.Span, "`%s` is not a language code", header.Language.Name).
			hint("use a BCP 47 code such as `cs` for Czech, `de` for German, `en` for English or `pt-BR`")
		return rs
	}
	rs.Languages[0] = tag.String()
	return rs
}

func (c *checker) expect(node *ast.Expect) *model.Expect {
	defer c.enterScope("")()
	cond := c.condition(node.Cond)
	if cond == nil || !c.affordable(c.callsIn(cond), node.Span) {
		return nil
	}
	return &model.Expect{Span: node.Span, Cond: cond}
}

// A report is a diagnostic that can still be added to.
type report struct{ *diag.Diagnostic }

func (c *checker) report(code diag.Code, span diag.Span, format string, args ...any) report {
	c.diags = append(c.diags, diag.Diagnostic{Code: code, Span: span, Message: fmt.Sprintf(format, args...)})
	return report{&c.diags[len(c.diags)-1]}
}

func (r report) hint(format string, args ...any) report {
	r.Hint = fmt.Sprintf(format, args...)
	return r
}

func (r report) note(span diag.Span, message string) report {
	r.Notes = append(r.Notes, diag.Note{Span: span, Message: message})
	return r
}

func (c *checker) duplicate(kind string, name *ast.Ident, first diag.Span) {
	c.report(diag.DuplicateName, name.Span, "the %s `%s` is declared twice", kind, name.Name).
		hint("give one of them another name").
		note(first, "the first one is here")
}

func quote(node ast.Node) string { return phrase.Quote(node.Where().Text()) }

// Files is RuleSet without options.
func Files(files []*ast.File) (*model.RuleSet, []*model.Func, []diag.Diagnostic) {
	checked := RuleSet(context.Background(), files, Options{})
	return checked.RuleSet, checked.Sketches, checked.Diagnostics
}
