package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (p *parser) row(table *ast.Table) *ast.Row {
	after := p.enterRow("a row or `}`")
	shape := p.shape()
	p.matchHeader(shape, table)
	row := &ast.Row{
		At:      ast.At{Span: shape.span},
		Cells:   make([]*ast.Cell, shape.conditions),
		Results: make([]ast.Expr, shape.results),
	}
	p.next()
	for i, column := range table.Columns {
		row.Cells[i] = p.cell(column)
	}
	for i := range row.Results {
		row.Results[i] = p.resultCell()
	}
	row.Note = p.acceptString()
	p.cursor = after
	return row
}

// A shape is what the bars of a row say about it.
type shape struct {
	span                diag.Span // from the first bar to the last
	conditions, results int
	note                *scan.Token
}

func (p *parser) shape() (s shape) {
	var divider *scan.Token
	cells, last := 0, 0
	for i := 1; i < len(p.tokens); i++ {
		switch t := &p.tokens[i]; t.Type {
		case scan.OpenString, scan.TooMany: // it hides the bars after it
			p.at = i
			p.unexpected("", "")
		case scan.Bar:
			cells, last = cells+1, i
		case scan.DoubleBar:
			if divider != nil {
				p.fail(diag.Syntax, p.spanOf(t), "this row has a second `||`", "one `||` parts the conditions from the results; part cells with `|`, and write `or` for a choice")
			}
			divider, s.conditions, cells, last = t, cells+1, 0, i
		}
	}
	s.span, s.results = p.span(p.tokens[0].Pos.Offset, scan.End(&p.tokens[last])), cells
	whole := p.span(s.span.Start, scan.End(&p.tokens[len(p.tokens)-2]))
	after := p.tokens[last+1 : len(p.tokens)-1]
	if len(after) == 1 && after[0].Type == scan.String && s.results > 0 {
		s.note, after = &after[0], nil
	}
	switch {
	case p.is(scan.DoubleBar):
		p.fail(diag.Syntax, p.spanOf(p.token()), "this row begins with `||`, so it has no condition", "begin it with one `|`:\n"+exampleHeader)
	case (p.peek(1).Type == scan.Colon || p.peek(2).Type == scan.Minus) && isSeparator(whole.Text()):
		p.fail(diag.Syntax, whole, "a line of dashes may stand only directly under the header", "delete it; an empty line or a comment may part rows")
	case divider == nil:
		p.fail(diag.Syntax, whole, "this row has no `||` between its conditions and its results", "double the bar before the first result:\n"+exampleHeader)
	case len(after) > 0:
		p.at = last + 1
		p.diagnoseToken()
		p.fail(diag.Syntax, p.span(after[0].Pos.Offset, whole.End), "this row does not end with `|`", "add `|` after the last cell; after that may stand a note in quotes, or a comment after `#`")
	case s.results == 0:
		p.fail(diag.WrongColumns, whole, "this row has no result after `||`", "add the result, and `|` after it")
	}
	return s
}

func (p *parser) matchHeader(s shape, table *ast.Table) {
	noun, side, has, wants := "condition", "left", s.conditions, len(table.Columns)
	if has == wants {
		noun, side, has, wants = "result", "right", s.results, len(table.Outputs)+len(table.AcrossCells)
	}
	if has == wants {
		return
	}
	hint := fmt.Sprintf("give it one cell for each column %s of `||`", side)
	switch {
	case noun == "condition" && has < wants:
		hint += "; `-` matches anything"
	case noun == "result" && has == wants+1 && p.tokens[len(p.tokens)-3].Type == scan.String:
		hint += "; a note stands after the last `|`"
	}
	panic(mistake{diag.Diagnostic{
		Code:    diag.WrongColumns,
		Span:    s.span,
		Message: fmt.Sprintf("this row has %s, but the header has %d", phrase.Count(has, noun), wants),
		Hint:    hint,
		Notes:   []diag.Note{{Span: table.Span, Message: "the header"}},
	}})
}
