package gen_test

import (
	"bytes"
	"context"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
)

// apiFiles generates testdata/api, after replacing each old text with a new one.
func apiFiles(t *testing.T, oldNew ...string) []gen.File {
	t.Helper()
	source := readFile(t, "testdata/api/api.rules")
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(source, oldNew[i]) {
			t.Fatalf("api.rules has no %q", oldNew[i])
		}
		source = strings.ReplaceAll(source, oldNew[i], oldNew[i+1])
	}
	return generated(t, checked(t, source, compiler.File{Name: "de.po", Data: []byte(readFile(t, "testdata/api/locales/de.po"))}))
}

func parsedGo(t *testing.T, files []gen.File) []*ast.File {
	var parsed []*ast.File
	for _, file := range files {
		if strings.HasSuffix(file.Name, "_gen.go") {
			tree, err := parser.ParseFile(token.NewFileSet(), file.Name, file.Data, parser.ParseComments)
			if err != nil {
				t.Fatal(err)
			}
			parsed = append(parsed, tree)
		}
	}
	return parsed
}

// exports returns each exported name of a package with its signature, or its type's definition.
func exports(t *testing.T, files []gen.File) map[string]string {
	found := map[string]string{}
	add := func(name *ast.Ident, definition ast.Expr) {
		var text strings.Builder
		if name.IsExported() && (definition == nil || printer.Fprint(&text, token.NewFileSet(), definition) == nil) {
			found[name.Name] = text.String()
		}
	}
	for _, file := range parsedGo(t, files) {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv == nil {
					add(node.Name, node.Type)
				}
				return false
			case *ast.TypeSpec:
				add(node.Name, node.Type)
			case *ast.ValueSpec:
				add(node.Names[0], node.Type)
			}
			return true
		})
	}
	return found
}

func TestPackageAsItsUserSeesIt(t *testing.T) {
	module := newScratchModule(t)
	files := apiFiles(t)
	for i := range files { // as Git checks them out on Windows
		files[i].Data = bytes.ReplaceAll(files[i].Data, []byte("\n"), []byte("\r\n"))
	}
	module.write("api", append(files, gen.File{Name: "user_test.go", Data: []byte(readFile(t, "testdata/api/user_test.go"))})...)
	module.write("empty", generated(t, checked(t, "ruleset type language en"))...)
	module.run(nil, "go", "test", "-vet=all", "./...")

	decisions, _ := module.try(nil, "go", "build", "-gcflags=-m", "./api")
	for _, lookup := range []string{"Modifier", "Band"} {
		if !regexp.MustCompile(`can inline ` + lookup + `\b`).MatchString(decisions) {
			t.Errorf("%s is not inlined", lookup)
		}
	}
	listing, _ := module.try(nil, "go", "build", "-gcflags=-S", "./api")
	if !strings.Contains(listing, "api.Judge STEXT") || regexp.MustCompile(`api\.init STEXT.* size=([2-9]\d|\d{3,})`).MatchString(listing) {
		t.Error("the package runs code when the program starts, or the listing has a new form")
	}
}

func TestChangedEntryFailsItsTests(t *testing.T) {
	module := newScratchModule(t)
	files := apiFiles(t)
	entry := regexp.MustCompile(`(ZoneHead: +)-5,`)
	i := slices.IndexFunc(files, func(file gen.File) bool { return entry.Match(file.Data) })
	files[i].Data = entry.ReplaceAll(files[i].Data, []byte("${1}-4,"))
	module.write("api", files...)
	out, _ := module.try(nil, "go", "test", "./api")
	want := []string{"--- FAIL: TestGolden_Modifier", "--- FAIL: TestExpect_Modifier"}
	if got := regexp.MustCompile(`--- FAIL: \S+`).FindAllString(out, -1); !slices.Equal(got, want) || !strings.Contains(out, `"head" -> -5`) {
		t.Errorf("want only %q, with the case:\n%s", want, out)
	}
}

func TestWordsStayWords(t *testing.T) {
	files := apiFiles(t)
	if _, escaped := exports(t, files)["Escaped"]; escaped {
		t.Error("a comment became a declaration")
	}
	directive := regexp.MustCompile(`(?m)^\s*(//\s*(go:|\+build)|//line )`)
	for _, file := range files {
		if found := directive.Find(file.Data); found != nil {
			t.Errorf("%s has the directive %q", file.Name, found)
		}
	}
}

func TestOnlyTheStandardLibraryAndNoMaps(t *testing.T) {
	for _, file := range parsedGo(t, apiFiles(t)) {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.MapType:
				t.Error("there is a map")
			case *ast.ImportSpec:
				if strings.Contains(node.Path.Value, ".") {
					t.Error("it imports", node.Path.Value)
				}
			}
			return true
		})
	}
}

func TestEditingCellsKeepsTheAPI(t *testing.T) {
	edited := apiFiles(t,
		"| lower || bonus    |", "| legs || 2000000000 |\n| tail || always() |",
		"| <= 0.3 || 1    |", "| <= 0.3 || ceil(metres) |",
		"|| 0.5       |", "|| 1 |", "range / 4", "range", "[0.5, 0.75]", "[1, 3]")
	if diff := cmp.Diff(exports(t, apiFiles(t)), exports(t, edited)); diff != "" {
		t.Error(diff)
	}
}

func TestHarmlessEditsKeepEveryByte(t *testing.T) {
	edited := apiFiles(t, "\ntype Dice", "\n\n\n# A remark.\n\ntype Dice", "| head  || -5       |", "|head||-5|")
	if diff := cmp.Diff(apiFiles(t), edited); diff != "" {
		t.Error(diff)
	}
}

// Were a name exported that `check` does not know of, a rule set could pass it and then not build.
func TestCheckKnowsEveryExportedName(t *testing.T) {
	for _, path := range []string{"api/api.rules", "dice/dice.rules", "lists/lists.rules"} {
		source := readFile(t, "testdata/"+path)
		files, _ := gen.Go(checked(t, source), gen.GoOptions{NoTests: true})
		for name := range exports(t, files) {
			rival := compiler.File{Name: "rival.rules", Data: []byte(source + "\nconst _" + name + " = 1\n")}
			result, _ := compiler.Config{SkipProofs: true}.Check(context.Background(), []compiler.File{rival}, nil)
			if found := result.Diagnostics; len(found) != 1 || found[0].Code != diag.GoNameCollision {
				t.Errorf("%s: %s is not claimed: %v", path, name, found)
			}
		}
	}
}

func TestFileNamesAndMarkers(t *testing.T) {
	portable, device := regexp.MustCompile(`^(testdata/)?[a-z0-9_-]+\.(go|golden)$`), regexp.MustCompile(`/con\.`)
	seen := map[string]bool{}
	for _, file := range apiFiles(t) {
		if !portable.MatchString(file.Name) || device.MatchString(file.Name) || seen[file.Name] {
			t.Errorf("%s is not safe on every file system", file.Name)
		}
		seen[file.Name] = true
		for _, data := range []string{string(file.Data), "\uFEFF" + strings.ReplaceAll(string(file.Data), "\n", "\r\n")} {
			if ruleSet, ok := gen.GeneratedFor([]byte(data)); !ok || ruleSet != "api" {
				t.Errorf("%s: got %q, %v", file.Name, ruleSet, ok)
			}
		}
		if _, ok := gen.GeneratedFor(append([]byte("// Mine, after all.\n"), file.Data...)); ok {
			t.Errorf("%s counts as generated with the marker on its second line", file.Name)
		}
	}
}

func TestOptions(t *testing.T) {
	rules := checked(t, readFile(t, "testdata/api/api.rules"))
	withTests := generated(t, rules)
	without, _ := gen.Go(rules, gen.GoOptions{NoTests: true})
	isTest := func(file gen.File) bool { return !strings.HasSuffix(file.Name, "_gen.go") }
	if diff := cmp.Diff(slices.DeleteFunc(withTests, isTest), without); diff != "" {
		t.Error(diff)
	}
	for _, name := range []string{"my-game", "func", "_", "a\nb"} {
		if _, err := gen.Go(rules, gen.GoOptions{Package: name}); err == nil {
			t.Errorf("the package may be named %q", name)
		}
	}
}
