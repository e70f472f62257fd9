package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (p *parser) row(table *ast.Table) *ast.Row {
	tokens := p.splitRow(wantRow)
	shape := p.shape(tokens)
	matchHeader(shape, table, tokens)
	row := &ast.Row{
		At:      ast.At{Span: shape.span},
		Cells:   make([]*ast.Cell, shape.conditions),
		Results: make([]ast.Expr, shape.results),
	}
	if !p.readQuickly(row, table.Columns, tokens) {
		p.readByGrammar(row, table.Columns, tokens)
	}
	row.Note = p.text(shape.note)
	return row
}

func (p *parser) readByGrammar(row *ast.Row, columns []*ast.Column, tokens []scan.Token) {
	p.insideRow(tokens, func() {
		for i, column := range columns {
			row.Cells[i] = p.cell(column)
		}
		for i := range row.Results {
			row.Results[i] = p.resultCell()
		}
	})
}

// insideRow runs read with the cursor after the first bar of a row.
func (p *parser) insideRow(tokens []scan.Token, read func()) {
	chunk := p.cursor
	defer func() { p.cursor = chunk }()
	p.cursor = cursorOver(tokens)
	p.inRow = true
	p.next()
	read()
}

// splitRow moves past a row and returns its tokens, which are valid until the next call.
func (p *parser) splitRow(want grammar.Want) []scan.Token {
	if !p.is(scan.Row) {
		p.refuseAsRow(want)
	}
	row := p.next()
	scanner := scan.Between(p.source.Text, row.Pos.Offset, scan.End(row))
	p.rowTokens = appendTokens(p.rowTokens[:0], &scanner)
	return p.rowTokens
}

func (p *parser) refuseAsRow(want grammar.Want) {
	switch span := p.spanOf(p.token()); {
	case p.onBarlessRow():
		const hint = "add `|` before its first cell"
		fail(diag.Syntax, span, "this row does not begin with `|`", hint, p.insert(span.Start, "| "))
	case p.isWord("return"):
		const hint = "delete this line, or write `rule` in place of `table`"
		fail(diag.Syntax, span, "a table gives its results in rows, not after `return`", hint)
	case p.isWord("let") || p.isWord("require"):
		fail(diag.Syntax, span, phrase.Quote(span.Text())+" cannot stand among the rows", "move it above the header")
	}
	p.unexpected(want, "")
}

// A shape is what the bars of a row say about it.
type shape struct {
	span                diag.Span // from the first bar to the last
	conditions, results int
	note                *scan.Token
}

func (p *parser) shape(tokens []scan.Token) (s shape) {
	var divider *scan.Token
	cells, last := 0, 0
	for i := 1; i < len(tokens); i++ {
		switch t := &tokens[i]; t.Type {
		case scan.OpenString, scan.TooMany: // it hides the bars after it
			p.refuseToken(t)
		case scan.Bar:
			cells, last = cells+1, i
		case scan.DoubleBar:
			if divider != nil {
				const hint = "one `||` separates the conditions from the results; " +
					"separate cells with `|`, and write `or` for a choice"
				fail(diag.Syntax, p.spanOf(t), "this row has a second `||`", hint)
			}
			divider, s.conditions, cells, last = t, cells+1, 0, i
		}
	}
	s.span, s.results = p.between(&tokens[0], &tokens[last]), cells
	end := len(tokens) - 1
	whole, after := p.over(tokens[:end]).Span, tokens[last+1:end]
	if len(after) == 1 && after[0].Type == scan.String && s.results > 0 {
		s.note, after = &after[0], nil
	}
	switch {
	case tokens[0].Type == scan.DoubleBar:
		const hint = "begin it with one `|`:\n" + exampleHeader
		fail(diag.Syntax, p.spanOf(&tokens[0]), "this row begins with `||`, so it has no condition", hint)
	case (tokens[1].Type == scan.Colon || tokens[min(2, end)].Type == scan.Minus) && isSeparator(whole.Text()):
		const hint = "delete it; an empty line or a comment may separate rows"
		fail(diag.Syntax, whole, "a line of dashes may stand only directly under the header", hint, remove(whole))
	case divider == nil:
		const hint = "double the bar before the first result:\n" + exampleHeader
		fail(diag.Syntax, whole, "this row has no `||` between its conditions and its results", hint)
	case len(after) > 0:
		p.refuseToken(&after[0])
		const hint = "add `|` after the last cell; after that may stand a note in quotes, or a comment after `#`"
		fail(diag.Syntax, p.over(after).Span, "this row does not end with `|`", hint)
	case s.results == 0:
		fail(diag.WrongColumns, whole, "this row has no result after `||`", "add the result, and `|` after it")
	}
	return s
}

func matchHeader(s shape, table *ast.Table, tokens []scan.Token) {
	const oneEach = "give it one cell for each column %s of `||`"
	noun, has, wants := "condition", s.conditions, len(table.Columns)
	var hint string
	switch results := len(table.Outputs) + len(table.AcrossCells); {
	case has < wants:
		hint = fmt.Sprintf(oneEach, "left") + "; `-` matches anything"
	case has > wants:
		hint = fmt.Sprintf(oneEach, "left")
	case s.results == results:
		return
	default:
		noun, has, wants, hint = "result", s.results, results, fmt.Sprintf(oneEach, "right")
		if has == wants+1 && tokens[len(tokens)-3].Type == scan.String {
			hint += "; a note stands after the last `|`"
		}
	}
	panic(bailout{diag.Diagnostic{
		Code:    diag.WrongColumns,
		Span:    s.span,
		Message: fmt.Sprintf("this row has %s, but the header has %d", phrase.Count(has, noun), wants),
		Hint:    hint,
		Notes:   []diag.Note{{Span: table.Span, Message: "the header"}},
	}})
}
