package model_test

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

func ExampleRuleSet_Funcs() {
	const text = `ruleset duel language en
rule hits(skill: 3..18 "Skill", yards: 0..9 step 0.5 "Distance") -> bool { return yards < skill }`
	rules, _ := compiler.Check([]compiler.File{{Name: "duel.rules", Data: []byte(text)}}, nil)
	for _, f := range rules.Funcs() {
		for _, param := range f.Params {
			fmt.Printf("%s takes %s in %s\n", f.GoName, param.Label.In("en"), param.Type)
		}
	}
	// Output:
	// Hits takes Skill in 3..18
	// Hits takes Distance in 0..9 step 0.5
}

func ExampleJSON() {
	values := model.ListValue{model.NewRat(3, 2), model.NewRat(1, 3), model.None{}}
	fmt.Println(string(model.JSON(values, "en")))
	// Output: [1.5,"1/3",null]
}
