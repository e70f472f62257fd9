package compiler

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

func TestOrdinaryRulesAreProved(t *testing.T) {
	eachFixture(t, "ordinary", func(t *testing.T, text string) {
		if _, diags := checkText(text); len(diags) > 0 {
			t.Error("\n" + show(diags))
		}
	})
}

var resultRange = regexp.MustCompile(`-> (-?\d+)\.\.(\d+)`)

// Each rule in testdata/ordinary reaches both ends of its range, so one value less makes it wrong.
func TestOrdinaryRulesAreRefusedWithANarrowerRange(t *testing.T) {
	if testing.Short() {
		t.Skip("finds some hundred rare inputs")
	}
	eachFixture(t, "ordinary", func(t *testing.T, text string) {
		for _, by := range [][2]int{{1, 0}, {0, -1}} {
			narrowed := resultRange.ReplaceAllStringFunc(text, func(written string) string {
				ends := resultRange.FindStringSubmatch(written)
				low, _ := strconv.Atoi(ends[1])
				high, _ := strconv.Atoi(ends[2])
				return fmt.Sprintf("-> %d..%d", low+by[0], high+by[1])
			})
			rs := typed(t, narrowed)
			diags, _ := proofs(rs)
			for _, f := range rs.Funcs() {
				if len(walk.Callees(f)) > 0 {
					continue // the fault is reported once, in the callee
				}
				if !slices.ContainsFunc(diags, func(d diag.Diagnostic) bool {
					return d.Code == diag.OutOfRange && len(d.Example) > 0 && strings.Contains(d.Message, "`"+f.Name+"`")
				}) {
					t.Errorf("%s is not refused with the result %s", f.Name, f.Result)
				}
			}
			for _, d := range diags {
				if d.Code != diag.OutOfRange {
					t.Error(show([]diag.Diagnostic{d}))
				}
			}
		}
	})
}

// Extent always reasons, whereas these small rule sets are settled before any other question comes to that.
func TestReasoningAgreesWithBruteForce(t *testing.T) {
	compared := 0
	rapid.Check(t, func(t *rapid.T) {
		text, _ := writeRules(rapid.Uint64().Draw(t, "seed"), true, 0)
		rs := typed(t, text)
		if diags, _ := proofs(rs); diag.HasErrors(diags) {
			return
		}
		for _, f := range rs.Funcs() {
			number, ok := f.Result.(*model.Number)
			var results []int64
			for _, input := range everyInput(f) {
				if result, fault := eval.New().Call(f, input); ok && fault == nil {
					results = append(results, eval.Key(result, number))
				}
			}
			if len(results) == 0 {
				continue
			}
			var low, high int64
			en := symbolic.New()
			en.Within(prove.Budget, func() {
				frame := en.Open(f)
				low, high = en.Extent(frame.Valid(), frame.Result().Term)
			})
			if compared++; low != slices.Min(results) || high != slices.Max(results) {
				t.Fatalf("%s\n%s goes from %d to %d, not from %d to %d", text, f.Name, slices.Min(results), slices.Max(results), low, high)
			}
		}
	})
	if compared < 20 {
		t.Errorf("only %d rules were compared", compared)
	}
}

func TestTheHintForAnUnprovenSumTableKeepsItOne(t *testing.T) {
	if testing.Short() {
		t.Skip("uses up a rule's steps")
	}
	_, diags := checkText(header + "type N = 1..100000\ntable sum f(a: N, b: N, c: N) -> 0..0 {\n| when || r |\n| a * a * a + b * b * b == c * c * c || 1 |\n}")
	if len(diags) != 1 || diags[0].Code != diag.Unproven || strings.Contains(diags[0].Hint, "first") {
		t.Error(show(diags))
	}
}
