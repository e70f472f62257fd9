package diag_test

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func ExampleSpan_Position() {
	source := &diag.Source{Name: "boj.rules", Text: "# Obrana\nconst štít = 2\n"}
	start := strings.Index(source.Text, "2")
	span := diag.Span{Source: source, Start: start, End: start + 1}
	line, column := span.Position()
	fmt.Printf("%s:%d:%d: %s\n", span.File(), line, column, span.Text())
	// Output: boj.rules:2:14: 2
}

// A fix counts in the decoded text. SavedOffset finds its place in the bytes of the file.
func ExampleFix() {
	saved := "ruleset duel language en\r\nconst reach = 2\r\nconst far = raech + 1\r\n"
	_, diagnostics := compiler.Check([]compiler.File{{Name: "duel.rules", Data: []byte(saved)}}, nil)
	edit := diagnostics[0].Fixes[0].Edits[0]
	start, end := edit.Span.Source.SavedOffset(edit.Span.Start), edit.Span.Source.SavedOffset(edit.Span.End)
	fmt.Printf("%q\n", saved[:start]+edit.Text+saved[end:])
	// Output: "ruleset duel language en\r\nconst reach = 2\r\nconst far = reach + 1\r\n"
}
