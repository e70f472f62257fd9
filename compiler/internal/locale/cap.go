package locale

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// capped keeps the first diagnostics of each code, and counts the rest in one more.
// Advice is left to diagnose.Cap, so that it never takes the place of an error with its code.
func capped(all []diag.Diagnostic, c *catalog) []diag.Diagnostic {
	var advice, diagnostics []diag.Diagnostic
	for _, d := range all {
		if d.Severity() == diag.Advice {
			advice = append(advice, d)
		} else {
			diagnostics = append(diagnostics, d)
		}
	}
	most := func(code diag.Code) int {
		if code == diag.MissingTranslation {
			return 20
		}
		return 50
	}
	total := map[diag.Code]int{}
	for _, d := range diagnostics {
		total[d.Code]++
	}
	var kept []diag.Diagnostic
	seen := map[diag.Code]int{}
	for _, d := range diagnostics {
		seen[d.Code]++
		switch left := total[d.Code] - most(d.Code); {
		case seen[d.Code] <= most(d.Code) || left == 1:
			kept = append(kept, d)
		case seen[d.Code] == most(d.Code)+1:
			what := "entries have a diagnostic of this kind"
			if d.Code == diag.MissingTranslation {
				what = "texts have no " + cause.LanguageName(c.language) + " translation"
			}
			kept = append(kept, diag.Diagnostic{Code: d.Code, Span: d.Span,
				Message: fmt.Sprintf("%d more %s", left, what), Hint: "`rulec translate --list` shows them all"})
		}
	}
	return append(kept, diagnose.Cap(advice)...)
}
