package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A page without scripts cannot measure, so widths are estimated in letters.
const (
	cellPadding  = 2
	columnWidth  = 62 // of a column of the page
	phoneWidth   = 50
	pageWidth    = 130
	shortCell    = 9  // up to which a cell stays on one line
	smallTable   = 30 // rows that are never split between columns or pages
	foldFromRows = 8
)

func (t *Table) hasNotes() bool {
	return slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Note != "" })
}

// isFigures reports whether most cells of a column are short and none names anything, so that it is centred.
func (t *Table) isFigures(column int) bool {
	short := 0
	for _, row := range t.Rows {
		if cell := row.Cells[column]; cell.IsOpen() || cell.length() <= shortCell {
			short++
		}
	}
	return column >= t.Conditions && 4*short >= 3*len(t.Rows)
}

// widths returns the least width that breaks no word, and the width at which few cells wrap.
func (t *Table) widths() (least, comfortable int) {
	for i, heading := range t.Header {
		word, cell := longestWord(heading), 0
		for _, row := range t.Rows {
			word, cell = max(word, longestWord(row.Cells[i])), max(cell, row.Cells[i].length())
		}
		least += word + cellPadding
		comfortable += max(word, min(cell, 12+cell/4)) + cellPadding
	}
	return least, comfortable
}

func longestWord(w Words) (longest int) {
	for _, word := range strings.Split(w.String(), " ") {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	return longest
}

// A layout is a table as the HTML page sets it.
type layout struct {
	*Table
	Parts   [][]Row // side by side, where the table is long and narrow
	Centred []bool  // by column
	Wide    bool    // takes the width of the page
	Long    bool    // may be split
	// Stacked says where the table does not fit, and each row becomes a list of labelled values: "phone" or "always".
	Stacked string
}

// Layout decides how to set the table.
func (t *Table) Layout() layout {
	least, comfortable := t.widths()
	l := layout{Table: t, Wide: comfortable > columnWidth}
	if least > pageWidth {
		l.Stacked = "always"
	} else if least > phoneWidth {
		l.Stacked = "phone"
	}
	for i := range t.Header {
		l.Centred = append(l.Centred, t.isFigures(i))
	}
	parts := 1
	if len(t.Rows) >= foldFromRows && !t.hasNotes() && 2*comfortable <= columnWidth {
		parts = 2
	}
	height := (len(t.Rows) + parts - 1) / parts
	for rows := t.Rows; len(rows) > 0; rows = rows[min(height, len(rows)):] {
		l.Parts = append(l.Parts, rows[:min(height, len(rows))])
	}
	l.Long = height > smallTable
	return l
}

// Results returns the number of columns of results.
func (t *Table) Results() int { return len(t.Header) - t.Conditions }
