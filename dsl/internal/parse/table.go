package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/phrase"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

const exampleHeader = "| distance | aimed || modifier |"

// table reads the header and rows. The table is nil where the header is bad.
func (p *parser) table(f *ast.Func, policy string) (table *ast.Table, lastSound bool) {
	if !p.attemptInBody(func() {
		table = p.header(f)
		p.countRows(table)
	}) {
		return nil, false
	}
	table.Policy = policy
	for lastSound = true; !p.is(scan.CloseBrace) && !p.is(scan.EOF) && !p.gaveUp(); {
		chunk := p.cursor
		if lastSound = p.try(func() { table.Rows = append(table.Rows, p.row(table)) }); !lastSound {
			table.Broken, p.cursor = true, chunk
			p.skipInBody(func() bool { return true })
		}
	}
	return table, lastSound
}

// atHeaderOrRow tells a row from a line that goes on with `||` for `or`.
func (p *parser) atHeaderOrRow() bool {
	return p.is(scan.Row) && !strings.HasPrefix(p.token().Value, "||")
}

// onBarlessRow reports whether this line looks like a row that lacks its first bar.
func (p *parser) onBarlessRow() bool {
	if p.isWord("let") || p.isWord("require") || !p.startsLine() {
		return false
	}
	for _, t := range p.tokens[p.at:] {
		if t.Pos.Line != p.token().Pos.Line || isBar(t.Type) {
			return t.Pos.Line == p.token().Pos.Line
		}
	}
	return false
}

// enterRow points the cursor at the tokens of the row that it stands on, and returns the place after that row.
func (p *parser) enterRow(wanted string) (after cursor) {
	switch {
	case p.onBarlessRow():
		p.fail(diag.Syntax, p.spanOf(p.token()), "this row does not begin with `|`", "add `|` before its first cell")
	case p.isWord("return"):
		p.fail(diag.Syntax, p.spanOf(p.token()), "a table gives its results in rows, not after `return`", "delete this line, or write `rule` in place of `table`")
	case p.isWord("let") || p.isWord("require"):
		p.fail(diag.Syntax, p.spanOf(p.token()), phrase.Quote(p.token().Value)+" cannot stand among the rows", "move it above the header")
	}
	row := p.expect(scan.Row, wanted, "a header or row stands on one line, between bars:\n"+exampleHeader)
	scanner := scan.Within(p.source.Text, row.Pos.Offset, scan.End(row))
	p.rowTokens = appendTokens(p.rowTokens[:0], &scanner)
	after, p.cursor = p.cursor, cursor{tokens: p.rowTokens, inRow: true}
	return after
}

func (p *parser) header(f *ast.Func) *ast.Table {
	chunk := p.cursor
	defer func() { p.cursor = chunk }()
	chunk = p.enterRow("the header of the table")
	shape := p.shape()
	if shape.note != nil {
		p.fail(diag.Syntax, p.spanOf(shape.note), "a header has no note", "put a column's label inside its cell, after the name")
	}
	table := &ast.Table{At: ast.At{Span: shape.span}}
	p.next()
	for i := 0; i < shape.conditions; i++ {
		table.Columns = append(table.Columns, p.column(f))
		if backslash := p.token(); p.accept(scan.Backslash) {
			if i != shape.conditions-1 {
				p.fail(diag.Syntax, p.spanOf(backslash), "`\\` belongs in the last column before `||`", "move this column to the right of the other conditions")
			}
			table.Across = p.labelledColumn(p.token(), p.expr())
		}
		p.endCell("a column's header is a value, and perhaps a label in quotes")
	}
	for i := 0; i < shape.results; i++ {
		if table.Across != nil {
			table.AcrossCells = append(table.AcrossCells, p.cell(table.Across))
		} else {
			table.Outputs = append(table.Outputs, p.output())
		}
	}
	if chunk.is(scan.Row) && isSeparator(chunk.token().Value) {
		chunk.next()
	}
	return table
}

// isSeparator reports whether a row is Markdown's `|---|:-:|`, which may stand under the header.
func isSeparator(row string) bool {
	row, _, _ = strings.Cut(row, "#")
	dashes, longest := 0, 0
	for _, r := range row {
		switch {
		case scan.IsMinus(r) || r == ':':
			dashes++
		case r == '—': // what a word processor makes of several hyphens
			dashes += 2
		case r == '|' || scan.IsSpace(r):
			dashes = 0
		default:
			return false
		}
		longest = max(longest, dashes)
	}
	// `| - || - |` is a row, though a wrong one.
	return longest > 1 || longest == 1 && !strings.Contains(row, "||")
}

func (p *parser) column(f *ast.Func) *ast.Column {
	first, after := p.token(), p.peek(1).Type
	if p.isWord("when") && (isBar(after) || after == scan.String || after == scan.Backslash) && !declares(f, "when") {
		p.next()
		return p.labelledColumn(first, nil)
	}
	if isBar(first.Type) {
		p.emptyCell("name the input that this column tests")
	}
	return p.labelledColumn(first, p.expr())
}

// declares reports whether a parameter or a `let` has this name.
func declares(f *ast.Func, name string) bool {
	return slices.ContainsFunc(f.Params, func(param *ast.Field) bool { return param.Name.Name == name }) ||
		slices.ContainsFunc(f.Steps, func(step ast.Step) bool {
			let, ok := step.(*ast.Let)
			return ok && let.Name.Name == name
		})
}

func (p *parser) labelledColumn(first *scan.Token, x ast.Expr) *ast.Column {
	label := p.acceptString()
	return &ast.Column{At: p.since(first), Expr: x, Label: label}
}

func (p *parser) output() *ast.Output {
	const hint = "a column of results has a name of one word, and perhaps a label in quotes; a grid has `\\` in its header:\n" +
		`| location \ kind || crushing | cutting |`
	name := p.expect(scan.Name, aName, hint)
	label := p.acceptString()
	output := &ast.Output{At: p.since(name), Name: p.ident(name), Label: label}
	p.endCell(hint)
	return output
}

// countRows refuses a table that is too long before any of its rows is read.
func (p *parser) countRows(table *ast.Table) {
	rows := 0
	for p.peek(rows).Type == scan.Row {
		rows++
	}
	if rows > limit.Rows/max(1, len(table.AcrossCells)) {
		message := fmt.Sprintf("this table has more than the limit of %s rows", phrase.Number(limit.Rows))
		if table.Across != nil {
			message += ", counting each result of the grid as one"
		}
		p.fail(diag.Limit, table.Span, message, "merge rows that have the same result into ranges, or split the table")
	}
	table.Rows = slices.Grow(table.Rows, rows)
}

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
