package spreadsheet

import (
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// cut returns the piece of a line in each column, unless a word or a cell runs over the edge of one.
func (d drawing) cut(line diag.Span) (pieces []diag.Span, ok bool) {
	if d.starts == nil {
		return d.cutAtBars(line)
	}
	// Editors differ in how wide a tab is.
	pieces, ok = d.cutAtEdges(line, 4)
	others, okToo := d.cutAtEdges(line, 8)
	for i := 0; ok && okToo && i < max(len(pieces), len(others)); i++ {
		ok = wordsOf(pieces, i) == wordsOf(others, i)
	}
	return pieces, ok && okToo
}

func wordsOf(pieces []diag.Span, at int) string {
	if at >= len(pieces) {
		return ""
	}
	return strings.TrimSpace(pieces[at].Text())
}

func (d drawing) cutAtEdges(line diag.Span, tabWidth int) (pieces []diag.Span, ok bool) {
	piece, place, inWord := line, 0, false
	for i, r := range line.Text() {
		if unicode.Is(unicode.Mn, r) {
			continue
		}
		for len(pieces)+1 < len(d.starts) && place >= d.starts[len(pieces)+1] {
			if inWord && !unicode.IsSpace(r) {
				return nil, false
			}
			piece.End = line.Start + i
			pieces, piece.Start = append(pieces, piece), piece.End
		}
		place, inWord = place+1, !unicode.IsSpace(r)
		for r == '\t' && place%tabWidth != 0 {
			place++
		}
	}
	piece.End = line.End
	return append(pieces, piece), true
}

func (d drawing) cutAtBars(line diag.Span) (pieces []diag.Span, ok bool) {
	text, piece := line.Text(), line
	for i := range len(text) {
		if text[i] == '|' && (i == 0 || text[i-1] != '\\') {
			piece.End = line.Start + i
			pieces, piece.Start = append(pieces, piece), piece.End+1
		}
	}
	piece.End = line.End
	return pieces[1:], len(pieces) == d.width+1 && isBlankLine(piece)
}

func (p *page) takeDrawing(d drawing) {
	sheet := p.openSheet(d.width)
	sheet.Span, sheet.BlankHeader = d.Span, len(d.header) == 0 && d.starts != nil
	for i, lines := range append([][]diag.Span{d.header}, d.body...) {
		if len(lines) > 0 && sheet.Refusal == nil {
			p.takeDrawnRow(sheet, d, lines, i == 0)
		}
	}
}

func (p *page) takeDrawnRow(sheet *Sheet, d drawing, lines []diag.Span, isHeader bool) {
	row := Row{Span: lines[0], Header: isHeader}
	// Lines are not counted, or those of one row would look like empty rows.
	number, _ := row.Span.Position()
	row.Number = number
	if last := len(sheet.Rows) - 1; last >= 0 {
		row.Number = sheet.Rows[last].Number + 1
	}
	markups := make([][]string, d.width)
	for _, line := range lines {
		pieces, ok := d.cut(line)
		if !ok {
			sheet.Refusal = &diag.Diagnostic{
				Code:    diag.UnreadableCell,
				Span:    line,
				Message: "the cells of this line do not keep to the columns that the dashes mark",
				Hint:    "give each column a cell, and line them up with spaces",
			}
			return
		}
		p.html.budget.spend(len(pieces), 0)
		for i, piece := range pieces {
			if i == len(row.Cells) {
				row.Cells = append(row.Cells, Cell{Row: number, Column: i + 1, Span: piece})
			}
			if !isBlankLine(piece) {
				markups[i] = append(markups[i], strings.TrimSpace(piece.Text()))
			}
		}
	}
	for i := range row.Cells {
		cell, markup := &row.Cells[i], markups[i]
		cell.Text = strings.Join(markup, "\n")
		if hasMarks(cell.Text) && !p.html.budget.spent() {
			sheet.show(cell, p.renderMarkup(strings.Join(markup, "<br>")))
		}
	}
	sheet.add(row)
}
