package spreadsheet

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (p *page) openSheet(width int) *Sheet {
	sheet := &Sheet{Heading: p.title(), Width: width, Span: p.span(0, 0), OnPage: true}
	p.hasCaption = sheet.Heading != p.html.heading
	p.html.sheets, p.last, p.above = append(p.html.sheets, sheet), sheet, nil
	return sheet
}

func (p *page) takeTable(table *tables.Table) {
	sheet := p.openSheet(len(table.Alignments))
	for node := table.FirstChild(); node != nil; node = node.NextSibling() {
		p.takeRow(sheet, node, p.bytes, 0)
		if node == table.FirstChild() {
			sheet.BlankHeader = len(sheet.Rows) == 0
			for i := range sheet.Rows {
				sheet.Rows[i].Header = true
			}
		}
	}
}

// takeRow adds a row that was parsed from source, which stands at an offset in the file.
func (p *page) takeRow(sheet *Sheet, node ast.Node, source []byte, offset int) {
	var row Row
	for child := node.FirstChild(); child != nil && child.Lines().Len() > 0; child = child.NextSibling() {
		at := child.Lines().At(0)
		cell := Cell{Column: len(row.Cells) + 1, Span: p.span(offset+at.Start, offset+max(at.Start, at.Stop))}
		cell.Text = cell.Span.Text()
		if strings.Contains(cell.Text, "*") && starOfProduct().MatchString(cell.Text) {
			sheet.show(&cell, p.renderMarkup(cell.Text))
		} else if hasMarks(cell.Text) {
			sheet.show(&cell, p.render(child, source))
		}
		cell.Indented = isIndented(cell.Text)
		row.Cells = append(row.Cells, cell)
	}
	if len(row.Cells) == 0 {
		return
	}
	// Markdown drops the cells that have no column; here they are kept, to be named.
	end := row.Cells[len(row.Cells)-1].Span.End
	rest, _, _ := strings.Cut(p.html.source.Text[end:], "\n")
	if surplus := strings.Trim(rest, "| \t"); surplus != "" {
		start := end + strings.Index(rest, surplus)
		span := p.span(start, start+len(surplus))
		row.Cells = append(row.Cells, Cell{Column: len(row.Cells) + 1, Span: span, Text: surplus})
	}
	row.Span = row.Cells[0].Span.To(row.Cells[len(row.Cells)-1].Span)
	row.Number, _ = row.Span.Position()
	row.Banner = sheet.Width > 1 && !strings.Contains(p.html.source.Line(row.Number), "|")
	for i := range row.Cells {
		row.Cells[i].Row = row.Number
	}
	if len(sheet.Rows) == 0 {
		sheet.Span = row.Span
	}
	sheet.add(row)
}

func hasMarks(markup string) bool { return strings.ContainsAny(markup, "*_`<[\\&~") }

// show puts in a cell what its markup shows.
func (s *Sheet) show(cell *Cell, seen *rendering) {
	cell.Text, cell.Stressed = seen.String(), !seen.plain
	if seen.struck {
		s.assume(struckOut)
	}
}

var barsEscaped = strings.NewReplacer(`\|`, `\|`, `|`, `\|`)

// renderMarkup keeps the stars of a product, though Markdown would make `2*3*4` into 234 with the 3 in italics.
func (p *page) renderMarkup(markup string) *rendering {
	for starOfProduct().MatchString(markup) { // two may share a figure
		markup = starOfProduct().ReplaceAllString(markup, `$1\*$2`)
	}
	escaped := []byte("|" + barsEscaped.Replace(markup) + " |\n|-|")
	return p.render(p.Parser().Parse(text.NewReader(escaped)), escaped)
}

// takeLooseRows reads rows between bars that Markdown takes for prose, as their line of dashes is missing
// or too short. Right after a table they are the rest of it. It reports whether the block has any.
func (p *page) takeLooseRows(block ast.Node) bool {
	var rows []text.Segment
	var prose []string
	isRuled := false
	for i := range block.Lines().Len() {
		at := block.Lines().At(i)
		switch line := strings.TrimSpace(string(p.bytes[at.Start:at.Stop])); {
		case dashLine().MatchString(line):
			p.last, isRuled = nil, true
		case strings.HasPrefix(line, "|") && strings.Count(line, "|") > 1, isRuled && strings.Contains(line, "|"):
			rows = append(rows, at)
		case line != "":
			prose = append(prose, tidy(line))
		}
	}
	if len(rows) == 0 || len(rows) == 1 && p.last == nil {
		return false
	}
	if p.last == nil {
		p.openSheet(0)
	}
	p.prose, p.above = append(p.prose, prose...), nil
	for _, at := range rows {
		line := strings.TrimRight(string(p.bytes[at.Start:at.Stop]), "\n")
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		source := []byte(line[indent:] + "\n" + strings.Repeat("|-", strings.Count(line, "|")+1))
		if table, ok := p.Parser().Parse(text.NewReader(source)).FirstChild().(*tables.Table); ok {
			p.takeRow(p.last, table.FirstChild(), source, at.Start+indent)
		}
	}
	return true
}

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
