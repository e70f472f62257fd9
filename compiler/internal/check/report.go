package check

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A report is the latest diagnostic, which can still be added to.
type report struct{ *diag.Diagnostic }

func (c *checker) report(code diag.Code, span diag.Span, format string, args ...any) report {
	c.diags = append(c.diags, diag.Diagnostic{Code: code, Span: span, Message: fmt.Sprintf(format, args...)})
	return report{&c.diags[len(c.diags)-1]}
}

func (r report) hint(format string, args ...any) report {
	r.Hint = fmt.Sprintf(format, args...)
	return r
}

func (r report) note(span diag.Span, message string) report {
	r.Notes = append(r.Notes, diag.Note{Span: span, Message: message})
	return r
}

// rewrite offers each text in place of the diagnostic's own span.
func (r report) rewrite(texts ...string) report {
	for _, text := range texts {
		r.fix("Write "+phrase.Quote(text), diag.Edit{Span: r.Span, Text: text})
	}
	return r
}

// remove offers to delete a span.
func (r report) remove(span diag.Span) report {
	return r.fix("Remove "+phrase.Quote(span.Text()), diag.Edit{Span: span})
}

func (r report) fix(title string, edits ...diag.Edit) report {
	r.Fixes = append(r.Fixes, diag.Fix{Title: title, Edits: edits})
	return r
}

// after returns the rest of whole from where its first part ends.
func after(first ast.Node, whole diag.Span) diag.Span {
	whole.Start = first.Where().End
	return whole
}

func quote(node ast.Node) string { return phrase.Quote(node.Where().Text()) }

func encloses(node ast.Node, span diag.Span) bool {
	whole := node.Where()
	return whole.Source == span.Source && whole.Start <= span.Start && span.End <= whole.End
}
