package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A table is a sheet, sorted into its parts.
type table struct {
	name       string
	title      string
	remarks    []string // other lines above and below it
	rows       int
	conditions []*column
	across     *column    // the top of a grid
	results    []*column  // in a grid, one with all results in reading order
	notes      [][]string // by row
}

func (t *table) inputs() []*column {
	if t.across == nil {
		return t.conditions
	}
	return append(slices.Clip(t.conditions), t.across)
}

// rowOf returns the row of cell i, as the results of a grid have several cells to a row.
func (t *table) rowOf(c *column, i int) int { return i / (len(c.cells) / t.rows) }

// note keeps cell i of a column as printed, where the rules cannot say all of it.
func (t *table) note(c *column, i int) {
	text := c.quoted(i)
	if c == t.across {
		t.remarks = append(t.remarks, text)
		return
	}
	row := t.rowOf(c, i)
	t.notes[row] = append(t.notes[row], text)
}

// renote keeps a result as printed, in place of any note on what was read of it.
func (t *table) renote(c, read *column, i int) {
	row := t.rowOf(c, i)
	t.notes[row] = slices.DeleteFunc(t.notes[row], func(note string) bool { return note == read.quoted(i) })
	t.note(c, i)
}

func (c *column) quoted(i int) string {
	if c.header.Text == "" {
		return c.cells[i].Text
	}
	return c.header.Text + ": " + c.cells[i].Text
}

// unroll makes a row of each cell of a grid.
func (t *table) unroll() {
	width := len(t.across.written)
	notes, written := make([][]string, t.rows*width), make([][]string, len(t.conditions)+1)
	for row := range t.rows {
		notes[row*width] = t.notes[row]
		for _, along := range t.across.written {
			for i, c := range t.conditions {
				written[i] = append(written[i], c.written[row])
			}
			written[len(t.conditions)] = append(written[len(t.conditions)], along)
		}
	}
	t.conditions, t.across, t.rows, t.notes = t.inputs(), nil, t.rows*width, notes
	for i, c := range t.conditions {
		c.written = written[i]
	}
}

// A column is a header and its cells, and then what they become in the rule file.
type column struct {
	header spreadsheet.Cell // its text is the label
	letter string
	cells  []spreadsheet.Cell
	die    printed.Dice // that picks an item of a list

	asPrinted bool // though it looks like figures

	name, typ string
	unit      string
	optional  bool
	written   []string
	bands     [][]printed.Band // of numeric conditions; nil for `-`
	members   []member         // of the enum
	enum      string
	nameOf    func(label string) string // finds or adds a member
}

func (c *column) clone() *column {
	twin := *c
	twin.cells, twin.written = slices.Clone(c.cells), make([]string, len(c.cells))
	return &twin
}

func (c *column) hasCell(pattern lazy.Pattern) bool {
	return slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool { return pattern().MatchString(cell.Text) })
}

func (c *column) isFull() bool {
	return !slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool { return !isFilled(cell) })
}

func (c *column) called() string {
	switch {
	case c.header.Text != "":
		return phrase.Quote(c.header.Text)
	case c.letter == "":
		return "the top of the grid"
	}
	return "column " + c.letter
}

func texts(cells []spreadsheet.Cell) []string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = cell.Text
	}
	return texts
}

func isFilled(cell spreadsheet.Cell) bool { return cell.Text != "" }

func hasDigit(cell spreadsheet.Cell) bool { return printed.HasDigit(cell.Text) }

func isBlank(text string) bool {
	return len(text) < 20 && strings.Trim(printed.Simplify(text), "-") == ""
}

func withoutBlanks(cells []spreadsheet.Cell) []spreadsheet.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(cell spreadsheet.Cell) bool { return isBlank(cell.Text) })
}

func hasValue(columns []*column, row int) bool {
	return slices.ContainsFunc(columns, func(c *column) bool { return !isBlank(c.cells[row].Text) })
}

// rowsOf returns copies of columns with only some of their rows.
func rowsOf(columns []*column, keeps func(row int) bool) (copies []*column) {
	for _, c := range columns {
		twin := &column{header: c.header, letter: c.letter}
		for row, cell := range c.cells {
			if keeps(row) {
				twin.cells = append(twin.cells, cell)
			}
		}
		copies = append(copies, twin)
	}
	return copies
}
