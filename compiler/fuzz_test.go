package compiler_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func fuzzSeeds(f *testing.F, patterns ...string) (seeds [][]byte) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			f.Fatalf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			seeds = append(seeds, data)
		}
	}
	return seeds
}

func failUnlessShowable(t *testing.T, diags []diag.Diagnostic) {
	for _, d := range diags {
		span := d.Span
		if span.Source == nil || span.Start > span.End || span.End > len(span.Source.Text) ||
			d.Message == "" || strings.Contains(d.Message, "\n") {
			t.Fatalf("cannot be shown: %+v", d)
		}
	}
}

// FuzzCheck holds the compiler to its promise: what passes cannot fail on valid input.
func FuzzCheck(f *testing.F) {
	for _, seed := range fuzzSeeds(f, "../dsl/testdata/sample/*.rules", "../cmd/rulec/testdata/refused/*.rules", "testdata/seeds/*.rules") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rs, diags := compiler.Check([]compiler.File{{Name: "fuzz.rules", Data: data}}, nil)
		failUnlessShowable(t, diags)
		if (rs == nil) != diag.HasErrors(diags) {
			t.Fatalf("the model is %v beside %v", rs, diags)
		}
		if rs == nil {
			return
		}
		evaluator := compiler.NewEvaluator()
		for _, decl := range rs.Decls {
			function, ok := decl.(*model.Func)
			if !ok {
				continue
			}
			for _, args := range compiler.Samples(function) {
				var refused *compiler.InputError
				if _, err := evaluator.Call(function, args); err != nil && (!errors.As(err, &refused) || refused.Require == nil) {
					t.Fatalf("%s%v: %v", function.Name, args, err)
				}
			}
		}
	})
}

// FuzzImport lets the checker find nothing in an imported table but the print's own faults.
func FuzzImport(f *testing.F) {
	seeds := fuzzSeeds(f, "../cmd/rulec/testdata/spreadsheets/*")
	for _, archive := range fuzzSeeds(f, "../dsl/testdata/import/*.txtar") {
		for _, file := range txtar.Parse(archive).Files {
			if file.Name != "want" {
				seeds = append(seeds, bytes.ReplaceAll(file.Data, []byte("⇥"), []byte("\t")))
			}
		}
	}
	for _, seed := range seeds {
		f.Add(seed, uint8(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		options := dsl.ImportOptions{Language: []string{"", "de", "cs", "en"}[choice%4], Conditions: int(choice / 4 % 3), Encoding: "windows-1250"}
		imported, err := dsl.Import("fuzz.csv", data, options)
		if err != nil || (imported.Rules == nil) == (imported.Diagnostics == nil) {
			t.Fatalf("got %+v, %v", imported, err)
		}
		failUnlessShowable(t, imported.Diagnostics)
		for _, d := range imported.Diagnostics {
			if d.Code == diag.Syntax || strings.HasPrefix(d.Message, "as a rule file") {
				t.Fatalf("wrote what it cannot read: %s", d.Message)
			}
		}
		if imported.Rules == nil {
			return
		}
		_, diags := compiler.Check([]compiler.File{{Name: "fuzz.rules", Data: imported.Rules}}, nil)
		for _, d := range diags {
			if !slices.Contains([]diag.Code{diag.Gap, diag.Overlap, diag.UnreachableRow}, d.Code) {
				t.Fatalf("%s: %s\nin\n%s", d.Code, d.Message, imported.Rules)
			}
		}
	})
}
