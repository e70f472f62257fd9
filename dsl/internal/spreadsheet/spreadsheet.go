// Package spreadsheet finds the tables in a file, and cuts them into cells, each of which knows its place in
// the file and on the sheet. It reads CSV and TSV, Markdown and HTML pages, and .xlsx and .ods workbooks.
package spreadsheet

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A Book is the tables of a file, in their order.
type Book struct {
	Form   string    // such as "cells separated by semicolons"
	Span   diag.Span // the start of the file
	Sheets []*Sheet
}

// A Sheet is a table of a page, or a sheet of a workbook, with the rows that hold anything.
type Sheet struct {
	Name    string // of a workbook's sheet
	Heading string // or caption, on a page
	Span    diag.Span
	Rows    []Row
	Remarks []string // the text around a table on a page
	Assumed []string
	Refusal *diag.Diagnostic // why it cannot be read, though the other tables of the file may be

	// Width is how many columns the file gives the table. It is 0 for separated cells, which show
	// neither that nor whether an empty cell was merged.
	Width int
	// OnPage says that the table is part of a text, and so someone's print and not the author's own sheet.
	OnPage bool
	// BlankHeader says that the markup has a header, and that nothing is in it.
	BlankHeader bool

	cells int
}

// A Row is the cells of a line that hold anything, from left to right.
type Row struct {
	Number   int // as the spreadsheet shows it, from 1
	Span     diag.Span
	Cells    []Cell
	Header   bool // by the markup
	Labelled bool // the markup makes a header of its first cell alone
	Stressed bool // every cell is bold or in italics
	Banner   bool // one cell across the table
}

// A Cell is one value.
type Cell struct {
	Sheet       string // the name, in a workbook
	Row, Column int    // from 1
	Span        diag.Span
	Text        string // on one line, with single spaces
	Covered     bool   // by a merged cell, whose text it repeats
	Stored      bool   // a workbook's number, written with a point in any language
	MergedFrom  int    // the column in which its merged cell begins, if that covers several
	Stressed    bool   // bold or in italics
	Indented    bool   // by spaces that show on a page, or by its style

	header bool
}

// Place names a cell as a spreadsheet does: "row 4, column B".
func (c Cell) Place() string {
	place := fmt.Sprintf("row %d, column %s", c.Row, Letters(c.Column))
	if c.Sheet != "" {
		return "sheet " + phrase.Quote(c.Sheet) + ", " + place
	}
	return place
}

// Letters returns A for column 1, and AA for column 27.
func Letters(column int) (letters string) {
	for ; column > 0; column = (column - 1) / 26 {
		letters = string(rune('A'+(column-1)%26)) + letters
	}
	return letters
}

// sniffed is how many bytes tell the form of a file.
const sniffed = 1 << 16

var (
	htmlStart   = lazy.Regexp(`(?is)^\s*(?:<\?xml.*?>\s*)?(?:<!--.*?-->\s*)*<(?:!doctype html|html|head|body)\b`)
	headingLine = lazy.Regexp(`(?m)^#+ `)
	tableLine   = lazy.Regexp(`(?im)^[ \t]*(?:<.*)?<table\b`)
)

// Read finds out what form a text has, and cuts its tables.
func Read(source *diag.Source) (*Book, *diag.Diagnostic) {
	head := source.Text[:min(len(source.Text), sniffed)]
	extension := strings.ToLower(path.Ext(source.Name))
	isMarkdown := slices.Contains([]string{".md", ".markdown", ".mdx"}, extension)
	isHTML := slices.Contains([]string{".html", ".htm", ".xhtml"}, extension)
	hasTabs := strings.Contains(head, "\t")
	if isHTML || htmlStart().MatchString(head) {
		return readHTML(source)
	}
	// A page with tables that can be read may show others as examples, and a cell may hold anything.
	if extension != ".csv" && extension != ".tsv" {
		refusal := refuseForeign(source, head)
		if refusal != nil && !dashLine().MatchString(source.Text) && !tableLine().MatchString(source.Text) {
			return nil, refusal
		}
	}
	switch {
	case isMarkdown && (strings.ContainsAny(source.Text, "|<") || headingLine().MatchString(head) && !hasTabs),
		dashLine().MatchString(head), barLine().MatchString(head), isDrawn(head):
		return readMarkdown(source)
	case tableLine().MatchString(head):
		return readHTML(source)
	}
	return readSeparated(source)
}

// roomAboveTable allows for titles and the header, which are told from the rows later.
const roomAboveTable = 100

// add keeps a row's cells that are not empty. After a refusal it keeps nothing more.
func (s *Sheet) add(row Row) {
	if lines := unstacked(row); lines != nil {
		s.assume("where each cell of a row has a line for each of its conditions, the lines are rows")
		for _, line := range lines {
			s.add(line)
		}
		return
	}
	var filled []Cell
	for _, cell := range row.Cells {
		if s.Refusal != nil {
			return
		}
		s.Refusal = refuseText(cell)
		cell.Text = tidy(cell.Text)
		if cell.Text != "" {
			filled = append(filled, cell)
		}
	}
	row.Cells = filled
	if s.Refusal != nil || len(filled) == 0 || strings.HasPrefix(row.Span.Text(), "```") { // a pasted block's fence
		return
	}
	row.Stressed = !slices.ContainsFunc(filled, func(cell Cell) bool { return !cell.Stressed })
	s.Rows, s.cells = append(s.Rows, row), s.cells+len(filled)
	switch {
	case len(s.Rows) > limit.Rows+roomAboveTable:
		s.Refusal = PastLimit(row.Span, limit.Rows, "rows")
	case filled[len(filled)-1].Column > limit.ImportColumns:
		s.Refusal = PastLimit(row.Span, limit.ImportColumns, "columns")
	case s.cells > limit.ImportCells:
		s.Refusal = PastLimit(row.Span, limit.ImportCells, "cells")
	}
}

var figureLine = lazy.Regexp(`^[-+−–<>≤≥]? ?\d+(?: ?[-–] ?\d+|\+)?$`)

// unstacked returns a row for each line, if a cell has a figure on each of several, and the others as many.
func unstacked(row Row) (rows []Row) {
	if row.Header || len(row.Cells) < 2 || !strings.Contains(row.Cells[0].Text, "\n") {
		return nil
	}
	isNoFigure := func(line string) bool { return !figureLine().MatchString(tidy(line)) }
	hasFigures := false
	for i, cell := range row.Cells {
		lines := strings.Split(cell.Text, "\n")
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		if i == 0 {
			rows = make([]Row, len(lines))
		}
		if len(lines) < 2 || len(lines) != len(rows) {
			return nil
		}
		// Two lines may be one name that was too long.
		isKey := i == 0 || len(lines) > 2
		hasFigures = hasFigures || isKey && !slices.ContainsFunc(lines, isNoFigure)
		for at, line := range lines {
			cell.Text = line
			rows[at] = Row{Number: row.Number, Span: row.Span, Cells: append(rows[at].Cells, cell)}
		}
	}
	if !hasFigures {
		return nil
	}
	return rows
}

func refuseText(cell Cell) *diag.Diagnostic {
	switch {
	case utf8.RuneCountInString(cell.Text) > limit.ImportCellLength:
		const format = "%s: the cell has more than the limit of %s characters"
		message := fmt.Sprintf(format, cell.Place(), phrase.Number(limit.ImportCellLength))
		return &diag.Diagnostic{Code: diag.Limit, Span: cell.Span, Message: message, Hint: "shorten it"}
	case strings.ContainsRune(cell.Text, unicode.ReplacementChar):
		message := cell.Place() + ": a letter was lost here when the file was saved in the wrong encoding"
		return &diag.Diagnostic{Code: diag.Encoding, Span: cell.Span, Message: message, Hint: "type it again"}
	}
	return nil
}

func (s *Sheet) assume(sentence string) {
	if !slices.Contains(s.Assumed, sentence) {
		s.Assumed = append(s.Assumed, sentence)
	}
}

// PastLimit reports a table that has too many of something.
func PastLimit(span diag.Span, most int, things string) *diag.Diagnostic {
	return &diag.Diagnostic{
		Code:    diag.Limit,
		Span:    span,
		Message: fmt.Sprintf("the table has more than the limit of %s %s", phrase.Number(most), things),
		Hint:    "split it, and import each part",
	}
}

func isIndented(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " \t\r\n"))
	return unicode.Is(unicode.Zs, first)
}

// widestSheet is Excel's count of columns, all of which it may save though they are empty.
const widestSheet = 1 << 14

var stackedFigures = lazy.Regexp(`(\d)[\pZ\t\r]*\n[\s\pZ]*([-+−–]?[\d½¼¾])`)

// tidy puts a cell on one line, and removes what does not show. The joiners stay, as some scripts spell with them.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		hidden := unicode.IsControl(r) || r == unicode.ReplacementChar || r > '~' && scan.IsInvisible(r)
		if hidden && !unicode.IsSpace(r) && r != '\u200c' && r != '\u200d' {
			return -1
		}
		return r
	}, text)
	for strings.Contains(text, "\n") && stackedFigures().MatchString(text) {
		text = stackedFigures().ReplaceAllString(text, "$1; $2") // with a space, 50 over 100 would be one number
	}
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// lines calls visit with each line, until it finds a refusal.
func lines(source *diag.Source, visit func(line diag.Span) *diag.Diagnostic) *diag.Diagnostic {
	for start := 0; start < len(source.Text); {
		line, _, _ := strings.Cut(source.Text[start:], "\n")
		if refusal := visit(diag.Span{Source: source, Start: start, End: start + len(line)}); refusal != nil {
			return refusal
		}
		start += len(line) + 1
	}
	return nil
}
