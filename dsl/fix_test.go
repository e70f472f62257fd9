package dsl_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/splice"
)

func apply(text string, fix diag.Fix) string { return splice.Apply(text, fix.Edits) }

// In each case, <wrong‖right‖another> marks what the fixes change.
var fixCases = []string{
	"<tabel‖table> t() -> int {\n| a || r |\n}",
	"table <frist‖first> t() -> int {\n| a || r |\n}",
	"<rule‖table> t() -> int {\n| a || r |\n}",
	"ruleset r <langauge‖language> cs",
	"<random private rule‖private random rule> r() -> T { return 1 }",
	"<private random const‖private const> a = 1",
	"private <tabel‖table> t() -> int {\n| a || r |\n}",
	"amend <table ‖>t {\n| a || r |\n}",
	"const a <==‖=> 1",
	"const a = 1\n<}‖>",
	"enum E {\n a # last<‖\n}>\n",
	"<//‖#> words",
	"type T = -1< - ‖..>6",
	"type T = 0..9 step <0,5‖0.5>",
	"record R { a: 0..<1,5‖1.5> }",
	"rule r() -> int {\n<‖let >b = 2\nreturn b }",
	"rule r() -> int {\n<retrun‖return> 1 }",
	"expect a<&&‖ and >b",
	"expect <!‖not >a",
	"expect a <=‖==> 1",
	"expect a\n<||‖or> b",
	"expect a <AND‖and> b",
	"expect a<\u200b‖>b",
	"expect if a <than‖then> 1 else 2",
	"expect a in [1<‖]>\n",
	"expect a == b + 1<‖ and b + 1> == c",
	"expect <a ?? 0 + 1‖(a ?? 0) + 1‖a ?? (0 + 1)>",
	"expect <2 * a ?? 0‖2 * (a ?? 0)‖(2 * a) ?? 0>",
	"expect a in [<1,5‖1.5‖1, 5>]",
	"expect a == <1,500‖1.5000‖1500>",
	"expect a == <1.250‖1250‖1.25>",
	"expect a == <1.000.000‖1000000>",
	"expect a == <1 000‖1000>",
	"expect a == <.5‖0.5>",
	"expect a == <1½‖1.5>",
	`const a = "C:<‖\>\dir"`,
	"| <1,5‖1.5‖1, 5> || 1 |",
	"| 1 || <1,5‖1.5> |",
	"| 1, <3–4‖3..4‖(3 - 4)> || 1 |",
	"| 1 || <3-4‖(3 - 4)> |",
	"| 1 || <-‖none‖0> |",
	"|<‖ -> || 1 |",
	"| <*‖-> || 1 |",
	"| 1<...‖..>5 || 1 |",
	"| <= ‖>5 || 1 |",
	"| a< or‖,> b || 1 |",
	"| 1 || 1 |\n<‖| >2 || 2 |",
}

func TestFixes(t *testing.T) {
	for _, c := range fixCases {
		if c[0] == '|' {
			c = tableOf("| a || r |", c, 1)
		}
		open, closer := strings.Index(c, "<"), strings.LastIndex(c, "‖")
		closer += strings.Index(c[closer:], ">")
		var texts []string
		for _, middle := range strings.Split(c[open+1:closer], "‖") {
			texts = append(texts, c[:open]+middle+c[closer+1:])
		}
		_, diagnostics := dsl.Parse("test.rules", []byte(texts[0]))
		wantOne(t, diagnostics)
		var got []string
		for _, fix := range diagnostics[0].Fixes {
			got = append(got, apply(texts[0], fix))
			if _, left := dsl.Parse("test.rules", []byte(got[len(got)-1])); left != nil {
				t.Errorf("%q, after %q: %s", texts[0], fix.Title, describe(left[0]))
			}
		}
		if !slices.Equal(got, texts[1:]) {
			t.Errorf("%q\n got %q\nwant %q", texts[0], got, texts[1:])
		}
	}
}

func TestEachFixRemovesItsDiagnosticAndAddsNone(t *testing.T) {
	for _, path := range glob(t, "testdata/errors/*.rules") {
		file, before := dsl.Parse(path, []byte(read(t, path)))
		for _, d := range before {
			for _, fix := range d.Fixes {
				if _, after := dsl.Parse(path, []byte(apply(file.Source.Text, fix))); len(after) != len(before)-1 {
					t.Errorf("%s:%s: %q leaves %d of %d", path, describe(d), fix.Title, len(after), len(before))
				}
			}
		}
	}
}
