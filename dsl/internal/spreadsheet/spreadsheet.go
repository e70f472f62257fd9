// Package spreadsheet cuts a CSV, TSV or Markdown table into cells, each of
// which knows its place in the file and on the sheet.
package spreadsheet

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A Sheet is the rows of a file that hold anything.
type Sheet struct {
	Form string // such as "cells separated by semicolons"
	Rows []Row

	cells int
}

// A Row is the cells of a line that hold anything, from left to right.
type Row struct {
	Number int // as the spreadsheet shows it, from 1
	Span   diag.Span
	Cells  []Cell
	Prose  bool // a line of Markdown outside the table
}

// A Cell is one value.
type Cell struct {
	Row, Column int // from 1
	Span        diag.Span
	Text        string // on one line, with single spaces
}

// Place names a cell as a spreadsheet does: "row 4, column B".
func (c Cell) Place() string { return fmt.Sprintf("row %d, column %s", c.Row, Letters(c.Column)) }

// Letters returns A for column 1, and AA for column 27.
func Letters(column int) (letters string) {
	for ; column > 0; column = (column - 1) / 26 {
		letters = string(rune('A'+(column-1)%26)) + letters
	}
	return letters
}

// sniffed is how many bytes tell the form of a file.
const sniffed = 1 << 16

var wikiMarkup = regexp.MustCompile(`(?im)^\{\||^[ \t]*<table\b`)

// Read finds out how a file separates its cells, and cuts it.
func Read(source *diag.Source) (*Sheet, *diag.Diagnostic) {
	if at := wikiMarkup.FindStringIndex(source.Text[:min(len(source.Text), sniffed)]); at != nil {
		return nil, &diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    diag.Span{Source: source, Start: at[0], End: at[1]},
			Message: "this is the source code of a table, in MediaWiki's markup or HTML",
			Hint:    "select the table on the page as a browser shows it, and paste it into a text file",
		}
	}
	if looksLikeMarkdown(source.Text) {
		return readMarkdown(source)
	}
	return readSeparated(source)
}

// roomAboveTable allows for titles and the header, which are told from the rows later.
const roomAboveTable = 100

// add keeps a row's cells that are not empty.
func (s *Sheet) add(row Row) *diag.Diagnostic {
	var filled []Cell
	for _, cell := range row.Cells {
		if utf8.RuneCountInString(cell.Text) > limit.ImportCellLength {
			return &diag.Diagnostic{
				Code: diag.Limit,
				Span: cell.Span,
				Message: fmt.Sprintf("%s: the cell has more than the limit of %s characters",
					cell.Place(), phrase.Number(limit.ImportCellLength)),
				Hint: "shorten it",
			}
		}
		cell.Text = tidy(cell.Text)
		if cell.Text != "" {
			filled = append(filled, cell)
		}
	}
	row.Cells = filled
	if len(filled) == 0 || strings.HasPrefix(row.Span.Text(), "```") { // the fence of a pasted block
		return nil
	}
	s.Rows, s.cells = append(s.Rows, row), s.cells+len(filled)
	switch {
	case len(s.Rows) > limit.Rows+roomAboveTable:
		return PastLimit(row.Span, limit.Rows, "rows")
	case filled[len(filled)-1].Column > limit.ImportColumns:
		return PastLimit(row.Span, limit.ImportColumns, "columns")
	case s.cells > limit.ImportCells:
		return PastLimit(row.Span, limit.ImportCells, "cells")
	}
	return nil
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

// widestSheet is Excel's count of columns, all of which it may save though they are empty.
const widestSheet = 1 << 14

// tidy removes what does not show in a cell. The joiners stay, as some scripts spell with them.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if r > '~' && scan.IsInvisible(r) && r != '\u200c' && r != '\u200d' {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// lines calls visit with each line and its number from 1, until it finds a refusal.
func lines(source *diag.Source, visit func(line diag.Span, number int) *diag.Diagnostic) *diag.Diagnostic {
	for start, number := 0, 1; start < len(source.Text); number++ {
		line, _, _ := strings.Cut(source.Text[start:], "\n")
		if refusal := visit(diag.Span{Source: source, Start: start, End: start + len(line)}, number); refusal != nil {
			return refusal
		}
		start += len(line) + 1
	}
	return nil
}
