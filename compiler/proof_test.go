package compiler

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/verify"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// typed returns the model of a rule file before any proof.
func typed(t rapid.TB, text string) *model.RuleSet {
	file, diags := dsl.Parse("random.rules", []byte(text))
	if len(diags) > 0 {
		t.Fatalf("%s\n%s", text, show(diags))
	}
	checked := check.RuleSet(context.Background(), []*ast.File{file}, check.Options{})
	rs, diags := checked.RuleSet, checked.Diagnostics
	if slices.ContainsFunc(diags, func(d diag.Diagnostic) bool { return d.Code != diag.DivisionByZero }) {
		t.Fatalf("%s\n%s", text, show(diags))
	}
	return rs
}

func proofs(rs *model.RuleSet) (diags []diag.Diagnostic, steps int64) {
	return verify.Proofs(context.Background(), verify.Subject{RuleSet: rs})
}

func show(diags []diag.Diagnostic) (text string) {
	for _, d := range diags {
		line, column := d.Span.Position()
		text += fmt.Sprintf("%d:%d: %s: %s (%s)\n", line, column, d.Code, d.Message, d.Hint)
	}
	return text
}

func everyInput(f *model.Func) (inputs [][]model.Value) {
	types := domain.Types(f.Params)
	if takesDice(f) { // of which there is no end
		drawer := domain.NewDrawer()
		for range 100 {
			inputs = append(inputs, drawer.Draw(types))
		}
		return inputs
	}
	for n := range domain.Combinations(types) {
		inputs = append(inputs, domain.NthCombination(types, n))
	}
	return inputs
}

// place names a diagnostic so that the prover's and those of brute force can be compared.
func place(code diag.Code, spans ...diag.Span) string {
	switch code {
	case diag.OutOfRange, diag.MaybeNone, diag.Overflow: // one conversion may fail in several ways
		code = "misfit"
	}
	text := string(code)
	for _, span := range spans {
		line, column := span.Position()
		text += fmt.Sprintf(" %d:%d %s", line, column, span.Text())
	}
	return text
}

// bruteForce tries every input of every function, with every fall of the dice. It returns nil where these are too many.
func bruteForce(rs *model.RuleSet) map[string]bool {
	found, faulty := map[string]bool{}, map[*model.Func]bool{}
	ev := eval.New()
	ev.AllowOverlap = true
	for _, f := range append(walk.CalleesFirst(rs), rs.Laws...) {
		unsound := slices.ContainsFunc(walk.Callees(f), func(callee *model.Func) bool { return faulty[callee] })
		note := func(fault *eval.Fault, in *model.Func) {
			switch {
			case fault == nil || fault.In != in:
			case fault.Code == diag.Gap:
				found[place(diag.Gap, f.Span)], faulty[f] = true, true
			default:
				found[place(fault.Code, diagnose.Fault(fault).Span)], unsound = true, true
			}
		}
		applied := map[int]bool{}
		tryRows := func(input []model.Value) {
			rows, _ := ev.Rows(f, input)
			for i, row := range rows {
				applied[row] = true
				_, fault := ev.Expr(f.Table.Rows[row].Result)
				note(fault, nil)
				for _, earlier := range rows[:i] {
					if f.Table.Policy == model.Unique {
						found[place(diag.Overlap, f.Table.Rows[row].Span, f.Table.Rows[earlier].Span)] = true
					}
				}
			}
		}
		for _, input := range everyInput(f) {
			call := func() {
				result, fault := ev.Call(f, input)
				if note(fault, f); result == model.Bool(false) && slices.Contains(rs.Laws, f) {
					found[place(diag.LawBroken)] = true
				}
			}
			if !everyFall(ev, call) || f.Table != nil && !everyFall(ev, func() { tryRows(input) }) {
				return nil
			}
		}
		if faulty[f] = faulty[f] || unsound; f.Table != nil && !unsound {
			for i, row := range f.Table.Rows {
				if !applied[i] {
					found[place(diag.UnreachableRow, row.Span)] = true
				}
			}
		}
	}
	return found
}

// places names each diagnostic that an input can show, and counts their codes.
func places(diags []diag.Diagnostic, seen map[diag.Code]int) map[string]bool {
	proved := map[string]bool{}
	for _, d := range diags {
		spans := []diag.Span{d.Span}
		switch {
		case d.Advisory && d.Code == diag.BrokenRequire:
			continue
		case d.Code == diag.Overlap:
			spans = append(spans, d.Notes[0].Span)
		case d.Code == diag.LawBroken:
			spans = nil // the part that is false depends on the input
		}
		seen[d.Code]++
		proved[place(d.Code, spans...)] = true
	}
	return proved
}

func TestProofsAgreeWithBruteForce(t *testing.T) {
	seen := map[diag.Code]int{}
	rapid.Check(t, func(t *rapid.T) {
		text, _ := writeRules(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 3).Draw(t, "care") == 0, 0)
		rs := typed(t, text)
		diags, _ := proofs(rs)
		proved := places(diags, seen)
		if diff := cmp.Diff(bruteForce(rs), proved); diff != "" {
			t.Fatalf("%s\n%s\n-brute force +prover:\n%s", text, show(diags), diff)
		}
	})
	for _, code := range []diag.Code{diag.Gap, diag.Overlap, diag.UnreachableRow, diag.OutOfRange, diag.MaybeNone, diag.BrokenRequire, diag.DivisionByZero} {
		if seen[code] == 0 {
			t.Errorf("no random rule set had a diagnostic %s", code)
		}
	}
}

var resultType = regexp.MustCompile(`-> (\S+) \{`)

func TestPastingTheOfferedRowsClosesEveryGap(t *testing.T) {
	fillers := map[string]string{"bool": "true", "Color": "red", "Out": "Out{}"}
	pasted := 0
	rapid.Check(t, func(t *rapid.T) {
		text, _ := writeRules(rapid.Uint64().Draw(t, "seed"), false, 0)
		text = text[:strings.Index(text, "|\n}")+1] + "\n" // up to the first table's last row
		if !strings.Contains(text, "||") {
			return
		}
		results := resultType.FindAllStringSubmatch(text, -1)
		filler, ok := fillers[results[len(results)-1][1]]
		if !ok {
			filler = "0"
		}
		before, _ := proofs(typed(t, text+"}\n"))
		count := func(diags []diag.Diagnostic, code diag.Code) int {
			return len(slices.DeleteFunc(slices.Clone(diags), func(d diag.Diagnostic) bool { return d.Code != code }))
		}
		for _, d := range before {
			_, row, offered := strings.Cut(d.Hint, "\n")
			switch {
			case d.Code == diag.Overlap || d.Code == diag.UnreachableRow:
			case d.Code != diag.Gap || !offered || len(d.Notes) > 0:
				return
			default:
				text += strings.Replace(row, "|| ?", "|| "+filler, 1) + "\n"
				pasted++
			}
		}
		after, _ := proofs(typed(t, text+"}\n"))
		if count(after, diag.Gap) > 0 || count(after, diag.Overlap) != count(before, diag.Overlap) || count(after, diag.UnreachableRow) > count(before, diag.UnreachableRow) {
			t.Fatalf("%s\nbefore:\n%safter:\n%s", text, show(before), show(after))
		}
	})
	if pasted < 20 {
		t.Errorf("only %d rows were offered", pasted)
	}
}
