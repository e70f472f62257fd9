package spreadsheet

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

// An odsReader follows the content of an .ods file (OpenDocument 1.3, part 3, section 9).
type odsReader struct {
	*workbook
	isSpreadsheet bool
	raisedStyles  map[string]bool
	style         string // the one that is being declared

	sheet      *grid
	at         position
	rowRepeats int
	tag        element // of the cell
	shown      richText
}

func (w *workbook) readOpenDocument() error {
	r := &odsReader{workbook: w, raisedStyles: map[string]bool{}}
	err := w.walk("content.xml", visitor{
		skip: []string{"annotation", "frame", "shapes", "custom-shape", "dde-links"},
		open: r.open,
		text: func(text []byte, parent string) {
			if parent == "p" || parent == "span" || parent == "a" {
				r.shown.add(text)
			}
		},
		close: r.close,
	})
	if err == nil && !r.isSpreadsheet {
		return errNotWorkbook
	}
	return err
}

func (r *odsReader) open(e element, parent string) {
	switch e.name {
	case "style":
		r.style = e.get("name")
	case "text-properties":
		lift := e.get("text-position")
		r.raisedStyles[r.style] = strings.HasPrefix(lift, "super") || lift != "" && '1' <= lift[0] && lift[0] <= '9'
	case "table":
		if parent == "spreadsheet" {
			r.isSpreadsheet, r.sheet, r.at = true, r.openSheet(e.get("name")), position{row: 1}
		}
	case "table-row":
		r.at.column, r.rowRepeats = 1, max(1, e.number("number-rows-repeated", 1))
	case "table-cell", "covered-table-cell":
		r.tag, r.shown = e, richText{}
	case "span":
		r.shown.isRaised = r.raisedStyles[e.get("style-name")]
	case "s", "tab":
		r.shown.text = append(r.shown.text, ' ')
	case "p", "line-break":
		r.shown.text = append(r.shown.text, '\n')
	}
}

func (r *odsReader) close(name string) {
	if r.sheet == nil {
		return
	}
	switch name {
	case "span":
		r.shown.isRaised = false
	case "table":
		r.closeSheet(r.sheet)
		r.sheet = nil
	case "table-row":
		r.at.row += r.rowRepeats
	case "table-cell", "covered-table-cell":
		repeats := max(1, r.tag.number("number-columns-repeated", 1))
		if name == "table-cell" {
			r.putCell(repeats)
		}
		r.at.column += repeats
	}
}

func (r *odsReader) putCell(repeats int) {
	cell := Cell{Row: r.at.row, Column: max(1, r.at.column), Text: strings.TrimSpace(string(r.shown.text))}
	kind := r.tag.get("value-type")
	value, isNumber := parseStored(r.tag.get("value"))
	switch {
	case strings.HasPrefix(cell.Text, "#") || strings.Contains(cell.Text, ":") && kind != "date": // an error, or a time
	case kind == "date":
		cell.Text, _, _ = strings.Cut(r.tag.get("date-value"), "T")
	case kind == "boolean":
		cell.Text = r.tag.get("boolean-value")
	case isNumber && kind != "string":
		if kind == "percentage" {
			value, cell.Text = 100*value, cmp.Or(cell.Text, "%")
		}
		cell.Text, cell.Stored = r.sheet.asShown(value, cell.Text), true
	case cell.Text == "" && kind == "" && r.tag.get("formula") != "" && len(r.shown.text) == 0:
		r.sheet.refuseFormula(cell)
	}
	rows, columns := r.tag.number("number-rows-spanned", 1), r.tag.number("number-columns-spanned", 1)
	for i := 0; cell.Text != "" && i < r.rowRepeats*repeats && !r.spent(); i++ {
		repeated := cell
		repeated.Row, repeated.Column = cell.Row+i/repeats, cell.Column+i%repeats
		r.sheet.put(repeated, max(1, rows), max(1, columns))
	}
}

var (
	shownNumber = lazy.Regexp(`^(\D*?)([.,]?\d(?:[\d.,'’\pZ]*\d)?)(\D*)$`)
	nonDigits   = lazy.Regexp(`\D`)
)

// asShown writes a value with the sign and the unit that the spreadsheet showed around it. Of the digits shown it
// takes only their count, as their marks are those of a language.
func (s *Sheet) asShown(value float64, shown string) string {
	match := shownNumber().FindStringSubmatch(shown)
	if match == nil {
		return s.written(value, look{before: shown, wordsOnly: true, fraction: strings.Contains(shown, "/")})
	}
	digits, _ := strconv.ParseFloat(nonDigits().ReplaceAllString(match[2], ""), 64)
	for decimals := range 16 {
		if math.Abs(math.Abs(value)*math.Pow10(decimals)-digits) > 0.5000001 {
			continue
		}
		l := look{before: match[1], after: match[3], decimals: decimals}
		if decimals == 0 && match[2][0] == '0' {
			l.digits = len(match[2])
		}
		return s.written(value, l)
	}
	return s.written(value, look{decimals: anyDecimals})
}
