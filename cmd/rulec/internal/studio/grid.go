package studio

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A grid is a table as the places in it that can be edited.
type grid struct {
	Title      *slot      `json:"title"`
	Header     [][]*slot  `json:"header"` // for each column its label, or two where a grid's corner has both inputs
	Conditions int        `json:"conditions"`
	Rows       []*gridRow `json:"rows"`

	slots map[string]*slot
}

type gridRow struct {
	Line  int     `json:"line"`
	Cells []*slot `json:"cells"`
	Note  *slot   `json:"note"`

	bars diag.Span // from the first to the last
}

// A slot is a cell, a label or a note.
type slot struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Words   bool   `json:"words"`             // Text is what stands between the quotes
	Formula string `json:"formula,omitempty"` // that a label belongs to

	span     diag.Span // empty where a label or a note is yet to be written
	optional bool
}

func gridOf(d definition) *grid {
	g := &grid{Conditions: len(d.table.Columns), Rows: []*gridRow{}, slots: map[string]*slot{}}
	if d.label != nil {
		g.Title = g.cell("title", d.label.Span)
	}
	for i, column := range d.table.Columns {
		g.Header = append(g.Header, []*slot{g.heading(fmt.Sprint("column/", i), column.Span, column.Label)})
	}
	if across := d.table.Across; across != nil {
		corner := &g.Header[len(g.Header)-1]
		*corner = append(*corner, g.heading("across", across.Span, across.Label))
	}
	for i, cell := range d.table.AcrossCells {
		g.Header = append(g.Header, []*slot{g.cell(fmt.Sprint("across/", i), cell.Span)})
	}
	for i, output := range d.table.Outputs {
		g.Header = append(g.Header, []*slot{g.heading(fmt.Sprint("output/", i), output.Span, output.Label)})
	}
	for _, line := range linesOf(d) {
		g.addRow(line)
	}
	return g
}

func (g *grid) cell(id string, span diag.Span) *slot {
	s := &slot{ID: id, Text: span.Text(), span: span}
	if strings.ContainsAny(s.Text, `"“”`) {
		expr, _ := dsl.ParseQuery(s.Text)
		if words, ok := expr.(*ast.String); ok {
			s.Text, s.Words = words.Value, true
		}
	}
	g.slots[id] = s
	return s
}

// label returns the slot of words that may be left out. Where they are, their place is after what they belong to.
func (g *grid) label(id string, owner diag.Span, written *diag.Span) *slot {
	owner.Start = owner.End
	s := g.cell(id, *cmp.Or(written, &owner))
	s.Words, s.optional = s.Words || written == nil, true
	return s
}

func (g *grid) heading(id string, whole diag.Span, label *ast.String) *slot {
	var written *diag.Span
	if label != nil {
		written, whole.End = &label.Span, label.Span.Start
	}
	s := g.label(id, whole, written)
	s.Formula = strings.TrimSpace(whole.Text())
	return s
}

// linesOf returns the tokens of each line below a table's header. The tree would lack a
// row that has a `?` or a slip in it, which is the very one that somebody must edit.
func linesOf(d definition) (lines [][]dsl.Token) {
	last, _ := d.table.Span.Position()
	header := last
	for _, token := range dsl.Tokens(d.file) {
		line, _ := token.Span.Position()
		if line <= header || token.Span.End > d.span.End || token.Kind == dsl.TokenComment {
			continue
		}
		if line != last {
			lines, last = append(lines, nil), line
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], token)
	}
	return lines
}

func isBar(token dsl.Token) bool {
	return token.Kind == dsl.TokenSign && strings.Trim(token.Span.Text(), "|") == ""
}

func (g *grid) addRow(tokens []dsl.Token) {
	text := tokens[0].Span.To(tokens[len(tokens)-1].Span).Text()
	if isRuler := strings.Contains(text, "--") && strings.Trim(text, "|-: ") == ""; isRuler || !isBar(tokens[0]) {
		return
	}
	row := &gridRow{Cells: []*slot{}, bars: tokens[0].Span}
	row.Line, _ = row.bars.Position()
	var open *diag.Span // what has come since the last bar
	for _, token := range tokens[1:] {
		switch {
		case isBar(token):
			empty := diag.Span{Source: token.Span.Source, Start: token.Span.Start, End: token.Span.Start}
			row.Cells = append(row.Cells, g.cell(fmt.Sprint(len(g.Rows), "/", len(row.Cells)), *cmp.Or(open, &empty)))
			row.bars.End, open = token.Span.End, nil
		case open == nil:
			open = &token.Span
		default:
			open.End = token.Span.End
		}
	}
	row.Note = g.label(fmt.Sprint(len(g.Rows), "/note"), row.bars, open)
	g.Rows = append(g.Rows, row)
}
