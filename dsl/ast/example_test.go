package ast_test

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
)

func ExampleInspect() {
	expression, _ := dsl.ParseQuery("(skill + bonus) * 2 >= roll")
	ast.Inspect(expression, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			fmt.Println(name.Name)
		}
		return true
	})
	// Output:
	// skill
	// bonus
	// roll
}
