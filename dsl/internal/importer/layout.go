package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A table is a sheet, sorted into its parts.
type table struct {
	name       string
	title      string
	remarks    []string // other lines above and below it
	rows       int
	conditions []*column
	across     *column   // the top of a grid
	results    []*column // in a grid, one with all results in reading order
	notes      *column
}

func (t *table) inputs() []*column {
	if t.across == nil {
		return t.conditions
	}
	return append(slices.Clip(t.conditions), t.across)
}

// A column is a header and its cells, and then what they become in the rule file.
type column struct {
	header spreadsheet.Cell // its text is the label
	cells  []spreadsheet.Cell

	name, typ string
	unit      string
	optional  bool
	written   []string
	bands     [][]printed.Band // of numeric conditions; nil for `-`
	members   []member         // of the enum that typ names
}

var noteHeaders = strings.Fields(`note notes comment comments remark remarks
	poznámka poznámky pozn.
	anmerkung anmerkungen bemerkung bemerkungen hinweis notiz`)

func (im *importer) findTable(source *diag.Source, rows []spreadsheet.Row) *table {
	t := new(table)
	rows = im.dropRemarks(t, rows)
	if len(rows) == 0 {
		im.record(diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    diag.Span{Source: source},
			Message: "the file holds no table with at least two columns",
			Hint:    "part the cells with tabs, semicolons or commas, or write a Markdown table",
		})
		return nil
	}
	header, body := im.splitHeader(rows)
	switch {
	case len(body) == 0:
		im.record(diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    rows[0].Span,
			Message: "the table has no rows under its header",
			Hint:    "add them, or import the file that has them",
		})
	case len(body) > limit.Rows:
		im.record(*spreadsheet.PastLimit(body[limit.Rows].Span, limit.Rows, "rows"))
	default:
		t.rows = len(body)
		im.assignRoles(t, im.columnsOf(header, body))
	}
	return t
}

// dropRemarks takes the titles above the table and the footnotes below it out of rows.
func (im *importer) dropRemarks(t *table, rows []spreadsheet.Row) []spreadsheet.Row {
	remark := func(row spreadsheet.Row) {
		var texts []string
		for _, cell := range row.Cells {
			texts = append(texts, cell.Text)
		}
		t.remarks = append(t.remarks, strings.TrimLeft(strings.Join(texts, " "), "# "))
	}
	for ; len(rows) > 0 && im.isTitle(rows); rows = rows[1:] {
		if t.title == "" && len(rows[0].Cells) == 1 && !isComment(rows[0]) {
			t.title = rows[0].Cells[0].Text
			im.assume("row %d is the title", rows[0].Number)
		} else {
			remark(rows[0])
		}
	}
	end := len(rows)
	for end > 2 && (rows[end-1].Prose || len(rows[end-1].Cells) == 1 && im.isSentence(rows[end-1].Cells[0].Text)) {
		end--
	}
	// Without a gap above it, a lone cell is a row that lacks its result.
	isFootnote := func(row spreadsheet.Row) bool { return strings.HasPrefix(row.Cells[0].Text, "*") }
	for end < len(rows) && !rows[end].Prose && rows[end].Number == rows[end-1].Number+1 && !isFootnote(rows[end]) {
		end++
	}
	for _, row := range rows[end:] {
		remark(row)
	}
	if len(t.remarks) > 0 {
		im.assume("the text around the table (%s) is kept as a comment", phrase.Count(len(t.remarks), "line"))
	}
	return rows[:end]
}

func isComment(row spreadsheet.Row) bool { return strings.HasPrefix(row.Cells[0].Text, "# ") }

// isTitle reports whether the first of rows stands above the table.
func (im *importer) isTitle(rows []spreadsheet.Row) bool {
	row := rows[0]
	if row.Prose || len(rows) == 1 {
		return len(row.Cells) == 1
	}
	next := rows[1]
	setApart, narrowerBy := next.Number > row.Number+1, len(next.Cells)-len(row.Cells)
	if isComment(row) && (isComment(next) || narrowerBy > 0) { // else it is a header such as `# of hits`
		return true
	}
	if len(row.Cells) > 1 {
		nextHeadsFigures := len(rows) > 2 && rows[2].Number == next.Number+1 && !im.allWords(rows[2])
		return im.allWords(next) && (narrowerBy > 1 || narrowerBy >= 0 && setApart && nextHeadsFigures)
	}
	// A lone cell over the results is a header with an empty corner.
	return len(next.Cells) != 2 || row.Cells[0].Column != next.Cells[1].Column || setApart
}

func (im *importer) isFigure(text string) bool {
	scratch := *im.figures // so that only the table's cells count as read
	text = printed.Simplify(text)
	bands, refusal := scratch.Bands(text)
	_, isResult, _ := scratch.Result(text)
	return bands != nil || refusal != nil || isResult || printed.IsDate(text)
}

func (im *importer) isSentence(text string) bool {
	return strings.ContainsAny(text, " *") && !im.isFigure(text)
}

func (im *importer) allWords(row spreadsheet.Row) bool {
	return !slices.ContainsFunc(row.Cells, func(cell spreadsheet.Cell) bool { return im.isFigure(cell.Text) })
}

func (im *importer) splitHeader(rows []spreadsheet.Row) (header spreadsheet.Row, body []spreadsheet.Row) {
	header = rows[0]
	cornerless := len(rows) > 1 && header.Cells[0].Column > rows[1].Cells[0].Column
	isFigure := func(i int) bool { return im.isFigure(header.Cells[i].Text) }
	if !cornerless && (isFigure(0) || len(header.Cells) == 2 && isFigure(1)) {
		im.assume("there is no header, as row %d holds figures", header.Number)
		return spreadsheet.Row{}, rows
	}
	im.assume("row %d is the header", header.Number)
	sameText := func(a, b spreadsheet.Cell) bool { return a.Text == b.Text }
	repeatsHeader := func(row spreadsheet.Row) bool { return slices.EqualFunc(row.Cells, header.Cells, sameText) }
	body = slices.DeleteFunc(rows[1:], repeatsHeader)
	if repeats := len(rows) - 1 - len(body); repeats > 0 {
		im.assume("the header is left out where it is repeated (%s)", phrase.Count(repeats, "time"))
	}
	return header, body
}

// columnsOf returns the columns that hold anything, with a cell for every row.
func (im *importer) columnsOf(header spreadsheet.Row, body []spreadsheet.Row) []*column {
	byNumber := make([]*column, limit.ImportColumns+1)
	for _, cell := range header.Cells {
		byNumber[cell.Column] = &column{header: cell}
	}
	for _, row := range body {
		for _, cell := range row.Cells {
			switch {
			case byNumber[cell.Column] != nil:
			case header.Cells != nil && cell.Column > header.Cells[len(header.Cells)-1].Column:
				const hint = "give the column a header; if a cell holds the separator, put that cell in quotes"
				im.refuse(cell, unreadable("stands right of the last header", hint))
			default:
				emptyHeader := spreadsheet.Cell{Row: header.Number, Column: cell.Column, Span: cell.Span}
				byNumber[cell.Column] = &column{header: emptyHeader}
			}
		}
	}
	columns := slices.DeleteFunc(byNumber, func(c *column) bool { return c == nil })
	if len(columns)*len(body) > limit.ImportCells {
		im.record(*spreadsheet.PastLimit(body[0].Span, limit.ImportCells, "cells"))
		return nil
	}
	for _, row := range body {
		filled := row.Cells
		for _, c := range columns {
			cell := spreadsheet.Cell{Row: row.Number, Column: c.header.Column, Span: row.Span}
			if len(filled) > 0 && filled[0].Column == cell.Column {
				cell, filled = filled[0], filled[1:]
			}
			c.cells = append(c.cells, cell)
		}
	}
	return columns
}

func (im *importer) assignRoles(t *table, columns []*column) {
	if im.errors > 0 {
		return
	}
	conditions := max(1, im.Conditions)
	if im.Conditions == 0 && len(columns) > 2 && im.joinEnds(columns[0], columns[1]) {
		columns = slices.Delete(columns, 1, 2)
	}
	for i := len(columns) - 1; i >= conditions && len(columns) > conditions+1; i-- {
		if !slices.ContainsFunc(columns[i].cells, func(cell spreadsheet.Cell) bool { return cell.Text != "" }) {
			im.assume("%s has nothing under it, and is left out", columns[i].called())
			columns = slices.Delete(columns, i, i+1)
		}
	}
	last := len(columns) - 1
	if last > conditions && slices.Contains(noteHeaders, strings.ToLower(columns[last].header.Text)) {
		t.notes, columns = columns[last], columns[:last]
		im.assume("column %s holds notes on the rows", spreadsheet.Letters(t.notes.header.Column))
	}
	if conditions >= len(columns) {
		im.record(diag.Diagnostic{
			Code: diag.WrongColumns,
			Span: columns[len(columns)-1].header.Span,
			Message: fmt.Sprintf("the table has %s, so %s would leave none for a result",
				phrase.Count(len(columns), "column"), phrase.Count(conditions, "condition")),
			Hint: "give `--conditions` the number of columns, from the left, that are conditions",
		})
		return
	}
	t.conditions, t.results = columns[:conditions:conditions], columns[conditions:]
	if im.Conditions == 0 && len(columns) > 2 {
		im.assume("the first column is the only condition; `--conditions` changes that")
	}
	if corner := t.conditions[conditions-1]; strings.Contains(corner.header.Text, `\`) {
		im.makeGrid(t, corner)
	} else if len(t.results) > 1 && !slices.ContainsFunc(t.results, im.isHeadedByWords) {
		const assumption = "the figures in the header name separate results; a corner such as `Weapon \\ Range` " +
			"makes them the second input of a grid"
		im.assume(assumption)
	}
}

// makeGrid reads a table whose corner is `Location \ Kind`.
func (im *importer) makeGrid(t *table, corner *column) {
	if t.rows*len(t.results) > limit.Rows {
		im.record(*spreadsheet.PastLimit(corner.header.Span, limit.Rows, "results in a grid"))
		return
	}
	im.assume("the table is a grid, as its corner has a `\\`")
	down, along, _ := strings.Cut(corner.header.Text, `\`)
	t.across = &column{header: corner.header}
	corner.header.Text, t.across.header.Text = strings.TrimSpace(down), strings.Trim(along, ` \`)
	results := &column{header: t.results[0].header}
	results.header.Text = ""
	for _, c := range t.results {
		t.across.cells = append(t.across.cells, c.header)
	}
	for row := range t.rows {
		for _, c := range t.results {
			results.cells = append(results.cells, c.cells[row])
		}
	}
	t.results = []*column{results}
}

func (im *importer) isHeadedByWords(c *column) bool { return !im.isFigure(c.header.Text) }
