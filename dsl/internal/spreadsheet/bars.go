package spreadsheet

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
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
	_, headsTable := table.NextSibling().(*tables.Table)
	if headsTable && sheet.Width == 1 && len(sheet.Rows) == 1 && sheet.Rows[0].Header { // a box around the title
		p.html.heading, p.html.sheets = CaptionOf(sheet.Rows[0].Cells[0].Text), p.html.sheets[:len(p.html.sheets)-1]
		p.last = nil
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
		cell.Text = withPlainIndent(cell.Text)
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
		sheet.Refusal = refuseBrokenRow(row.Span, row.Number-1)
	}
	if len(sheet.Rows) == 0 {
		sheet.Span = row.Span
	}
	sheet.add(row)
}

// refuseBrokenRow finds the rest of a row on a line of its own, which Markdown takes for the next row.
func refuseBrokenRow(rest diag.Span, lineAbove int) *diag.Diagnostic {
	number, _ := rest.Position()
	above, line := strings.TrimSpace(rest.Source.Line(lineAbove)), strings.TrimSpace(rest.Source.Line(number))
	if !strings.HasPrefix(above, "|") || strings.HasSuffix(above, "|") ||
		strings.HasPrefix(line, "|") || !strings.HasSuffix(line, "|") {
		return nil
	}
	return brokenRow(rest)
}

func brokenRow(rest diag.Span) *diag.Diagnostic {
	return &diag.Diagnostic{
		Code:    diag.UnreadableCell,
		Span:    rest,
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
