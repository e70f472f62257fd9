// Package golang writes a checked rule set as Go source.
//
// Each rule and table becomes an exported function, which checks its inputs and
// converts fractions. Behind that all is scaled integers, and relies on the
// compiler's proofs. Rules call each other through unexported resolvers, which check nothing.
//
// Here a model.Type also stands for a form, the way that a value is held in
// Go: a number's denominator gives its scale, and its range says whether it is
// an int or an int64.
//
// Whatever rolls dice becomes a statement of its own at once, so dice are rolled
// in the order in which operands are written here. All else may be moved freely.
package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
	"github.com/rulec-lang/rulec/gen/internal/support"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A File is a formatted Go file.
type File struct {
	Name string
	Data []byte
}

// Options say how to write a package.
type Options struct {
	Package string
	Marker  string // the first comment of every file
	// GoldenPath gives the golden file of a rule or table. Without it there are no tests.
	GoldenPath func(*model.Func) string

	Explain, Ranges bool
}

type generator struct {
	Options
	rules *model.RuleSet
	funcs []*model.Func // those that are written
	names *packageNames

	goNames      map[string]string // of the declarations
	resolvers    map[*model.Func]string
	inPlace      map[*model.Func]bool
	splits       map[*model.Func]*layout.Split
	scaledTypes  map[*model.RecordDecl]string
	plainRecord  map[*model.RecordDecl]bool
	recordChecks map[*model.RecordDecl]*recordCheck
	recordSizes  map[*model.RecordDecl]int
	texts        map[*model.Text]textConstant
	listArrays   map[string]string // by their source

	sites      *reasons.Sites
	explainers map[*model.Func]string
	appenders  map[string]string // by formKey

	scaledDecls, checkDecls []jen.Code
	tables                  []jen.Code // declarations, in the order of their first use
	helpers, testHelpers    []string   // the support code that is used
}

// Generate returns the Go files of a package.
func Generate(rules *model.RuleSet, options Options) ([]File, error) {
	g := &generator{
		Options:      options,
		rules:        rules,
		funcs:        reachedFuncs(rules),
		names:        newPackageNames(),
		goNames:      map[string]string{},
		resolvers:    map[*model.Func]string{},
		inPlace:      map[*model.Func]bool{},
		splits:       map[*model.Func]*layout.Split{},
		scaledTypes:  map[*model.RecordDecl]string{},
		plainRecord:  map[*model.RecordDecl]bool{},
		recordChecks: map[*model.RecordDecl]*recordCheck{},
		recordSizes:  map[*model.RecordDecl]int{},
		listArrays:   map[string]string{},
		appenders:    map[string]string{},
		helpers:      slices.Clone(support.Basics),
	}
	for _, d := range rules.Decls {
		if head := d.Heading(); head.GoName != "" {
			g.goNames[head.Name] = head.GoName
		}
	}
	if err := g.checkClaims(); err != nil {
		return nil, err
	}
	texts := g.textDecls()
	usesDice := walk.UsesDice(rules)
	if usesDice {
		g.helpers, texts = append(g.helpers, support.Dice...), append(texts, g.dieLettersDecl())
	}
	g.findInPlace()
	g.nameResolvers()
	types := g.typeDecls()
	var funcs []jen.Code
	for _, f := range g.funcs {
		funcs = append(funcs, g.funcDecls(f)...)
	}
	// Tests are worked out even where they are not written, so that the other files are the same either way.
	tests := g.expectTests()
	messages, wordings := g.messageDecls()
	// What an option adds comes last, so that it changes no name in the rest.
	var explain, ranges []jen.Code
	if g.Ranges {
		ranges = g.rangeDecls()
	}
	if g.Explain {
		explain, texts = g.explainDecls(), append(texts, g.vocabulariesDecl())
	}
	g.tables = append(g.tables, g.setFlagsDecl())
	if usesDice {
		g.tables = append(g.tables, g.maxDiceTermsDecl())
	}

	drafts := []draft{
		g.file("rules_gen.go", funcs, g.packageDoc()...),
		g.file("types_gen.go", slices.Concat(types, g.scaledDecls, g.checkDecls)),
		g.file("tables_gen.go", g.tables),
		g.file("messages_gen.go", messages),
		g.file("texts_gen.go", append(texts, wordings...)),
		g.file("explain_gen.go", explain),
		g.file("ranges_gen.go", ranges),
		g.supportFile("support_gen.go", g.helpers, nil),
	}
	if g.GoldenPath != nil {
		drafts = append(drafts, g.file("rules_gen_test.go", slices.Concat(g.goldenTests(), g.messageTests(), tests)))
		if len(g.testHelpers) > 0 {
			drafts = append(drafts, g.supportFile("support_gen_test.go", g.testHelpers, g.helpers))
		}
	}
	return finish(drafts)
}

// helper names a declaration of the support code, and sees that it is written.
func (g *generator) helper(name string) *jen.Statement {
	g.helpers = appendNew(g.helpers, name)
	return jen.Id(name)
}

// testHelper is helper for the code that only tests use.
func (g *generator) testHelper(name string) *jen.Statement {
	g.testHelpers = appendNew(g.testHelpers, name)
	return jen.Id(name)
}
