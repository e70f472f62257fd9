package spreadsheet

import (
	"html"
	"regexp"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
)

var (
	dashLine = regexp.MustCompile(`(?m)^[ \t]*\|?[ \t]*:?-+:?[ \t]*(\|[ \t]*:?-+:?[ \t]*)+\|?[ \t]*$`)
	barLine  = regexp.MustCompile(`(?m)^[ \t]*\|.*\|.*\|[ \t]*$`)

	lineBreak = regexp.MustCompile(`(?i)<br */?>`)
	link      = regexp.MustCompile(`\[([^\[\]]*)\]\([^()]*\)`)
	wikiLink  = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]`)
	escaped   = regexp.MustCompile(`\\([[:punct:]])`)
	emphasis  = strings.NewReplacer("**", "", "__", "", "`", "")
)

func looksLikeMarkdown(text string) bool {
	text = text[:min(len(text), sniffed)]
	return dashLine.MatchString(text) || barLine.MatchString(text)
}

func readMarkdown(source *diag.Source) (*Sheet, *diag.Diagnostic) {
	sheet := &Sheet{Form: "a Markdown table"}
	rows, ruled := 0, false
	refusal := lines(source, func(line diag.Span, number int) *diag.Diagnostic {
		text := strings.TrimSpace(line.Text())
		row := Row{Number: number, Span: line}
		switch {
		case strings.Count(text, "|") > widestSheet:
			return PastLimit(line, limit.ImportColumns, "columns")
		case !strings.Contains(text, "|"):
			row.Prose = true
			row.Cells = []Cell{{Row: number, Column: 1, Span: line, Text: plain(strings.TrimLeft(text, "# "))}}
		case (rows == 1 && !ruled || strings.Contains(text, "--")) && dashLine.MatchString(text):
			if ruled {
				return &diag.Diagnostic{
					Code:    diag.UnreadableCell,
					Span:    line,
					Message: "a second table begins here",
					Hint:    "put each table in a file of its own, and import them one by one",
				}
			}
			ruled = true
		default:
			row.Cells = splitAtBars(line, number)
			rows++
		}
		return sheet.add(row)
	})
	return sheet, refusal
}

func splitAtBars(line diag.Span, number int) (cells []Cell) {
	text := line.Text()
	start := 0
	if before, _, _ := strings.Cut(text, "|"); strings.TrimSpace(before) == "" {
		start = len(before) + 1
	}
	for i := start; i <= len(text); i++ {
		if i < len(text) && (text[i] != '|' || text[i-1] == '\\') {
			continue
		}
		value := strings.TrimLeft(text[start:i], " \t")
		span := diag.Span{Source: line.Source, Start: line.Start + i - len(value)}
		span.End = span.Start + len(strings.TrimRight(value, " \t"))
		cells = append(cells, Cell{Row: number, Column: len(cells) + 1, Span: span, Text: plain(span.Text())})
		start = i + 1
	}
	return cells
}

// plain returns Markdown as a reader sees it.
func plain(text string) string {
	if !strings.ContainsAny(text, "*_`<[\\&") {
		return text
	}
	text = wikiLink.ReplaceAllString(lineBreak.ReplaceAllString(text, " "), "$1")
	text = emphasis.Replace(link.ReplaceAllString(text, "$1"))
	if last := len(text) - 1; last > 1 && text[0] == text[last] && (text[0] == '*' || text[0] == '_') {
		text = text[1:last]
	}
	return html.UnescapeString(escaped.ReplaceAllString(text, "$1"))
}
