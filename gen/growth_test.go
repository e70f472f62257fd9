package gen_test

import (
	"bytes"
	"go/format"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

func contents(files []gen.File) (all []byte) {
	for _, file := range files {
		all = append(all, file.Data...)
	}
	return all
}

func TestRecordIsCheckedAndTestedOnce(t *testing.T) {
	all := contents(generated(t, checked(t, randomrules.WideRecord(300))))
	if len(all) > 5<<20 {
		t.Errorf("300 rules over 300 fields take %d bytes", len(all))
	}
	for text, want := range map[string]int{
		`Input: "field_299"`:    1,
		"refuses s.field_299\n": 2, // one on each side
		"refuses s.field_0\n":   2 + 299,
	} {
		if got := bytes.Count(all, []byte(text)); got != want {
			t.Errorf("%q occurs %d times, want %d", text, got, want)
		}
	}
}

const nestedRules = `
enum Zone { head, legs }
record Part { size: 0..2 step 0.5, zone: Zone }
record Body { part: Part, spare: Part?, sheet: Sheet? }
rule size(n: 0..1, body: Body) -> number { return body.part.size + n }
rule passed_on(body: Body) -> int { return if body.sheet == none then 0 else rule_69(body.sheet) }
`

const nestedTest = `package growth

import "testing"

func TestErrorNamesTheCallerAndThePath(t *testing.T) {
_, err := Size(0, Body{Part: Part{1, ZoneHead}, Spare: Some(Part{0.7, ZoneLegs})})
want := InputError{Func: "size", Input: "body.spare.size", Value: 0.7, Allowed: "0..2 step 0.5"}
if got, ok := err.(*InputError); !ok || *got != want {
t.Errorf("got %#v", err)
}
}
`

func TestWideAndDeepRecordsPassTheirTests(t *testing.T) {
	module := newScratchModule(t)
	wide := generated(t, checked(t, randomrules.WideRecord(70)+nestedRules))
	module.write("wide", append(wide, gen.File{Name: "user_test.go", Data: []byte(nestedTest)})...)
	deep := generated(t, checked(t, randomrules.DeepRecord(13)))
	if size := len(contents(deep)); size > 5<<20 {
		t.Fatalf("a record of 8,192 values takes %d bytes", size)
	}
	module.write("deep", deep...)
	module.run(nil, "go", "test", "./...")

	// The cases name few fields, and still notice a callee that reads the wrong one.
	i := slices.IndexFunc(wide, func(file gen.File) bool { return file.Name == "rules_gen.go" })
	wide[i].Data = bytes.ReplaceAll(wide[i].Data, []byte(".Field69"), []byte(".Field68"))
	module.write("wide", wide[i])
	if out, _ := module.try(nil, "go", "test", "./wide"); !strings.Contains(out, "FAIL: TestGolden_PassedOn") {
		t.Errorf("the wrong field is not noticed:\n%s", out)
	}
}

func TestGofmtLeavesCommentsAlone(t *testing.T) {
	source := "ruleset test language en\n"
	for i, comment := range []string{
		"Falling damage", "Modifiers:\n# - prone\n# - kneeling", "Range is 12'' at most, or ``far''.",
		"1. roll\n# 2. add", "- one\n#\n# - two\n# and more", "[a]: https://example.com\n#\n# See [a].", "# Big",
	} {
		name := string(rune('a' + i))
		source += "\n# " + comment + "\nrule r" + name + "(x: 0..2) -> int { return x }\n"
		source += "\n# " + comment + "\nconst c" + name + " = 1\n"
	}
	for _, file := range generated(t, checked(t, source)) {
		if formatted, err := format.Source(file.Data); err == nil && !bytes.Equal(formatted, file.Data) {
			t.Errorf("gofmt changes %s to:\n%s", file.Name, formatted)
		}
	}
}
