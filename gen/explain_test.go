package gen_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/golang"
	"github.com/rulec-lang/rulec/gen/internal/golden"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
	"github.com/rulec-lang/rulec/internal/walk"
)

var everyOption = gen.GoOptions{Explain: true, Ranges: true}

// writtenStep and writtenCase are read by testdata/explain/steps_test.go.
type writtenStep struct {
	Depth            int
	Kind, Name, Note string
	Value, Dice      json.RawMessage
	Faces            []int64
}

type writtenCase struct {
	Call, Method, Faces string
	Args                []json.RawMessage
	Steps               []writtenStep
	Words               []string
	MayAllocate         bool
}

// stepsTest returns a test that holds the Explanation of a package against
// what `eval --explain` and `eval --why` say of so many sample calls of each function.
func stepsTest(t *testing.T, rules *model.RuleSet, calls int) []gen.File {
	const maxSteps = 2000
	source := rand.New(rand.NewPCG(1, 4))
	var cases []writtenCase
	var sampler compiler.Sampler
	for _, f := range golang.Exported(rules) {
		samples := sampler.Samples(f)
		source.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for _, args := range samples[:min(calls, len(samples))] {
			listed := model.ListValue(args).String()
			call := fmt.Sprintf("%s(%s)", f.Name, listed[1:len(listed)-1])
			var faces golang.Faces
			roller := faces.Recording(func(low, high int64) int64 { return low + source.Int64N(high-low+1) })
			evaluation, _ := compiler.EvalRolling(rules, call, nil, roller)
			if evaluation == nil || len(evaluation.Steps) > maxSteps || len(evaluation.Value.String()) > maxSteps {
				continue // a requirement is broken, or the case is too long to write down
			}
			c := writtenCase{Call: call, Method: f.GoName, Faces: faces.String(), Steps: writtenSteps(evaluation)}
			c.MayAllocate = slices.ContainsFunc(evaluation.Steps, hasLongList)
			for _, arg := range args {
				c.Args = append(c.Args, golden.JSON(arg))
			}
			for _, language := range rules.Languages {
				c.Words = append(c.Words, gen.Why(rules, evaluation, language))
			}
			cases = append(cases, c)
		}
	}
	data, err := json.Marshal(cases)
	if err != nil {
		t.Fatal(err)
	}
	test := strings.Replace(readFile(t, "testdata/explain/steps_test.go"), "generated", rules.GoName, 1)
	return []gen.File{{Name: "steps.json", Data: data}, {Name: "steps_test.go", Data: []byte(test)}}
}

// hasLongList reports whether a step calls a function with a list that may not fit on the stack, where it is held.
func hasLongList(step compiler.Step) (found bool) {
	isLong := func(t model.Type) bool { list, ok := t.(*model.List); return ok && list.MaxLen > 500 }
	if step.Kind == compiler.StepCall {
		found = isLong(step.Func.Result)
		walk.Func(step.Func, func(e model.Expr) bool { found = found || isLong(e.Type()); return !found })
	}
	return found
}

func writtenSteps(evaluation *compiler.Evaluation) (steps []writtenStep) {
	running := map[int]*model.Func{}
	for _, step := range evaluation.Steps {
		out := writtenStep{Depth: step.Depth, Kind: string(step.Kind), Name: step.Name}
		switch step.Kind {
		case compiler.StepCall:
			running[step.Depth+1] = step.Func
			step.Value = &model.RecordValue{Decl: &model.RecordDecl{Fields: step.Func.Params}, Fields: step.Args}
		case compiler.StepRow:
			rows := running[step.Depth].Table.Rows
			out.Name = reasons.RowText(rows[slices.IndexFunc(rows, func(r *model.Row) bool { return r.Span == step.Span })])
			out.Note = cmp.Or(step.Note, &model.Text{}).Key
		case compiler.StepRoll:
			out.Name, out.Dice = "", fmt.Appendf(nil, "%q", step.Name)
			out.Faces = append(out.Faces, step.Faces...)
		case compiler.StepLet, compiler.StepColumn, compiler.StepResult:
		}
		out.Value = golden.JSON(step.Value)
		steps = append(steps, out)
	}
	return steps
}

func TestExplanationsAndRanges(t *testing.T) {
	module := newScratchModule(t)
	german := compiler.File{Name: "de.po", Data: []byte(readFile(t, "testdata/api/locales/de.po"))}
	for _, rules := range []*model.RuleSet{
		checked(t, readFile(t, "testdata/explain/explain.rules")),
		checked(t, readFile(t, "testdata/dice/dice.rules")),
		checked(t, readFile(t, "testdata/lists/lists.rules")),
		checked(t, readFile(t, "testdata/api/api.rules"), german),
	} {
		files, err := gen.Go(rules, everyOption)
		if err != nil {
			t.Fatal(err)
		}
		module.write(rules.GoName, append(files, stepsTest(t, rules, 20)...)...)
	}
	module.write("explain", gen.File{Name: "user_test.go", Data: []byte(readFile(t, "testdata/explain/user_test.go"))})
	empty, _ := gen.Go(checked(t, "ruleset empty language en"), everyOption)
	module.write("empty", empty...)
	module.run(nil, "go", "test", "-vet=all", "./...")
}

func TestExplanationsOnRandomSets(t *testing.T) {
	module := newScratchModule(t)
	add := func(folder string, sources ...string) {
		rules := modelOf(t, sources, provedBefore)
		files, err := gen.Go(rules, everyOption)
		if err != nil {
			t.Fatal(err)
		}
		module.write(folder, append(files, stepsTest(t, rules, 10)...)...)
	}
	eachRandomSet(t, false, func(seed uint64, sources randomrules.Sources) { add(fmt.Sprint("seed", seed), sources...) })
	add("corners", readFile(t, "testdata/corners.rules"))
	module.run(nil, "go", "test", "-vet=all", "./...")
}

func TestOptionsLeaveThePlainFunctions(t *testing.T) {
	rules := checked(t, readFile(t, "testdata/dice/dice.rules"))
	with, _ := gen.Go(rules, everyOption)
	for _, plain := range generated(t, rules) {
		if plain.Name == "rules_gen.go" || plain.Name == "tables_gen.go" || strings.HasSuffix(plain.Name, ".golden") {
			same := func(file gen.File) bool { return file.Name == plain.Name && slices.Equal(file.Data, plain.Data) }
			if !slices.ContainsFunc(with, same) {
				t.Error(plain.Name, "differs")
			}
		}
	}
}

// Were an option to export a name that it does not look for, gen could write a package that does not build.
func TestOptionsKnowTheirNames(t *testing.T) {
	const source = "ruleset names language en\ntype Metres = 0..9 step 0.5\nrule f(m: Metres) -> bool { return true }\n"
	with, _ := gen.Go(checked(t, source), everyOption)
	plain := exports(t, generated(t, checked(t, source)))
	rivals := []string{"rule clone() -> int { return 1 }", "type metres = 0..1", "type Int = 0..1", "enum step { row }"}
	for name := range exports(t, with) {
		if _, known := plain[name]; !known {
			rivals = append(rivals, "const _"+name+" = 1")
		}
	}
	for _, rival := range rivals {
		rules := checked(t, source+rival)
		generated(t, rules)
		if _, err := gen.Go(rules, everyOption); err == nil || !strings.HasPrefix(err.Error(), "test.rules:") {
			t.Errorf("%s: got %v", rival, err)
		}
	}
}
