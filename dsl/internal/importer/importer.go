// Package importer makes a rule file out of a table from a spreadsheet or a wiki.
//
// It finds the header among the rows, decides for each column whether it holds
// numbers or words, and writes the table as printed: gaps and overlaps are left
// for the prover to find. Whatever it decides for the author, it says.
package importer

import (
	"fmt"
	"slices"

	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Options are the author's choices, already checked.
type Options struct {
	Name       string       // "" takes the file's
	Language   language.Tag // language.Und where not given
	Conditions int          // 0 where not given
}

type importer struct {
	Options
	figures *printed.Reader
	names   *namer

	assumed     []string
	diagnostics []diag.Diagnostic
	errors      int // those shown and those only counted

	thousands []spreadsheet.Cell // the first with a mark for thousands, if any
}

// Import returns an unformatted rule file and what was assumed, or else diagnostics.
func Import(source *diag.Source, options Options) (rules string, assumed []string, diagnostics []diag.Diagnostic) {
	sheet, refusal := spreadsheet.Read(source)
	if refusal != nil {
		return "", nil, []diag.Diagnostic{*refusal}
	}
	im := &importer{Options: options, figures: printed.NewReader(options.Language), names: newNamer()}
	im.assume("the file holds %s", sheet.Form)
	t := im.findTable(source, sheet.Rows)
	if im.errors > 0 {
		return "", nil, im.report()
	}
	im.nameTable(t, source.Name)
	for _, column := range t.inputs() {
		im.readConditions(column)
	}
	for _, column := range t.results {
		im.readResults(column)
	}
	im.judgeMarks()
	if im.errors > 0 {
		return "", nil, im.report()
	}
	return im.write(t), im.assumed, nil
}

func (im *importer) assume(format string, args ...any) {
	im.assumed = append(im.assumed, fmt.Sprintf(format, args...))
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

// noteMarks remembers the cell that has just shown the first mark for thousands.
func (im *importer) noteMarks(cell spreadsheet.Cell) {
	if im.figures.SawThousands && im.thousands == nil {
		im.thousands = []spreadsheet.Cell{cell}
	}
}

// judgeMarks says how numbers were read, and refuses a file that uses the point in both ways.
func (im *importer) judgeMarks() {
	figures := im.figures
	if figures.SawDecimalPoint && figures.SawThousands && figures.Thousands == "." {
		im.refuse(im.thousands[0], &printed.Refusal{
			Code:  diag.AmbiguousNumber,
			Cause: "has a point that would mark thousands, but other cells have a decimal point",
			Hint:  "write all decimals with a comma, or import with `--language en`",
		})
	}
	if figures.SawDecimalComma {
		im.assume("a comma in a number marks decimals")
	}
	if figures.SawDecimalPoint && figures.Decimal == "," {
		im.assume("a point in a number marks decimals, though the language writes a comma")
	}
	if figures.SawThousands {
		mark := map[string]string{".": "a point", ",": "a comma"}[figures.Thousands]
		im.assume("%s in a number marks thousands", mark)
	}
}
