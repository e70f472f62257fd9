// Package support hands out the part of a generated package that is the same
// for every rule set. That code is kept in lib as ordinary Go, where it is
// compiled and tested, and each package gets the helpers that it uses.
package support

import (
	"embed"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed lib/error.go lib/enum.go lib/set.go lib/option.go lib/text.go lib/dice.go lib/parsedice.go
//go:embed lib/ranges.go lib/explain.go wording/lines.go wording/value.go
//go:embed lib/cup.go lib/number.go lib/numeral.go lib/lookup.go lib/list.go lib/golden.go lib/faces.go
var lib embed.FS

// files gives the order of the output: what callers use comes first.
var files = []string{
	"lib/error", "lib/enum", "lib/set", "lib/option", "lib/text", "lib/dice", "lib/parsedice",
	"lib/ranges", "lib/explain", "wording/lines", "wording/value",
	"lib/cup", "lib/number", "lib/numeral", "lib/lookup", "lib/list", "lib/golden", "lib/faces",
}

// Basics are the names that every package has, used or not, so that no edit of a rule takes one away.
var Basics = []string{
	"Enum", "InputError", "Language", "LanguageValues", "ParseLanguage", "Option", "Some", "None",
	"Set", "SetOf", "Text", "TextValues", "ParseText",
}

// Dice are the names that a package has where its rule set uses dice.
var Dice = []string{"Dice", "ParseDice", "Roller"}

// Explain are the names that a package with explanations has.
var Explain = []string{
	"Explanation", "Step", "StepKind", "StepCall", "StepLet", "StepColumn", "StepRow", "StepRoll", "StepResult",
}

// Ranges are the names that a package with ranges has, beside those of its own types.
var Ranges = []string{"IntRange", "FloatRange"}

// A declaration is a function, a constant, or a type together with its methods and constants.
type declaration struct {
	name     string
	consts   []string
	source   string
	mentions []string
	imports  []string
}

var declarations = sync.OnceValue(func() []declaration {
	var all []declaration
	for _, name := range files {
		all = append(all, parse(name+".go")...)
	}
	return all
})

func parse(name string) []declaration {
	data, err := lib.ReadFile(name)
	if err != nil {
		panic(err)
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		panic(err)
	}
	paths := map[string]string{}
	for _, spec := range file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		paths[packageOf(importPath)] = importPath
	}
	var found []declaration
	for _, node := range file.Decls {
		name, doc := describe(node)
		if name == "" {
			continue
		}
		start, end := positions.Position(doc.Pos()), positions.Position(node.End())
		d := declaration{name: name, source: text[start.Offset:end.Offset]}
		members := map[ast.Node]bool{} // fields and methods, which may be named like a declaration
		ast.Inspect(node, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.Ident:
				if !members[n] {
					d.mentions = append(d.mentions, n.Name)
				}
			case *ast.FuncDecl:
				members[n.Name] = true
			case *ast.KeyValueExpr:
				members[n.Key] = true
			case *ast.Field:
				for _, name := range n.Names {
					members[name] = true
				}
			case *ast.GenDecl:
				if n == node && n.Tok == token.CONST {
					for _, spec := range n.Specs {
						d.consts = append(d.consts, spec.(*ast.ValueSpec).Names[0].Name)
					}
				}
			case *ast.SelectorExpr:
				members[n.Sel] = true
				if x, ok := n.X.(*ast.Ident); ok && paths[x.Name] != "" {
					d.imports = append(d.imports, paths[x.Name])
				}
			}
			return true
		})
		found = append(found, d)
	}
	return found
}

func packageOf(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }

// describe returns the name under which a declaration is asked for, and its comment.
func describe(node ast.Decl) (name string, doc *ast.CommentGroup) {
	switch node := node.(type) {
	case *ast.GenDecl:
		if spec, ok := node.Specs[0].(*ast.TypeSpec); ok {
			return spec.Name.Name, node.Doc
		}
		if spec, ok := node.Specs[0].(*ast.ValueSpec); ok && node.Tok == token.CONST {
			if t, isTyped := spec.Type.(*ast.Ident); isTyped {
				return t.Name, node.Doc
			}
			return spec.Names[0].Name, node.Doc
		}
	case *ast.FuncDecl:
		if node.Recv == nil {
			return node.Name.Name, node.Doc
		}
		ast.Inspect(node.Recv.List[0].Type, func(n ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && name == "" {
				name = id.Name
			}
			return true
		})
		return name, node.Doc
	}
	return "", nil
}

// Names returns every name that the support code declares or imports.
func Names() []string {
	var names []string
	for _, d := range declarations() {
		names = append(append(names, d.name), d.consts...)
		for _, importPath := range d.imports {
			names = append(names, packageOf(importPath))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Source returns the wanted declarations with all that they need, but for
// those that another file has, and the sorted paths that they import.
func Source(wanted, elsewhere []string) (source string, imports []string) {
	needed, present := closure(wanted), closure(elsewhere)
	var parts []string
	for _, d := range declarations() {
		if needed[d.name] && !present[d.name] {
			parts = append(parts, d.source)
			imports = append(imports, d.imports...)
		}
	}
	slices.Sort(imports)
	return strings.Join(parts, "\n\n") + "\n", slices.Compact(imports)
}

func closure(names []string) map[string]bool {
	needed := map[string]bool{}
	var need func(name string)
	need = func(name string) {
		if needed[name] {
			return
		}
		needed[name] = true
		for _, d := range declarations() {
			if d.name == name {
				for _, mention := range d.mentions {
					need(mention)
				}
			}
		}
	}
	for _, name := range names {
		need(name)
	}
	return needed
}
