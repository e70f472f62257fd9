package gen_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
)

var duel = []compiler.File{{Name: "duel.rules", Data: []byte(`ruleset duel language en "Duel"
rule hits(skill: 3..18, roll: 3d6) -> bool { return roll <= skill }`)}}

func ExampleGo() {
	rules, _ := compiler.Check(duel, nil)
	files, err := gen.Go(rules, gen.GoOptions{Package: "game"})
	if err != nil {
		log.Fatal(err)
	}
	golden := files[len(files)-1]
	fmt.Println(golden.Name)
	fmt.Println(gen.GeneratedFor(golden.Data))
	// Output:
	// testdata/hits.golden
	// duel true
}

func ExampleSheet() {
	rules, _ := compiler.Check(duel, nil)
	sheet, err := gen.Sheet(rules, gen.SheetOptions{Markdown: true})
	if err != nil {
		log.Fatal(err)
	}
	title, _, _ := strings.Cut(string(sheet), "\n")
	fmt.Println(title)
	// Output: # Duel
}
