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
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/golden"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

var keep = flag.String("keep", "", "a folder in which to leave the generated module")

// TestAgreement compiles random rule sets, and holds the Go against the
// reference evaluator on boundary inputs and random ones.
func TestAgreement(t *testing.T) {
	module := newScratchModule(t)
	if *keep != "" {
		defer func() { module.run(nil, "cp", "-R", ".", *keep) }()
	}
	seen := census{}
	add := func(folder string, seed uint64, sources ...string) {
		sources[len(sources)-1] += expectations(modelOf(t, sources, provedBefore), seed)
		rules := modelOf(t, sources, compiler.Config{})
		files := withRandomCases(t, rules, generated(t, rules), seed)
		seen.add(rules, files)
		for level, source := range sources {
			files = append(files, gen.File{Name: fmt.Sprint("rules/", level, "/random.rules"), Data: []byte(source)})
		}
		module.write(folder, append(files, allocationTest(rules))...)
	}
	eachRandomSet(t, false, func(seed uint64, sources randomrules.Sources) {
		add(fmt.Sprint("seed", seed), seed, sources...)
	})
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		add(fmt.Sprint("short", seed), seed, randomSet(t, randomrules.Options{Seed: seed, Count: 100, Short: true})...)
	}
	add("large", *firstSeed, randomrules.LargeTables(*firstSeed))
	add("rolling", *firstSeed, randomrules.RollingTables(*firstSeed))
	add("lists", *firstSeed, randomrules.LongLists())
	add("corners", *firstSeed, readFile(t, "testdata/corners.rules"))
	add("shapes", *firstSeed, readFile(t, "testdata/shapes.rules"))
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

// exported returns the rules and tables that have a Go function.
func exported(rules *model.RuleSet) []*model.Func {
	return slices.DeleteFunc(rules.Funcs(), func(f *model.Func) bool { return f.Private })
}

// withRandomCases adds to the golden files, which hold the boundary inputs.
func withRandomCases(t *testing.T, rules *model.RuleSet, files []gen.File, seed uint64) []gen.File {
	const batches, batchSize, mostBytes = 10, 20, 200_000 // some results are lists of thousands
	source := rand.New(rand.NewPCG(seed, 2))
	for _, f := range exported(rules) {
		file := &files[slices.IndexFunc(files, func(file gen.File) bool { return file.Name == golden.Path(f) })]
		for batch, full := 0, len(file.Data)+mostBytes; batch < batches && len(file.Data) < full; batch++ {
			cases := make([][]model.Value, batchSize)
			for i := range cases {
				cases[i] = randomrules.Values(source, f.Params)
			}
			var err error
			file.Data, err = golden.AppendCases(file.Data, f, cases)
			if err != nil {
				t.Fatal(err)
			}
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
		args, faces := randomrules.Values(source, f.Params), model.ListValue{}
		result, err := compiler.NewEvaluator().CallRolling(f, args, func(low, high int64) int64 {
			face := randomrules.Roller(source)(low, high)
			faces = append(faces, model.NewRat(face, 1))
			return face
		})
		if err != nil || hasText.MatchString(f.Result.String()) || !isShortAndExact(result.String()) {
			continue
		}
		fmt.Fprintf(&lines, "\nexpect %s == %s", writtenCall(f, args), result)
		if f.Random {
			fmt.Fprint(&lines, " rolling ", faces)
		}
	}
	return lines.String() + "\n"
}

func isShortAndExact(value string) bool { return len(value) < 200 && !strings.ContainsAny(value, `".`) }

func writtenCall(f *model.Func, args model.ListValue) string {
	written := args.String()
	return f.Name + "(" + written[1:len(written)-1] + ")"
}
