package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (c *checker) call(node *ast.Call) model.Expr {
	name := node.Name.Name
	e := c.entities[name]
	switch _, isBuiltin := builtins[name]; {
	case isFunc(e):
		return c.callDeclared(node, e)
	case e != nil && isBad(e):
	case isBuiltin:
		return c.callBuiltin(node)
	case e != nil:
		r := c.report(diag.TypeMismatch, node.Name.Span, "`%s` is %s, not %s", name, kindOf(e), aFunction).hint("remove the parentheses")
		if _, isRecord := e.node.(*ast.Record); isRecord {
			r.hint("a record is written with braces: `%s{field: …}`", name)
		}
	default:
		c.unknown(node.Name.Span, "rule or table", name, func() []string { return append(c.declared(isFunc), sortedKeys(builtins)...) },
			"declare it in one of this folder's rule files")
	}
	return nil
}

func (c *checker) callDeclared(node *ast.Call, e *entity) model.Expr {
	f, usable := c.resolve(e, node.Name.Span).(*model.Func)
	if e.signature == nil {
		return nil
	}
	params := e.signature.Params
	if len(node.Args) > len(params) || len(node.Args) < len(params) && c.open == nil {
		if c.decimalComma(node) {
			return nil
		}
	}
	args, ok := c.arguments(&e.signature.Head, "input", params, node.Args, node.Span)
	if !ok || !usable {
		return nil
	}
	return &model.Call{Node: model.Node{Of: f.Result, Span: node.Span}, Func: f, Args: args}
}

// decimalComma reports `1,5` in a call whose number of arguments does not show it to be two.
func (c *checker) decimalComma(node *ast.Call) bool {
	i := slices.IndexFunc(node.Args, func(arg ast.Arg) bool { return arg.Glued })
	if i < 1 {
		return false
	}
	before, after := node.Args[i-1].Value.Where(), node.Args[i].Value.Where()
	c.report(diag.AmbiguousNumber, before.To(after), "%s could be one number or two", phrase.Quote(before.To(after).Text())).
		hint("write `%s.%s` for one number, or `%[1]s, %[2]s` for two", phrase.Shorten(before.Text()), phrase.Shorten(after.Text()))
	return true
}

// arguments matches the values of a call or record literal with the inputs or fields that they are for.
func (c *checker) arguments(owner *model.Head, kind string, vars []*model.Var, args []ast.Arg, span diag.Span) ([]model.Expr, bool) {
	values := make([]model.Expr, len(vars))
	given := make([]bool, len(vars))
	placed := true
	for position, arg := range args {
		i := c.place(owner, kind, vars, args, position)
		if i >= 0 && given[i] {
			c.report(diag.WrongArguments, arg.Name.Span, "the %s `%s` is given twice", kind, vars[i].Name).hint("remove one of them")
			i = -1
		}
		if i < 0 {
			placed = false
			if arg.Name == nil {
				break
			}
			continue
		}
		given[i] = true
		value := c.expr(arg.Value, vars[i].Type)
		c.open.noteArgument(value, vars[i])
		values[i] = c.assign(value, vars[i].Type, fieldPurpose(kind, vars[i], owner))
	}
	var missing []string
	for i, v := range vars {
		if given[i] {
			continue
		}
		value := c.drawn(v, span)
		if leftOut := eval.LeftOut(v.Type); value == nil && kind == "field" && leftOut != nil {
			value = newLiteral(leftOut, v.Type, span)
		}
		if values[i] = c.assign(value, v.Type, ""); value == nil {
			missing = append(missing, v.Name)
		}
	}
	if len(missing) > 0 && placed {
		r := c.report(diag.WrongArguments, span, "`%s` also needs a value for %s", owner.Name, listNames(missing)).
			hint("add `%s: …`", missing[0]).note(owner.Span, "it is declared here")
		if c.open != nil {
			r.hint("add `%s: …`; only dice and cards may be left out", missing[0])
		}
	}
	return values, placed && !slices.Contains(values, nil)
}

// place returns the index of the variable that an argument is for, or -1.
func (c *checker) place(owner *model.Head, kind string, vars []*model.Var, args []ast.Arg, position int) int {
	arg := args[position]
	switch {
	case arg.Name != nil:
		if position < len(vars) && vars[position].Name == arg.Name.Name {
			return position
		}
		names := varNames(vars)
		i := slices.Index(names, arg.Name.Name)
		if i < 0 {
			advice := "remove it"
			if len(names) > 0 {
				advice = "its " + kind + "s are " + listNames(names)
			}
			c.unknown(arg.Name.Span, kind+" of `"+owner.Name+"`", arg.Name.Name, func() []string { return names }, advice)
		}
		return i
	case position > 0 && args[position-1].Name != nil:
		c.report(diag.WrongArguments, arg.Value.Where(), "a value without a name follows one with a name").
			hint("put `name: ` before it too, or move it to the front")
	case position >= len(vars):
		c.report(diag.WrongArguments, arg.Value.Where(), "`%s` takes %s, but is given %d", owner.Name, phrase.Count(len(vars), kind), len(args)).
			hint("remove what is too much").note(owner.Span, "it is declared here")
	default:
		return position
	}
	return -1
}
