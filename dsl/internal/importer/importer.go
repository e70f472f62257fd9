// Package importer makes a rule file out of the tables of a spreadsheet or a page.
//
// It first finds a table's shape: its title and header, and whether it is folded, sideways, a list or a grid.
// Then it decides for each column what it holds, and writes the table as printed: gaps and overlaps are left for
// the prover to find. Where two readings are plausible it takes the one that loses nothing and says so, or refuses.
//
// findTables has the steps that find the shape, and readConditions and readResults those that read a column.
package importer

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// An importer reads one table.
type importer struct {
	Options
	sheet   *spreadsheet.Sheet
	figures *printed.Reader
	names   *namer

	assumed     []string
	diagnostics []diag.Diagnostic
	errors      int // those shown and those only counted

	enums []*column // the results that have opened one

	thousands []spreadsheet.Cell // the first with a mark for thousands, if any
	spaced    []spreadsheet.Cell // the first with a space in its number
}

func newImporter(options Options, sheet *spreadsheet.Sheet, names *namer) *importer {
	return &importer{
		Options: options,
		sheet:   sheet,
		figures: printed.NewReader(options.Language),
		names:   names,
		assumed: slices.Clone(sheet.Assumed),
	}
}

// read returns the sheet's tables, which are of use only if there are no errors.
func (im *importer) read(name string) []*table {
	if im.sheet.Refusal != nil {
		im.record(*im.sheet.Refusal)
		return nil
	}
	tables := im.findTables()
	if im.errors > 0 {
		return nil
	}
	for _, t := range tables {
		if slices.ContainsFunc(t.results, im.holdsDice) {
			im.names.reserveDice()
		}
		if slices.ContainsFunc(t.inputs(), (*column).isD66) {
			im.names.reserveD66()
		}
	}
	for _, t := range tables {
		topic := t.results[0].header.Text
		if t != tables[0] && topic == tables[0].results[0].header.Text {
			topic = t.conditions[0].header.Text
		}
		im.names = im.names.forTable()
		t.name = im.names.table(name, topic)
		im.readCells(t)
	}
	im.judgeMarks()
	return tables
}

func (im *importer) readCells(t *table) {
	if !im.readSpecialCases(t) {
		for _, c := range t.inputs() {
			im.readConditions(t, c)
		}
	}
	var results []*column
	for _, c := range t.results {
		results = append(results, im.readResults(t, c)...)
	}
	t.results = results
}

func (im *importer) assume(format string, args ...any) {
	sentence := fmt.Sprintf(format, args...)
	if last := len(im.assumed) - 1; last < 0 || im.assumed[last] != sentence {
		im.assumed = append(im.assumed, sentence)
	}
}

func (im *importer) record(d diag.Diagnostic) {
	im.errors++
	if im.errors <= limit.ErrorsShown+1 {
		im.diagnostics = append(im.diagnostics, d)
	}
}

func (im *importer) refuse(cell spreadsheet.Cell, refusal *printed.Refusal) {
	subject := phrase.Quote(cell.Text)
	if cell.Text == "" {
		subject = "the cell"
	}
	message := cell.Place() + ": " + subject + " " + refusal.Cause
	im.record(diag.Diagnostic{Code: refusal.Code, Span: cell.Span, Message: message, Hint: refusal.Hint})
}

func unreadable(cause, hint string) *printed.Refusal {
	return &printed.Refusal{Code: diag.UnreadableCell, Cause: cause, Hint: hint}
}

func (im *importer) report() []diag.Diagnostic {
	diag.Sort(im.diagnostics)
	if rest := im.errors - limit.ErrorsShown; rest > 1 {
		last := &im.diagnostics[limit.ErrorsShown]
		last.Message = phrase.Number(rest) + " more cells cannot be read either"
		last.Hint = "mend those above and import again"
	}
	return slices.Clip(im.diagnostics)
}
