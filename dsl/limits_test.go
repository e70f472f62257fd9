package dsl_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl"
)

func nested(open, inner, closer string, n int) string {
	return "const a = " + strings.Repeat(open, n) + inner + strings.Repeat(closer, n)
}

func tableOf(header, row string, n int) string {
	return "table t(a: 0..9, b: 0..9) -> int {\n" + header + "\n" + strings.Repeat(row+"\n", n) + "}\n"
}

func TestLimitsOnBothSides(t *testing.T) {
	for name, c := range map[string]struct {
		most int
		text func(n int) string
	}{
		"bytes":           {16 << 20, func(n int) string { return strings.Repeat(" ", n) }},
		"rows":            {100_000, func(n int) string { return tableOf("|a||r|\n|-|-|", "|-||1|", n) }},
		"grid":            {25_000, func(n int) string { return tableOf(`|a\b||1|2|3|4|`, "|-||1|1|1|1|", n) }},
		"parentheses":     {200, func(n int) string { return nested("-(", "1", ")", n) }},
		"calls":           {200, func(n int) string { return nested("f(", "1", ")", n) }},
		"lists":           {200, func(n int) string { return nested("[", "1", "]", n) }},
		"records":         {200, func(n int) string { return nested("R{a: ", "1", "}", n) }},
		"ifs":             {200, func(n int) string { return nested("if c then ", "1", " else 2", n) }},
		"(ifs)":           {200, func(n int) string { return nested("(if c then ", "1", " else 2)", n) }},
		"else ifs":        {2000, func(n int) string { return nested("if c then 1 else ", "2", "", n) }},
		"fors":            {200, func(n int) string { return nested("[x for x in ", "s", "]", n) }},
		"withs":           {2000, func(n int) string { return nested("", "r", " with {}", n) }},
		"laws":            {200, func(n int) string { return "law l() { require " + nested("(", "a", ")", n)[10:] + " return a }" }},
		"sums":            {2000, func(n int) string { return nested("1 + ", "1", "", n) }},
		"nots":            {2000, func(n int) string { return nested("not ", "c", "", n) }},
		"selectors":       {2000, func(n int) string { return nested("", "r", ".a", n) }},
		"chain of chains": {19, func(n int) string { return nested("(", "1", strings.Repeat("+1", 100)+")", n) }},
		"tokens":          {249_998, func(n int) string { return "const a = [" + strings.Repeat("x,", n-1) + "x]" }},
	} {
		t.Run(name, func(t *testing.T) {
			if _, diagnostics := dsl.Parse("test.rules", []byte(c.text(c.most))); diagnostics != nil {
				t.Errorf("at the limit: %s", describe(diagnostics[0]))
			}
			_, diagnostics := dsl.Parse("test.rules", []byte(c.text(c.most+1)))
			wantOne(t, diagnostics, " limit: ")
		})
	}
}

func TestFarPastALimitTakesLittleMemory(t *testing.T) {
	const n = 4 << 20
	for name, c := range map[string]struct{ text, want string }{
		"nesting":           {nested("(", "", "", n), "200 levels"},
		"chain":             {nested("1+", "1", "", n), "2,000"},
		"rows":              {tableOf("|a||r|", "|", n), "100,000 rows"},
		"wide":              {tableOf(strings.Repeat("|a", 20)+"||r|", "|", 100_000), "2,000,000 cells"},
		"one line":          {strings.Repeat("expect f(1, 2, 3) ", 60_000), "500,000"},
		"tiny declarations": {strings.Repeat("const a=1\n", 500_001), "2,000,000 tokens"},
		"long row":          {tableOf("|a||r|", strings.Repeat("|1", n), 1), "500,000"},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, diagnostics := dsl.Parse("test.rules", []byte(c.text))
			runtime.ReadMemStats(&after)
			wantOne(t, diagnostics, " limit: ", c.want)
			if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 250 {
				t.Errorf("allocated %d MiB in all", allocated)
			}
		})
	}
}

func TestFloodsAreCounted(t *testing.T) {
	for rows, want := range map[int]string{101: "as a result", 250: "150 more errors", 50_000: "more than 10,000 errors"} {
		_, diagnostics := dsl.Parse("test.rules", []byte(tableOf("|a||r|", "|1||-|", rows)))
		wantOne(t, diagnostics[100:], want)
	}
}

func bands(rows, columns int) []byte {
	var text strings.Builder
	text.WriteString("table t(a: 0..9) -> int {\n" + strings.Repeat("| a ", columns) + "|| r |\n")
	for row := range rows {
		fmt.Fprintf(&text, "%s|| %d |\n", strings.Repeat(fmt.Sprintf("| %d..%d ", 10*row, 10*row+9), columns), row%7-3)
	}
	return []byte(text.String() + "}\n")
}

func BenchmarkSample(b *testing.B) {
	data := []byte(read(b, "testdata/sample/combat.rules"))
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for range b.N {
		dsl.Parse("test.rules", data)
	}
}

func BenchmarkLargeTables(b *testing.B) {
	for _, size := range [][2]int{{10_000, 1}, {100_000, 1}, {1_500, 7}, {15_000, 7}} {
		data := bands(size[0], size[1])
		for name, run := range map[string]func(){
			"parse":  func() { dsl.Parse("test.rules", data) },
			"format": func() { dsl.Format("test.rules", data) },
		} {
			b.Run(fmt.Sprintf("%s/%dx%d", name, size[0], size[1]), func(b *testing.B) {
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for range b.N {
					run()
				}
			})
		}
	}
}
