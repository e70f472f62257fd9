// Package format lays out a rule file that has no syntax error.
//
// It copies the file token by token, so that nothing can be lost or reordered;
// the tree only says where declarations, items and rows begin. Line breaks
// inside them, and single empty lines, stay as the author made them.
package format

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// File returns the formatted file. Where padding would take it past the limit
// of a file's size, it is left out.
func File(file *ast.File) []byte {
	if text := layOut(file, limit.FileBytes); len(text) <= limit.FileBytes {
		return text
	}
	return layOut(file, 0)
}

func layOut(file *ast.File, padding int) []byte {
	p := &printer{source: file.Source.Text, scanner: scan.New(file.Source.Text), page: page{padding: padding}}
	p.out = make([]byte, 0, len(p.source)+len(p.source)/8)
	p.skip()
	for _, decl := range file.Decls {
		p.declaration(decl)
	}
	p.comments(0)
	p.flush()
	return p.out
}

func (p *printer) declaration(decl ast.Decl) {
	p.decl, p.diceSigns = decl, nil
	p.statement(0)
	p.keyword()
	switch d := decl.(type) {
	case *ast.RuleSet:
		p.flow(d.Language.Span.Start)
		p.separate()
		p.place(d.Language.Name)
		p.skipTo(d.Language.Span.End)
		p.flow(d.Span.End)
	case *ast.Enum:
		p.members(d, d.Members)
	case *ast.AmendEnum:
		p.members(d, d.Members)
	case *ast.AmendTable:
		p.openBlock(d)
		p.beginBlock()
		p.table(d.Table, d.Span.End-len("}"))
		p.closeBlock()
	case *ast.Record:
		p.items(d, d.Fields)
	case *ast.Func:
		p.function(d)
	case *ast.Section, *ast.TypeDecl, *ast.Const, *ast.Expect, *ast.Message, *ast.Use, *ast.Drop, *ast.BadDecl:
		p.flow(decl.Where().End)
	default:
		panic(unhandled.Case(decl))
	}
}

// labelEnd returns the end of a label or, without one, of what it would follow.
func labelEnd(label *ast.String, before ast.Node) int {
	if label != nil {
		return label.Span.End
	}
	return before.Where().End
}

// openBlock writes the rest of a head and `{`, and reports whether the author closed it on the same line.
func (p *printer) openBlock(decl ast.Decl) (oneLine bool) {
	for p.peek(0).Type != scan.OpenBrace {
		p.flowToken()
	}
	if p.next.Type == scan.Comment {
		p.newLine(0)
	}
	oneLine = !strings.Contains(p.source[p.next.Pos.Offset:decl.Where().End], "\n")
	p.space()
	p.copyToken()
	return oneLine
}

func (p *printer) closeBlock() {
	p.comments(1)
	p.alignBlock()
	p.startLine(0, false)
	p.copyToken()
}

func (p *printer) closeOneLine() {
	if p.last.Type != scan.OpenBrace {
		p.space()
	}
	p.copyToken()
}

func (p *printer) members(decl ast.Decl, members []*ast.Member) {
	items := make([]*ast.Field, len(members))
	for i, member := range members {
		items[i] = &ast.Field{At: member.At, Head: member.Head}
	}
	p.items(decl, items)
}

// items lays out the body of an enum or a record. A member has no type.
func (p *printer) items(decl ast.Decl, items []*ast.Field) {
	if p.openBlock(decl) {
		if len(items) > 0 {
			p.flow(items[len(items)-1].Span.End)
		}
		p.skipComma()
		p.closeOneLine()
		return
	}
	p.beginBlock()
	p.widenToLastCells = labelsClearAllTypes(items)
	for _, item := range items {
		p.statement(1)
		line := p.next.Pos.Line
		if item.Type != nil {
			p.cellAt(item.Type.Where().Start, line)
		}
		if item.Label != nil {
			p.cellAt(item.Label.Span.Start, line)
		}
		p.flow(item.Span.End)
		p.skipComma()
	}
	p.closeBlock()
}

// cellAt begins an aligned cell at offset, unless the item has gone on to another line.
func (p *printer) cellAt(offset, line int) {
	p.flow(offset)
	if p.next.Pos.Line == line && p.next.Type != scan.Comment {
		p.endCell()
	}
}

// labelsClearAllTypes reports whether the author lined up the labels of fields
// beyond the types that have none, too. Both layouts read well, so neither is undone.
func labelsClearAllTypes(fields []*ast.Field) bool {
	widest := 0
	for _, field := range fields {
		if field.Type == nil || strings.Contains(field.Span.Text(), "\n") {
			return false
		}
		widest = max(widest, alignedWidth(field.Type.Where().Text()))
	}
	for _, field := range fields {
		typ := field.Type.Where()
		if field.Label != nil && phrase.Width(typ.Source.Text[typ.Start:field.Label.Span.Start]) != widest+1 {
			return false
		}
	}
	return true
}

func (p *printer) function(f *ast.Func) {
	if p.openBlock(f) && f.Table == nil && len(f.Steps) == 0 {
		p.space()
		p.keyword()
		p.flow(f.Return.Where().End)
		p.closeOneLine()
		return
	}
	p.beginBlock()
	for _, step := range f.Steps {
		p.step(step)
	}
	if f.Table == nil {
		p.step(f.Return)
	} else {
		p.table(f.Table, f.Span.End-len("}"))
	}
	p.closeBlock()
}

func (p *printer) step(upTo ast.Node) {
	p.statement(1)
	p.keyword()
	p.flow(upTo.Where().End)
}

func (p *printer) table(table *ast.Table, closingBrace int) {
	p.row(table.Span.End)
	body := closingBrace
	if len(table.Rows) > 0 {
		body = table.Rows[0].Span.Start
	}
	for p.comments(1); p.next.Pos.Offset < body; p.comments(1) {
		p.skip() // Markdown's line of dashes
	}
	for _, row := range table.Rows {
		p.row(labelEnd(row.Note, row))
	}
}

func (p *printer) row(end int) {
	p.statement(1)
	for p.copyToken(); p.next.Pos.Offset < end; {
		if p.next.Type == scan.Bar || p.next.Type == scan.DoubleBar {
			p.endCell()
		}
		p.flowToken()
	}
}
