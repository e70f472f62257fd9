package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func (c *checker) comprehension(node *ast.Comprehension, hint model.Type) model.Expr {
	source := c.source(node.Source)
	if first := c.local(node.Var.Name); first != nil {
		c.duplicate("name", node.Var, first)
		return nil
	}
	inner := c.environment
	inner.scope = &model.Scope{Parent: c.scope, Span: node.Span}
	defer c.enter(inner)()
	e := &model.Comprehension{Source: source, Var: c.defineVar(c.scope, model.ObjectItem, ast.Head{Name: node.Var})}
	if source != nil {
		e.Var.Type = itemType(source.Type())
	}
	if node.Filter != nil {
		e.Filter = c.condition(node.Filter)
	}
	item := itemType(hint)
	e.Value = c.coerce(c.single(c.expr(node.Value, item), "an item of a list"), item)
	if source == nil || e.Value == nil || node.Filter != nil && e.Filter == nil {
		return nil
	}
	e.Node = model.Node{Of: listOf(e.Value.Type(), source), Span: node.Span}
	return e
}

// source checks what a `for` goes through.
func (c *checker) source(node ast.Expr) model.Expr {
	if written, ok := node.(*ast.Range); ok {
		return c.through(written)
	}
	if name, ok := node.(*ast.Ident); ok && c.local(name.Name) == nil && c.global(name.Name).is(model.ObjectEnum) {
		if enum, ok := c.namedType(name).(*model.Enum); ok {
			return c.membersFrom(enum.Members, name.Span)
		}
		return nil
	}
	source := c.collection(node)
	if source == nil || itemType(source.Type()) != nil {
		return source
	}
	c.report(diag.TypeMismatch, node.Where(), "`for` goes through a list, a set or a range, and %s is %s",
		quote(node), describe(source.Type())).
		hint("write a range such as `1..6`; to stop at a number that varies, add a test: `for i in 1..6 if i <= n`")
	return nil
}

func (c *checker) through(node *ast.Range) model.Expr {
	ends := c.sized(node.Span, nil, node.Low, node.High)
	for _, end := range ends {
		if _, fixed := end.(*model.Literal); !fixed || isNumber(end.Type()) && constantOf(end).Den() != 1 {
			c.report(diag.TypeMismatch, end.Where(),
				"the range of a `for` ends at fixed whole numbers, and %s is not one", quote(end)).
				hint("go through the widest range, and add a test: `for i in 1..6 if i <= n`")
			return nil
		}
	}
	if ends == nil || !c.ascends(node, ends[0], ends[1]) {
		return nil
	}
	if first, ok := ends[0].(*model.Literal).Value.(*model.Member); ok {
		last := ends[1].(*model.Literal).Value.(*model.Member)
		return c.membersFrom(first.Enum.Members[first.Index:last.Index+1], node.Span)
	}
	t, ok := c.wholeRange(constantOf(ends[0]).Num(), constantOf(ends[1]).Num(), node.Span)
	if !ok || !c.shortEnough(t.Max-t.Min+1, maxRangeItems, node.Span) {
		return nil
	}
	list := &model.List{Elem: inferred(t.Min, t.Max, 1), MaxLen: int(t.Max - t.Min + 1)}
	return c.operation(model.Through, list, node.Span, ends...)
}

func (c *checker) membersFrom(members []*model.Member, span diag.Span) model.Expr {
	if !c.shortEnough(int64(len(members)), maxRangeItems, span) {
		return nil
	}
	items := make([]model.Expr, len(members))
	for i, member := range members {
		items[i] = newLiteral(member, member.Enum, span)
	}
	return c.list(items, members[0].Enum, span, "")
}

// asList returns the members of a set as a list, and anything else as it is.
func asList(e model.Expr) model.Expr {
	set, ok := e.Type().(*model.Set)
	if !ok {
		return e
	}
	member := &model.Var{Head: model.Head{Name: "member", Label: set.Enum.Label, Span: e.Where()}, Type: set.Enum}
	list := model.Node{Of: listOf(set.Enum, e), Span: e.Where()}
	return &model.Comprehension{Node: list, Var: member, Source: e, Value: newRef(member, e.Where())}
}
