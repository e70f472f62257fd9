package dsl_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func wantShowable(t *testing.T, findings []diag.Diagnostic) {
	t.Helper()
	for _, d := range findings {
		if !inSource(d.Span) || d.Message == "" || d.Hint == "" || strings.ContainsFunc(d.Message, unicode.IsControl) {
			t.Fatalf("cannot be shown: %+v", d)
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
		_, findings := dsl.ParseQuery(string(data))
		wantShowable(t, findings)

		before, findings := dsl.Parse("fuzz.rules", data)
		wantShowable(t, findings)
		walk(reflect.ValueOf(before.Decls), nil, func(node, _ ast.Node) {
			if !inSource(node.Where()) {
				t.Fatalf("%T has no place", node)
			}
		})
		if findings != nil {
			return
		}
		formatted, _ := dsl.Format("fuzz.rules", data)
		after, findings := dsl.Parse("fuzz.rules", formatted)
		if findings != nil || show(before.Decls) != show(after.Decls) || strings.Count(before.Source.Text, "#") != bytes.Count(formatted, []byte("#")) {
			t.Fatalf("changed to\n%s\n%v", formatted, findings)
		}
		if again, _ := dsl.Format("fuzz.rules", formatted); !bytes.Equal(again, formatted) {
			t.Fatalf("formatted once:\n%s\nand twice:\n%s", formatted, again)
		}
	})
}
