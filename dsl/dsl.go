// Package dsl reads and writes the text of rule files: it parses them, formats
// them, and makes them from spreadsheets. docs/language.md describes the language.
package dsl

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/decode"
	"github.com/rulec-lang/rulec/dsl/internal/format"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/parse"
)

// Parse reads a rule file in UTF-8, or in UTF-16 with a byte order mark. The
// name is only for diagnostics. The tree is never nil: after errors it holds
// whatever could be read.
func Parse(name string, data []byte) (*ast.File, []diag.Diagnostic) {
	source, refusal := decode.Source(name, data)
	if refusal != nil {
		return &ast.File{Source: source, Unread: true}, []diag.Diagnostic{*refusal}
	}
	return parse.File(source)
}

// ParseQuery reads one expression, as given to `rulec eval` or `rulec odds`.
// Its arguments and fields may also be ranges or `*`. The expression is nil
// where there is an error.
func ParseQuery(text string) (ast.Expr, []diag.Diagnostic) {
	source, refusal := decode.Source("<expression>", []byte(text))
	if refusal != nil {
		return nil, []diag.Diagnostic{*refusal}
	}
	return parse.Query(source)
}

// Format returns a rule file in its standard layout: UTF-8, with tables, members
// and fields aligned, signs in their plain spelling, and every comment kept.
// It returns no bytes for a file with syntax errors.
func Format(name string, data []byte) ([]byte, []diag.Diagnostic) {
	file, diagnostics := Parse(name, data)
	if diag.HasErrors(diagnostics) {
		return nil, diagnostics
	}
	text := format.File(file)
	if len(text) > limit.FileBytes {
		return nil, []diag.Diagnostic{{
			Code:    diag.Limit,
			Span:    diag.Span{Source: file.Source},
			Message: fmt.Sprintf("formatted, the file would be larger than the limit of %d MiB", limit.FileBytes>>20),
			Hint:    "split it into several files; those of one folder share their names",
		}}
	}
	return text, diagnostics
}
