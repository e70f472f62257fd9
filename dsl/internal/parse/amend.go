package parse

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

func (p *parser) amendEnum(first *scan.Token, head *grammar.AmendEnumHead) *ast.AmendEnum {
	amend := &ast.AmendEnum{Name: p.ident(head.Name)}
	amend.Members, amend.Broken = p.members(&head.Tokens[1])
	amend.At = p.since(first)
	return amend
}

func (p *parser) amendTable(first *scan.Token, head *grammar.AmendHead) *ast.AmendTable {
	open := p.peek(-1)
	if p.isWord("let") || p.isWord("require") {
		const hint = "give only the header and the rows; to change a step, write the whole table after `replace`"
		fail(diag.Syntax, p.spanOf(p.token()), "`amend` adds rows, and has no steps of its own", hint)
	}
	table, lastSound := p.table("", false)
	if closed := p.closeBlock(&head.Tokens[0], open, lastSound); !closed && table != nil {
		table.Broken = true
	}
	return &ast.AmendTable{At: p.since(first), Name: p.ident(head.Name), Table: table, Broken: table == nil}
}
