package compiler

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/splice"
)

// In each case «old→new» marks what the fix with that title changes.
var proofFixes = []struct{ title, text string }{
	{"Add the missing row", `table f(hexes: 0..9) -> int {
  | hexes "a|b" || výsledek |
  | 0..3        || 1        | "a | note '}'" # and | a comment«→
  | 4..5        || ?        |»
  | 6..9        || 2        |
}`},
	{"Add the missing row", `table f(x: 0..9) -> int {
  | x    || r |
«→  | 9    || ? |
»  | 5..8 || 1 |
  | 0..4 || 2 |
}`},
	{"Add the missing row", `record R { a: int, b: int }
table f(x: 0..99, y: bool) -> R {
  | x   | y     || a | b |
  | -   | false || 1 | 1 |
  | < 5 | true  || 1 | 1 | «→
  | 5..99 | true || ? | ? |»}`},
	{"Add the missing row", `table f(x: 0..2, y: bool) -> int {
  | x \ y || false | true |
  | 0     || 1     | 2    |«→
  | 1     || ?     | ?    |»
  | 2     || 1     | 2    |
}`},
	{"Add the missing column", `table f(x: 0..1, y: bool) -> int {
  | x \ y || false |«→ true |»
  | 0     || 1     |«→ ?    |» "A note."
  | 1     || 1     |«→ ?    |»
}`},
	{"Write `table first f`", "table «→first »f(x: 0..9) -> int {\n| x || r |\n| 0..5 || 1 |\n| 5..9 || 2 |\n}"},
	{"Remove the row", "table f(x: 0..9) -> int {\n| x || r |\n«| 12 || 1 | # why\n→»| - || 2 |\n}"},
	{"Remove the row", "record R { a: int, b: int }\ntable first f(x: 0..9) -> R {\n| x || r |\n| - || R{} |\n«| 2 || R{a: 1} | →»}"},
	{"Write `2..top`", "const top = 7\ntable first f(x: 0..9) -> int {\n| x || r |\n| «top .. 2→2..top» || 1 |\n| - || 2 |\n}"},
	{"Declare the range `0..18`", "rule f(x: 0..9) -> «0..9→0..18» { return 2 * x }"},
	{"Declare the range `0..18`", "type N = 0..9\nrule f(x: N) -> «N→0..18»? { return if x > 0 then 2 * x else none }"},
	{"Declare the range `0..9 step 0.5`", "rule g(y: «0..9→0..9 step 0.5») -> bool { return y > 2 }\nrule f(x: 0..9) -> bool { return g(x / 2) }"},
	{"Declare the range `-1..5`", "record R { a: «0..5→-1..5» }\nrule f(x: 0..3) -> R { return R{a: x - 1} }"},
	{"Declare the range `0..3`", "table sum f(x: 0..9) -> «0..2→0..3» {\n| x || r |\n| > 2 || 1 |\n| > 4 || 2 |\n}"},
	{"Write `clamp(2 * x, 0, 9)`", "rule f(x: 0..9) -> 0..9 { return «2 * x→clamp(2 * x, 0, 9)» }"},
	{"Write `ceil(x / 2)`", "rule f(x: 0..9) -> int { return «x / 2→ceil(x / 2)» }"},
}

func TestTheFixesOfProofsCure(t *testing.T) {
	change := regexp.MustCompile(`«([^→]*)→([^»]*)»`)
	for _, c := range proofFixes {
		before, want := header+change.ReplaceAllString(c.text, "$1"), header+change.ReplaceAllString(c.text, "$2")
		_, diags := checkText(before)
		if len(diags) != 1 {
			t.Fatalf("%s\n%s", before, show(diags))
		}
		at := slices.IndexFunc(diags[0].Fixes, func(fix diag.Fix) bool { return fix.Title == c.title })
		if at < 0 {
			t.Errorf("%s\nhas no fix %q among %v", before, c.title, diags[0].Fixes)
			continue
		}
		got := splice.Apply(before, diags[0].Fixes[at].Edits)
		if _, diags := checkText(strings.ReplaceAll(got, "| ? ", "| 0 ")); got != want || len(diags) > 0 {
			t.Errorf("got\n%s\nwant\n%s\n%s", got, want, show(diags))
		}
	}
}

func TestNoFixCallsABuiltInThatIsHidden(t *testing.T) {
	_, diags := checkText(header + "const clamp = 1\nrule f(x: 0..9) -> 0..9 { return 2 * x }")
	if len(diags) != 1 || len(diags[0].Fixes) != 1 || diags[0].Fixes[0].Title != "Declare the range `0..18`" {
		t.Errorf("%v", diags)
	}
}
