package spreadsheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	// A ruler has a run of dashes for each column, and a border is that of a table in boxes.
	ruler    = lazy.Regexp(`(?m)^ *(?:(?:-{2,} +)+-{2,}|(?:={2,} +)+={2,}) *$`)
	border   = lazy.Regexp(`(?m)^ *\+(?::?[-=]+:?\+){2,} *$`)
	fullRule = lazy.Regexp(`^ *-{3,} *$`)
	// otherBlock is a heading or a fence.
	otherBlock = lazy.Regexp("^ *(?:#+ |```|~~~)")
)

// A drawing is a table that is laid out in plain text, as Pandoc and reStructuredText have it.
type drawing struct {
	diag.Span
	header   []diag.Span   // its lines
	body     [][]diag.Span // the lines of each row
	starts   []int         // the place in a line of each column; nil where bars part them
	width    int
	isFenced bool
}

type textLines []diag.Span

func (ls textLines) is(at int, pattern lazy.Pattern) bool {
	return at >= 0 && at < len(ls) && pattern().MatchString(ls[at].Text())
}

func (ls textLines) isBlank(at int) bool { return at >= len(ls) || isBlankLine(ls[at]) }

func isBlankLine(line diag.Span) bool { return strings.TrimSpace(line.Text()) == "" }

// ends reports whether no row can stand at a line.
func (ls textLines) ends(at int) bool {
	return at >= len(ls) || ls.is(at, ruler) || ls.is(at, fullRule) || ls.is(at, otherBlock)
}

func isDrawn(text string) bool { return ruler().MatchString(text) || border().MatchString(text) }

// findDrawings returns the tables under a ruler or in boxes, which Markdown takes for prose.
func findDrawings(source *diag.Source) (found []drawing) {
	if !isDrawn(source.Text) {
		return nil
	}
	var ls textLines
	lines(source, func(line diag.Span) *diag.Diagnostic {
		ls = append(ls, line)
		return nil
	})
	for at, free, isFenced := 0, 0, false; at < len(ls); at++ {
		var d drawing
		end := at
		switch text := strings.TrimSpace(ls[at].Text()); {
		case strings.HasPrefix(text, "```"), strings.HasPrefix(text, "~~~"):
			isFenced = !isFenced
		case ls.is(at, border):
			d, end = ls.boxed(at)
			at = end - 1 // even if there are only borders
		case ls.is(at, ruler):
			d, end = ls[free:].ruled(at - free)
			end += free
		}
		if len(d.body) > 0 {
			d.isFenced = isFenced
			found, at, free = append(found, d), end-1, end
		}
	}
	return found
}

// boxed reads the table whose top border is at a line, and returns the line after it.
func (ls textLines) boxed(top int) (d drawing, end int) {
	var boxes [][]diag.Span
	hasHeader := false
	for end = top; end < len(ls); end++ {
		text := strings.TrimSpace(ls[end].Text())
		if strings.HasPrefix(text, "+") && strings.Trim(text, "+-=: ") == "" {
			hasHeader = hasHeader || len(boxes) == 1 && strings.Contains(text, "=")
			boxes = append(boxes, nil)
		} else if strings.HasPrefix(text, "|") {
			boxes[len(boxes)-1] = append(boxes[len(boxes)-1], ls[end])
		} else {
			break
		}
	}
	d.Span, d.width = ls[top].To(ls[end-1]), strings.Count(ls[top].Text(), "+")-1
	d.body = slices.DeleteFunc(boxes, func(box []diag.Span) bool { return box == nil })
	if len(d.body) == 2 || len(d.body) > 2 && hasHeader {
		d.header, d.body = d.body[0], d.body[1:]
	}
	if len(d.body) == 1 { // with no borders between them, each line is a row
		d.body = d.rowsOf(d.body[0])
	}
	return d, end
}

// ruled reads the table that has its first ruler at a line, and returns the line after it.
func (ls textLines) ruled(at int) (d drawing, end int) {
	top := at
	for top > 0 && !ls.isBlank(top-1) && !ls.ends(top-1) {
		top--
	}
	if top == at-1 && strings.HasSuffix(ls[top].Text(), ":") { // a sentence that leads up to the table
		top = at
	}
	d.header, d.starts = slices.Clone(ls[top:at]), startsOf(ls[at])
	isFramed := top == at || ls.is(top-1, fullRule) && (top == 1 || ls.isBlank(top-2))
	if isFramed && top < at {
		top--
	}
	var rows []diag.Span
	for last := at; ; last = end {
		end = ls.endOfRows(last+1, isFramed)
		rows = append(rows, ls[last+1:end]...)
		if !ls.is(end, ruler) || ls.isBlank(end+1) || ls.ends(end+1) || captionBelow().MatchString(ls[end+1].Text()) {
			break
		}
		// A ruler in the middle ends the header, or underlines a part of it, or else only parts rows.
		if starts := startsOf(ls[end]); len(d.header) == 0 || !slices.Equal(starts, startsOf(ls[last])) {
			d.header, d.starts, rows = append(d.header, rows...), starts, nil
		}
	}
	d.width = len(d.starts)
	if strings.Contains(ls[at].Text(), "-") && slices.ContainsFunc(rows, isBlankLine) {
		d.body = paragraphsOf(rows)
	} else {
		d.body = d.rowsOf(rows)
	}
	if ls.is(end, ruler) || ls.is(end, fullRule) {
		end++
	}
	d.Span = ls[top].To(ls[end-1])
	return d, end
}

func startsOf(ruler diag.Span) (starts []int) {
	text := ruler.Text()
	for i := range text {
		if text[i] != ' ' && (i == 0 || text[i-1] == ' ') {
			starts = append(starts, i)
		}
	}
	return starts
}

// endOfRows goes on past blank lines only to the rule that closes a frame.
func (ls textLines) endOfRows(first int, isFramed bool) int {
	end := first
	for !ls.ends(end) && !ls.isBlank(end) {
		end++
	}
	closing := end
	for isFramed && end > first && !ls.ends(closing) {
		closing++
	}
	if ls.is(closing, ruler) || ls.is(closing, fullRule) {
		return closing
	}
	return end
}

func paragraphsOf(lines []diag.Span) (rows [][]diag.Span) {
	for i, line := range lines {
		switch {
		case isBlankLine(line):
		case i == 0 || isBlankLine(lines[i-1]):
			rows = append(rows, []diag.Span{line})
		default:
			rows[len(rows)-1] = append(rows[len(rows)-1], line)
		}
	}
	return rows
}

// rowsOf makes a row of each line, unless it only goes on with the words of one cell of the line above.
func (d drawing) rowsOf(lines []diag.Span) (rows [][]diag.Span) {
	for _, line := range lines {
		pieces, _ := d.cut(line)
		filled := slices.DeleteFunc(slices.Clone(pieces), isBlankLine)
		switch {
		case isBlankLine(line):
		case rows != nil && len(filled) == 1 && filled[0] != pieces[0] && d.width > 1:
			rows[len(rows)-1] = append(rows[len(rows)-1], line)
		default:
			rows = append(rows, []diag.Span{line})
		}
	}
	return rows
}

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
