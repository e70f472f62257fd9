package compiler_test

import (
	"context"
	"fmt"
	"log"

	"github.com/rulec-lang/rulec/compiler"
)

// duelFiles returns a rule set whose rule hits has the given condition.
func duelFiles(condition string) []compiler.File {
	text := "ruleset duel language en\nrule hits(skill: 3..18, roll: 3d6) -> bool { return " + condition + " }\n"
	return []compiler.File{{Name: "duel.rules", Data: []byte(text)}}
}

func ExampleCheck() {
	rules, diagnostics := compiler.Check(duelFiles("floor(roll / (skill - 3)) < 1"), nil)
	fmt.Println(rules == nil, diagnostics[0].Code)
	// Output: true division-by-zero
}

// A tool gets as much of the model as could be built, beside the diagnostics.
func ExampleConfig_Check() {
	files := append(duelFiles("roll <= skill"), compiler.File{Name: "draft.rules", Data: []byte("const far = reach")})
	result, err := compiler.Config{Advice: true}.Check(context.Background(), files, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range result.Diagnostics {
		fmt.Println(d.Span.File(), d.Severity(), d.Code)
	}
	fmt.Println(result.RuleSet.Funcs()[0].Name)
	// Output:
	// draft.rules error unknown-name
	// hits
}

func ExampleEval() {
	rules, _ := compiler.Check(duelFiles("roll <= skill"), nil)
	evaluation, _ := compiler.Eval(rules, "hits(skill: 12, roll: 13)")
	fmt.Println(evaluation.Value)
	// Output: false
}

func ExampleOdds() {
	rules, _ := compiler.Check(duelFiles("roll <= skill"), nil)
	odds, _ := compiler.Odds(rules, "hits(skill: 12)")
	for _, outcome := range odds.Cases[0].Outcomes {
		fmt.Println(outcome.Value, outcome.Probability)
	}
	// Output:
	// true 20/27
	// false 7/27
}

func ExampleDiff() {
	rules, _ := compiler.Check(duelFiles("roll <= skill"), nil)
	respelt, _ := compiler.Check(duelFiles("roll < skill + 1"), nil)
	harder, _ := compiler.Check(duelFiles("roll < skill"), nil)
	fmt.Println(len(compiler.Diff(rules, respelt)))
	for _, change := range compiler.Diff(rules, harder) {
		fmt.Println(change.Kind, change.Name, change.Old, change.New)
	}
	// Output:
	// 0
	// behavior hits true false
}
