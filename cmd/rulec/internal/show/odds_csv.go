package show

import (
	"bytes"
	"encoding/csv"
	"io"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// OddsCSV prints a row for each outcome of each case. With labels it follows
// spreadsheets of that language: after a decimal comma, cells are separated by semicolons.
func OddsCSV(w io.Writer, odds *compiler.OddsTable, v Voice) error {
	sheet := spreadsheet{Voice: v, comma: v.Labels && cldr.DecimalMark(v.Language) == ","}
	rows := [][]string{sheet.header(odds)}
	for _, c := range odds.Cases {
		rows = append(rows, sheet.rows(odds, c)...)
	}
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	if sheet.comma {
		out.Comma = ';'
	}
	if err := out.WriteAll(rows); err != nil {
		return err
	}
	data := text.Bytes()
	if bytes.ContainsFunc(data, func(r rune) bool { return r > unicode.MaxASCII }) {
		data = append([]byte("\uFEFF"), data...) // without which Excel does not take it for UTF-8
	}
	_, err := w.Write(data)
	return err
}

type spreadsheet struct {
	Voice
	comma bool // the decimal mark is one
}

func (s spreadsheet) header(odds *compiler.OddsTable) (cells []string) {
	for i := range odds.Swept {
		cells = append(cells, inert(s.swept(odds, i)))
	}
	words, estimated := s.words(), odds.Options.Samples > 0
	cells = append(cells, words.result, words.probability)
	if estimated {
		cells = append(cells, words.probability+" "+words.margin)
	}
	if allNumbers(odds) {
		cells = append(cells, words.mean)
		if estimated {
			cells = append(cells, words.mean+" "+words.margin)
		}
	}
	return cells
}

func (s spreadsheet) rows(odds *compiler.OddsTable, c compiler.OddsCase) (rows [][]string) {
	trials := samples(odds.Options.Samples)
	var mean []string
	if allNumbers(odds) {
		mean = append(mean, s.number(c.Mean))
		if trials > 0 {
			mean = append(mean, s.marked(roughly(trials.meanMargin(c))))
		}
	}
	for _, o := range c.Outcomes {
		var row []string
		for _, value := range c.Given {
			row = append(row, s.cell(value))
		}
		row = append(row, s.cell(o.Value), s.number(o.Probability))
		if trials > 0 {
			row = append(row, s.marked(roughly(trials.margin(o.Probability))))
		}
		rows = append(rows, append(row, mean...))
	}
	return rows
}

func (s spreadsheet) cell(value model.Value) string {
	if number, ok := value.(model.Rat); ok {
		return s.number(number.Big())
	}
	if text, ok := value.(*model.Text); ok {
		return inert(text.In(s.Language))
	}
	return inert(s.value(value))
}

// number writes the digits that a spreadsheet keeps. It would take a fraction for a date.
func (s spreadsheet) number(r *big.Rat) string {
	const digits = 15
	if r.IsInt() {
		return r.RatString()
	}
	return s.marked(new(big.Float).SetPrec(64).SetRat(r).Text('g', digits))
}

func (s spreadsheet) marked(number string) string {
	if s.comma {
		return strings.Replace(number, ".", ",", 1)
	}
	return number
}

// notJustWords matches what a spreadsheet would run as a formula, or turn into a number, date or time.
var notJustWords = regexp.MustCompile(`^[\s\p{Z}]*[=+\-@＝＋－＠]|^[\t\r\n]|^[\d\s.,:/%-]+$`)

// inert marks a user's words as text where a spreadsheet would make something else of them.
func inert(words string) string {
	if notJustWords.MatchString(words) {
		return "'" + words
	}
	return words
}
