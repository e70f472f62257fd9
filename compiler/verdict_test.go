package compiler

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/internal/verify"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

const fermat = "rule %s(a: 1..100000, b: 1..100000, c: 1..100000) -> 0..0 " +
	"{ return if a * a * a + b * b * b == c * c * c then 1 else 0 }\n"

func TestTheEncoderPanicsAtWhatNothingHandles(t *testing.T) {
	type strangeNode struct{ model.Node }
	for want, spoil := range map[string]func(f *model.Func){
		`unhandled model.Op "power"`:      func(f *model.Func) { f.Steps[0].(*model.Let).Value.(*model.Operation).Op = "power" },
		"unhandled *compiler.strangeNode": func(f *model.Func) { f.Steps[0].(*model.Let).Value = &strangeNode{} },
	} {
		rs := typed(t, header+"rule f(a: 0..20, b: 1..5) -> int {\nlet n = round(a / b)\nreturn n\n}")
		f := rs.Funcs()[0]
		spoil(f)
		en := symbolic.New()
		for name, work := range map[string]func(){
			"encoding": func() { en.Within(prove.Budget, func() { en.Open(f).Result() }) },
			"proving":  func() { proofs(rs) },
		} {
			func() {
				defer func() {
					if got := fmt.Sprint(recover()); got != want {
						t.Errorf("%s: the panic is %s, want %s", name, got, want)
					}
				}()
				work()
			}()
		}
	}
}

func TestDisagreementOfProverAndEvaluatorIsAnInternalError(t *testing.T) {
	rs := typed(t, header+"table f(x: 0..9) -> int {\n| x || r |\n| 0..4 || 1 |\n| 5..9 || 2 |\n}")
	rs.Funcs()[0].Table.Rows[1].Cells[0].Cond.Keys.Runs[0].High = 8 // the evaluator goes by the cell's Test
	diags, _ := proofs(rs)
	if len(diags) != 1 || diags[0].Code != diag.InternalError || !strings.Contains(allWords(diags[0]), "x=9") {
		t.Error(show(diags))
	}
}

func TestAVerdictDoesNotHangOnOtherRules(t *testing.T) {
	if testing.Short() {
		t.Skip("three rules use up their steps")
	}
	text := header
	for _, name := range []string{"f", "g", "h"} {
		text += fmt.Sprintf(fermat, name)
	}
	diags, _ := proofs(typed(t, text+scattered(200, 12)))
	diags = slices.DeleteFunc(diags, func(d diag.Diagnostic) bool { return d.Code == diag.UnreachableRow })
	if len(diags) != 3 || strings.Contains(show(diags), "big") {
		t.Error(show(diags))
	}
}

func TestAStoppedProverEndsALongProof(t *testing.T) {
	f := typed(t, header+fmt.Sprintf(fermat, "f")).Funcs()[0]
	stop, en := make(chan struct{}), symbolic.New()
	en.Stop = stop
	finished := en.Within(prove.Budget, func() {
		hazard := en.Open(f).Hazards(f.Return)[0].Fails()
		close(stop)
		en.Find(hazard)
	})
	if finished || en.Steps() > prove.Budget/1000 {
		t.Errorf("finished: %v, after %d steps", finished, en.Steps())
	}
}

func TestCancelledProofsReportNothing(t *testing.T) {
	rs := typed(t, header+fmt.Sprintf(fermat, "f")+"expect f(1, 1, 1) == 1")
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	diags, _ := verify.Proofs(ctx, verify.Subject{RuleSet: rs})
	if diags = append(diags, verify.Expects(ctx, rs)...); len(diags) > 0 {
		t.Error(show(diags))
	}
}
