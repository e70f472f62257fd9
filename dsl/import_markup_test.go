package dsl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/dsl"
)

// A markup says what stands around the rows and cells of a table of three columns.
type markup struct {
	file, top, header, rule, row, foot string
}

const (
	spaced, barred = "%-12s%-12s%s\n", "| %-10s| %-10s| %-10s|\n"
	dashes, equals = "----------  ----------  ----------\n", "==========  ==========  ==========\n"
	boxLine        = "+-----------+-----------+-----------+\n"
	headCells      = "<tr><th>%s<th>%s<th>%s\n"
	bodyCells      = "<tr><td>%s<td>%s<td>%s\n"
)

var markups = []markup{
	{"github.md", "", barred, "|-|-|-|\n", barred, ""},
	{"no-outer-bars.md", "", "%s | %s | %s\n", "---|---|---\n", "%s | %s | %s\n", ""},
	{"no-dashes.md", "", barred, "", barred, ""},
	{"header-below.md", "| | | |\n|-|-|-|\n", "|**%s**|**%s**|**%s**|\n", "", barred, ""},
	{"org.md", "", barred, "|---+---+---|\n", barred, ""},
	{"simple.md", "", spaced, dashes, spaced, ""},
	{"framed.md", "----------\n", spaced, dashes, spaced + "\n", "----------\n"},
	{"restructured.txt", equals, spaced, equals, spaced, equals},
	{"boxes.md", boxLine, barred, strings.ReplaceAll(boxLine, "-", "="), barred + boxLine, ""},
	{"head.html", "<table><thead>", headCells, "</thead>", bodyCells, "</table>"},
	{"no-head.html", "<table>", bodyCells, "", bodyCells, "</table>"},
	{"all-head.html", "<table><thead>", headCells, "", headCells, "</table>"},
	{"side-head.html", "<table>", headCells, "", "<tr><th>%s<td>%s<td>%s\n", "</table>"},
}

func TestImportIsTheSameInEveryMarkup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(3, 8).Draw(t, "rows")
		key := rapid.SampledFrom([]func(row int) string{
			func(row int) string { return fmt.Sprintf("%d-%d", 3*row+1, 3*row+3) },
			func(row int) string { return strings.Fields("Punt Gig Yawl Cog Ark Raft Dory Skiff")[row] },
		}).Draw(t, "key")
		fares := rapid.SliceOfN(rapid.IntRange(1, 900), count, count).Draw(t, "fares")
		hauls := rapid.SliceOfN(rapid.SampledFrom([]string{"1d6", "2d8+1", "4", "—"}), count, count).Draw(t, "hauls")
		var want string
		for _, m := range markups {
			page := m.top + fmt.Sprintf(m.header, "Boat", "Fare", "Haul") + m.rule
			for row := range count {
				page += fmt.Sprintf(m.row, key(row), fmt.Sprint(fares[row], " gp"), hauls[row])
			}
			got, _ := dsl.Import(m.file, []byte(page+m.foot), dsl.ImportOptions{Name: "boats", Language: "en"})
			if want == "" {
				want = string(got.Rules)
			}
			if diff := cmp.Diff(want, string(got.Rules)); diff != "" || strings.Count(want, "||") != count+1 {
				t.Fatalf("%s:\n%s%s\n%v\n%s", m.file, page, m.foot, got.Diagnostics, diff)
			}
		}
	})
}
