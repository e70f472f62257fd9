// Package check turns syntax trees into the model: it resolves names, checks
// types, infers ranges and denominators, and folds constants. Whatever depends
// on the values of inputs is left, as a conversion or a table, for the proofs.
//
// Every name is first entered in a scope as an object. Declarations are then
// checked on first use, so their order does not matter. A method that fails
// returns nil, having reported why or met something already reported; its
// callers then fail in silence, which keeps follow-on errors out.
package check

import (
	"context"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Options say what to check and what to record.
type Options struct {
	Advice, Info, SkipExpects bool
	Bases                     map[*ast.Use]*Base // lacks each `use` that has been reported as leading nowhere
}

// Checked is what RuleSet has found.
type Checked struct {
	// RuleSet leaves out each declaration that has an error or needs one that has.
	RuleSet *model.RuleSet
	// Sketches are those of them that are tables with sound conditions, which can be proved without their results.
	Sketches    []*model.Func
	Info        *model.Info
	Diagnostics []diag.Diagnostic

	checker *checker
}

type checker struct {
	environment
	options Options

	declarations map[*model.Object]*declaration
	objects      map[*model.Head]*model.Object // by their checked forms
	byNode       map[ast.Decl]*declaration     // laws too
	sets         []*namespace                  // each after those that it uses
	setOfSource  map[*diag.Source]*namespace
	dropped      map[*ast.Func]bool
	laws         model.Scope
	// An unknown name may be declared in a file, declaration or step that could not be read.
	unreadFile  bool
	unreadWords map[string]bool

	pending    []*declaration // those that wait for the one being checked, outermost first
	exprDepth  int
	tooDeep    bool // the limit on chains has been reported
	calls      map[*model.Func]int64
	terms      map[termsKey]termBounds
	addsDice   bool // without a sum of dice, no terms need counting
	rolledLets map[*model.Var]bool
	sizes      map[*model.RecordDecl]recordFacts

	texts     map[textID]*model.Text
	textOrder []*model.Text
	open      *Unknowns // set while a call for `odds` is checked
	evaluator *eval.Evaluator

	info     *model.Info // nil where it is not asked for
	sketches []*model.Func
	diags    []diag.Diagnostic
}

func newChecker(files []*ast.File) *checker {
	return &checker{
		environment:  newNamespace(files).top(),
		byNode:       map[ast.Decl]*declaration{},
		setOfSource:  map[*diag.Source]*namespace{},
		dropped:      map[*ast.Func]bool{},
		declarations: map[*model.Object]*declaration{},
		objects:      map[*model.Head]*model.Object{},
		unreadWords:  map[string]bool{},
		calls:        map[*model.Func]int64{},
		sizes:        map[*model.RecordDecl]recordFacts{},
		terms:        map[termsKey]termBounds{},
		rolledLets:   map[*model.Var]bool{},
		texts:        map[textID]*model.Text{},
		evaluator:    eval.New(),
	}
}

// RuleSet checks the files of one rule set. Once ctx is done, it returns what it has.
func RuleSet(ctx context.Context, files []*ast.File, options Options) Checked {
	c := newChecker(files)
	c.options = options
	if options.Info {
		c.info = newInfo(c.scope)
	}
	own := c.set
	c.gather(own)
	c.resolveEnums()
	rs := &model.RuleSet{}
	for _, set := range c.sets {
		c.environment = set.top()
		c.header(rs)
		for _, node := range declsOf[ast.Decl](set.files...) {
			if ctx.Err() == nil {
				c.add(rs, node)
			}
		}
	}
	rs.Texts = c.finishTexts(rs)
	return Checked{RuleSet: rs, Sketches: c.sketches, Info: c.info, Diagnostics: c.diags, checker: c}
}

// add checks what stands at the top of a file, and adds it to the model.
// What is replaced or amended keeps its place.
func (c *checker) add(rs *model.RuleSet, node ast.Decl) {
	switch node := node.(type) {
	case *ast.RuleSet, *ast.BadDecl, *ast.Use, *ast.AmendEnum, *ast.AmendTable, *ast.Drop:
	case *ast.Section:
		if section := c.section(node); section != nil {
			rs.Decls = append(rs.Decls, section)
		}
	case *ast.Expect:
		c.expect(rs, node)
	case *ast.Message:
		if d := c.byNode[node]; d != nil {
			if m := c.message(d, node); m != nil {
				rs.Messages = append(rs.Messages, m)
			}
		}
	case *ast.TypeDecl, *ast.Const, *ast.Enum, *ast.Record, *ast.Func:
		if kind, _ := declared(node); kind == model.ObjectLaw {
			c.law(rs, node.(*ast.Func))
		} else if d := c.byNode[node]; d != nil && !isReplacement(node) && c.resolve(d, d.Span) != nil {
			rs.Decls = append(rs.Decls, d.Decl)
		}
	default:
		panic(unhandled.Case(node))
	}
}

func (c *checker) section(node *ast.Section) *model.Section {
	object := c.define(&c.set.sections, model.ObjectSection, node.Name)
	if object == nil {
		return nil
	}
	section := &model.Section{Head: c.heading("section", node.Head)}
	object.Decl = section
	return section
}
