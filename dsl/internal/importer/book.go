package importer

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// mostTables bounds the tables of one file.
const mostTables = 2_000

// An Outcome is an unformatted rule file, or else diagnostics.
type Outcome struct {
	Rules       string
	Assumed     []string
	Skipped     []diag.Diagnostic // a warning for each table that Options.All leaves out
	Diagnostics []diag.Diagnostic
}

// Import makes a rule file of a book's only table, of the one that the options pick, or of all.
func Import(book *spreadsheet.Book, options Options) Outcome {
	var sheets []*spreadsheet.Sheet
	for _, sheet := range book.Sheets {
		sheets = append(sheets, newImporter(options, sheet, nil).unstack()...)
	}
	if refusal := refuseChoice(book, sheets, options); refusal != nil {
		return Outcome{Diagnostics: []diag.Diagnostic{*refusal}}
	}
	base := path.Base(strings.ReplaceAll(book.Span.File(), `\`, "/"))
	name := snakeCase(strings.TrimSuffix(base, path.Ext(base)), "imported")
	out := Outcome{Assumed: []string{"the file holds " + book.Form}}
	if options.All {
		name = cmp.Or(options.Name, name)
		out.importAll(sheets, options)
	} else {
		im := newImporter(options, sheets[max(1, options.Table)-1], newNamer())
		if len(sheets) > 1 {
			name = snakeCase(caption(im.sheet), name)
		}
		name = out.importOne(im, cmp.Or(options.Name, name))
	}
	if out.Diagnostics != nil {
		return Outcome{Diagnostics: out.Diagnostics}
	}
	if options.Language == language.Und {
		options.Language = language.English
		out.Assumed = append(out.Assumed, "the words are English; `--language` changes that")
	}
	out.Rules = fmt.Sprintf("ruleset %s language %s\n\n%s", name, options.Language, out.Rules)
	return out
}

// importOne returns the name that the first table got.
func (out *Outcome) importOne(im *importer, name string) string {
	tables := im.read(name)
	if im.errors > 0 {
		out.Diagnostics = im.report()
		return ""
	}
	for _, t := range tables {
		out.Rules += im.write(t) + "\n"
		if t.name != im.Name {
			im.assume("the table is named `%s`; `--name` changes that", t.name)
		}
	}
	out.Assumed = append(out.Assumed, im.assumed...)
	return tables[0].name
}

func (out *Outcome) importAll(sheets []*spreadsheet.Sheet, options Options) {
	var rules strings.Builder
	names := newNamer()
	names.reserveDice()
	names.reserveD66()
	for i, sheet := range sheets {
		im := newImporter(options, sheet, names)
		tables := im.read(snakeCase(caption(sheet), fmt.Sprint("table_", i+1)))
		if im.errors > 0 {
			first := im.report()[0]
			title := phrase.Quote(caption(sheet))
			first.Message = fmt.Sprintf("table %d, %s, is left out: %s", i+1, title, first.Message)
			first.Hint += fmt.Sprintf("; `--table %d` imports it alone", i+1)
			out.Skipped = append(out.Skipped, first)
			continue
		}
		for _, t := range tables {
			rules.WriteString(im.write(t) + "\n")
		}
		for _, sentence := range im.assumed {
			out.Assumed = append(out.Assumed, fmt.Sprintf("table %d, `%s`: %s", i+1, tables[0].name, sentence))
		}
	}
	out.Rules = rules.String()
	if out.Rules == "" {
		out.Diagnostics = slices.Clone(out.Skipped)
	}
	for i := range out.Skipped {
		out.Skipped[i].Advisory = true
	}
}

// caption returns the words that tell a table from the others.
func caption(sheet *spreadsheet.Sheet) string {
	if len(sheet.Rows) > 1 && len(sheet.Rows[0].Cells) == 1 && sheet.Heading == "" && len(sheet.Rows[1].Cells) > 1 {
		return spreadsheet.CaptionOf(sheet.Rows[0].Cells[0].Text)
	}
	if name := cmp.Or(sheet.Heading, sheet.Name); name != "" || len(sheet.Rows) == 0 {
		return name
	}
	for _, cell := range sheet.Rows[0].Cells {
		if !printed.HasDigit(cell.Text) {
			return cell.Text
		}
	}
	return ""
}

func refuseChoice(book *spreadsheet.Book, sheets []*spreadsheet.Sheet, options Options) *diag.Diagnostic {
	refusal := &diag.Diagnostic{
		Code:    diag.UnreadableCell,
		Span:    book.Span,
		Message: "the file holds " + phrase.Count(len(sheets), "table"),
		Hint:    "pick one with `--table N`, or make one rule set of them with `--all`",
	}
	switch {
	case len(sheets) == 0:
		return noTable(book.Span)
	case len(sheets) > mostTables:
		refusal.Code, refusal.Hint = diag.Limit, "split it, and import each part"
		refusal.Message += ", more than the limit of " + phrase.Number(mostTables)
		return refusal
	case options.Table > len(sheets):
		refusal.Message += fmt.Sprintf(", so there is no table %d", options.Table)
	case len(sheets) == 1 || options.Table > 0 || options.All:
		return nil
	}
	for i, sheet := range sheets {
		var header []string
		for _, row := range sheet.Rows[:min(2, len(sheet.Rows))] {
			if len(header) < 2 && len(row.Cells) > len(header) {
				header = texts(row.Cells)
			}
		}
		entry := fmt.Sprintf("table %d is %s, with %s", i+1, phrase.Quote(caption(sheet)),
			phrase.Quote(strings.Join(header, " | ")))
		refusal.Notes = append(refusal.Notes, diag.Note{Message: entry})
	}
	return refusal
}

func noTable(span diag.Span) *diag.Diagnostic {
	return &diag.Diagnostic{
		Code:    diag.UnreadableCell,
		Span:    span,
		Message: "the file holds no table",
		Hint:    "separate the cells with tabs, semicolons or commas, or write a Markdown table",
	}
}

// noTable is for a sheet that holds only some words.
func (im *importer) noTable() diag.Diagnostic {
	refusal := noTable(im.sheet.Span)
	if im.All || im.Table > 0 {
		refusal.Message, refusal.Hint = "it has neither two columns nor the items of a list", "pick another table"
	}
	return *refusal
}
