package compiler

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

const header = "ruleset test language en\n"

func checkText(text string) (*model.RuleSet, []diag.Diagnostic) {
	return Check([]File{{"test.rules", []byte(text)}}, nil)
}

// mustCheck returns the model of declarations that have no diagnostic.
func mustCheck(t testing.TB, declarations string) *model.RuleSet {
	t.Helper()
	rs, diags := checkText(header + declarations)
	if len(diags) > 0 {
		t.Fatalf("%.2000s\n%.2000s", declarations, show(diags))
	}
	return rs
}

func eachFixture(t *testing.T, folder string, test func(t *testing.T, text string)) {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.rules"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, string(data))
		})
	}
}

// The files in testdata/accepted hold what must not be a false alarm, and
// `expect` lines, worked out without rulec, that pin down the evaluator.
func TestAccepted(t *testing.T) {
	eachFixture(t, "accepted", func(t *testing.T, text string) {
		if _, diags := checkText(text); len(diags) > 0 {
			t.Error("\n" + show(diags))
		}
	})
}

// In testdata/refused, `#! code: words` on a line asks for a diagnostic there
// whose message, hint, notes or example hold the words. Surplus diagnostics fail too.
var wanted = regexp.MustCompile(`#! ([a-z-]+):? *([^#]*)`)

func TestRefused(t *testing.T) {
	eachFixture(t, "refused", func(t *testing.T, text string) {
		_, diags := checkText(text)
		for _, d := range diags {
			if d.Hint == "" {
				t.Errorf("no fix is offered for %s", show([]diag.Diagnostic{d}))
			}
		}
		for i, line := range strings.Split(text, "\n") {
			for _, want := range wanted.FindAllStringSubmatch(line, -1) {
				at := slices.IndexFunc(diags, func(d diag.Diagnostic) bool {
					line, _ := d.Span.Position()
					return line == i+1 && string(d.Code) == want[1] && strings.Contains(allWords(d), strings.TrimSpace(want[2]))
				})
				if at < 0 {
					t.Errorf("line %d: missing %s", i+1, want[0])
				} else {
					diags = slices.Delete(diags, at, at+1)
				}
			}
		}
		if len(diags) > 0 {
			t.Errorf("not expected:\n%s", show(diags))
		}
	})
}

func allWords(d diag.Diagnostic) string {
	words := d.Message + "\n" + d.Hint
	for _, note := range d.Notes {
		words += "\n" + note.Message
	}
	for _, binding := range d.Example {
		words += " " + binding.Name + "=" + binding.Text
	}
	return words
}
