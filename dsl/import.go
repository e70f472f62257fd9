package dsl

import (
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/decode"
	"github.com/rulec-lang/rulec/dsl/internal/importer"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// ImportOptions say what a spreadsheet does not show by itself. Each may be left out.
type ImportOptions struct {
	Name       string // of the table and its rule set; by default, the file's
	Language   string // a BCP 47 tag; it settles the marks for decimals and thousands
	Encoding   string // "windows-1250" or "windows-1252", for a file that is not Unicode
	Conditions int    // how many columns, from the left, are conditions; by default, one
}

// Imported is the outcome of Import: a rule file, or else diagnostics.
type Imported struct {
	Rules       []byte   // formatted; nil where there are diagnostics
	Assumed     []string // what was decided for the author, a sentence each
	Diagnostics []diag.Diagnostic
}

// Import makes a complete rule file out of a table in CSV, TSV or Markdown. It
// keeps the table as printed, with any gaps and overlaps. The error is for options that are not valid.
func Import(name string, data []byte, options ImportOptions) (Imported, error) {
	checked, page, err := options.check()
	if err != nil {
		return Imported{}, err
	}
	source, refusal := decode.Export(name, data, page)
	if refusal != nil {
		return Imported{Diagnostics: []diag.Diagnostic{*refusal}}, nil
	}
	rules, assumed, diagnostics := importer.Import(source, checked)
	if diagnostics != nil {
		return Imported{Diagnostics: diagnostics}, nil
	}
	formatted, diagnostics := Format(name, []byte(rules))
	if formatted == nil { // only a limit can refuse it, and the author has no such file to look at
		diagnostics[0].Message = "as a rule file, the table is too large: " + diagnostics[0].Message
		diagnostics[0].Span, diagnostics[0].Hint = diag.Span{Source: source}, "split the table, and import each part"
		return Imported{Diagnostics: diagnostics[:1]}, nil
	}
	if page != nil && decode.IsUnicode(data) {
		assumed = append(assumed, "the file is valid Unicode, so `--encoding` is not used")
	}
	return Imported{Rules: formatted, Assumed: assumed}, nil
}

func (o ImportOptions) check() (checked importer.Options, page decode.CodePage, err error) {
	checked = importer.Options{Name: norm.NFC.String(o.Name), Conditions: o.Conditions}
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
