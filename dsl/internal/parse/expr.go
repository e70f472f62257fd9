package parse

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// value builds an expression that is not part of another.
func (p *parser) value(e *grammar.Expression) ast.Expr {
	return checkHeight(p.expression(e), len(e.Tokens))
}

func (p *parser) expression(e *grammar.Expression) ast.Expr {
	if e.Lone != nil {
		return p.atom(&e.Tokens[0])
	}
	branches := make([]*ast.If, len(e.Branches))
	for i, branch := range e.Branches {
		at := ast.At{Span: p.spanOf(&branch.Tokens[0]).To(p.over(e.Tokens).Span)}
		branches[i] = &ast.If{At: at, Cond: p.expression(branch.Cond), Then: p.expression(branch.Then)}
	}
	base := len(p.links)
	p.pushTerm("", nil, e.First)
	for _, next := range e.Links {
		p.pushTerm(next.Operator.Op, &next.Tokens[0], next.Term)
	}
	x := p.fold(base, grammar.OrLevel)
	for i := len(branches) - 1; i >= 0; i-- {
		branches[i].Else, x = x, branches[i]
	}
	return x
}

func (p *parser) arithmetic(a *grammar.Arithmetic) ast.Expr {
	base := len(p.links)
	p.pushTerm("", nil, a.First)
	for _, next := range a.Links {
		p.pushTerm(next.Operator.Op, &next.Tokens[0], next.Term)
	}
	return p.fold(base, grammar.CoalesceLevel)
}

func (p *parser) pushTerm(op ast.Op, sign *scan.Token, term *grammar.Term) {
	x := p.operand(term.Operand)
	for _, suffix := range term.Suffixes {
		x = p.selector(x, suffix.Selected)
	}
	p.links = append(p.links, link{op: op, sign: sign, prefixes: term.Tokens[:len(term.Prefixes)], operand: x})
}

func (p *parser) selector(x ast.Expr, name *scan.Token) *ast.Selector {
	return &ast.Selector{At: ast.At{Span: x.Where().To(p.spanOf(name))}, X: x, Name: p.ident(name)}
}

func (p *parser) operand(o *grammar.Operand) ast.Expr {
	at, first := p.over(o.Tokens), &o.Tokens[0]
	switch {
	case o.Literal != nil:
		return p.atom(first)
	case o.Arguments != nil:
		return &ast.Call{At: at, Name: p.ident(first), Args: p.arguments(o.Arguments)}
	case o.Fields != nil:
		return &ast.RecordLit{At: at, Name: p.ident(first), Fields: p.fieldValues(o.Fields)}
	case o.Name:
		return p.ident(first)
	case o.Paren != nil:
		return &ast.Paren{At: at, X: p.expression(o.Paren.Inner)}
	case o.List != nil:
		return p.list(o.List)
	default:
		panic(unhandled.Case(first.Value))
	}
}

func (p *parser) list(list *grammar.List) ast.Expr {
	node := &ast.ListLit{At: p.over(list.Tokens)}
	for i, item := range list.Items {
		if i > 0 {
			p.refuseGlued(list.Items[i-1].Tokens, item.Tokens)
		}
		node.Elems = append(node.Elems, p.expression(item))
	}
	return node
}

func (p *parser) arguments(arguments *grammar.Arguments) (args []ast.Arg) {
	for i, argument := range arguments.List {
		arg := ast.Arg{Value: p.input(argument.Input)}
		arg.Glued = i > 0 && glued(arguments.List[i-1].Tokens, argument.Tokens)
		if argument.Name != nil {
			arg.Name = p.ident(argument.Name)
		}
		args = append(args, arg)
	}
	return args
}

func (p *parser) fieldValues(fields *grammar.FieldValues) (args []ast.Arg) {
	for _, field := range fields.List {
		args = append(args, ast.Arg{Name: p.ident(field.Name), Value: p.input(field.Input)})
	}
	return args
}

func (p *parser) input(input *grammar.Input) ast.Expr {
	x := p.expression(input.Value)
	if input.High == nil {
		return x
	}
	if !p.query {
		refuseRangeAsValue(p.spanOf(&input.Tokens[len(input.Value.Tokens)]))
	}
	return &ast.Range{At: p.over(input.Tokens), Low: x, High: p.expression(input.High)}
}
