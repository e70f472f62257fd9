// Package report lays out diagnostics: for people, as JSON, and in the formats
// of GitHub, GitLab and SARIF. Each format is a file.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// A Locator turns the name of a source into the slash path by which a code
// hosting service knows the file.
type Locator func(name string) string

// A region is a span in lines and code points, counted from 1. Its last column is excluded.
type region struct{ line, column, endLine, endColumn int }

func regionOf(span diag.Span) region {
	var r region
	if span.Source != nil {
		r.line, r.column = span.Position()
		r.endLine, r.endColumn = span.Source.Position(max(span.Start, span.End))
	}
	return r
}

// Inputs returns an example as the arguments of a call, ready to paste into one.
func Inputs(example []diag.Binding) string {
	parts := make([]string, len(example))
	for i, b := range example {
		parts[i] = b.Name + ": " + b.Text
	}
	return strings.Join(parts, ", ")
}

// prose returns all that a diagnostic says, for a format with one field for words.
func prose(d diag.Diagnostic, locate Locator) string {
	lines := []string{d.Message}
	for _, note := range d.Notes {
		text := "note: " + note.Message
		if line, _ := note.Span.Position(); line > 0 {
			text += fmt.Sprintf(" (%s:%d)", locate(note.Span.File()), line)
		}
		lines = append(lines, text)
	}
	if len(d.Example) > 0 {
		lines = append(lines, "example: "+Inputs(d.Example))
	}
	if d.Hint != "" {
		lines = append(lines, "hint: "+d.Hint)
	}
	return strings.Join(lines, "\n")
}

// WriteJSON prints one indented document.
func WriteJSON[Document any](w io.Writer, document Document) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// Bindings are named values that become a JSON object with its keys in order.
type Bindings []diag.Binding

// MarshalJSON implements json.Marshaler.
func (list Bindings) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(list))
	for i, b := range list {
		name, err := json.Marshal(b.Name)
		if err != nil {
			return nil, err
		}
		members[i] = fmt.Appendf(nil, "%s:%s", name, b.JSON)
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}
