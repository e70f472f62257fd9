package dsl_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func wantShowable(t *testing.T, diagnostics []diag.Diagnostic) {
	t.Helper()
	for _, d := range diagnostics {
		if !inSource(d.Span) || d.Message == "" || d.Hint == "" || strings.ContainsFunc(d.Message, unicode.IsControl) {
			t.Fatalf("cannot be shown: %+v", d)
		}
		for _, fix := range d.Fixes {
			if fix.Title == "" || !inSource(fix.Edits[0].Span) || apply(d.Span.Source.Text, fix) == d.Span.Source.Text {
				t.Fatalf("cannot be applied: %+v", fix)
			}
		}
	}
}

func FuzzParseAndFormat(f *testing.F) {
	for _, path := range glob(f, "testdata/*/*.rules") {
		for _, piece := range strings.SplitAfter(read(f, path), "}\n") {
			f.Add([]byte(piece))
		}
	}
	f.Add([]byte(read(f, "testdata/format/layout.txtar")))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, diagnostics := dsl.ParseQuery(string(data))
		wantShowable(t, diagnostics)

		before, diagnostics := dsl.Parse("fuzz.rules", data)
		wantShowable(t, diagnostics)
		walk(before, func(node ast.Node) {
			if !inSource(node.Where()) {
				t.Fatalf("%T has no place", node)
			}
		})
		if diagnostics != nil {
			return
		}
		formatted, _ := dsl.Format("fuzz.rules", data)
		after, diagnostics := dsl.Parse("fuzz.rules", formatted)
		if diagnostics != nil || show(before.Decls) != show(after.Decls) || strings.Count(before.Source.Text, "#") != bytes.Count(formatted, []byte("#")) {
			t.Fatalf("changed to\n%s\n%v", formatted, diagnostics)
		}
		if again, _ := dsl.Format("fuzz.rules", formatted); !bytes.Equal(again, formatted) {
			t.Fatalf("formatted once:\n%s\nand twice:\n%s", formatted, again)
		}
	})
}
