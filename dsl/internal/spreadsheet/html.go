package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
)

var (
	rowGroups  = []atom.Atom{atom.Thead, atom.Tbody, atom.Tfoot}
	tableHeads = []atom.Atom{atom.Caption, atom.Thead}

	indentStyle = lazy.Regexp(`(?:padding-left|text-indent): ?0*\.?[1-9]`)
)

// An htmlReader follows the tokens of a page, not its tree, as only they know their place in the file.
type htmlReader struct {
	source    *diag.Source
	budget    *budget
	sheets    []*Sheet
	tablesEnd int // where the last table ended

	surroundings
	open []*htmlTable // the innermost last
}

type htmlTable struct {
	*grid
	row, column int
	lastColumn  int // in which a cell begins
	rowOpen     bool
	inHead      bool
	isFragment  bool       // it lacks its `<table>`, as a piece copied from a page may
	foot        [2]int     // the last row before it, and its own last
	tall        []htmlCell // those that reach into the next row

	cell    htmlCell
	content *rendering // of that cell or the caption, while it is open
}

type htmlCell struct {
	Cell
	rows, columns int // 0 for the caption
}

func readHTML(source *diag.Source) (*Book, *diag.Diagnostic) {
	r := &htmlReader{source: source, budget: new(budget)}
	r.read(0, len(source.Text))
	book := &Book{Form: "an HTML page", Span: diag.Span{Source: source}, Sheets: r.sheets}
	if r.budget.spent() {
		return nil, pastBudget(book.Span)
	}
	return book, nil
}

// read takes the tokens from start to end, and on to the end of any table that has its tag.
func (r *htmlReader) read(start, end int) {
	tokens := html.NewTokenizer(strings.NewReader(r.source.Text[start:]))
	inTable := func() bool { return len(r.open) > 0 && !r.open[0].isFragment }
	for (start < end || inTable()) && !r.budget.spent() && tokens.Next() != html.ErrorToken {
		span := diag.Span{Source: r.source, Start: start, End: start + len(tokens.Raw())}
		r.budget.spend(0, span.End-start) // in Markdown, each block could begin a comment that runs to the end
		token := tokens.Token()
		if inTable() {
			r.tablesEnd = span.End
		} else if token.Type == html.TextToken && span.End > end {
			token.Data, span.End = html.UnescapeString(r.source.Text[start:end]), end
		}
		r.take(token, span)
		start = span.End
	}
	for len(r.open) > 0 {
		r.closeTable()
	}
}

func (r *htmlReader) take(token html.Token, span diag.Span) {
	element, closes := token.DataAtom, token.Type == html.EndTagToken
	if !closes && len(r.open) == 1 && r.open[0].endsAt(element) {
		r.closeTable()
	}
	beginsPart := !closes && (element == atom.Tr || element == atom.Caption || slices.Contains(rowGroups, element))
	switch {
	case element == atom.Table && !closes:
		r.openTable(span)
	case element == atom.Table && len(r.open) > 0:
		r.closeTable()
	case beginsPart && len(r.open) == 0:
		r.openTable(span)
		r.open[0].isFragment = true
	default:
		r.surroundings.take(token, len(r.open) > 0)
	}
	if len(r.open) > 0 {
		r.open[len(r.open)-1].take(token, span)
	}
}

// endsAt reports whether an element begins what comes after a fragment.
func (t *htmlTable) endsAt(element atom.Atom) bool {
	hasRows := t.row > 0
	return t.isFragment && (element == atom.Table || hasRows && slices.Contains(tableHeads, element) ||
		t.content == nil && slices.Contains(headings, element))
}

func (r *htmlReader) openTable(span diag.Span) {
	if len(r.open) > 0 {
		outer := r.open[len(r.open)-1]
		outer.Refusal = &diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    outer.Span,
			Message: "the table holds another table",
			Hint:    "pick the inner one with `--table`",
		}
	}
	if len(r.open) == limit.Nesting {
		r.closeTable()
	}
	t := &htmlTable{grid: newGrid(r.budget, &Sheet{Heading: r.takeTitle(), Span: span, OnPage: true})}
	r.open, r.sheets = append(r.open, t), append(r.sheets, t.Sheet)
}

func (r *htmlReader) closeTable() {
	t := r.open[len(r.open)-1]
	r.open, r.footed = r.open[:len(r.open)-1], t.Sheet
	t.closeCell()
	// A browser shows the foot last, though older pages give it before the body.
	var body, foot [][]Cell
	for _, cells := range t.inRows() {
		// A span such as 100 ends with the table.
		cells = slices.DeleteFunc(cells, func(cell Cell) bool { return cell.Column > max(2, t.lastColumn) })
		if row := cells[0].Row; t.foot[0] < row && row <= t.foot[1] {
			foot = append(foot, cells)
		} else {
			body = append(body, cells)
		}
	}
	t.finish(append(body, foot...))
}

// take closes cells and rows where HTML lets their end tags be left out.
func (t *htmlTable) take(token html.Token, span diag.Span) {
	element, opens := token.DataAtom, token.Type != html.EndTagToken
	switch {
	case element == atom.Td || element == atom.Th:
		t.closeCell()
		if opens {
			t.openCell(token, span)
		}
	case element == atom.Tr:
		t.closeCell()
		t.rowOpen = false
		if opens {
			t.openRow()
		}
	case slices.Contains(rowGroups, element):
		t.closeCell()
		t.rowOpen, t.tall, t.inHead = false, nil, opens && element == atom.Thead
		if element == atom.Tfoot && opens {
			t.foot = [2]int{t.row, 0}
		} else if t.foot[1] == 0 && t.foot[0] > 0 {
			t.foot[1] = t.row
		}
	case element == atom.Caption:
		t.closeCell()
		if opens {
			t.cell, t.content = htmlCell{}, new(rendering)
		}
	case t.content == nil && t.Refusal == nil && token.Type == html.TextToken && barLine().MatchString(token.Data):
		t.Refusal = &diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    span,
			Message: "rows between bars stand in a table in HTML, where they are no rows",
			Hint:    "write the whole table in Markdown, or the whole in HTML",
		}
	case t.content == nil && t.rowOpen && token.Type == html.TextToken && strings.TrimSpace(token.Data) != "":
		t.openCell(html.Token{}, diag.Span{Source: span.Source, End: span.Start}) // the author left its tag out
		fallthrough
	case t.content != nil:
		t.content.take(token)
		t.cell.Span.End = span.End
	}
}

func (t *htmlTable) openRow() {
	t.row, t.column, t.rowOpen = t.row+1, 1, true
	t.tall = slices.DeleteFunc(t.tall, func(above htmlCell) bool { return above.Row+above.rows <= t.row })
	for _, above := range t.tall {
		for i := 0; i < above.columns && t.budget.spend(1, len(above.Text)); i++ {
			part := above.Cell
			part.Row, part.Column, part.Covered = t.row, above.Column+i, true
			t.cells[position{part.Row, part.Column}] = part
		}
	}
}

func (t *htmlTable) openCell(tag html.Token, span diag.Span) {
	if !t.rowOpen {
		t.openRow()
	}
	for t.cells[position{t.row, t.column}].Covered {
		t.column++
	}
	span.Start = span.End
	t.cell = htmlCell{
		Cell:    Cell{Row: t.row, Column: t.column, Span: span, header: t.inHead || tag.DataAtom == atom.Th},
		rows:    extent(attribute(tag, "rowspan"), limit.Rows),
		columns: extent(attribute(tag, "colspan"), 1),
	}
	t.cell.Indented = indentStyle().MatchString(attribute(tag, "style"))
	t.column, t.content = t.column+t.cell.columns, new(rendering)
}

// extent reads how many rows or columns a cell spans, given what 0 stands for. A browser takes `100%` for 100.
func extent(text string, zero int) int {
	n, err := strconv.Atoi(strings.TrimRight(strings.TrimSpace(text), "%;"))
	switch {
	case err != nil || n < 0:
		return 1
	case n == 0:
		return zero
	}
	return min(n, limit.Rows)
}

func (t *htmlTable) closeCell() {
	content := t.content
	t.content = nil
	switch {
	case content == nil:
		return
	case t.cell.columns == 0:
		t.Heading = CaptionOf(tidy(content.String()))
		return
	case content.struck:
		t.assume(struckOut)
	}
	shown := content.String()
	t.cell.Text, t.cell.Stressed = strings.TrimSpace(shown), !content.plain
	t.cell.Indented = t.cell.Indented || isIndented(shown)
	if t.cell.columns > 1 { // also for the rows below, which put does not fill
		t.cell.MergedFrom = t.cell.Column
	}
	t.lastColumn = max(t.lastColumn, t.cell.Column)
	t.put(t.cell.Cell, 1, t.cell.columns)
	if t.cell.rows > 1 {
		t.tall = append(t.tall, t.cell)
	}
}
