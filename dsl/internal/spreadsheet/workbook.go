package spreadsheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var (
	errTooLarge    = errors.New("past the budget")
	errNotWorkbook = errors.New("no workbook")
)

// tallestSheet is Excel's count of rows.
const tallestSheet = 1 << 20

// A workbook is an archive of XML parts.
type workbook struct {
	budget
	name     string
	parts    map[string]*zip.File
	unpacked uint64
	sheets   []*Sheet
}

// IsArchive reports whether data is a ZIP file, as .xlsx and .ods workbooks are.
func IsArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ReadWorkbook cuts the sheets of an .xlsx or .ods file.
func ReadWorkbook(name string, data []byte) (*Book, *diag.Diagnostic) {
	w := &workbook{name: name, parts: map[string]*zip.File{}}
	start := diag.Span{Source: &diag.Source{Name: name}}
	refusal := &diag.Diagnostic{Code: diag.Encoding, Span: start}
	switch err := w.read(data); {
	case errors.Is(err, errTooLarge) || w.spent():
		return nil, pastBudget(start)
	case errors.Is(err, errNotWorkbook):
		refusal.Message = "this is a document or an archive, not an .xlsx or .ods workbook"
		refusal.Hint = "save it as one of those or as a web page, or paste the table into a spreadsheet"
	case err != nil:
		refusal.Message = "the workbook is damaged, or has a password: " + phrase.Shorten(err.Error())
		refusal.Hint = "open it in Excel or LibreOffice, and save it again without a password"
	default:
		return &Book{Form: "a workbook", Span: start, Sheets: w.sheets}, nil
	}
	return nil, refusal
}

func (w *workbook) read(data []byte) error {
	if len(data) > limit.FileBytes {
		return errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no part is ever written to disk
		return err
	}
	for _, part := range archive.File {
		w.parts[strings.ToLower(part.Name)] = part
	}
	switch {
	case w.parts["xl/workbook.xml"] != nil:
		return w.readExcel()
	case w.parts["content.xml"] != nil:
		return w.readOpenDocument()
	}
	return errNotWorkbook
}

// An element is a tag of XML, by its local name.
type element struct {
	name       string
	attributes []xml.Attr
}

func (e element) get(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e element) number(name string, otherwise int) int {
	n, err := strconv.Atoi(e.get(name))
	if err != nil || n < 0 {
		return otherwise
	}
	return min(n, tallestSheet)
}

// A visitor is given the tags and texts of a part. Any function may be nil.
type visitor struct {
	open  func(e element, parent string)
	text  func(text []byte, parent string)
	close func(name string)
	skip  []string // elements that are passed over whole
}

// walk reads a part as a stream. The archive gives no more bytes than it declares, so a bomb is never unpacked.
func (w *workbook) walk(name string, v visitor) error {
	part := w.parts[strings.ToLower(name)]
	if part == nil {
		return errors.New("it lacks " + name)
	}
	w.unpacked += min(part.UncompressedSize64, mostUnpacked+1)
	if w.unpacked > mostUnpacked {
		return errTooLarge
	}
	stream, err := part.Open()
	if err != nil {
		return err
	}
	defer stream.Close()
	decoder := xml.NewDecoder(stream)
	for path := (openElements{names: []string{""}}); !w.spent() && len(path.names) < limit.Nesting; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		path.take(token, v)
	}
	return errTooLarge
}

// openElements are those around a token.
type openElements struct {
	names   []string
	skipped int // how many of them are passed over
}

func (o *openElements) take(token xml.Token, v visitor) {
	parent := o.names[len(o.names)-1]
	switch token := token.(type) {
	case xml.StartElement:
		o.names = append(o.names, token.Name.Local)
		if o.skipped > 0 || slices.Contains(v.skip, token.Name.Local) {
			o.skipped++
		} else if v.open != nil {
			v.open(element{token.Name.Local, token.Attr}, parent)
		}
	case xml.CharData:
		if o.skipped == 0 && v.text != nil {
			v.text(token, parent)
		}
	case xml.EndElement:
		o.names = o.names[:len(o.names)-1]
		if o.skipped > 0 {
			o.skipped--
		} else if v.close != nil {
			v.close(parent)
		}
	}
}

func (w *workbook) openSheet(name string) *grid { return newGrid(&w.budget, &Sheet{Name: tidy(name)}) }

// closeSheet writes a sheet out as text, a line for each row, so that a diagnostic has something to show.
func (w *workbook) closeSheet(g *grid) {
	if w.spent() {
		return
	}
	source := &diag.Source{Name: w.name}
	var text strings.Builder
	rows, line := g.inRows(), 1
	for _, cells := range rows {
		if !w.spend(0, cells[0].Row-line) {
			return
		}
		text.WriteString(strings.Repeat("\n", cells[0].Row-line))
		line = cells[0].Row
		for i, cell := range cells {
			if i > 0 {
				text.WriteString(" | ")
			}
			cells[i].Span = diag.Span{Source: source, Start: text.Len()}
			text.WriteString(tidy(cell.Text))
			cells[i].Span.End = text.Len()
		}
	}
	source.Text, g.Span = text.String(), diag.Span{Source: source}
	if g.Refusal != nil {
		g.Refusal.Span = g.Span
	}
	if sheet := g.finish(rows); len(sheet.Rows) > 0 || sheet.Refusal != nil {
		w.sheets = append(w.sheets, sheet)
	}
}

// refuseFormula is for one that a program wrote and no spreadsheet has worked out.
func (g *grid) refuseFormula(cell Cell) {
	cell.Sheet = g.Name
	g.Refusal = &diag.Diagnostic{
		Code:    diag.UnreadableCell,
		Message: cell.Place() + ": the formula has no stored value",
		Hint:    "open the workbook in Excel or LibreOffice, and save it again",
	}
}
