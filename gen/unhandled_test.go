package gen_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

func TestUnknownOperatorFails(t *testing.T) {
	const head = "ruleset test language en\n"
	places := map[string]string{
		"a rule":    "rule f(a: 0..20, b: 1..9) -> int { return a * b }",
		"a cell":    "table first f(a: 0..20, b: 1..9) -> int {\n| a || r |\n| > a * b || 1 |\n| - || 2 |\n}",
		"a result":  "table f(a: 0..20, b: 1..9) -> int {\n| a || r |\n| 0 || a * b |\n| > 0 || 2 |\n}",
		"a column":  "table f(a: 0..20, b: 1..9) -> int {\n| a * b || r |\n| 0 || 1 |\n| > 0 || 2 |\n}",
		"a require": "rule f(a: 0..20, b: 1..9) -> int {\nrequire a * b > 3\nreturn a\n}",
	}
	for place, source := range places {
		rules := checked(t, head+source)
		walk.Func(rules.Funcs()[0], func(e model.Expr) bool {
			if operation, ok := e.(*model.Operation); ok && operation.Op == model.Mul {
				operation.Op = "power"
			}
			return true
		})
		wantFailure := func(output string, size int, err error) {
			var cause *unhandled.Error
			if size > 0 || !errors.As(err, &cause) || !strings.Contains(err.Error(), `"power"`) {
				t.Errorf("in %s, %s: got %d, %v; want nothing, and an error that names power", place, output, size, err)
			}
		}
		files, err := gen.Go(rules, gen.GoOptions{NoTests: true})
		wantFailure("Go", len(files), err)
		files, err = gen.Go(rules, gen.GoOptions{})
		wantFailure("Go with tests", len(files), err)
		page, err := gen.Sheet(rules, gen.SheetOptions{})
		wantFailure("the sheet", len(page), err)
	}
}
