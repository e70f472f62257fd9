package compiler

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/splice"
)

func checkWith(t *testing.T, config Config, declarations string) *Result {
	t.Helper()
	result, err := config.Check(context.Background(), []File{{"test.rules", []byte(header + declarations)}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func codesOf(diags []diag.Diagnostic) (codes []diag.Code) {
	for _, d := range diags {
		codes = append(codes, d.Code)
	}
	return codes
}

// usesByLine lists each use as "line: name → kind on line".
func usesByLine(info *model.Info) (uses []string) {
	var spans []diag.Span
	for span := range info.Uses {
		spans = append(spans, span)
	}
	slices.SortFunc(spans, func(a, b diag.Span) int { return a.Start - b.Start })
	for _, span := range spans {
		object := info.Uses[span]
		line, _ := span.Position()
		declared, _ := object.Span.Position()
		uses = append(uses, fmt.Sprintf("%d: %s → %s on %d", line, span.Text(), object.Kind, declared))
	}
	return uses
}

func TestInfo(t *testing.T) {
	result := checkWith(t, Config{Info: true}, `enum Zone { head, leg }
const most = 5 "At most {most}"
record Blow { zone: Zone, force: 0..most }
table hurt(blow: Blow) -> int {
  let head = 2
  | blow.zone | blow.force || n    |
  | head      | <= 1       || head |
  | head      | > 1        || oops |
  | Zone.leg  | -          || 0    |
}
expect hurt(blow: Blow{zone: leg}) == 0
`)
	want := []string{
		"3: most → constant on 3",
		"4: Zone → enum on 2", "4: most → constant on 3",
		"5: Blow → record on 4",
		"7: blow → input on 5", "7: zone → field on 4", "7: blow → input on 5", "7: force → field on 4",
		"8: head → member on 2", "8: head → let on 6",
		"9: head → member on 2",
		"10: Zone → enum on 2", "10: leg → member on 2",
		"12: hurt → table on 5", "12: blow → input on 5", "12: Blow → record on 4", "12: zone → field on 4",
		"12: leg → member on 2",
	}
	if diff := cmp.Diff(want, usesByLine(result.Info)); diff != "" {
		t.Errorf("uses, -want +got:\n%s", diff)
	}
	if len(result.Info.Defs) != 10 {
		t.Errorf("%d names are defined, want 10", len(result.Info.Defs))
	}
	if len(result.RuleSet.Decls) != 3 || result.Info.Scope.Lookup("hurt").Decl != nil {
		t.Errorf("the model should have all but the faulty table: %v", result.RuleSet.Decls)
	}
	source := result.Files[0].Source
	object, span := result.Info.ObjectAt(source, strings.Index(source.Text, "force ||")+2)
	if object.Var.Type.String() != "0..5" || span.Text() != "force" {
		t.Errorf("at `force` is %+v", object)
	}
	span.Start -= len("blow.")
	if got := result.Info.Types[span]; got != object.Var.Type {
		t.Errorf("`blow.force` has the type %v", got)
	}
}

func TestACheckThatIsCancelledHasNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	result, err := Config{}.Check(ctx, []File{{"test.rules", []byte(header)}}, nil)
	if result != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestSkipping(t *testing.T) {
	const faulty = "rule f(x: 0..9) -> 0..5 { return x }\nexpect f(1) == 2\n"
	for _, test := range []struct {
		config Config
		want   []diag.Code
	}{
		{Config{}, []diag.Code{diag.OutOfRange, diag.ExpectFailed}},
		{Config{SkipExpects: true}, []diag.Code{diag.OutOfRange}},
		{Config{SkipProofs: true}, nil},
	} {
		if got := codesOf(checkWith(t, test.config, faulty).Diagnostics); !slices.Equal(got, test.want) {
			t.Errorf("%+v: got %v, want %v", test.config, got, test.want)
		}
	}
}

func TestAdviceIsGivenOnlyWhereAskedFor(t *testing.T) {
	const rule = "rule f(x: 0..9) -> int { return clamp(x, 5, 1) }\n"
	for _, test := range []struct {
		config   Config
		comments string
		want     int
	}{
		{Config{}, "", 0},
		{Config{Advice: true}, "", 1},
		{Config{Advice: true}, "# rulec: ignore impossible-value, reversed-clamp\n# Why.\n", 0},
		{Config{Advice: true}, "# rulec: ignore impossible-value\n", 1},
		{Config{Advice: true}, "# rulec: ignore reversed-clamp\nconst other = 1\n", 1},
	} {
		if got := checkWith(t, test.config, test.comments+rule).Diagnostics; len(got) != test.want {
			t.Errorf("%+v after %q: got\n%s", test.config, test.comments, show(got))
		}
	}
	if got := checkWith(t, Config{}, "# rulec: ignore unknown-name\nconst c = d\n").Diagnostics; len(got) != 1 {
		t.Errorf("an error was silenced: %v", got)
	}
}

func TestFixesOfNamesAndTypes(t *testing.T) {
	const given = "enum Zone { head, near_arm, far_arm }\nenum Slot { head }\n"
	die := func(cell string) string {
		return "table t(r: 1d8) -> int {\n| r || n |\n| 1..6 || 0 |\n| " + cell + " || 1 |\n}"
	}
	for wrong, right := range map[string][]string{
		"const c = flor(1.5)":                            {"const c = floor(1.5)"},
		"const c: Zone = arm":                            {"const c: Zone = near_arm", "const c: Zone = far_arm"},
		"const c = head":                                 {"const c = Zone.head", "const c = Slot.head"},
		"const c: Zon = head":                            {"const c: Zone = head"},
		"const c: set of Zone = far_arm":                 {"const c: set of Zone = [far_arm]"},
		"const c = 1 ?? 2":                               {"const c = 1"},
		"type T = 9..1":                                  {"type T = 1..9"},
		"const c = abs(1,5)":                             {"const c = abs(1.5)"},
		"rule f(x: 1..9) -> int { return x.y }":          {"rule f(x: 1..9) -> int { return x }"},
		"rule f(x: 1..9) -> int { return 9 / x }":        {"floor(9 / x)", "ceil(9 / x)", "round(9 / x)"},
		"rule f(x: 0..9) -> int {return clamp(x, 5, 1)}": {"clamp(x, 1, 5)"},
		die("7..13"):                                     {die("7..8")},
		die("7, 8, 9"):                                   {die("7, 8")},
		die("0, 7, 8"):                                   {die("7, 8")},
	} {
		diags := checkWith(t, Config{Advice: true}, given+wrong).Diagnostics
		if len(diags) != 1 || len(diags[0].Fixes) != len(right) {
			t.Errorf("%s: want one diagnostic with %d fixes, got %+v", wrong, len(right), diags)
			continue
		}
		for i, fix := range diags[0].Fixes {
			fixed := strings.TrimPrefix(edited(header+given+wrong, fix), header)
			if left := checkWith(t, Config{Advice: true}, fixed).Diagnostics; len(left) > 0 || !strings.Contains(fixed, right[i]) {
				t.Errorf("%s: %q gives\n%s\n%s", wrong, fix.Title, fixed, show(left))
			}
		}
	}
}

func edited(text string, fix diag.Fix) string { return splice.Apply(text, fix.Edits) }

func TestOneBadStepLeavesTheRestChecked(t *testing.T) {
	result := checkWith(t, Config{Info: true}, `rule f(x: 0..9) -> int {
  let a = x + * 2
  lett b = 3
  let c = x + true
  let d = x
  return a + b + d + nothing
}
`)
	want := []diag.Code{diag.Syntax, diag.Syntax, diag.TypeMismatch, diag.UnknownName}
	if diff := cmp.Diff(want, codesOf(result.Diagnostics)); diff != "" {
		t.Errorf("-want +got:\n%s\n%s", diff, show(result.Diagnostics))
	}
	if d := result.Info.Scope.Lookup("f").Inner.Lookup("d"); d.Var.Type.String() != "0..9" {
		t.Errorf("`d` has the type %v", d.Var.Type)
	}
}
