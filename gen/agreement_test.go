package gen_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/golden"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed of the random rule sets")
	seeds     = flag.Uint64("seeds", 2, "how many random rule sets to try")
	keep      = flag.String("keep", "", "a folder in which to leave the generated module")
)

// TestAgreement compiles random rule sets, and holds the Go against the
// reference evaluator on boundary inputs and random ones.
func TestAgreement(t *testing.T) {
	module := newScratchModule(t)
	if *keep != "" {
		defer func() { module.run(nil, "cp", "-R", ".", *keep) }()
	}
	seen := census{}
	add := func(folder, source string, seed uint64) {
		rules := checked(t, source)
		rules = checked(t, source+expectations(rules, seed))
		files := withRandomCases(t, rules, generated(t, rules), seed)
		seen.add(rules, files)
		module.write(folder, append(files, allocationTest(rules), gen.File{Name: "random.rules", Data: []byte(source)})...)
	}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		source, refused := randomrules.RuleSet(seed, 100)
		for _, r := range refused {
			// Nothing keeps the made-up numbers small, or the proofs short.
			if !slices.Contains([]diag.Code{diag.Overflow, diag.OutOfRange, diag.Unproven}, r.Code) {
				t.Errorf("seed %d: %s: %s\nat: %s\n%s", seed, r.Code, r.Message, r.Span.Text(), r.Source)
			}
		}
		add(fmt.Sprint("seed", seed), source, seed)
	}
	add("large", randomrules.LargeTables(*firstSeed), *firstSeed)
	add("lists", randomrules.LongLists(), *firstSeed)
	add("corners", readFile(t, "testdata/corners.rules"), *firstSeed)
	for _, missing := range seen.missing(t) {
		t.Errorf("no rule set had %s", missing)
	}

	module.run(nil, "go", "test", "-vet=all", "./...")
	t.Run("32 bits", func(t *testing.T) {
		if runtime.GOARCH != "amd64" || runtime.GOOS != "linux" && runtime.GOOS != "windows" {
			t.Skip("this machine runs no 386 programs")
		}
		scratchModule{t, module.dir}.run([]string{"GOARCH=386"}, "go", "test", "-vet=off", "./...")
	})
	t.Run("staticcheck", func(t *testing.T) {
		if _, err := exec.LookPath("staticcheck"); err != nil && os.Getenv("RULEC_TEST_TOOLS") != "required" {
			t.Skip("staticcheck is not installed")
		}
		scratchModule{t, module.dir}.run(nil, "staticcheck", "./...")
	})
}

// withRandomCases adds to the golden files, which hold the boundary inputs.
func withRandomCases(t *testing.T, rules *model.RuleSet, files []gen.File, seed uint64) []gen.File {
	source := rand.New(rand.NewPCG(seed, 2))
	for _, f := range rules.Funcs() {
		cases := make([][]model.Value, 200)
		for i := range cases {
			cases[i] = randomrules.Values(source, f.Params)
		}
		file := &files[slices.IndexFunc(files, func(file gen.File) bool { return file.Name == golden.Path(f) })]
		var err error
		if file.Data, err = golden.AppendCases(file.Data, f, cases); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

var hasText = regexp.MustCompile(`text|Report`)

// expectations returns an `expect` for each function whose result on a random input can be written down.
func expectations(rules *model.RuleSet, seed uint64) string {
	source := rand.New(rand.NewPCG(seed, 3))
	var lines strings.Builder
	for _, f := range rules.Funcs() {
		args := randomrules.Values(source, f.Params)
		result, err := compiler.NewEvaluator().Call(f, args)
		if err == nil && !strings.ContainsAny(result.String(), `".`) && len(result.String()) < 200 && !hasText.MatchString(f.Result.String()) {
			written := model.ListValue(args).String()
			fmt.Fprintf(&lines, "\nexpect %s(%s) == %s", f.Name, written[1:len(written)-1], result)
		}
	}
	return lines.String() + "\n"
}

// allocationTest returns a test that calls every function on the valid inputs of its golden file.
func allocationTest(rules *model.RuleSet) gen.File {
	test := `package ` + rules.GoName + `

import ("encoding/json"; "os"; "strings"; "testing")

func argumentsOf_test[T any](t *testing.T, path string, position int) (arguments []T) {
	data, _ := os.ReadFile(path)
	for _, line := range strings.Split(string(data), "\n") {
		if inputs, outcome, ok := strings.Cut(line, "-> "); ok && !strings.HasPrefix(outcome, "refuses") && len(arguments) < 100 {
			var written []json.RawMessage
			var argument T
			if json.Unmarshal([]byte("["+inputs+"]"), &written) != nil || json.Unmarshal(written[position], &argument) != nil {
				t.Fatal(line)
			}
			arguments = append(arguments, argument)
		}
	}
	return arguments
}
`
	for arity := 1; arity <= 4; arity++ {
		types := strings.Join([]string{"A", "B", "C", "D"}[:arity], ", ")
		var lists, args string
		for i, name := range strings.Split(types, ", ") {
			lists += fmt.Sprintf("all%s := argumentsOf_test[%[1]s](t, path, %d)\n", name, i)
			args += fmt.Sprintf("all%s[i], ", name)
		}
		count := `if testing.AllocsPerRun(2, func() { for i := range allA { _, _ = f(%s) } }) != 0 { t.Error(path, "allocates") }`
		test += fmt.Sprintf("func Rule%d_test[%s, R any](t *testing.T, path string, f func(%[2]s) (R, error)) {\n%s%s\n}\n",
			arity, types, lists, fmt.Sprintf(count, args))
		test += fmt.Sprintf("func List%d_test[%s, R any](t *testing.T, path string, f func([]R, %[2]s) ([]R, error)) {\n%sroom := make([]R, 0, 5000)\n%s\n}\n",
			arity, types, lists, fmt.Sprintf(count, "room, "+args))
	}
	test += "func TestNoAllocation(t *testing.T) {\n"
	for _, f := range rules.Funcs() {
		if _, isList := f.Result.(*model.List); isList {
			test += fmt.Sprintf("List%d_test(t, %q, Append%s)\n", len(f.Params), golden.Path(f), f.GoName)
		} else {
			test += fmt.Sprintf("Rule%d_test(t, %q, %s)\n", len(f.Params), golden.Path(f), f.GoName)
		}
	}
	return gen.File{Name: "allocation_test.go", Data: []byte(test + "}\n")}
}
