package compiler

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
)

type oneBase string

func (text oneBase) Find(_, path string) (*Base, error) {
	return &Base{ID: path, Rules: []File{{"base.rules", []byte("ruleset base language en\n" + text)}}}, nil
}

// checkAmended checks a table of sizes under a policy, with more rows and perhaps more sizes.
func checkAmended(t *testing.T, policy, more, rows string) *Result {
	base := oneBase("enum Size { small, large }\ntable " + policy + " reach(size: Size) -> int {\n" +
		"| size || r |\n| small || 1 |\n| large || 2 |\n}\n")
	house := header + "use \"../base\"\n" + more + "\namend reach {\n| size || r |\n" + rows + "\n}\n"
	result, err := Config{Finder: base}.Check(context.Background(), []File{{"house.rules", []byte(house)}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestProofsOfAmendedTables(t *testing.T) {
	const huge = "amend enum Size { huge }"
	for _, policy := range []string{"", "first", "min", "max"} {
		t.Run("table "+policy, func(t *testing.T) {
			only := func(result *Result, code diag.Code) string {
				t.Helper()
				if len(result.Diagnostics) != 1 || result.Diagnostics[0].Code != code {
					t.Fatalf("want one %s:\n%s", code, show(result.Diagnostics))
				}
				return allWords(result.Diagnostics[0])
			}

			result := checkAmended(t, policy, "", "| large || 3 |")
			var overridden []bool
			for _, row := range result.RuleSet.Funcs()[0].Table.Rows {
				overridden = append(overridden, row.Overridden)
			}
			if len(result.Diagnostics) > 0 || fmt.Sprint(overridden) != "[false false true]" {
				t.Errorf("overridden: %v\n%s", overridden, show(result.Diagnostics))
			}

			words := only(checkAmended(t, policy, "", "| large || 3 |\n| - || 4 |"), diag.Overlap)
			if !strings.Contains(words, "both cover size large\n") || strings.Contains(words, "table first") {
				t.Error(words)
			}

			words = only(checkAmended(t, policy, huge, "| large || 3 |"), diag.Gap)
			if !strings.Contains(words, "covers size huge\n") || !strings.Contains(words, "\n| huge || ? |") {
				t.Error(words)
			}

			only(checkAmended(t, policy, "", "| not small, large || 3 |"), diag.UnreachableRow)
		})
	}
}
