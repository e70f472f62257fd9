package report

import (
	"io"
	"path/filepath"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// A Place is a span in a JSON document. The zero Place has no keys.
type Place struct {
	File      string `json:"file,omitempty"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	EndLine   int    `json:"end_line,omitempty"`
	EndColumn int    `json:"end_column,omitempty"`
}

// PlaceOf returns the place of a span.
func PlaceOf(span diag.Span) Place {
	r := regionOf(span)
	return Place{filepath.ToSlash(span.File()), r.line, r.column, r.endLine, r.endColumn}
}

type jsonDiagnostic struct {
	Code     diag.Code     `json:"code"`
	Severity diag.Severity `json:"severity"`
	Place
	Message string     `json:"message"`
	Hint    string     `json:"hint"`
	Example Bindings   `json:"example,omitempty"`
	Notes   []jsonNote `json:"notes,omitempty"`
	Fixes   []jsonFix  `json:"fixes,omitempty"`
}

type jsonFix struct {
	Title string     `json:"title"`
	Edits []jsonEdit `json:"edits"`
}

// A jsonEdit is applied by its bytes. Its place is for showing it, as that of a diagnostic is.
type jsonEdit struct {
	Place
	Offset   int    `json:"offset"`
	Length   int    `json:"length"`
	Encoding string `json:"encoding"`
	Text     string `json:"text"`
}

func jsonFixes(d diag.Diagnostic) []jsonFix {
	var fixes []jsonFix
	for _, fix := range savedFixes(d) {
		edits := make([]jsonEdit, len(fix.Edits))
		for i, edit := range fix.Edits {
			source := edit.Span.Source
			start, end := source.SavedOffset(edit.Span.Start), source.SavedOffset(edit.Span.End)
			edits[i] = jsonEdit{PlaceOf(edit.Span), start, end - start, encodingOf(source), edit.Text}
		}
		fixes = append(fixes, jsonFix{fix.Title, edits})
	}
	return fixes
}

type jsonNote struct {
	Place
	Message string `json:"message"`
}

// JSON prints the diagnostics as one object.
func JSON(w io.Writer, list []diag.Diagnostic) error {
	diagnostics := make([]jsonDiagnostic, len(list))
	for i, d := range list {
		diagnostics[i] = jsonDiagnostic{
			Code: d.Code, Severity: d.Severity(), Place: PlaceOf(d.Span),
			Message: d.Message, Hint: d.Hint, Example: d.Example, Fixes: jsonFixes(d),
		}
		for _, note := range d.Notes {
			diagnostics[i].Notes = append(diagnostics[i].Notes, jsonNote{PlaceOf(note.Span), note.Message})
		}
	}
	return WriteJSON(w, map[string][]jsonDiagnostic{"diagnostics": diagnostics})
}
