package compiler

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/diff"
	"github.com/rulec-lang/rulec/compiler/model"
)

// calledTable has a caller for every ten rows, and each reaches the second half of them.
// The row edited, if there is one, gives another result.
func calledTable(policy string, rows, edited int) string {
	var out strings.Builder
	fmt.Fprintf(&out, "table %s t(x: 0..%d) -> int {\n| x || r |\n", policy, 2*rows-1)
	for i := range rows {
		result := i * 7 % 100
		if i == edited {
			result = 777
		}
		fmt.Fprintf(&out, "| %d..%d || %d |\n", 2*i, 2*i+1, result)
	}
	out.WriteString("}\n")
	for i := range rows / 10 {
		fmt.Fprintf(&out, "rule c%d(x: %d..%d) -> int { return t(x - %[1]d) + %[1]d }\n", i, rows+i, 2*rows-1+i)
	}
	return out.String()
}

func checkedForDiff(t testing.TB, rules string) *model.RuleSet {
	rs, diags := Check([]File{{"test.rules", []byte(header + rules)}}, nil)
	if rs == nil {
		t.Fatal(show(diags))
	}
	return rs
}

func TestDiffGrowsWithRowsPlusCallers(t *testing.T) {
	for _, policy := range []string{"", "first"} {
		for _, reached := range []bool{false, true} {
			steps := map[int]int64{}
			for _, rows := range []int{100, 1000} {
				edited, want := 3, 1
				if reached {
					edited, want = rows-3, 1+rows/10
				}
				var changes []diff.Change
				old, now := calledTable(policy, rows, -1), calledTable(policy, rows, edited)
				changes, steps[rows] = diff.Compare(checkedForDiff(t, old), checkedForDiff(t, now))
				notBehavior := func(c diff.Change) bool { return c.Kind != diff.Behavior }
				if len(changes) != want || slices.ContainsFunc(changes, notBehavior) {
					t.Errorf("%q table of %d rows: want %d changed results, got %v", policy, rows, want, changes)
				}
			}
			if steps[1000] > 15*steps[100] {
				t.Errorf("%q table, reached %v: steps by rows are %v", policy, reached, steps)
			}
		}
	}
}

// memberTable takes and gives the members of a large enum.
func memberTable(members []string) string {
	var rows strings.Builder
	for _, member := range members {
		fmt.Fprintf(&rows, "| %s || %d | %[1]s |\n", member, len(member)+int(member[len(member)-1]))
	}
	return "enum E { " + strings.Join(members, ", ") + " }\nrecord R { n: int, e: E }\n" +
		"table t(e: E) -> R {\n| e || n | e |\n" + rows.String() + "}\n" +
		"rule caller(e: E) -> int { return t(e).n + 1 }\nrule echo(e: E) -> E { return e }\n"
}

func manyMembers() (members []string) {
	for i := range 3000 {
		members = append(members, fmt.Sprint("m", i))
	}
	return members
}

func TestDiffProvesEditsOfALargeEnum(t *testing.T) {
	members := manyMembers()
	old := checkedForDiff(t, memberTable(members))
	for name, edited := range map[string][]string{
		"at the front":  slices.Insert(slices.Clone(members), 0, "added"),
		"in the middle": slices.Insert(slices.Clone(members), 1500, "added"),
		"first to last": slices.Concat(members[1:], members[:1]),
	} {
		got := summary(Diff(old, checkedForDiff(t, memberTable(edited))))
		if !slices.Equal(got, []string{"interface E"}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func BenchmarkDiff(b *testing.B) {
	run := func(name, oldRules, newRules string) {
		b.Run(name, func(b *testing.B) {
			old, now := checkedForDiff(b, oldRules), checkedForDiff(b, newRules)
			b.ResetTimer()
			for range b.N {
				_, steps := diff.Compare(old, now)
				b.ReportMetric(float64(steps), "steps/op")
			}
		})
	}
	for _, rows := range []int{500, 5000} {
		old := calledTable("", rows, -1)
		run(fmt.Sprint("unchanged", rows), old, old)
		run(fmt.Sprint("edited", rows), old, calledTable("", rows, rows-3))
	}
	run("enum3000", memberTable(manyMembers()), memberTable(append([]string{"added"}, manyMembers()...)))
}
