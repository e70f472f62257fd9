package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// ruleCell is a piece of a line across the table.
var ruleCell = lazy.Regexp(`^:?[-=]{3}[-=+]*:?$`)

func (p *page) openSheet(width int) *Sheet {
	sheet := &Sheet{Heading: p.title(), Width: width, Span: p.span(0, 0), OnPage: true}
	p.hasCaption = sheet.Heading != p.html.heading
	p.html.sheets, p.last, p.above = append(p.html.sheets, sheet), sheet, nil
	return sheet
}

func (p *page) takeTable(table *tables.Table) {
	sheet := p.openSheet(len(table.Alignments))
	if at, ok := p.upperHeader(table); ok {
		p.takeLine(sheet, at)
	}
	for node := table.FirstChild(); node != nil; node = node.NextSibling() {
		p.takeRow(sheet, node, p.bytes, 0)
		if node == table.FirstChild() {
			sheet.BlankHeader = len(sheet.Rows) == 0
			for i := range sheet.Rows {
				sheet.Rows[i].Header = true
			}
			if len(sheet.Rows) > 1 {
				sheet.Rows[1].Cells = withoutCarets(sheet.Rows[1].Cells)
			}
		}
	}
}

// upperHeader finds a row right above the header of a table, where MultiMarkdown has a second line of it.
func (p *page) upperHeader(table ast.Node) (line text.Segment, ok bool) {
	if table == nil || table.Kind() != tables.KindTable {
		return line, false
	}
	above := table.PreviousSibling()
	if above == nil || above.Kind() != ast.KindParagraph || above.Lines().Len() == 0 {
		return line, false
	}
	line = above.Lines().At(above.Lines().Len() - 1)
	markup, rest, _ := strings.Cut(p.html.source.Text[line.Start:], "\n")
	next, _, _ := strings.Cut(rest, "\n")
	return line, barLine().MatchString(markup) && strings.Contains(next, "|")
}

// withoutCarets takes off the marks by which Homebrewery joins a cell to the one above.
func withoutCarets(cells []Cell) []Cell {
	for i := range cells {
		cells[i].Text = strings.TrimSpace(strings.TrimSuffix(cells[i].Text, "^"))
	}
	return slices.DeleteFunc(cells, func(cell Cell) bool { return cell.Text == "" && len(cells) > 1 })
}

// takeRow adds a row that was parsed from source, which stands at an offset in the file.
func (p *page) takeRow(sheet *Sheet, node ast.Node, source []byte, offset int) {
	var row Row
	for child := node.FirstChild(); child != nil && child.Lines().Len() > 0; child = child.NextSibling() {
		at := child.Lines().At(0)
		cell := Cell{Column: len(row.Cells) + 1, Span: p.span(offset+at.Start, offset+max(at.Start, at.Stop))}
		cell.Text = cell.Span.Text()
		if shown, ok := plainFormula(cell.Text); ok {
			cell.Text = strings.TrimSpace(shown)
		} else if strings.Contains(cell.Text, "*") && starOfProduct().MatchString(cell.Text) {
			sheet.show(&cell, p.renderMarkup(cell.Text))
		} else if hasMarks(cell.Text) {
			sheet.show(&cell, p.render(child, source))
		}
		cell.Indented = isIndented(cell.Text)
		row.Cells = append(row.Cells, cell)
	}
	isPrinted := func(cell Cell) bool { return !ruleCell().MatchString(cell.Text) }
	if !slices.ContainsFunc(row.Cells, isPrinted) && (len(row.Cells) == 0 || len(sheet.Rows) > 0) {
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
	if sheet.Refusal == nil && len(sheet.Rows) > 0 && row.Number > 1 {
		sheet.Refusal = refuseBrokenRow(row)
	}
	if len(sheet.Rows) == 0 {
		sheet.Span = row.Span
	}
	sheet.add(row)
}

// refuseBrokenRow finds the rest of a row on a line of its own, which Markdown takes for the next row.
func refuseBrokenRow(row Row) *diag.Diagnostic {
	source := row.Span.Source
	above, line := strings.TrimSpace(source.Line(row.Number-1)), strings.TrimSpace(source.Line(row.Number))
	if !strings.HasPrefix(above, "|") || strings.HasSuffix(above, "|") ||
		strings.HasPrefix(line, "|") || !strings.HasSuffix(line, "|") {
		return nil
	}
	return &diag.Diagnostic{
		Code:    diag.UnreadableCell,
		Span:    row.Span,
		Message: "this line seems to go on with the row above it",
		Hint:    "write each row on one line",
	}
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
