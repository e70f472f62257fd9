package spreadsheet

import (
	"encoding/csv"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// separators are in order of trust: a comma is the likeliest to be part of a cell.
var separators = []rune{'\t', ';', '|', ','}

var separatorNames = map[rune]string{'\t': "tabs", ';': "semicolons", '|': "bars", ',': "commas"}

var separatorLine = lazy.Regexp(`^(?i)"?sep=([^"\n])"?[ \t;,]*\n`)

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true // for inches, as in 6"
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	reader.ReuseRecord = true
	return reader
}

// findSeparator returns the one that splits the most of the first rows.
func findSeparator(text string) rune {
	text = text[:min(len(text), 1<<16)]
	best, most := separators[0], 0
	for _, separator := range separators {
		split := 0
		for reader := newReader(text, separator); ; {
			record, err := reader.Read()
			if err != nil {
				break
			}
			if len(record) > 1 {
				split++
			}
		}
		if split > most {
			best, most = separator, split
		}
	}
	return best
}

func readSeparated(source *diag.Source) (*Book, *diag.Diagnostic) {
	separator, start := findSeparator(source.Text), 0
	if match := separatorLine().FindStringSubmatch(source.Text); match != nil {
		separator, _ = utf8.DecodeRuneInString(match[1])
		start = len(match[0])
	}
	if refusal := lines(source, func(line diag.Span) *diag.Diagnostic {
		if strings.Count(line.Text(), string(separator)) > widestSheet {
			return PastLimit(line, limit.ImportColumns, "columns")
		}
		return nil
	}); refusal != nil {
		return nil, refusal
	}
	name, known := separatorNames[separator]
	if !known {
		name = phrase.Quote(string(separator))
	}
	sheet := &Sheet{Span: diag.Span{Source: source}}
	book := &Book{Form: "cells separated by " + name, Span: sheet.Span, Sheets: []*Sheet{sheet}}

	reader := newReader(source.Text[start:], separator)
	places := placeFinder{text: source.Text, line: 1, lineStart: start}
	var cells []Cell
	for breaksInCells := 0; ; {
		record, err := reader.Read()
		if err != nil { // with lazy quotes, only the end is an error
			return book, nil
		}
		firstLine, _ := reader.FieldPos(0)
		row := Row{Number: firstLine - breaksInCells, Cells: cells[:0]}
		for i, value := range record {
			cell := Cell{Row: row.Number, Column: i + 1, Text: unguarded(value)}
			var closed bool
			cell.Span, closed = spanOf(source, places.offset(reader.FieldPos(i)), value)
			if !closed {
				return nil, &diag.Diagnostic{
					Code:    diag.UnreadableCell,
					Span:    cell.Span,
					Message: cell.Place() + ": the quotation mark that opens this cell is not closed at its end",
					Hint:    `end the cell with ", and double each " inside it`,
				}
			}
			row.Cells = append(row.Cells, cell)
			breaksInCells += strings.Count(value, "\n")
		}
		row.Span, cells = row.Cells[0].Span.To(row.Cells[len(record)-1].Span), row.Cells
		sheet.add(row)
		if sheet.Refusal != nil {
			return nil, sheet.Refusal
		}
	}
}

// spanOf finds a value in the file. The reader lets an open quotation mark
// swallow the rows after it, which shows in that the value is not there as it would be written.
func spanOf(source *diag.Source, start int, value string) (span diag.Span, closed bool) {
	rest := source.Text[start:]
	if strings.HasPrefix(rest, `"`) {
		value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	if !strings.HasPrefix(rest, value) {
		return diag.Span{Source: source, Start: start, End: start + 1}, false
	}
	return diag.Span{Source: source, Start: start, End: start + len(value)}, true
}

// unguarded undoes the two ways of keeping Excel from making a date of 3-4.
func unguarded(value string) string {
	if len(value) >= 3 && strings.HasPrefix(value, `="`) && strings.HasSuffix(value, `"`) {
		return value[2 : len(value)-1]
	}
	if len(value) >= 2 && value[0] == '\'' && strings.Contains("0123456789+-", value[1:2]) {
		return value[1:]
	}
	return value
}

// A placeFinder turns the reader's lines and columns, which only go forward, into offsets.
type placeFinder struct {
	text            string
	line, lineStart int
}

func (f *placeFinder) offset(line, column int) int {
	for ; f.line < line; f.line++ {
		f.lineStart += strings.IndexByte(f.text[f.lineStart:], '\n') + 1
	}
	return min(f.lineStart+column-1, len(f.text))
}
