package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

func (s *scope) table(t *model.Table) *Table {
	// A line of the sheet is one row, or all the results on one line of a grid.
	columns, rowsPerLine := t.Columns, 1
	table := &Table{}
	if t.GridWidth > 0 {
		columns, rowsPerLine = columns[:len(columns)-1], t.GridWidth
		table.Across = s.heading(t.Columns[len(columns)])
	}
	table.Conditions = len(columns)
	for _, column := range columns {
		table.Header = append(table.Header, s.heading(column))
	}
	for _, output := range t.Outputs {
		table.Header = append(table.Header, plain(s.title(output.Label)))
	}
	for _, row := range t.Rows[:min(t.GridWidth, len(t.Rows))] {
		table.Header = append(table.Header, s.condition(row.Cells[len(columns)].Cond))
	}
	if slices.ContainsFunc(columns, isFree) && t.GridWidth == 0 {
		table.CaseHeader = plain(capitalized(s.phrase(model.PhraseIf)))
	}
	signed := s.signedOutputs(t)
	for at := 0; at < len(t.Rows); at += rowsPerLine {
		first := t.Rows[at]
		var line Row
		for i, cell := range first.Cells[:len(columns)] {
			if cell.Cond == nil && isFree(columns[i]) && len(columns) > 1 { // "if any" is no sentence
				line.Cells = append(line.Cells, Words{{Role: Open}})
			} else {
				line.Cells = append(line.Cells, s.condition(cell.Cond))
			}
		}
		if t.Policy == model.First && at > 0 {
			s.markOtherwise(line.Cells, table.Rows[len(table.Rows)-1].Cells)
		}
		if table.CaseHeader != nil {
			line.Case = s.caseOf(columns, table.Header, line.Cells)
		}
		for _, row := range t.Rows[at : at+rowsPerLine] {
			for i, output := range row.Outputs {
				inner := s
				if t.GridWidth == 0 {
					inner = s.under(t.Outputs[i].Label)
				}
				line.Cells = append(line.Cells, inner.result(output, signed[i]))
			}
		}
		if first.Note != nil {
			line.Note = s.text(first.Note)
		}
		table.Rows = append(table.Rows, line)
	}
	if t.GridWidth == 0 {
		table.dropIdleResults(s.phrase(model.PhraseNo))
	}
	return table
}

// isFree reports whether a column is headed `when`, so that each cell is a condition of its own.
func isFree(column *model.Column) bool { return column.Value == nil }

// caseOf joins the conditions of a row: "Neck · Injury ≥ HT". A member of an enum needs no heading.
func (s *scope) caseOf(columns []*model.Column, header, cells []Words) Words {
	var parts []Words
	for i, cell := range cells {
		switch {
		case cell.IsOpen():
		case isFree(columns[i]), saysTheSame(s.phrase(model.PhraseOtherwise), cell),
			enumOf(columns[i].Value.Type()) != nil && !s.mentionsNone(cell):
			parts = append(parts, cell)
		case strings.IndexAny(cell.String(), "<>≤≥≠") == 0:
			parts = append(parts, concat(header[i], plain(" "), cell))
		default:
			parts = append(parts, concat(header[i], plain(": "), cell))
		}
	}
	if parts == nil {
		return s.condition(nil)
	}
	return join(parts, plain(noBreak+"· "))
}

func (s *scope) mentionsNone(cell Words) bool {
	return slices.ContainsFunc(cell, func(r Run) bool { return r.Text == s.phrase(model.PhraseNone) })
}

// dropIdleResults leaves out the columns of results that only a program needs:
// one that says no in every row, and one that hands back a value that heads a column.
func (t *Table) dropIdleResults(no string) {
	for column := len(t.Header) - 1; column >= t.Conditions && t.Results() > 1 && len(t.Rows) > 1; column-- {
		text := t.Rows[0].Cells[column].String()
		repeats := func(heading Words) bool { return saysTheSame(text, heading) }
		idle := text == no || slices.ContainsFunc(t.Header[:t.Conditions], repeats)
		if !idle || slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Cells[column].String() != text }) {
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
	case last < 0 || !cells[last].IsOpen():
	case !slices.ContainsFunc(cells, func(w Words) bool { return !w.IsOpen() }):
		for i := range cells {
			cells[i] = Words{{Role: Open}}
		}
		cells[0] = s.connective(model.PhraseOtherwise)
	case slices.EqualFunc(cells[:last], above[:last], slices.Equal):
		cells[last] = s.connective(model.PhraseOtherwise)
	}
}

func (s *scope) heading(column *model.Column) Words {
	var words Words
	switch {
	case column.Label != nil:
		words = plain(s.title(column.Label))
	case isFree(column):
		return plain(capitalized(s.phrase(model.PhraseIf)))
	default:
		words = slices.Clone(s.formula(column.Value).words)
		if words[0].Role == Connective {
			words[0].Text = capitalized(words[0].Text)
		}
	}
	if column.Value != nil {
		if dice := diceOf(column.Value.Type()); dice != nil {
			return concat(words, plain(" "), parenthesized(s.dice(dice)))
		}
	}
	return words
}

// signedOutputs finds the columns of modifiers: those with a + on one of their numbers.
func (s *scope) signedOutputs(t *model.Table) map[int]bool {
	signed := map[int]bool{}
	for _, row := range t.Rows {
		for i, output := range row.Outputs {
			if literal, ok := s.bare(output).(*model.Literal); ok && isSigned(literal) {
				signed[i] = true
			}
		}
	}
	return signed
}

func (s *scope) result(e model.Expr, signed bool) Words {
	if literal, ok := s.bare(e).(*model.Literal); ok {
		if words := s.literal(literal, signed).words; !words.IsOpen() {
			return words
		}
		return Words{{Text: "—", Role: Open}}
	}
	return s.answer(e, s.formula(e).words)
}

func (s *scope) condition(c *model.Condition) Words {
	if c == nil {
		return Words{{Text: s.phrase(model.PhraseAny), Role: Open}}
	}
	if c.Choices == nil {
		return s.formula(c.Test).words
	}
	var choices []Words
	for _, choice := range c.Choices {
		choices = append(choices, s.alternative(choice))
	}
	words := list(choices)
	for i := range words {
		if words[i].Role == Open { // here `none` is a value like any other
			words[i].Role = Plain
		}
	}
	if c.Negated {
		return concat(s.connective(model.PhraseExcept), plain(" "), words)
	}
	return words
}

func (s *scope) alternative(c model.Choice) Words {
	if c.Range {
		low := s.standalone(c.Bounds[0].Value).within(sumBinding)
		high := s.standalone(c.Bounds[1].Value).within(sumBinding)
		if isBareFigure(low) && isBareFigure(high) {
			return Words{{Text: low.String() + "–" + high.String(), Role: Figure}}
		}
		return concat(low, plain(" … "), high) // a dash would be taken for a minus
	}
	var bounds []Words
	for _, bound := range c.Bounds {
		value := s.standalone(bound.Value)
		switch {
		case bound.Op == model.Eq || bound.Op == model.In:
			bounds = append(bounds, value.words)
		case len(c.Bounds) == 1:
			bounds = append(bounds, bounding(bound.Op, value.within(clauseBinding)))
		default:
			bounds = append(bounds, bounding(bound.Op, value.within(sumBinding)))
		}
	}
	return join(bounds, s.between(model.PhraseAnd))
}

// bounding keeps a short bound such as "≤ HT/2" in one piece.
func bounding(op model.Op, value Words) Words {
	if value.length() <= shortBound && value[0].Anchor == "" {
		return Words{{Text: signOf(op) + " " + value.String(), Role: Figure}}
	}
	return concat(plain(signOf(op)+noBreak), value)
}

func isBareFigure(w Words) bool {
	return len(w) == 1 && w[0].Role == Figure && !strings.ContainsAny(w[0].Text, "+−")
}
