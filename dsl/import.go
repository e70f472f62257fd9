package dsl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/decode"
	"github.com/rulec-lang/rulec/dsl/internal/importer"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// ImportOptions say what a table does not show by itself. Each may be left out.
type ImportOptions struct {
	Name       string // of the table and its rule set; by default, the file's, or among several its heading
	Language   string // a BCP 47 tag; it settles the marks for decimals and thousands
	Encoding   string // "windows-1250" or "windows-1252", for a file that is not Unicode
	Conditions int    // how many columns, from the left, are conditions
	Table      int    // which of a file's tables to take, from 1
	All        bool   // make one rule set of all tables that can be read
	Header     string // how many rows the header has: "none", "one" or "two"
	Layout     string // "plain", "folded", "apart", "sideways" or "grid"
	Thresholds string // what single figures as conditions are: "from", "up-to" or "none"
	Empty      string // what an empty cell is: "none", or the same as the cell "above"
	Text       string // the columns to keep as printed, by letter or header, separated by commas
}

// Imported is the outcome of Import: a rule file, or else diagnostics.
type Imported struct {
	Rules       []byte   // formatted; nil where there are diagnostics
	Assumed     []string // what was decided for the author, a sentence each
	Diagnostics []diag.Diagnostic
	Skipped     []diag.Diagnostic // beside Rules, a warning for each table that ImportOptions.All left out
}

// Import makes a complete rule file out of a table in CSV or TSV, a Markdown or HTML page, or an .xlsx or .ods
// workbook. It keeps the table as printed, with any gaps and overlaps. The error is for options that are not valid.
func Import(name string, data []byte, options ImportOptions) (Imported, error) {
	checked, page, err := options.check()
	if err != nil {
		return Imported{}, err
	}
	book, refusal := readBook(name, data, page)
	if refusal != nil {
		return Imported{Diagnostics: []diag.Diagnostic{*refusal}}, nil
	}
	outcome := importer.Import(book, checked)
	if outcome.Diagnostics != nil {
		return Imported{Diagnostics: outcome.Diagnostics}, nil
	}
	formatted, diagnostics := Format(name, []byte(outcome.Rules))
	if formatted == nil { // only a limit can refuse it, and the author has no such file to look at
		diagnostics[0].Message = "as a rule file, the table is too large: " + diagnostics[0].Message
		diagnostics[0].Span, diagnostics[0].Hint = book.Span, "split the table, and import each part"
		return Imported{Diagnostics: diagnostics[:1]}, nil
	}
	if page != nil && decode.IsUnicode(data) {
		outcome.Assumed = append(outcome.Assumed, "the file is valid Unicode, so `--encoding` is not used")
	}
	return Imported{Rules: formatted, Assumed: outcome.Assumed, Skipped: outcome.Skipped}, nil
}

func readBook(name string, data []byte, page decode.CodePage) (*spreadsheet.Book, *diag.Diagnostic) {
	if spreadsheet.IsArchive(data) {
		return spreadsheet.ReadWorkbook(name, data)
	}
	source, refusal := decode.Export(name, data, page)
	if refusal != nil {
		return nil, refusal
	}
	return spreadsheet.Read(source)
}

func (o ImportOptions) check() (checked importer.Options, page decode.CodePage, err error) {
	checked = importer.Options{Name: norm.NFC.String(o.Name), Conditions: o.Conditions, Table: o.Table, All: o.All}
	for _, column := range strings.FieldsFunc(norm.NFC.String(o.Text), func(r rune) bool { return r == ',' }) {
		checked.Text = append(checked.Text, strings.TrimSpace(column))
	}
	err = cmp.Or(
		choose(&checked.Header, o.Header, "a header", importer.NoHeader, importer.OneRow, importer.TwoRows),
		choose(&checked.Layout, o.Layout, "a layout",
			importer.Plain, importer.Folded, importer.Apart, importer.Sideways, importer.Grid),
		choose(&checked.Thresholds, o.Thresholds, "a threshold", importer.From, importer.UpTo, importer.NoThresholds),
		choose(&checked.Empty, o.Empty, "a reading of empty cells", importer.EmptyIsNone, importer.EmptyIsAbove),
	)
	switch {
	case err != nil:
		return checked, nil, err
	case o.Table < 0:
		return checked, nil, fmt.Errorf("there is no table %d: they count from 1", o.Table)
	case o.Table > 0 && o.All:
		return checked, nil, errors.New("import one table or all of them, not both")
	}
	if word := scan.New(checked.Name).Scan(); o.Name != "" && (word.Type != scan.Name || word.Value != checked.Name) {
		const format = "%s cannot be a name: use one word of letters, digits and underscores, such as " +
			"hit_modifier"
		return checked, nil, fmt.Errorf(format, phrase.Quote(o.Name))
	}
	if o.Language != "" {
		if checked.Language, err = language.Parse(o.Language); err != nil {
			const format = "%s is not a language: use a tag such as cs, de or en"
			return checked, nil, fmt.Errorf(format, phrase.Quote(o.Language))
		}
	}
	if o.Conditions < 0 {
		return checked, nil, fmt.Errorf("a table cannot have %d conditions", o.Conditions)
	}
	page, known := decode.LookUp(o.Encoding)
	if !known {
		const format = "the encoding %s is not read: use windows-1250 or windows-1252, or save the file as UTF-8"
		return checked, nil, fmt.Errorf(format, phrase.Quote(o.Encoding))
	}
	return checked, page, nil
}

// choose sets an option to the given one of its choices, if any is given.
func choose[T ~string](option *T, given, what string, choices ...T) error {
	*option = T(given)
	if given == "" || slices.Contains(choices, *option) {
		return nil
	}
	list := string(choices[0])
	for _, choice := range choices[1 : len(choices)-1] {
		list += ", " + string(choice)
	}
	return fmt.Errorf("%s is not %s: use %s or %s", phrase.Quote(given), what, list, choices[len(choices)-1])
}
