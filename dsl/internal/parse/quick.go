package parse

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// A quickRow reads a row many times faster than participle, for a table may
// have 100,000. It reads `expect` lines too, which are data like rows and half
// of a well-tested file. It decides nothing about the language: at anything
// wrong or unusual it gives up, and the grammar reads the line. Tests hold it
// to giving the same nodes.
type quickRow struct {
	p     *parser
	rest  []scan.Token // ends with EOF
	last  *scan.Token
	depth int
	stuck bool
}

const deepestQuick = 32

// readQuickly fills the cells and results of a row, and reports whether it could.
func (p *parser) readQuickly(row *ast.Row, columns []*ast.Column, tokens []scan.Token) bool {
	q := quickRow{p: p, rest: tokens}
	q.next()
	for i, column := range columns {
		row.Cells[i] = q.cell(column)
		q.need(isBar(q.next().Type))
	}
	for i := range row.Results {
		row.Results[i] = checkResult(q.value(grammar.OrLevel))
		q.need(isBar(q.next().Type))
	}
	return !q.stuck
}

// expectQuickly reads an `expect` that fills the rest of the chunk, or returns nil and stays where it is.
func (p *parser) expectQuickly() *ast.Expect {
	q := quickRow{p: p, rest: p.tokens[p.at():]}
	first := &q.rest[0]
	if !q.accept("expect") {
		return nil
	}
	cond := q.value(grammar.OrLevel)
	if q.stuck || len(q.rest) > 1 {
		return nil
	}
	for !p.is(scan.EOF) {
		p.next()
	}
	return &ast.Expect{At: q.since(first), Cond: cond}
}

// need gives up unless ok, by skipping to EOF.
func (q *quickRow) need(ok bool) {
	if !ok {
		q.stuck, q.rest = true, q.rest[len(q.rest)-1:]
	}
}

func (q *quickRow) second() *scan.Token { return &q.rest[min(1, len(q.rest)-1)] }

func (q *quickRow) next() *scan.Token {
	q.last = &q.rest[0]
	if len(q.rest) > 1 {
		q.rest = q.rest[1:]
	}
	return q.last
}

func (q *quickRow) accept(text string) bool {
	if q.rest[0].Value != text {
		return false
	}
	q.next()
	return true
}

func (q *quickRow) acceptComma() bool {
	q.need(!scan.DecimalComma(q.last, &q.rest[0], q.second()))
	return q.accept(",")
}

func (q *quickRow) since(first *scan.Token) ast.At { return ast.At{Span: q.p.between(first, q.last)} }

func (q *quickRow) cell(column *ast.Column) *ast.Cell {
	first, cell := &q.rest[0], new(ast.Cell)
	switch {
	case first.Type == scan.Minus && isBar(q.second().Type):
		q.next()
	case column.Expr == nil:
		cell.When = q.value(grammar.OrLevel)
	default:
		cell.Not = q.accept("not")
		has := q.second().Type == scan.Name && q.accept("has")
		for more := true; more; more = q.acceptComma() {
			if has {
				cell.Choices = append(cell.Choices, q.allOf())
			} else {
				cell.Choices = append(cell.Choices, q.choice())
			}
		}
	}
	cell.At = q.since(first)
	return cell
}

func (q *quickRow) choice() *ast.Choice {
	first := &q.rest[0]
	if !grammar.IsComparison(first) {
		x := q.value(grammar.CoalesceLevel)
		if !q.accept("..") {
			return valueChoice(q.since(first), x)
		}
		high := q.value(grammar.CoalesceLevel)
		return rangeChoice(q.since(first), x, high)
	}
	var bounds []ast.Bound
	for more := true; more; more = q.accept("and") {
		sign := q.next()
		q.need(grammar.IsComparison(sign))
		bounds = append(bounds, ast.Bound{Op: ast.Op(scan.Sign(sign.Type)), Value: q.value(grammar.CoalesceLevel)})
	}
	return &ast.Choice{At: q.since(first), Bounds: bounds}
}

func (q *quickRow) allOf() *ast.Choice {
	first, choice := &q.rest[0], new(ast.Choice)
	for more := true; more; more = q.accept("and") {
		choice.Bounds = append(choice.Bounds, ast.Bound{Op: ast.Has, Value: q.value(grammar.CoalesceLevel)})
	}
	choice.At = q.since(first)
	return choice
}

// value reads an expression that is not part of another. Like all below, it may return nil once stuck.
func (q *quickRow) value(loosest grammar.Level) ast.Expr {
	before := len(q.rest)
	x := q.expression(loosest)
	return checkHeight(x, before-len(q.rest))
}

func (q *quickRow) expression(loosest grammar.Level) (x ast.Expr) {
	q.depth++
	q.need(q.depth <= deepestQuick)
	if first := &q.rest[0]; loosest == grammar.OrLevel && q.accept("if") {
		choice := &ast.If{Cond: q.expression(loosest)}
		q.need(q.accept("then"))
		choice.Then = q.expression(loosest)
		q.need(q.accept("else"))
		choice.Else = q.expression(loosest)
		choice.At, x = q.since(first), choice
	} else {
		x = q.chain(loosest)
	}
	q.depth--
	return x
}

func (q *quickRow) chain(loosest grammar.Level) ast.Expr {
	base := len(q.p.links)
	for next := (link{}); ; {
		if grammar.IsMembership(next.op) {
			next.operand = q.among()
		} else {
			next.prefixes, next.operand = q.term()
		}
		op := grammar.OperatorOf(&q.rest[0], q.second())
		switch ends := grammar.LevelOf(op) < loosest; {
		case q.stuck:
			q.p.links = q.p.links[:base]
			return nil
		case ends && next.op == "" && len(next.prefixes) == 0:
			return next.operand
		case ends:
			q.p.links = append(q.p.links, next)
			return q.p.fold(base, loosest)
		}
		q.p.links = append(q.p.links, next)
		next = link{op: op, sign: q.next()}
		if op == ast.NotIn {
			q.next()
		}
	}
}

func (q *quickRow) among() ast.Expr {
	low := q.expression(grammar.CoalesceLevel)
	if !q.accept("..") {
		return low
	}
	high := q.expression(grammar.CoalesceLevel)
	if q.stuck {
		return nil
	}
	return rangeOf(low, high)
}

func (q *quickRow) term() (prefixes []scan.Token, x ast.Expr) {
	start := q.rest
	for grammar.IsPrefix(&q.rest[0]) {
		q.next()
	}
	prefixes, first := start[:len(start)-len(q.rest)], &q.rest[0]
	for x = q.operand(); ; {
		switch {
		case q.accept("."):
			x = q.p.selector(x, q.name())
		case q.second().Type == scan.OpenBrace && q.accept("with"):
			q.next()
			fields := q.args("}")
			x = &ast.With{At: q.since(first), X: x, Fields: fields}
		default:
			return prefixes, x
		}
	}
}

func (q *quickRow) name() *scan.Token {
	name := q.next()
	q.need(name.Type == scan.Name)
	return name
}

func (q *quickRow) operand() ast.Expr {
	switch first := q.next(); {
	case first.Type == scan.Name && q.accept("("):
		args := q.args(")")
		return &ast.Call{At: q.since(first), Name: q.p.ident(first), Args: args}
	case first.Type == scan.Name && q.accept("{"):
		fields := q.args("}")
		return &ast.RecordLit{At: q.since(first), Name: q.p.ident(first), Fields: fields}
	case first.Type == scan.Name || scan.IsLiteral(first):
		return q.p.atom(first)
	case first.Type == scan.OpenParen:
		x := q.expression(grammar.OrLevel)
		q.need(q.accept(")"))
		return &ast.Paren{At: q.since(first), X: x}
	case first.Type == scan.OpenBracket:
		list := new(ast.ListLit)
		q.items("]", func() { list.Elems = append(list.Elems, q.expression(grammar.OrLevel)) })
		list.At = q.since(first)
		return list
	}
	q.need(false)
	return nil
}

func (q *quickRow) args(closer string) (args []ast.Arg) {
	q.items(closer, func() {
		var arg ast.Arg
		if closer == "}" || q.second().Type == scan.Colon {
			arg.Name = q.p.ident(q.name())
			q.need(q.accept(":"))
		}
		arg.Value = q.expression(grammar.OrLevel)
		args = append(args, arg)
	})
	return args
}

func (q *quickRow) items(closer string, item func()) {
	for more := true; more && q.rest[0].Value != closer; more = q.acceptComma() {
		item()
	}
	q.need(q.accept(closer))
}
