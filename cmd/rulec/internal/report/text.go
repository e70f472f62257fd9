package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Text prints the diagnostics for people, each followed by an empty line.
// A diagnostic opens with file:line:column, which editors and terminals follow.
func Text(w io.Writer, list []diag.Diagnostic, style term.Style) error {
	var out strings.Builder
	for _, d := range list {
		writeDiagnostic(&out, d, style)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func writeDiagnostic(out *strings.Builder, d diag.Diagnostic, style term.Style) {
	colour := gradeOf(d.Severity()).colour
	if d.Span.Source != nil {
		out.WriteString(style.Paint(term.Bold, position(d.Span)+":") + " ")
	}
	fmt.Fprintf(out, "%s %s\n",
		style.Paint(colour, fmt.Sprintf("%s[%s]:", d.Severity(), d.Code)), style.Paint(term.Bold, term.Safe(d.Message)))
	writeExcerpt(out, d.Span, "^", colour, style)

	for _, note := range d.Notes {
		text := note.Message
		if note.Span.Source != nil {
			text += " (" + position(note.Span) + ")"
		}
		writeRemark(out, style.Paint(term.Blue, "note:"), text)
		writeExcerpt(out, note.Span, "-", term.Blue, style)
	}
	if len(d.Example) > 0 {
		writeRemark(out, style.Paint(term.Cyan, "example:"), Inputs(d.Example))
	}
	if d.Hint != "" {
		writeRemark(out, style.Paint(term.Green, "hint:"), d.Hint)
	}
	out.WriteByte('\n')
}

func position(span diag.Span) string {
	line, column := span.Position()
	return fmt.Sprintf("%s:%d:%d", term.Safe(span.File()), line, column)
}

// writeRemark puts nothing but spaces before further lines, which hold text to paste.
func writeRemark(out *strings.Builder, heading, text string) {
	fmt.Fprintf(out, "  %s %s\n", heading, strings.ReplaceAll(term.SafeLines(text), "\n", "\n        "))
}

// Tally returns the number of diagnostics of each severity in words, or "ok".
func Tally(list []diag.Diagnostic) string {
	counts := map[diag.Severity]int{}
	for _, d := range list {
		counts[d.Severity()]++
	}
	var parts []string
	for _, severity := range []diag.Severity{diag.Error, diag.Warning, diag.Advice} {
		if n := counts[severity]; n > 0 {
			parts = append(parts, gradeOf(severity).count(n))
		}
	}
	if parts == nil {
		return "ok"
	}
	return strings.Join(parts, ", ")
}
