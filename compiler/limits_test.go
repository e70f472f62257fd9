package compiler

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// chain returns first, and then link for each number from 1 to n with the number before it.
func chain(first, link string, n int) []string {
	lines := []string{first}
	for i := 1; i <= n; i++ {
		lines = append(lines, fmt.Sprintf(link, i, i-1))
	}
	return lines
}

func TestLimits(t *testing.T) {
	const (
		firstRule   = "rule r0(x: 0..9) -> 0..9 { return x }"
		firstRecord = "record R0 { a: 0..9 }"
		callOnce    = "rule r%d(x: 0..9) -> 0..9 { return r%d(x) }"
		callTwice   = "rule r%d(x: 0..9) -> 0..9 { return max(r%d(x), r%[2]d(9 - x)) }"
		callEither  = "rule r%d(x: 0..9) -> 0..9 { return if x > 4 then r%d(x - 1) else r%[2]d(x + 1) }"
		holdOnce    = "record R%d { a: R%d }"
		holdTwice   = "record R%d { a: R%d, b: R%[2]d }"
	)
	for name, test := range map[string]struct {
		lines   []string
		refused bool
	}{
		"200 calls deep":        {chain(firstRule, callOnce, 200), false},
		"201 calls deep":        {chain(firstRule, callOnce, 201), true},
		"5000 calls deep":       {chain(firstRule, callOnce, 5000), true},
		"calls doubling a bit":  {append(chain(firstRule, callTwice, 15), "expect r15(3) == 6"), false},
		"calls doubling":        {append(chain(firstRule, callTwice, 100), "expect r100(3) == 6"), true},
		"calls forking":         {append(chain(firstRule, callEither, 150), "rule top(x: 0..9) -> 4..5 { return r150(x) }"), false},
		"200 records deep":      {chain(firstRecord, holdOnce, 200), false},
		"201 records deep":      {chain(firstRecord, holdOnce, 201), true},
		"records doubling some": {append(chain(firstRecord, holdTwice, 12), "table t(a: R12, b: R12) -> int {\n| a || n |\n| b || 1 |\n| != b || 0 |\n}"), false},
		"records doubling":      {chain(firstRecord, holdTwice, 100), true},
		"constants chained":     {chain("const c0 = 1", "const c%d = c%d", 5000), true},
	} {
		for _, order := range []string{"forwards", "backwards"} {
			t.Run(name+" "+order, func(t *testing.T) {
				_, diags := checkText(header + strings.Join(test.lines, "\n"))
				if refused := len(diags) == 1 && diags[0].Code == diag.Limit; refused != test.refused || !refused && len(diags) > 0 {
					t.Errorf("refused: %v, want %v\n%.500s", refused, test.refused, show(diags))
				}
			})
			slices.Reverse(test.lines)
		}
	}
}

func TestLongChainsAreProved(t *testing.T) {
	lets := strings.Join(chain("let v0 = x", "let v%d = v%d + 1", 5000), "\n")
	mustCheck(t, "rule f(x: 0..9) -> 5000..5000 {\n"+lets+"\nreturn v5000 - x\n}\nexpect f(3) == 5000")
	payments := strings.Join(chain("let v0 = x", "let v%d = if y > 2 and v%d >= y + %[1]d then v%[2]d - y - %[1]d else v%[2]d", 40), "\n")
	mustCheck(t, "rule f(x: 0..100000, y: 0..500) -> 0..100000 {\n"+payments+"\nreturn v40\n}")
	mustCheck(t, "rule f(x: 0..9) -> 0..0 { return 0"+strings.Repeat(" + x - x", 450)+" }")
	mustCheck(t, "rule f(x: 0..9) -> 0..0 {\n"+strings.Join(chain("let v0 = x", "let v%d = max(v%d, v%[2]d)", 500), "\n")+"\nreturn v500 - x\n}")
}
