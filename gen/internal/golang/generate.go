// Package golang writes a checked rule set as Go source.
//
// Each rule and table becomes an exported function, which checks its inputs and
// converts fractions. Behind that all is scaled integers, and relies on the
// compiler's proofs. Rules call each other through unexported resolvers, which check nothing.
//
// Here a model.Type also stands for a form, the way that a value is held in
// Go: a number's denominator gives its scale, and its range says whether it is
// an int or an int64.
package golang

import (
	"bytes"
	"fmt"
	"go/format"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/support"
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
}

type generator struct {
	Options
	rules *model.RuleSet
	names *packageNames

	goNames     map[string]string // of the declarations
	resolvers   map[*model.Func]string
	scaledTypes map[*model.RecordDecl]string
	plainRecord map[*model.RecordDecl]bool
	texts       map[*model.Text]textConstant

	scaledDecls          []jen.Code
	tables               []jen.Code // declarations, in the order of their first use
	helpers, testHelpers []string   // the support code that is used
}

// Generate returns the Go files of a package.
func Generate(rules *model.RuleSet, options Options) ([]File, error) {
	g := &generator{
		Options:     options,
		rules:       rules,
		names:       newPackageNames(),
		goNames:     map[string]string{},
		resolvers:   map[*model.Func]string{},
		scaledTypes: map[*model.RecordDecl]string{},
		plainRecord: map[*model.RecordDecl]bool{},
		helpers:     []string{"InputError", "Language", "LanguageValues", "ParseLanguage", "Text", "TextValues", "ParseText"},
	}
	for _, d := range rules.Decls {
		if head := d.Heading(); head.GoName != "" {
			g.goNames[head.Name] = head.GoName
		}
	}
	texts := g.textDecls()
	g.nameResolvers()
	types := g.typeDecls()
	var funcs []jen.Code
	for _, f := range rules.Funcs() {
		funcs = append(funcs, g.funcDecls(f)...)
	}
	// Tests are worked out even where they are not written, so that the other files are the same either way.
	tests := g.expectTests()

	if slices.Contains(g.helpers, "SetOf") {
		g.tables = append(g.tables, g.setFlagsDecl())
	}

	out := output{generator: g}
	out.add("rules_gen.go", funcs)
	out.add("types_gen.go", append(types, g.scaledDecls...))
	out.add("tables_gen.go", g.tables)
	out.add("texts_gen.go", texts)
	out.addSupport("support_gen.go", g.helpers)
	if g.GoldenPath != nil && len(rules.Funcs()) > 0 {
		out.addSupport("support_gen_test.go", append(g.testHelpers, "checkGolden"), g.helpers...)
	}
	if g.GoldenPath != nil {
		out.add("rules_gen_test.go", append(g.goldenTests(), tests...))
	}
	return out.files, out.err
}

// helper names a declaration of the support code, and sees that it is written.
func (g *generator) helper(name string) *jen.Statement {
	g.helpers = appendNew(g.helpers, name)
	return jen.Id(name)
}

// output collects files, and keeps the first error.
type output struct {
	*generator
	files []File
	err   error
}

func (o *output) add(name string, decls []jen.Code) {
	if len(decls) == 0 {
		return
	}
	file := jen.NewFile(o.Package)
	file.NoFormat = true
	file.ImportName("math/rand/v2", "rand")
	file.HeaderComment("// " + o.Marker)
	if len(o.files) == 0 && o.Package != "main" {
		file.PackageComment("// " + clean(fmt.Sprintf("Package %s resolves the rule set %s.", o.Package, titled(&o.rules.Head))))
		file.PackageComment("//")
		file.PackageComment("// Its functions are safe for concurrent use. They fail only with an [*InputError].")
	}
	for _, decl := range decls {
		file.Add(decl).Line()
	}
	var source bytes.Buffer
	o.check(name, file.Render(&source))
	o.format(name, source.Bytes())
}

func (o *output) addSupport(name string, wanted []string, elsewhere ...string) {
	body, imports := support.Source(wanted, elsewhere)
	var standard, others []string
	for _, path := range imports {
		if strings.Contains(path, ".") {
			others = append(others, "\n"+strconv.Quote(path))
		} else {
			standard = append(standard, strconv.Quote(path))
		}
	}
	o.format(name, fmt.Appendf(nil, "// %s\n\npackage %s\n\nimport (\n%s\n)\n\n%s",
		o.Marker, o.Package, strings.Join(append(standard, others...), "\n"), body))
}

func (o *output) format(name string, source []byte) {
	formatted, err := format.Source(source)
	o.check(name, err)
	o.files = append(o.files, File{name, formatted})
}

func (o *output) check(name string, err error) {
	if err != nil && o.err == nil {
		o.err = fmt.Errorf("%s would not be valid Go, which is a fault in rulec: %w", name, err)
	}
}
