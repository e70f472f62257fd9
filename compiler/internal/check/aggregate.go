package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// listArgument checks the first argument of a built-in function: a list or set whose items fit.
// Unless they may be anything, it takes them out of their optional.
func (c *checker) listArgument(node *ast.Call, fits func(model.Type) bool) (model.Expr, model.Type) {
	list := c.collection(node.Args[0].Value)
	if list == nil {
		return nil, nil
	}
	item := itemType(list.Type())
	switch {
	case item == nil || fits != nil && !fits(model.Base(item)):
		c.wrongCollection(node, list)
		return nil, nil
	case fits == nil:
		return asList(list), item
	}
	return c.convert(asList(list), listOf(model.Base(item), list), ""), model.Base(item)
}

func (c *checker) wrongCollection(node *ast.Call, given model.Expr) {
	b := builtins[node.Name.Name]
	c.report(diag.TypeMismatch, given.Where(), "`%s` takes %s, and this is %s",
		node.Name.Name, b.takes, describe(given.Type())).
		hint("write it like `%s`; lists come from `all` tables, from `for` and from `rolls`", b.usage)
}

func (c *checker) count(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	x := c.present(c.expr(node.Args[0].Value, nil))
	if x == nil {
		return nil
	}
	if itemType(x.Type()) == nil {
		c.wrongCollection(node, x)
		return nil
	}
	return c.operation(op, inferred(0, int64(mostItems(x.Type())), 1), node.Span, x)
}

func (c *checker) sum(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	list, item := c.listArgument(node, isNumber)
	if list == nil {
		return nil
	}
	total := c.sumRange(item.(*model.Number), mostItems(list.Type()), node.Span)
	if total == nil {
		return nil
	}
	return c.operation(op, total, node.Span, list)
}

func (c *checker) quantifier(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	list, _ := c.listArgument(node, func(item model.Type) bool { return item == model.BoolType{} })
	return c.logic(op, node.Span, list)
}

// extremeOf checks `min` or `max` of a list.
func (c *checker) extremeOf(op model.Op, node *ast.Call) model.Expr {
	list, item := c.listArgument(node, hasOrder)
	return c.operation(op, undeclared(item), node.Span, list)
}

// best checks `highest` or `lowest`.
func (c *checker) best(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	list, item := c.listArgument(node, hasOrder)
	k := c.wholeIn(node.Args[1].Value, 0, maxListItems, "the number of items that `"+node.Name.Name+"` keeps")
	if list == nil || k == nil {
		return nil
	}
	kept := &model.List{Elem: item, MaxLen: min(mostItems(list.Type()), int(numberType(k).Max))}
	return c.operation(op, kept, node.Span, list, k)
}

func (c *checker) nth(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	list, item := c.listArgument(node, nil)
	k := c.assign(c.number(node.Args[1].Value), builtinTypes["int"], "the place that `nth` looks at")
	return c.operation(op, optional(item), node.Span, list, k)
}

func (c *checker) members(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	list, item := c.listArgument(node, func(item model.Type) bool {
		_, isMember := item.(*model.Enum)
		_, isSet := item.(*model.Set)
		return isMember || isSet
	})
	if list == nil {
		return nil
	}
	if set, ok := item.(*model.Set); ok {
		return c.operation(op, set, node.Span, list)
	}
	set := c.setOf(item.(*model.Enum), node.Span)
	if set == nil {
		return nil
	}
	return c.operation(op, set, node.Span, list)
}
