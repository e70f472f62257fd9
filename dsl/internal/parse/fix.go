package parse

import (
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// write returns the fix that puts text in place of a span, with spaces where words would run together.
func write(span diag.Span, text string) diag.Fix {
	title := "Write " + phrase.Quote(text)
	if joins(span.Source.Text[:span.Start], text) {
		text = " " + text
	}
	if joins(text, span.Source.Text[span.End:]) {
		text += " "
	}
	return diag.Fix{Title: title, Edits: []diag.Edit{{Span: span, Text: text}}}
}

func joins(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return scan.ContinuesName(last) && scan.ContinuesName(first)
}

func (p *parser) insert(offset int, text string) diag.Fix {
	edit := diag.Edit{Span: p.span(offset, offset), Text: text}
	return diag.Fix{Title: "Add " + phrase.Quote(strings.TrimSpace(text)), Edits: []diag.Edit{edit}}
}

func remove(span diag.Span) diag.Fix {
	return diag.Fix{Title: "Delete " + phrase.Quote(span.Text()), Edits: []diag.Edit{{Span: span}}}
}

func didYouMean(word string) string { return "did you mean `" + word + "`?" }

// misspelt fails with a guess at what the span stands for.
func misspelt(span diag.Span, message, meant string) {
	fail(diag.Syntax, span, message, didYouMean(meant), write(span, meant))
}

// miswritten fails with the right way to write the span.
func miswritten(span diag.Span, message, right string) {
	fail(diag.Syntax, span, message, "write "+phrase.Quote(right), write(span, right))
}
