package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (c *checker) call(node *ast.Call, hint model.Type) model.Expr {
	name := node.Name.Name
	d := c.global(name)
	switch _, isBuiltin := builtins[name]; {
	case isFunc(d):
		return c.callDeclared(node, d)
	case isUnreadable(d):
		c.use(node.Name.Span, d.Object)
	case isBuiltin:
		return c.callBuiltin(node, hint)
	case d != nil:
		r := c.report(diag.TypeMismatch, node.Name.Span, "`%s` is %s, not a rule or table", name, d.describe()).
			hint("remove the parentheses")
		if d.is(model.ObjectRecord) {
			r.hint("a record is written with braces: `%s{field: …}`", name)
		}
	default:
		hint := "declare it in one of this folder's rule files"
		if c.laws.Lookup(name) != nil {
			hint = "it is a law, which is proved and never called"
		} else if name == "len" || name == "length" || name == "size" {
			hint = "`count` gives the number of items in a list or set"
		}
		c.unknown(node.Name, "rule or table", c.callable, hint)
	}
	return nil
}

func (c *checker) callable() []*model.Object {
	objects := c.globals(isFunc)
	for _, name := range sortedKeys(builtins) {
		objects = append(objects, builtinFunction(name))
	}
	return objects
}

func (c *checker) callDeclared(node *ast.Call, d *declaration) model.Expr {
	c.use(node.Name.Span, d.Object)
	f, usable := c.resolve(d, node.Name.Span).(*model.Func)
	if d.signature == nil {
		return nil
	}
	params := d.signature.Params
	if len(node.Args) > len(params) || len(node.Args) < len(params) && c.open == nil {
		if c.decimalComma(node) {
			return nil
		}
	}
	args, ok := c.arguments(inputsOf(d.signature), node.Args, node.Span)
	if d.signature.Random && !c.mayRoll(node) || !ok || !usable {
		return nil
	}
	typed := model.Node{Of: f.Result, Span: node.Span}
	return &model.Call{Node: typed, Func: f, Args: args.values, Order: args.rollOrder()}
}

// decimalComma reports `1,5` in a call whose number of arguments does not show it to be two.
func (c *checker) decimalComma(node *ast.Call) bool {
	i := slices.IndexFunc(node.Args, func(arg ast.Arg) bool { return arg.Glued })
	if i < 1 {
		return false
	}
	whole, decimals := node.Args[i-1].Value.Where(), node.Args[i].Value.Where()
	one, two := whole.Text()+"."+decimals.Text(), whole.Text()+", "+decimals.Text()
	both := whole.To(decimals)
	c.report(diag.AmbiguousNumber, both, "%s could be one number or two", phrase.Quote(both.Text())).
		hint("write %s for one number, or %s for two", phrase.Quote(one), phrase.Quote(two)).
		rewrite(one) // two are not what the call takes
	return true
}
