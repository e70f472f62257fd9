package goname_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/internal/goname"
	"github.com/rulec-lang/rulec/dsl"
)

// The importer has its own copy of the reserved names, as dsl cannot import compiler.
func TestImportAvoidsEveryReservedName(t *testing.T) {
	for _, name := range goname.Reserved() {
		words := regexp.MustCompile(`[A-Z][a-z]*`).FindAllString(name, -1)
		spaced := strings.Join(words, " ")
		tables := map[string]string{
			spaced + ".csv": "Roll;Bonus\n1;2\n",
			"enum.csv":      spaced + ";Bonus\nsmall;2\n",
		}
		if len(words) > 1 {
			tables["member.csv"] = words[0] + ";Bonus\n" + strings.Join(words[1:], " ") + ";2\n"
		}
		for file, table := range tables {
			imported, err := dsl.Import(file, []byte(table), dsl.ImportOptions{})
			if err != nil || imported.Diagnostics != nil {
				t.Fatalf("%s: %v %v", file, err, imported.Diagnostics)
			}
			_, found := compiler.Check([]compiler.File{{Name: "imported.rules", Data: imported.Rules}}, nil)
			for _, d := range found {
				t.Errorf("%s in\n%s", d.Message, imported.Rules)
			}
		}
	}
}
