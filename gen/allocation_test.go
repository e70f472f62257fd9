package gen_test

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/golden"
)

const allocationHelpers = `
import ("encoding/json"; "math/rand/v2"; "os"; "strings"; "testing")

var roller_test = rand.New(rand.NewPCG(1, 2))

func validCases_test(t *testing.T, path string) (cases [][]json.RawMessage) {
	data, _ := os.ReadFile(path)
	for _, line := range strings.Split(string(data), "\n") {
		inputs, outcome, ok := strings.Cut(line, "-> ")
		inputs, _, _ = strings.Cut(inputs, "rolling [")
		if ok && !strings.HasPrefix(outcome, "refuses") && len(cases) < 100 {
			var written []json.RawMessage
			if json.Unmarshal([]byte("["+inputs+"]"), &written) != nil {
				t.Fatal(line)
			}
			cases = append(cases, written)
		}
	}
	return cases
}

func argumentsOf_test[T any](t *testing.T, cases [][]json.RawMessage, position int) []T {
	arguments := make([]T, len(cases))
	for i, written := range cases {
		if err := json.Unmarshal(written[position], &arguments[i]); err != nil {
			t.Fatal(err)
		}
	}
	return arguments
}

func checkSpareRoom_test[R comparable](t *testing.T, path string, list []R) {
	var zero R
	for _, item := range list[len(list):cap(list)] {
		if item != zero {
			t.Fatal(path, "leaves", item, "in the spare room")
		}
	}
	clear(list)
}
`

// allocationTest returns a test that calls every function on the valid inputs of its golden file.
// It must allocate nothing, and leave the spare room of a list as it was.
func allocationTest(rules *model.RuleSet) gen.File {
	test := "package " + rules.GoName + allocationHelpers
	calls := "_ = roller_test\n"
	for _, f := range exported(rules) {
		counter, goName := fmt.Sprintf("count%d_%t_%t_test", len(f.Params), isList(f.Result), f.Random), f.GoName
		if !strings.Contains(test, counter) {
			test += allocationCounter(counter, f)
		}
		if isList(f.Result) {
			goName = "Append" + goName
		}
		calls += fmt.Sprintf("%s(t, %q, %s)\n", counter, golden.Path(f), goName)
	}
	test += "func TestNoAllocation(t *testing.T) {\n" + calls + "}\n"
	return gen.File{Name: "allocation_test.go", Data: []byte(test)}
}

// allocationCounter returns a generic function for those whose signature has the shape of f's.
func allocationCounter(name string, f *model.Func) string {
	var typeParams, params, args, setup string
	result := "R"
	if isList(f.Result) {
		params, args, setup, result = "[]R, ", "room, ", "room := make([]R, 0, 5000)\n", "[]R"
	}
	if f.Random {
		params, args = params+"Roller, ", args+"roller_test, "
	}
	for i := range f.Params {
		typeParams += fmt.Sprintf("T%d, ", i)
		params += fmt.Sprintf("T%d, ", i)
		args += fmt.Sprintf("all%d[i], ", i)
		setup += fmt.Sprintf("all%d := argumentsOf_test[T%[1]d](t, cases, %[1]d)\n", i)
	}
	if isList(f.Result) {
		setup += "for i := 0; i < len(cases); i++ {\nlist, _ := f(" + args + ")\ncheckSpareRoom_test(t, path, list)\n}"
	}
	return fmt.Sprintf(`
func %s[%sR comparable](t *testing.T, path string, f func(%s) (%s, error)) {
	cases := validCases_test(t, path)
	%s
	if testing.AllocsPerRun(2, func() { for i := 0; i < len(cases); i++ { _, _ = f(%s) } }) != 0 {
		t.Error(path, "allocates")
	}
}
`, name, typeParams, params, result, setup, args)
}
