package spreadsheet

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// takeLooseRows reads rows between bars that Markdown takes for prose, as their line of dashes is missing
// or too short. Right after a table they are the rest of it. It reports whether the block has any.
func (p *page) takeLooseRows(block ast.Node) bool {
	var rows []text.Segment
	var prose []string
	lines := block.Lines().Sliced(0, block.Lines().Len())
	textOf := func(at text.Segment) string { return strings.TrimSpace(string(p.bytes[at.Start:at.Stop])) }
	isRule := func(at text.Segment) bool {
		return dashLine().MatchString(strings.ReplaceAll(textOf(at), "+", "|")) || fullRule().MatchString(textOf(at))
	}
	isRuled := slices.ContainsFunc(lines, isRule)
	_, headsTable := p.upperHeader(block.NextSibling())
	if headsTable {
		lines = lines[:len(lines)-1]
	}
	if last := p.last; last != nil && last.Refusal == nil && len(last.Rows) > 0 && len(lines) > 0 {
		last.Refusal = refuseBrokenRow(p.span(lines[0].Start, lines[0].Stop), last.Rows[len(last.Rows)-1].Number)
	}
	for _, at := range lines {
		switch line := textOf(at); {
		case isRule(at):
			p.last = nil
		case strings.HasPrefix(line, "|") && strings.Count(line, "|") > 1, isRuled && strings.Contains(line, "|"):
			rows = append(rows, at)
		case line != "" && line != "<pre>" && line != "</pre>":
			prose = append(prose, tidy(line))
		}
	}
	if len(rows) == 0 || len(rows) == 1 && p.last == nil {
		return headsTable && len(lines) == 0 || isRuled && len(lines) == 1
	}
	if p.last == nil {
		p.openSheet(0)
	}
	p.prose, p.above = append(p.prose, prose...), nil
	for _, at := range rows {
		p.takeLine(p.last, at)
	}
	return true
}

// takeLine adds a row that the parser has not taken for one.
func (p *page) takeLine(sheet *Sheet, at text.Segment) {
	line := strings.TrimRight(string(p.bytes[at.Start:at.Stop]), "\n")
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	source := []byte(line[indent:] + "\n" + strings.Repeat("|-", strings.Count(line, "|")+1))
	if table, ok := p.Parser().Parse(text.NewReader(source)).FirstChild().(*tables.Table); ok {
		p.takeRow(sheet, table.FirstChild(), source, at.Start+indent)
	}
}

// endOfLoneHead returns where the head of a table ends, if a converter has left it in HTML above rows between bars,
// with no `<table>` around them. Else it returns 0.
func endOfLoneHead(block string) int {
	const tag = "</thead>"
	head, rest, _ := strings.Cut(block, tag)
	if !strings.HasPrefix(strings.TrimSpace(rest), "|") || strings.Contains(strings.ToLower(block), "<table") {
		return 0
	}
	return len(head) + len(tag)
}

// takeRowsUnderHead reads the rows between bars in a stretch of the page, and keeps its other lines as remarks.
func (p *page) takeRowsUnderHead(sheet *Sheet, start, end int) {
	for _, line := range strings.SplitAfter(p.html.source.Text[start:end], "\n") {
		if strings.HasPrefix(strings.TrimSpace(line), "|") {
			p.takeLine(sheet, text.NewSegment(start, start+len(line)))
		} else if strings.Contains(line, "|") && sheet.Refusal == nil {
			sheet.Refusal = brokenRow(p.span(start, start+len(strings.TrimRight(line, "\r\n"))))
		} else if words := tidy(render(line).String()); words != "" {
			sheet.Remarks, p.prose = append(sheet.Remarks, words), append(p.prose, words)
		}
		start += len(line)
	}
}
