package compiler

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Callers of a large table: one that needs no proof, one whose range rests on the rows, and one that tests the result.
var callerShapes = map[string]string{
	"plain":   "rule c%[1]d(x: 0..%[2]d) -> int { return big(x) + %[1]d }\n",
	"ranged":  "rule c%[1]d(x: 0..%[2]d, y: 0..9) -> 0..96 { return max(0, big(x) - y - %[1]d) }\n",
	"testing": "rule c%[1]d(x: 0..%[2]d) -> 0..99 { return if big(x) > 50 then big(x) - 50 else min(x, %[1]d, 7) }\n",
}

// tableWithCallers has a caller for every ten rows.
func tableWithCallers(rows int, caller string) string {
	var text strings.Builder
	text.WriteString(strings.Replace(bands(rows), "-> int", "-> 0..1000", 1))
	for i := range rows / 10 {
		fmt.Fprintf(&text, caller, i, 10*rows-1)
	}
	return text.String()
}

func TestProofStepsGrowLittleFasterThanRowsAndCallers(t *testing.T) {
	for name, caller := range callerShapes {
		var steps [2]int64
		for i, rows := range []int{500, 5000} {
			var diags []diag.Diagnostic
			if diags, steps[i] = proofs(typed(t, header+tableWithCallers(rows, caller))); len(diags) > 0 {
				t.Fatalf("%s of %d rows:\n%s", name, rows, show(diags))
			}
		}
		if t.Log(name, steps); steps[1] > 15*steps[0] {
			t.Errorf("%s: ten times the rows and callers took %d steps in place of %d", name, steps[1], steps[0])
		}
	}
}

func TestCallersOfALargeTableAreJudgedByItsRows(t *testing.T) {
	table := strings.Replace(bands(500), "-> int", "-> 0..1000", 1)
	for caller, want := range map[string]string{
		"rule f(x: 0..4999) -> 0..95 { return big(x) }":                               "out-of-range: `big(x)` can be 96",
		"rule f(x: 0..4999) -> 1..96 { return big(x) }":                               "out-of-range: `big(x)` can be 0",
		"rule f(x: 0..5000) -> 0..96 { return big(x) }":                               "out-of-range: `x` can be 5000",
		"rule f(x: 0..99) -> 0..9 { return big(x) }":                                  "",
		"rule f(x: 0..99) -> int {\nrequire big(x) > 9\nreturn 1\n}":                  "refuses every input",
		"table f(x: 0..99) -> int {\n| big(x) || r |\n| <= 9 || 1 |\n| > 9 || 2 |\n}": "unreachable-row",
		"table f(x: 0..99) -> int {\n| big(x) || r |\n| < 9 || 1 |\n}":                "gap",
		"table f(x: 0..99) -> int {\n| big(x) || r |\n| <= 9 || 1 |\n| 9 || 2 |\n}":   "overlap",
	} {
		if _, diags := checkText(header + table + caller); len(diags) != min(len(want), 1) || !strings.Contains(show(diags), want) {
			t.Errorf("%s\nwant %q, got\n%s", caller, want, show(diags))
		}
	}
}

func TestSamplesOfCallersOfAVeryLargeTable(t *testing.T) {
	funcs := mustCheck(t, tableWithCallers(1500, callerShapes["testing"])).Funcs()
	var shared Sampler
	for _, f := range funcs[1:4] {
		samples := shared.Samples(f)
		if fmt.Sprint(samples) != fmt.Sprint(Samples(f)) {
			t.Errorf("a shared Sampler gives %s other samples", f.Name)
		}
		for _, result := range []int64{50, 51} {
			if !slices.ContainsFunc(samples, func(in []model.Value) bool { return in[0].(model.Rat).Num()/10%97 == result }) {
				t.Errorf("in no sample of %s does the table give %d", f.Name, result)
			}
		}
	}
}

func TestSamplesOfADeepRecordAreFew(t *testing.T) {
	text := "record R0 { a: 0..9 }\n"
	for i := range 13 {
		text += fmt.Sprintf("record R%d { l: R%d, r: R%[2]d }\n", i+1, i)
	}
	f := mustCheck(t, text+"rule f(r: R13) -> bool { return r.l == r.r }").Funcs()[0]
	samples, results := Samples(f), map[model.Value]bool{}
	for _, input := range samples {
		result, _ := NewEvaluator().Call(f, input)
		results[result] = true
	}
	if len(samples) > 100 || !results[model.Bool(true)] || !results[model.Bool(false)] {
		t.Errorf("%d samples give %v", len(samples), results)
	}
}

func BenchmarkTableWithCallers(b *testing.B) {
	for _, shape := range []string{"plain", "ranged", "testing"} {
		for _, rows := range []int{500, 5000} {
			text := tableWithCallers(rows, callerShapes[shape])
			b.Run(fmt.Sprintf("check/%s/%d", shape, rows), func(b *testing.B) {
				for range b.N {
					mustCheck(b, text)
				}
			})
			b.Run(fmt.Sprintf("samples/%s/%d", shape, rows), func(b *testing.B) {
				rs := mustCheck(b, text)
				b.ResetTimer()
				for range b.N {
					var sampler Sampler
					for _, f := range rs.Funcs() {
						sampler.Samples(f)
					}
				}
			})
		}
	}
}
