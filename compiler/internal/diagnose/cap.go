package diagnose

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// mostOfAKind is how many diagnostics with one code are listed for one file.
const mostOfAKind = 100

// Cap keeps the first diagnostics of each code in each file, and counts the rest in a note on the last.
func Cap(diags []diag.Diagnostic) []diag.Diagnostic {
	type kind struct {
		file string
		code diag.Code
	}
	diag.Sort(diags)
	total := map[kind]int{}
	for _, d := range diags {
		total[kind{d.Span.File(), d.Code}]++
	}
	var kept []diag.Diagnostic
	listed := map[kind]int{}
	for _, d := range diags {
		k := kind{d.Span.File(), d.Code}
		listed[k]++
		if listed[k] == mostOfAKind && total[k] > mostOfAKind {
			more := fmt.Sprintf("%d more of this kind in this file are not shown", total[k]-mostOfAKind)
			d.Notes = append(d.Notes, diag.Note{Message: more})
		}
		if listed[k] <= mostOfAKind {
			kept = append(kept, d)
		}
	}
	return kept
}
