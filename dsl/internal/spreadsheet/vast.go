package spreadsheet

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// refuseVastPage keeps from the parser what would take it minutes or gigabytes: it fills every row up to the width
// of its table, and its time grows with the square of the marks in a line, or in a paragraph.
func refuseVastPage(source *diag.Source) *diag.Diagnostic {
	const mostMarks = 10_000
	var spent budget
	width, marks, escapes, work := 0, 0, 0, int64(0)
	return lines(source, func(line diag.Span) *diag.Diagnostic {
		words := line.Text()
		bars := strings.Count(words, "|")
		if strings.TrimSpace(words) == "" {
			width, marks = 0, 0
		} else if strings.Trim(words, "|-:> \t") == "" {
			width = max(width, bars-1)
		}
		if width > 0 && bars > 0 {
			marks = 0
		}
		before := marks
		for _, mark := range []string{"[", "*", "_", "`", "~", "<", "> ", ">>", "- "} {
			marks += strings.Count(words, mark)
		}
		work += int64(marks-before) * int64(marks)
		if strings.Contains(words, "`") {
			escapes += strings.Count(words, `\|`)
		}
		switch {
		case bars > widestSheet:
			return PastLimit(line, limit.ImportColumns, "columns")
		case !spent.spend(max(1, width, bars-1), 0):
			return pastBudget(line)
		case marks > mostMarks || escapes > mostMarks || work > 10*mostMarks*mostMarks:
			const format = "the page is past the limit of %s marks of Markdown in a paragraph, or many come near it"
			return &diag.Diagnostic{
				Code:    diag.Limit,
				Span:    line,
				Message: fmt.Sprintf(format, phrase.Number(mostMarks)),
				Hint:    "copy the tables into a file of their own, and import that",
			}
		}
		return nil
	})
}
