package report

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// spanOf returns the span that « and » enclose in a text.
func spanOf(name, text string) diag.Span {
	before, rest, _ := strings.Cut(text, "«")
	marked, after, _ := strings.Cut(rest, "»")
	return diag.Span{Source: &diag.Source{Name: name, Text: before + marked + after}, Start: len(before), End: len(before + marked)}
}

func overlap() diag.Diagnostic {
	return diag.Diagnostic{
		Code:    diag.Overlap,
		Span:    spanOf("boj, 1: zásah.rules", "#\n| 3..4 |\n| ž | «4..5» |\n"),
		Message: "100% of {0} [x](1)",
		Hint:    "write\n| 5 |",
		Notes:   []diag.Note{{Span: spanOf("b.rules", "#\n| «3..4» |\n"), Message: "the other row"}, {Message: "words alone"}},
		Example: []diag.Binding{{Name: "z", Text: "4", JSON: []byte("4")}, {Name: "a", Text: "leg", JSON: []byte(`"leg"`)}},
	}
}

func inRules(name string) string { return "rules/" + name }

func printed(t *testing.T, print func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := print(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func compare(t *testing.T, want, got string) {
	t.Helper()
	if diff := cmp.Diff(strings.TrimPrefix(want, "\n"), got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func compareJSON(t *testing.T, want, got string) {
	t.Helper()
	var indented strings.Builder
	if err := WriteJSON(&indented, json.RawMessage(want)); err != nil {
		t.Fatal(err)
	}
	compare(t, indented.String(), got)
}

func TestText(t *testing.T) {
	list := []diag.Diagnostic{overlap()}
	compare(t, `
boj, 1: zásah.rules:3:7: error[overlap]: 100% of {0} [x](1)
    3 │ | ž | 4..5 |
      │       ^^^^
  note: the other row (b.rules:2:3)
    2 │ | 3..4 |
      │   ----
  note: words alone
  example: z: 4, a: leg
  hint: write
        | 5 |

`, printed(t, func(w io.Writer) error { return Text(w, list, term.Style{}) }))

	coloured := printed(t, func(w io.Writer) error { return Text(w, list, term.Style{Coloured: true}) })
	if !strings.Contains(coloured, "\x1b[1;31m^^^^\x1b[0m") {
		t.Errorf("the underline is not red: %q", coloured)
	}
}

func TestTextCannotSteerTheTerminal(t *testing.T) {
	const clear = "\x1b[2J"
	list := []diag.Diagnostic{{
		Code: diag.Syntax, Span: spanOf(clear, clear+"«"+clear+"»"+clear), Message: clear, Hint: clear + "\n" + clear,
		Notes: []diag.Note{{Message: clear}}, Example: []diag.Binding{{Name: clear, Text: clear}},
	}}
	if got := printed(t, func(w io.Writer) error { return Text(w, list, term.Style{}) }); strings.Contains(got, "\x1b") {
		t.Errorf("an escape came through: %q", got)
	}
}

func excerpt(span diag.Span) string {
	var out strings.Builder
	writeExcerpt(&out, span, "^", term.Red, term.Style{})
	return out.String()
}

func TestExcerpt(t *testing.T) {
	a, b := strings.Repeat("á", 5000), strings.Repeat("b", 5000)
	for name, c := range map[string]struct{ text, want string }{
		"tab":         {"\ta\t«b»", "    1 │     a    b\n      │          ^\n"},
		"wide":        {"剣 «士士» x", "    1 │ 剣 士士 x\n      │    ^^^^\n"},
		"combining":   {"q\u030c «x»", "    1 │ q\u030c x\n      │   ^\n"},
		"control":     {"\a«x»", "    1 │ \\x07x\n      │     ^\n"},
		"end of line": {"a«»\nb", "    1 │ a\n      │  ^\n"},
		"line end":    {"a«\n»b", "    1 │ a\n      │  ^\n"},
		"end of file": {"a\n«»", "    2 │\n      │ ^\n"},
		"two lines":   {"a «b\n  c» d", "    1 │ a b\n      │   ^\n    2 │   c d\n      │   ^\n"},
		"many lines":  {"«a\nb\nc\nd»", "    1 │ a\n      │ ^\n    2 │ b\n      │ ^\n    3 │ c\n      │ ^\n      │ …\n"},
		"long line":   {a + "«x»" + b, "    1 │ …" + a[:80] + "x" + b[:99] + "…\n      │ " + strings.Repeat(" ", 41) + "^\n"},
		"long span":   {"x«" + b + "»", "    1 │ x" + b[:140] + "…\n      │  " + strings.Repeat("^", 140) + "\n"},
	} {
		t.Run(name, func(t *testing.T) { compare(t, c.want, excerpt(spanOf("x", c.text))) })
	}
}

func TestExcerptUnderlinesTheSpanInLinesOfAnyLength(t *testing.T) {
	for _, filler := range []string{"ž", "剣", "a\t"} {
		for before := range 160 {
			for _, after := range []int{0, 1, 50, 99, 100, 139, 200} {
				text := strings.Repeat(filler, before) + "«XY»" + strings.Repeat(filler, after)
				lines := strings.Split(excerpt(spanOf("x", text)), "\n")
				shown, _, found := strings.Cut(lines[0], "XY")
				indent, _, underlined := strings.Cut(lines[1], "^^")
				if !found || !underlined || phrase.Width(shown) != phrase.Width(indent) {
					t.Fatalf("misplaced:\n%s\n%s", lines[0], lines[1])
				}
			}
		}
	}
}

func TestJSON(t *testing.T) {
	compareJSON(t, `{"diagnostics": []}`, printed(t, func(w io.Writer) error { return JSON(w, nil) }))
	compareJSON(t, `{"diagnostics": [{"code": "overlap", "severity": "error",
		"file": "boj, 1: zásah.rules", "line": 3, "column": 7, "end_line": 3, "end_column": 11,
		"message": "100% of {0} [x](1)", "hint": "write\n| 5 |", "example": {"z": 4, "a": "leg"},
		"notes": [{"file": "b.rules", "line": 2, "column": 3, "end_line": 2, "end_column": 7, "message": "the other row"},
			{"message": "words alone"}]}]}`,
		printed(t, func(w io.Writer) error { return JSON(w, []diag.Diagnostic{overlap()}) }))
}

func TestGitHub(t *testing.T) {
	list := []diag.Diagnostic{overlap(), {Code: diag.UnreachableRow, Span: spanOf("c.rules", "«a\nb»"), Message: "x\r\n::stop-commands::y"}}
	compare(t, `
::error file=rules/boj%2C 1%3A zásah.rules,line=3,endLine=3,col=7,endColumn=10,title=rulec overlap::rules/boj, 1: zásah.rules:3:7: [overlap] 100%25 of {0} [x](1)%0Anote: the other row (rules/b.rules:2)%0Anote: words alone%0Aexample: z: 4, a: leg%0Ahint: write%0A| 5 |
::warning file=rules/c.rules,line=1,endLine=2,title=rulec unreachable-row::rules/c.rules:1:1: [unreachable-row] x\x0d%0A::stop-commands::y
`, printed(t, func(w io.Writer) error { return GitHub(w, list, inRules) }))
}

func TestGitLab(t *testing.T) {
	compareJSON(t, `[]`, printed(t, func(w io.Writer) error { return GitLab(w, nil, inRules) }))

	report := func(texts ...string) (issues []gitlabIssue) {
		var list []diag.Diagnostic
		for _, text := range texts {
			list = append(list, diag.Diagnostic{Code: diag.Gap, Span: spanOf("a.rules", text), Message: "no row"})
		}
		if err := json.Unmarshal([]byte(printed(t, func(w io.Writer) error { return GitLab(w, list, inRules) })), &issues); err != nil {
			t.Fatal(err)
		}
		return issues
	}
	twins, moved := report("«| a |»", "«| a |»"), report("\n\n«| a   |»")
	if twins[0].Fingerprint == twins[1].Fingerprint {
		t.Error("two diagnostics share a fingerprint")
	}
	want := gitlabIssue{"no row", diag.Gap, twins[0].Fingerprint, "major", gitlabLocation{"rules/a.rules", gitlabLines{3, 3}}}
	if diff := cmp.Diff(want, moved[0]); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestSARIF(t *testing.T) {
	empty := printed(t, func(w io.Writer) error { return SARIF(w, nil, inRules, "v1") })
	if !strings.Contains(empty, `"results": []`) || !strings.Contains(empty, `"rules": []`) {
		t.Errorf("a clean run lacks its empty arrays:\n%s", empty)
	}

	var log struct {
		Runs []struct{ Results []map[string]json.RawMessage }
	}
	got := printed(t, func(w io.Writer) error { return SARIF(w, []diag.Diagnostic{overlap()}, inRules, "v1") })
	if err := json.Unmarshal([]byte(got), &log); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]string{
		"ruleId": `"overlap"`,
		"level":  `"error"`,
		"message": `{"text": "100% of {{0}} [x] (1)\nnote: the other row (rules/b.rules:2)\nnote: words alone\n` +
			`example: z: 4, a: leg\nhint: write\n| 5 |"}`,
		"locations": `[{"physicalLocation": {"artifactLocation": {"uri": "rules/boj,%201:%20z%C3%A1sah.rules"},
			"region": {"startLine": 3, "startColumn": 7, "endLine": 3, "endColumn": 11}}}]`,
		"relatedLocations": `[{"id": 1, "physicalLocation": {"artifactLocation": {"uri": "rules/b.rules"},
			"region": {"startLine": 2, "startColumn": 3, "endLine": 2, "endColumn": 7}}, "message": {"text": "the other row"}}]`,
	} {
		compareJSON(t, want, printed(t, func(w io.Writer) error { return WriteJSON(w, log.Runs[0].Results[0][key]) }))
	}
}
