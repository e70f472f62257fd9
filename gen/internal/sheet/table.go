package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// table sets out all rows that still apply, or only those with which the rule set amends it.
func (s *scope) table(t *model.Table, onlyOwnRows bool) *Table {
	columns, table := t.Columns, &Table{}
	if isGuarded(t) {
		columns = columns[:len(columns)-1]
	}
	if t.GridWidth > 0 {
		across := columns[len(columns)-1]
		columns, table.Across = columns[:len(columns)-1], s.heading(across)
	}
	table.Conditions, table.Header = len(columns), s.header(t, columns)
	if slices.ContainsFunc(columns, isFree) && t.GridWidth == 0 {
		table.CaseHeader = s.phrase(model.PhraseIf).capitalized()
	}
	signed := s.signedOutputs(t)
	for _, layer := range linesByLayer(t) {
		start := len(table.Rows)
		for _, rows := range layer {
			if !onlyOwnRows || s.revisionOf(rows[0].Span) == s.latest() {
				s.addLine(table, columns, rows, signed)
			}
		}
		if isGuarded(t) && 0 < start && start < len(table.Rows) {
			table.Rows[start].Above = s.phrase(model.PhraseNoRowAbove)
		}
	}
	if t.GridWidth == 0 && !onlyOwnRows {
		table.dropIdleResults(s.phrase(model.PhraseNo))
	}
	return table
}

// isGuarded reports whether the last column only keeps rows from the inputs that amendments take.
func isGuarded(t *model.Table) bool {
	return t.Layers != nil && (t.Policy == model.Least || t.Policy == model.Greatest)
}

// linesByLayer returns the lines that are not wholly overridden. A line is one row, or the results on a line of a grid.
func linesByLayer(t *model.Table) (layers [][][]*model.Row) {
	sizes, rows, width := t.Layers, t.Rows, max(1, t.GridWidth)
	if sizes == nil {
		sizes = []model.Layer{{Rows: len(rows)}}
	}
	for _, layer := range sizes {
		var lines [][]*model.Row
		for at := 0; at < layer.Rows; at += width {
			if line := rows[at : at+width]; len(liveRows(line)) > 0 {
				lines = append(lines, line)
			}
		}
		layers, rows = append(layers, lines), rows[layer.Rows:]
	}
	return layers
}

func (s *scope) header(t *model.Table, columns []*model.Column) (header []Words) {
	for _, column := range columns {
		header = append(header, s.heading(column))
	}
	for _, output := range t.Outputs {
		header = append(header, s.title(output.Label))
	}
	for _, row := range t.Rows[:min(t.GridWidth, len(t.Rows))] {
		header = append(header, s.cell(t.Columns[len(columns)], row.Cells[len(columns)].Cond))
	}
	return header
}

func (s *scope) addLine(table *Table, columns []*model.Column, rows []*model.Row, signed map[int]bool) {
	line := Row{Marks: s.marksOfLine(s.f, rows)}
	for i, cell := range rows[0].Cells[:len(columns)] {
		if cell.Cond == nil && isFree(columns[i]) && len(columns) > 1 { // "if any" is no sentence
			line.Cells = append(line.Cells, Words{{Role: Open}})
		} else {
			line.Cells = append(line.Cells, s.cell(columns[i], cell.Cond))
		}
	}
	if s.f.Table.Policy == model.First && table.Rows != nil {
		s.markOtherwise(line.Cells, table.Rows[len(table.Rows)-1].Cells)
	}
	if table.CaseHeader != nil {
		line.Case = s.caseOf(columns, table.Header, line.Cells)
	}
	for _, row := range rows {
		line.Cells = append(line.Cells, s.results(row, signed)...)
	}
	if rows[0].Note != nil {
		note, marks := cutLastMarks(s.text(rows[0].Note))
		line.Note, line.Marks = note, appendNew(line.Marks, marks...)
	}
	table.Rows = append(table.Rows, line)
}

// cutLastMarks takes off the footnotes that end a note, which are those of the whole row.
func cutLastMarks(note Words) (rest, marks Words) {
	for ; len(note) > 0; note = note[:len(note)-1] {
		if last := note[len(note)-1]; last.Role == Mark {
			marks = append(Words{last}, marks...)
		} else if strings.TrimSpace(last.Text) != "" {
			return note, marks
		}
	}
	return nil, marks
}

// isFree reports whether a column is headed `when`, so that each cell is a condition of its own.
func isFree(column *model.Column) bool { return column.Value == nil }

// caseOf joins the conditions of a row: "Neck · Injury ≥ HT". A member of an enum needs no heading.
func (s *scope) caseOf(columns []*model.Column, header, cells []Words) Words {
	var parts []Words
	for i, cell := range cells {
		switch {
		case cell.isOpen():
		case isFree(columns[i]), saysTheSame(s.phrase(model.PhraseOtherwise), cell),
			enumOf(columns[i].Value.Type()) != nil && !s.mentionsNone(cell):
			parts = append(parts, cell)
		case strings.IndexAny(cell.String(), "<>≤≥≠") == 0:
			parts = append(parts, concat(header[i], plain(" "), cell))
		default:
			parts = append(parts, labelled(header[i], cell))
		}
	}
	if parts == nil {
		return s.cell(nil, nil)
	}
	return join(parts, plain(noBreak+"· "))
}

func (s *scope) mentionsNone(cell Words) bool {
	return slices.ContainsFunc(cell, func(r Run) bool { return r.Key == string(model.PhraseNone) })
}

// dropIdleResults leaves out the columns of results that only a program needs:
// one that says no in every row, and one that hands back a value that heads a column.
func (t *Table) dropIdleResults(no Words) {
	for column := len(t.Header) - 1; column >= t.Conditions && t.results() > 1 && len(t.Rows) > 1; column-- {
		text := t.Rows[0].Cells[column]
		repeats := func(heading Words) bool { return saysTheSame(text, heading) }
		idle := saysTheSame(text, no) || slices.ContainsFunc(t.Header[:t.Conditions], repeats)
		if !idle || slices.ContainsFunc(t.Rows, func(r Row) bool { return !saysTheSame(r.Cells[column], text) }) {
			continue
		}
		t.Header = slices.Delete(t.Header, column, column+1)
		for i := range t.Rows {
			t.Rows[i].Cells = slices.Delete(t.Rows[i].Cells, column, column+1)
		}
	}
}

// markOtherwise puts "otherwise" into a row of a `first` table that takes all that
// is left: of every case, or of those that the row above narrows by its last column.
func (s *scope) markOtherwise(cells, above []Words) {
	last := len(cells) - 1
	switch {
	case last < 0 || !cells[last].isOpen():
	case !slices.ContainsFunc(cells, func(w Words) bool { return !w.isOpen() }):
		for i := range cells {
			cells[i] = Words{{Role: Open}}
		}
		cells[0] = s.connective(model.PhraseOtherwise)
	case slices.EqualFunc(cells[:last], above[:last], slices.Equal):
		cells[last] = s.connective(model.PhraseOtherwise)
	}
}

// heading keeps a label that was written for the column. One that comes from
// a field or a call would leave out whose field it is, or what the call is given.
func (s *scope) heading(column *model.Column) Words {
	if isFree(column) && column.Label == nil {
		return s.phrase(model.PhraseIf).capitalized()
	}
	var words Words
	if column.Label != nil && column.Label != walk.Label(column.Value) {
		words = s.title(column.Label)
	} else {
		words = s.formula(column.Value).words
		if words[0].Role == Connective || column.Label != nil && !s.isWorded(column.Label) {
			words = words.capitalized()
		}
	}
	if !isFree(column) && diceOf(column.Value.Type()) != nil {
		return spaced(words, parenthesized(s.dice(diceOf(column.Value.Type()))))
	}
	return words
}
