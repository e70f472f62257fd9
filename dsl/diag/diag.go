// Package diag holds the one form in which every phase reports what is wrong:
// a stable code, a place, the cause in the author's words, and what to do.
package diag

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Severity says whether a diagnostic stops the rule set from compiling.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Advice  Severity = "advice" // given only where it is asked for, and never a reason to fail
)

// A Diagnostic is one thing to tell the author. It is plain data; the command lays it out.
type Diagnostic struct {
	Code    Code
	Span    Span
	Message string // the cause, on one line, without a full stop
	Hint    string // what to do; further lines hold text to paste
	Fixes   []Fix  // the same as edits, where it is known that precisely; they are alternatives
	Notes   []Note // other places that take part
	Example []Binding
	// Advisory makes a warning of what its code would make an error.
	Advisory bool
	// OnlyAdvice makes advice of what its code would make an error or a warning.
	OnlyAdvice bool
}

// Severity returns the severity of the diagnostic.
func (d Diagnostic) Severity() Severity {
	switch {
	case d.OnlyAdvice:
		return Advice
	case d.Advisory:
		return Warning
	}
	return d.Code.Severity()
}

// A Fix is a change to the files that answers a diagnostic.
type Fix struct {
	Title string // an order, as for a menu: "Write `head`"
	Edits []Edit // which do not overlap
}

// An Edit replaces the text of a span, or inserts text at an empty one. Lines in Text end in "\n".
type Edit struct {
	Span Span
	Text string
}

// A Note points at a second place, such as the other row of an overlap.
type Note struct {
	Span    Span // zero where the note is words alone
	Message string
}

// A Binding is the value of one parameter in an input that shows what is wrong.
type Binding struct {
	Name string
	Text string // as written in a rule file
	JSON json.RawMessage
}

// HasErrors reports whether any of the diagnostics is an error.
func HasErrors(list []Diagnostic) bool {
	return slices.ContainsFunc(list, func(d Diagnostic) bool { return d.Severity() == Error })
}

// Sort orders diagnostics by file and place, keeping the order of those at one place.
func Sort(list []Diagnostic) {
	slices.SortStableFunc(list, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Span.File(), b.Span.File()), cmp.Compare(a.Span.Start, b.Span.Start))
	})
}
