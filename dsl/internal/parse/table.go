package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// table reads the header and rows. The table is nil where the header is bad.
func (p *parser) table(policy string, whenIsName bool) (table *ast.Table, lastSound bool) {
	hasHeader := p.attemptInBody(func() {
		table = p.header(whenIsName)
		p.countRows(table)
	})
	if !hasHeader {
		return nil, false
	}
	table.Policy = policy
	headerBars := strings.Count(table.Span.Text(), "|")
	for lastSound = true; !p.is(scan.CloseBrace) && !p.is(scan.EOF) && !p.gaveUp(); {
		start := p.mark()
		lastSound = p.try(func() { table.Rows = append(table.Rows, p.row(table)) })
		if !lastSound {
			table.Broken = true
			p.reset(start)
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
	isStep := p.isWord("let") || p.isWord("require")
	return !isStep && p.startsLine() && (p.lineHas(scan.Bar) || p.lineHas(scan.DoubleBar))
}

// skipRow moves past a bad row, and past the next line too if that holds the
// rest of its bars or of its note: then it is one row that an editor has wrapped.
func (p *parser) skipRow(headerBars int) {
	skipLine := func() (bars, quotes int) {
		first := p.token()
		p.skipInBody(p.startsLine)
		line := p.since(first).Span.Text()
		return strings.Count(line, "|"), strings.Count(line, `"`)
	}
	bars, quotes := skipLine()
	if bars == 0 || bars >= headerBars && quotes%2 == 0 || p.is(scan.CloseBrace) {
		return
	}
	next := p.mark()
	if moreBars, moreQuotes := skipLine(); bars+moreBars != headerBars || (quotes+moreQuotes)%2 != 0 {
		p.reset(next)
	} else if p.errors == len(p.diagnostics) {
		wrapped := &p.diagnostics[p.errors-1]
		wrapped.Hint, wrapped.Fixes = "a row stands on one line: join the next line to this one", nil
	}
}

func (p *parser) header(whenIsName bool) *ast.Table {
	tokens := p.splitRow(wantHeader)
	shape := p.shape(tokens)
	if shape.note != nil {
		const hint = "put a column's label inside its cell, after the name"
		fail(diag.Syntax, p.spanOf(shape.note), "a header has no note", hint)
	}
	table := &ast.Table{At: ast.At{Span: shape.span}}
	p.insideRow(tokens, func() {
		for i := range shape.conditions {
			p.conditionColumn(table, whenIsName, i == shape.conditions-1)
		}
		for range shape.results {
			if table.Across != nil {
				table.AcrossCells = append(table.AcrossCells, p.cell(table.Across))
			} else {
				table.Outputs = append(table.Outputs, p.output())
			}
		}
	})
	if p.onBarlessRow() && !p.lineHas(scan.DoubleBar) {
		fail(diag.Syntax, p.spanOf(p.token()), "the header goes on in a second line", "join this line to the one above")
	}
	if p.is(scan.Row) && isSeparator(p.token().Value) {
		p.next()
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

// conditionColumn reads a cell of the header left of `||`, and the bar after it.
func (p *parser) conditionColumn(table *ast.Table, whenIsName, isLast bool) {
	p.refuseEmptyCell("name the input that this column tests", "")
	column := p.column()
	if name, ok := column.Expr.(*ast.Ident); ok && name.Name == "when" && !whenIsName {
		column.Expr = nil
	}
	table.Columns = append(table.Columns, column)
	if backslash := p.token(); p.accept(scan.Backslash) {
		if !isLast {
			const hint = "move this column to the right of the other conditions"
			fail(diag.Syntax, p.spanOf(backslash), "`\\` belongs in the last column before `||`", hint)
		}
		table.Across = p.column()
	}
	p.endCell("a column's header is a value, and perhaps a label in quotes")
}

func (p *parser) column() *ast.Column {
	column := read[grammar.Column](p, "")
	return &ast.Column{At: p.over(column.Tokens), Expr: p.value(column.Value), Label: p.text(column.Label)}
}

func (p *parser) output() *ast.Output {
	output := read[grammar.Output](p, "")
	p.endCell(outputHint)
	return &ast.Output{At: p.over(output.Tokens), Name: p.ident(output.Name), Label: p.text(output.Label)}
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
		fail(diag.Limit, table.Span, message, "merge rows that have the same result into ranges, or split the table")
	}
	columns := len(table.Columns) + len(table.Outputs) + len(table.AcrossCells)
	if rows > (limit.Cells-p.cells)/columns {
		message := "with this table, the file has more than the limit of " + phrase.Number(limit.Cells) + " cells"
		fail(diag.Limit, table.Span, message, "split the table, or move it to a file of its own")
	}
	p.cells += rows * columns
	table.Rows = slices.Grow(table.Rows, rows)
}
