package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	excerptLines = 3   // of a span that goes on for longer
	windowSize   = 140 // characters shown of a long line
	windowLead   = 40  // of them, those before the span
)

// writeExcerpt shows the lines of a span, with the span underlined by marks.
func writeExcerpt(out *strings.Builder, span diag.Span, mark string, colour term.Colour, style term.Style) {
	if span.Source == nil || span.Source.Text == "" {
		return
	}
	text := span.Source.Text
	start := min(span.Start, len(text))
	end := max(start, min(span.End, len(text)))
	first, _ := span.Position()
	digits := max(5, len(fmt.Sprint(first+excerptLines)))
	writeLine := func(number, rest string) {
		gutter := style.Paint(term.Blue, fmt.Sprintf("%*s │", digits, number))
		out.WriteString(strings.TrimRight(gutter+" "+rest, " ") + "\n")
	}

	lineStart := strings.LastIndexByte(text[:start], '\n') + 1
	for number := first; number < first+excerptLines; number++ {
		line := span.Source.Line(number)
		to := min(end-lineStart, len(line))
		from := start - lineStart
		if number > first {
			from = to - len(strings.TrimLeft(line[:to], " \t"))
		}
		before, marked, after := window(line[:from], line[from:to], line[to:])
		writeLine(fmt.Sprint(number), before+marked+after)
		underline := strings.Repeat(mark, max(1, phrase.Width(marked)))
		writeLine("", strings.Repeat(" ", phrase.Width(before))+style.Paint(colour, underline))
		lineStart += len(line) + 1
		if lineStart >= end {
			return
		}
	}
	writeLine("", "…")
}

// window cuts the three parts of a long line down to what lies around the
// start of the marked one, and makes them safe to print.
func window(before, marked, after string) (string, string, string) {
	markedCount := utf8.RuneCountInString(marked)
	lead := max(windowLead, windowSize-markedCount-utf8.RuneCountInString(after))
	if count := utf8.RuneCountInString(before); count > lead && count+markedCount > windowSize-windowLead {
		before = "…" + before[len(head(before, count-lead)):]
	}
	room := windowSize + 1 - utf8.RuneCountInString(before)
	switch {
	case markedCount > room:
		marked, after = head(marked, room), "…"
	case head(after, room-markedCount) != after:
		after = head(after, room-markedCount) + "…"
	}
	return term.Safe(before), term.Safe(marked), term.Safe(after)
}

// head returns the first n characters of s.
func head(s string, n int) string {
	for i := range s {
		if n <= 0 {
			return s[:i]
		}
		n--
	}
	return s
}
