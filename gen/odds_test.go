package gen_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/golden"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

// rollingHelper allows each outcome six standard deviations, and the running
// total Kolmogorov's 3/√n. Chance exceeds either less than once in ten million tries.
const rollingHelper = `
import ("encoding/json"; "math"; "math/rand/v2"; "testing")

type outcome_test struct { json string; chance float64 }

func roll_test[R comparable](t *testing.T, question string, f func(Roller) (R, error), outcomes []outcome_test) {
	const n = 1_000_000
	roller, counts := rand.New(rand.NewPCG(1, 2)), map[R]float64{}
	for range n {
		result, err := f(roller)
		if err != nil {
			t.Fatal(question, err)
		}
		counts[result]++
	}
	surplus := 0.0
	for _, outcome := range outcomes {
		var result R
		if err := json.Unmarshal([]byte(outcome.json), &result); err != nil {
			t.Fatal(question, err)
		}
		got, want := counts[result], n*outcome.chance
		surplus += got - want
		if math.Abs(got-want) > 6*math.Sqrt(want*(1-outcome.chance))+6 || math.Abs(surplus) > 3*math.Sqrt(n) {
			t.Errorf("%s gave %s %.0f times, and the odds say %.1f", question, outcome.json, got, want)
			return
		}
		delete(counts, result)
	}
	for result := range counts {
		t.Errorf("%s gave %v, which the odds lack", question, result)
	}
}
`

// TestOddsAgreeWithRolling holds exact odds against a million rolls of the generated Go.
func TestOddsAgreeWithRolling(t *testing.T) {
	module := newScratchModule(t)
	add := func(folder string, seed uint64, most int, sources ...string) {
		questions := questionsTo(t, modelOf(t, sources, provedBefore), seed)
		if len(questions) < 4 {
			t.Errorf("%s: odds answers only %d questions", folder, len(questions))
		}
		t.Logf("%s: odds answers %d questions", folder, len(questions))
		test := "\nfunc TestOdds(t *testing.T) {\n"
		for i, q := range questions[:min(most, len(questions))] {
			sources[len(sources)-1] += fmt.Sprintf("\nrandom rule question%d() -> %s { return %s }\n", i, q.result, q.call)
			test += fmt.Sprintf("roll_test(t, %q, Question%d, []outcome_test{%s})\n", q.call, i, q.outcomes)
		}
		rules := modelOf(t, sources, provedBefore)
		files, err := gen.Go(rules, gen.GoOptions{NoTests: true})
		if err != nil {
			t.Fatal(err)
		}
		test = "package " + rules.GoName + rollingHelper + test + "}\n"
		module.write(folder, append(files, gen.File{Name: "odds_test.go", Data: []byte(test)})...)
	}
	eachRandomSet(t, false, func(seed uint64, sources randomrules.Sources) {
		add(fmt.Sprint("seed", seed), seed, 3, sources...)
	})
	add("mechanics", *firstSeed, math.MaxInt, readFile(t, "../compiler/testdata/odds/mechanics.rules"))
	module.run(nil, "go", "test", "-vet=off", "./...")
}

// A question is a call of a random function, with its odds as Go literals.
type question struct {
	call     string
	result   model.Type
	outcomes string
}

// questionsTo asks each random function about some valid input, and keeps the answers that have several outcomes.
func questionsTo(t *testing.T, rules *model.RuleSet, seed uint64) (questions []question) {
	const mostOutcomes = 500
	source := rand.New(rand.NewPCG(seed, 5))
	for _, f := range rules.Funcs() {
		if !f.Random {
			continue
		}
		args := randomrules.Values(source, f.Params)
		var refusal *compiler.InputError
		if _, err := compiler.NewEvaluator().CallRolling(f, args, randomrules.Roller(source)); errors.As(err, &refusal) {
			continue
		}
		q := question{call: writtenCall(f, args), result: f.Result}
		if kindOf(f.Result) == "DiceType" { // odds rolls the dice that a question gives
			q.call, q.result = "roll("+q.call+")", &model.Number{Kind: model.Int}
		}
		table, diags := compiler.Odds(rules, q.call)
		if diags != nil {
			// A made-up argument may be a card that its deck lacks.
			if diags[0].Code != diag.Limit && !strings.HasPrefix(diags[0].Message, "the deck has") {
				t.Errorf("seed %d: odds of %s: %s", seed, q.call, diags[0].Message)
			}
			continue
		}
		outcomes := table.Cases[0].Outcomes
		if len(outcomes) < 2 || len(outcomes) > mostOutcomes || isList(f.Result) { // Go cannot count lists in a map
			continue
		}
		for _, outcome := range outcomes {
			chance, _ := outcome.Probability.Float64()
			q.outcomes += fmt.Sprintf("{%q, %g},\n", goldenJSON(t, outcome.Value), chance)
		}
		questions = append(questions, q)
	}
	return questions
}

// goldenJSON writes a value as the generated types read it.
func goldenJSON(t *testing.T, value model.Value) string {
	line, err := golden.AppendCases(nil, &model.Func{Return: &model.Literal{Value: value}}, [][]model.Value{nil})
	if err != nil {
		t.Fatal(err)
	}
	_, written, _ := strings.Cut(string(line), "-> ")
	return strings.TrimSpace(written)
}
