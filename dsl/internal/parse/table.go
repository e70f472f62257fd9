package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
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
	headerBars := strings.Count(table.Span.Text(), "|")
	for lastSound = true; !p.is(scan.CloseBrace) && !p.is(scan.EOF) && !p.gaveUp(); {
		chunk := p.cursor
		if lastSound = p.try(func() { table.Rows = append(table.Rows, p.row(table)) }); !lastSound {
			table.Broken, p.cursor = true, chunk
			p.skipRow(headerBars)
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
	return !p.isWord("let") && !p.isWord("require") && p.startsLine() && (p.lineHas(scan.Bar) || p.lineHas(scan.DoubleBar))
}

// skipRow moves past a bad row, and past the next line too if that holds the
// rest of its bars or of its note: then it is one row that an editor has wrapped.
func (p *parser) skipRow(headerBars int) {
	skipLine := func() (bars, quotes int) {
		first := p.token()
		p.skipInBody(func() bool { return true })
		line := p.since(first).Span.Text()
		return strings.Count(line, "|"), strings.Count(line, `"`)
	}
	bars, quotes := skipLine()
	if bars == 0 || bars >= headerBars && quotes%2 == 0 || p.is(scan.CloseBrace) {
		return
	}
	next := p.at
	if moreBars, moreQuotes := skipLine(); bars+moreBars != headerBars || (quotes+moreQuotes)%2 != 0 {
		p.at = next
	} else if p.errors == len(p.findings) {
		p.findings[p.errors-1].Hint = "a row stands on one line: join the next line to this one"
	}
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
	whenIsName := declares(f, "when")
	p.next()
	for i := 0; i < shape.conditions; i++ {
		table.Columns = append(table.Columns, p.column(whenIsName))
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
	if p.cursor = chunk; p.onBarlessRow() && !p.lineHas(scan.DoubleBar) {
		p.fail(diag.Syntax, p.spanOf(p.token()), "the header goes on in a second line", "join this line to the one above")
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

func (p *parser) column(whenIsName bool) *ast.Column {
	first, after := p.token(), p.peek(1).Type
	if p.isWord("when") && (isBar(after) || after == scan.String || after == scan.Backslash) && !whenIsName {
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
	columns := len(table.Columns) + len(table.Outputs) + len(table.AcrossCells)
	if rows > (limit.Cells-p.cells)/columns {
		p.fail(diag.Limit, table.Span, fmt.Sprintf("with this table, the file has more than the limit of %s cells", phrase.Number(limit.Cells)),
			"split the table, or move it to a file of its own")
	}
	p.cells += rows * columns
	table.Rows = slices.Grow(table.Rows, rows)
}
