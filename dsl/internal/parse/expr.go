package parse

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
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
		if next.Term != nil {
			p.pushTerm(next.Operator.Op, &next.Tokens[0], next.Term)
			continue
		}
		among := p.arithmetic(next.Among)
		if next.High != nil {
			among = rangeOf(among, p.arithmetic(next.High))
		}
		p.links = append(p.links, link{op: next.Membership.Op, sign: &next.Tokens[0], operand: among})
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

func rangeOf(low, high ast.Expr) *ast.Range {
	return &ast.Range{At: ast.At{Span: low.Where().To(high.Where())}, Low: low, High: high}
}

func (p *parser) pushTerm(op ast.Op, sign *scan.Token, term *grammar.Term) {
	x := p.operand(term.Operand)
	for _, suffix := range term.Suffixes {
		if suffix.With == nil {
			x = p.selector(x, suffix.Selected)
			continue
		}
		at := ast.At{Span: x.Where().To(p.over(suffix.Tokens).Span)}
		x = &ast.With{At: at, X: x, Fields: p.fieldValues(suffix.With)}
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
	if list.For != nil {
		comprehension := p.comprehension(node.Elems[0], len(node.Elems), list.For)
		comprehension.At = node.At
		return comprehension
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
	if arguments.For != nil {
		p.refuseSweep(arguments.List[0].Input)
		args[0].Value = p.comprehension(args[0].Value, len(args), arguments.For)
	}
	return args
}

// comprehension builds `value for …`, which must be the only one of the items between its brackets.
func (p *parser) comprehension(value ast.Expr, items int, clause *grammar.For) *ast.Comprehension {
	if items > 1 {
		p.refuseBareFor(&clause.Tokens[0])
	}
	at := ast.At{Span: value.Where().To(p.over(clause.Tokens).Span)}
	node := &ast.Comprehension{At: at, Value: value, Var: p.ident(clause.Var), Source: p.expression(clause.Source)}
	if clause.High != nil {
		node.Source = rangeOf(node.Source, p.expression(clause.High))
	}
	if clause.Filter != nil {
		node.Filter = p.expression(clause.Filter)
	}
	return node
}

func (p *parser) fieldValues(fields *grammar.FieldValues) (args []ast.Arg) {
	for _, field := range fields.List {
		args = append(args, ast.Arg{Name: p.ident(field.Name), Value: p.input(field.Input)})
	}
	return args
}

func (p *parser) input(input *grammar.Input) ast.Expr {
	if !p.query {
		p.refuseSweep(input)
	}
	switch {
	case input.Wildcard:
		return &ast.Wildcard{At: p.over(input.Tokens)}
	case input.High == nil:
		return p.expression(input.Value)
	}
	sweep := rangeOf(p.expression(input.Value), p.expression(input.High))
	if input.Step != nil {
		sweep.At, sweep.Step = p.over(input.Tokens), p.expression(input.Step)
	}
	return sweep
}

// refuseSweep fails if an input stands for more than one value.
func (p *parser) refuseSweep(input *grammar.Input) {
	switch {
	case input.Wildcard:
		const message = "`*` stands for every value only as an input in `rulec odds`"
		fail(diag.Syntax, p.over(input.Tokens).Span, message, "give one value; a `law` speaks of all values")
	case input.High != nil:
		refuseRangeAsValue(p.spanOf(&input.Tokens[len(input.Value.Tokens)]))
	}
}
