// Tool calls the compiler as a program written for the first release does.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
)

func read(pattern string) (files []compiler.File) {
	names, _ := filepath.Glob(pattern)
	for _, name := range names {
		data, _ := os.ReadFile(name)
		files = append(files, compiler.File{Name: filepath.ToSlash(name), Data: data})
	}
	return files
}

func main() {
	file := read("edit/new/duel.rules")[0]
	tree, list := dsl.Parse(file.Name, file.Data)
	for _, decl := range tree.Decls {
		if f, ok := decl.(*ast.Func); ok {
			fmt.Println(f.Name.Name, len(f.Params), len(list))
		}
	}
	query, _ := dsl.ParseQuery("wins(3d6, 4)")
	tidy, _ := dsl.Format("a.rules", []byte("const  a=1"))
	imported, err := dsl.Import("t.csv", []byte("n,r\n1,2\n2,3\n"), dsl.ImportOptions{Name: "t", Language: "en"})
	fmt.Printf("%T %q %t %v\n", query, tidy, imported.Rules != nil, err)

	broken, list := compiler.Check(read("refused/gap/*.rules"), nil)
	line, column := list[0].Span.Position()
	fmt.Println(broken == nil, diag.HasErrors(list), list[0].Code == diag.Gap, list[0].Severity())
	fmt.Println(list[0].Span.File(), line, column, list[0].Span.Text(), list[0].Example[0].Name)

	before, _ := compiler.CheckWithoutExpects(read("edit/old/*.rules"), nil)
	rs, _ := compiler.Check([]compiler.File{file}, nil)
	wins := rs.Funcs()[0]
	fmt.Println(rs.Name, rs.Languages, len(rs.Decls), wins.GoName, wins.Label.In("en"), wins.Params[1].Type)
	for _, change := range compiler.Diff(before, rs) {
		if change.Kind == compiler.ChangeBehavior {
			fmt.Println(change.Name, change.Old, change.New)
		}
	}

	evaluation, _ := compiler.Eval(rs, "wins(9, skill: 10)")
	odds, _ := compiler.Odds(rs, "wins(skill: 11)")
	fmt.Println(string(model.JSON(evaluation.Value, "en")), evaluation.Steps[0].Kind, odds.Cases[0].Outcomes[0])
	evaluator := compiler.NewEvaluator()
	fmt.Println(evaluator.Call(wins, []model.Value{model.NewRat(9, 1), model.NewRat(9, 1)}))
	var refusal *compiler.InputError
	_, err = evaluator.Call(wins, nil)
	fmt.Println(errors.As(err, &refusal), len(compiler.Samples(wins)) > 0)

	translations, _, err := compiler.Translate(rs, read("edit/new/locales/*.po"), "locales", "cs")
	fmt.Println(translations[0].Language, translations[0].Stale, translations[0].Faulty, translations[0].Findings != nil, err)
	files, err := gen.Go(rs, gen.GoOptions{Package: "game", NoTests: true})
	owner, generated := gen.GeneratedFor(files[0].Data)
	sheet, _ := gen.Sheet(rs, gen.SheetOptions{Language: "en", Markdown: true})
	fmt.Printf("%s %t %v %.6s\n", owner, generated, err, sheet)
}
