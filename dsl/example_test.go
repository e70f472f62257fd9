package dsl_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
)

func ExampleParse() {
	file, diagnostics := dsl.Parse("duel.rules", []byte("const reach = 2\nconst cutting = 1,5\n"))
	fmt.Println(file.Decls[0].(*ast.Const).Name.Name)
	for _, d := range diagnostics {
		line, _ := d.Span.Position()
		fmt.Println(line, d.Code)
	}
	// Output:
	// reach
	// 2 ambiguous-number
}

func ExampleFormat() {
	tidy, _ := dsl.Format("duel.rules", []byte("table hit(yards:0..9)->int{\n|yards||modifier|\n|≤5||0|\n|>5||−2|\n}"))
	fmt.Print(string(tidy))
	// Output:
	// table hit(yards: 0..9) -> int {
	//   | yards || modifier |
	//   | <= 5  || 0        |
	//   | > 5   || -2       |
	// }
}

func ExampleImport() {
	csv := "hexes;modifier\n1-2;-4\n3-4;-5\n"
	imported, err := dsl.Import("watch.csv", []byte(csv), dsl.ImportOptions{Language: "en"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(imported.Diagnostics), strings.Contains(string(imported.Rules), "| 3..4 "))
	// Output: 0 true
}
