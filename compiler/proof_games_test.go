package compiler

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// everyFall runs work once for each way that the dice which it rolls can fall, unless there are too many.
func everyFall(ev *eval.Evaluator, work func()) (finished bool) {
	const mostFalls = 600
	var shown, highs []int64
	for range mostFalls {
		faces := &eval.Faces{Shown: shown, More: func(low, high int64) int64 {
			highs = append(highs, high)
			return low
		}}
		ev.Roller = faces
		work()
		last := len(faces.Shown) - 1
		for last >= 0 && faces.Shown[last] == highs[last] {
			last--
		}
		if last < 0 {
			return true
		}
		shown, highs = faces.Shown[:last+1], highs[:last+1]
		shown[last]++
	}
	return false
}

func takesDice(f *model.Func) bool {
	return slices.ContainsFunc(f.Params, func(param *model.Var) bool { _, ok := param.Type.(*model.DiceType); return ok })
}

// hiddenInLoop reports whether a place lies in a comprehension in which the proofs report another, which may hide it.
func hiddenInLoop(rs *model.RuleSet, missed string, diags []diag.Diagnostic) (hidden bool) {
	var line, column int
	fmt.Sscanf(missed, "%s %d:%d", new(string), &line, &column)
	for _, f := range append(rs.Funcs(), rs.Laws...) {
		walk.Func(f, func(e model.Expr) bool {
			span := e.Where()
			if _, isLoop := e.(*model.Comprehension); isLoop {
				loopLine, start := span.Position()
				inside := line == loopLine && start <= column && column < start+span.End-span.Start
				hidden = hidden || inside && (diag.HasErrors(diags) && len(walk.Callees(f)) > 0 ||
					slices.ContainsFunc(diags, func(d diag.Diagnostic) bool { return span.Start <= d.Span.Start && d.Span.End <= span.End }))
			}
			return true
		})
	}
	return hidden
}

func TestProofsOfGamesAgreeWithEveryInputAndFall(t *testing.T) {
	seen, compared := map[diag.Code]int{}, 0
	rapid.Check(t, func(t *rapid.T) {
		text := writeGame(rapid.Uint64().Draw(t, "seed"), rapid.Bool().Draw(t, "care"))
		file, diags := dsl.Parse("random.rules", []byte(text))
		if len(diags) > 0 {
			t.Fatalf("%s\n%s", text, show(diags))
		}
		rs := check.RuleSet(context.Background(), []*ast.File{file}, check.Options{}).RuleSet // without what has errors
		diags, _ = proofs(rs)
		tried := bruteForce(rs)
		if tried == nil {
			return
		}
		compared += len(rs.Funcs()) + len(rs.Laws)
		proved, drawn := places(diags, seen), slices.ContainsFunc(append(rs.Funcs(), rs.Laws...), takesDice)
		for place := range tried {
			onlyUntried := drawn && strings.HasPrefix(place, string(diag.UnreachableRow))
			if !proved[place] && !onlyUntried && !hiddenInLoop(rs, place, diags) {
				t.Fatalf("%s\n%s\nthe proofs miss %s", text, show(diags), place)
			}
		}
		for place := range proved {
			code, _, _ := strings.Cut(place, " ")
			confirmed := !slices.Contains([]diag.Code{diag.UnreachableRow, diag.Unproven, diag.InternalError}, diag.Code(code))
			if !tried[place] && !(drawn && confirmed) {
				t.Fatalf("%s\n%s\nno input shows %s", text, show(diags), place)
			}
		}
	})
	t.Log(compared, "functions:", seen)
	for _, code := range []diag.Code{diag.Gap, diag.Overlap, diag.UnreachableRow, diag.OutOfRange, diag.MaybeNone, diag.EmptyList, diag.LawBroken} {
		if seen[code] == 0 {
			t.Errorf("no random rule set had a diagnostic %s", code)
		}
	}
}
