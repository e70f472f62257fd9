// Package splice applies the edits of a fix or a rename to a text.
package splice

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// Apply returns a text after edits that do not overlap. Those that start at one place keep their order.
func Apply(text string, edits []diag.Edit) string {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b diag.Edit) int { return a.Span.Start - b.Span.Start })
	var out strings.Builder
	at := 0
	for _, edit := range edits {
		out.WriteString(text[at:edit.Span.Start] + edit.Text)
		at = edit.Span.End
	}
	return out.String() + text[at:]
}
