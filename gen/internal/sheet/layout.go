package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A page without scripts cannot measure, so widths are estimated in letters.
const (
	cellPadding  = 1.5
	markWidth    = 2
	headingScale = 0.9 // of a heading's letters to a cell's
	columnWidth  = 48  // of a column of the page, and of a phone
	squeezable   = 66  // a table that would like this much is still set in a column, which saves paper
	pageWidth    = 100
	besideNotes  = 115 // a table that would like this much still has its notes at the side
	shortCell    = 5
	shortBound   = 8 // of what follows a comparison sign and is kept in one piece
)

const (
	fewRows      = 3  // wrap at less cost than breaking out of the columns
	smallTable   = 30 // rows that are never split between columns or pages
	foldFromRows = 8
)

func (t *Table) hasNotes() bool {
	return slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Note != nil })
}

// isFigures reports whether a column of results is mostly as short as a number, and so is centred.
func (t *Table) isFigures(column int) bool {
	short := 0
	for _, row := range t.Rows {
		if cell := row.Cells[column]; cell.isOpen() || cell.length() <= shortCell {
			short++
		}
	}
	return column >= t.Conditions && 4*short >= 3*len(t.Rows)
}

// widths returns the least width that breaks no word, and the width at which few cells wrap.
func (t *Table) widths() (least, comfortable float64) {
	if slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Marks != nil }) {
		least, comfortable = markWidth, markWidth
	}
	for i, heading := range t.Header {
		word, cell := headingScale*longestWord(heading), 0.0
		for _, row := range t.Rows {
			word, cell = max(word, longestWord(row.Cells[i])), max(cell, float64(row.Cells[i].length()))
		}
		least += word + cellPadding
		comfortable += max(word, min(cell, 12+cell/4)) + cellPadding
	}
	return least, comfortable
}

func longestWord(w Words) float64 {
	if len(w) == 1 && w[0].Role == Figure {
		return float64(w.length())
	}
	longest := 0
	for _, run := range w {
		if run.Role == Connective { // which never wraps
			longest = max(longest, utf8.RuneCountInString(run.Text))
		}
	}
	for _, word := range strings.Split(w.String(), " ") {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	return float64(longest)
}

// byCase returns the table with all its conditions in one column.
func (t *Table) byCase() *Table {
	merged := &Table{Header: append([]Words{t.CaseHeader}, t.Header[t.Conditions:]...), Conditions: 1}
	for _, row := range t.Rows {
		cells := append([]Words{row.Case}, row.Cells[t.Conditions:]...)
		merged.Rows = append(merged.Rows, Row{Above: row.Above, Marks: row.Marks, Cells: cells, Note: row.Note})
	}
	return merged
}

// A layout is a table as the HTML page sets it.
type layout struct {
	*Table
	Parts   [][]Row // side by side, where the table is long and narrow
	Centred []bool  // by column
	Wide    bool    // takes the width of the page
	Cases   bool    // has all its conditions in one column
	Margin  bool    // has its notes in a column of their own, not below the rows
	Long    bool    // may be split
	// Stacked says where the table does not fit, and each row becomes a list of labelled values: "phone" or "always".
	Stacked string
}

// layout decides how to set the table.
func (t *Table) layout() layout {
	least, comfortable := t.widths()
	l := layout{Table: t, Wide: comfortable > squeezable && len(t.Rows) > fewRows || least > columnWidth}
	// Breaking out of the columns leaves gaps in those above, so it is the last resort.
	if l.Wide && t.CaseHeader != nil {
		narrow := t.byCase()
		if narrowest, _ := narrow.widths(); narrowest <= columnWidth {
			t, least, l = narrow, narrowest, layout{Table: narrow, Cases: true}
		}
	}
	l.Margin = l.Wide && t.hasNotes() && comfortable < besideNotes
	if least > pageWidth {
		l.Stacked = "always"
	} else if least > columnWidth || l.Margin {
		l.Stacked = "phone"
	}
	for i := range t.Header {
		l.Centred = append(l.Centred, t.isFigures(i))
	}
	if t.Across != nil && slices.Contains(l.Centred[t.Conditions:], false) { // a grid's results are all set alike
		clear(l.Centred)
	}
	parts, isDivided := 1, slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Above != nil })
	if len(t.Rows) >= foldFromRows && !t.hasNotes() && !isDivided && 2*comfortable <= columnWidth {
		parts = 2
	}
	height := (len(t.Rows) + parts - 1) / parts
	for rows := t.Rows; len(rows) > 0; rows = rows[min(height, len(rows)):] {
		l.Parts = append(l.Parts, rows[:min(height, len(rows))])
	}
	l.Long = height > smallTable
	return l
}

// opensWide reports whether the first card takes the width of the page, so that the heading does too.
func (s *Section) opensWide() bool {
	for _, b := range s.Blocks {
		if b.Card != nil {
			return b.Card.isWide()
		}
	}
	return false
}

// isWide reports whether the card takes the width of the page.
func (c *Card) isWide() bool {
	return c.Table != nil && c.Table.layout().Wide || slices.ContainsFunc(c.Insets, (*Card).isWide)
}

// isLong reports whether the card may be split between columns.
func (c *Card) isLong() bool {
	return c.Table != nil && c.Table.layout().Long || len(c.Insets) > fewRows ||
		slices.ContainsFunc(c.Insets, (*Card).isLong)
}

// brief returns the formula of a card that has nothing else, and so sets it beside its title.
func (c *Card) brief() []Line {
	if len(c.Definitions) == 1 && c.Definitions[0].Label == nil {
		return c.Definitions[0].Lines
	}
	return nil
}

// results returns the number of columns of results.
func (t *Table) results() int { return len(t.Header) - t.Conditions }
