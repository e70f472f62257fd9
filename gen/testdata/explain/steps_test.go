package generated

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A step_test is a Step with its value decoded, as the evaluator's are written down.
type step_test struct {
	Depth            int
	Kind, Name, Note string
	Value, Dice      any
	Faces            []int
}

type case_test struct {
	Call, Method, Faces string
	Args                []json.RawMessage
	Steps               []step_test
	Words               []string // by Language
	MayAllocate         bool
}

func (c case_test) run(t *testing.T, why *Explanation) (again func()) {
	method, roller := reflect.ValueOf(why).MethodByName(c.Method), parseFaces(c.Faces)
	var args []reflect.Value
	if result := method.Type().Out(0); result.Kind() == reflect.Slice {
		method = reflect.ValueOf(why).MethodByName("Append" + c.Method)
		args = append(args, reflect.MakeSlice(result, 0, 2000))
	}
	if method.Type().NumIn() > len(args)+len(c.Args) {
		args = append(args, reflect.ValueOf(roller))
	}
	for _, written := range c.Args {
		arg := reflect.New(method.Type().In(len(args)))
		if err := json.Unmarshal(written, arg.Interface()); err != nil {
			t.Fatal(err)
		}
		args = append(args, arg.Elem())
	}
	again = func() {
		if why != nil {
			*why = (*why)[:0]
		}
		roller.used = 0
		if results := method.Call(args); !results[1].IsNil() {
			t.Fatal(c.Call, results[1])
		}
	}
	again()
	return again
}

func TestStepsAreThoseOfTheEvaluator(t *testing.T) {
	var cases []case_test
	data, _ := os.ReadFile("steps.json")
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	var why Explanation
	for _, c := range cases {
		again := c.run(t, &why)
		var steps []step_test
		var decoded Explanation
		saved, err := json.Marshal(why)
		if err != nil || json.Unmarshal(saved, &steps) != nil || json.Unmarshal(saved, &decoded) != nil {
			t.Fatalf("%s does not go through JSON: %v\n%s", c.Call, err, saved)
		}
		if diff := cmp.Diff(c.Steps, steps); diff != "" {
			t.Fatalf("%s (-eval +generated):\n%s", c.Call, diff)
		}
		for language, want := range c.Words {
			if got := why.In(Language(language)); got != want || decoded.In(Language(language)) != want {
				t.Fatalf("%s: got\n%s\nwant\n%s", c.Call, got, want)
			}
		}
		// A nil Explanation calls the plain function, which shows what reflection allocates.
		if got, plain := testing.AllocsPerRun(2, again), testing.AllocsPerRun(2, c.run(t, nil)); got > plain && !c.MayAllocate {
			t.Errorf("%s allocates %v times more than the function", c.Call, got-plain)
		}
	}
}
