package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/operator"
)

// A builtin is a function that every rule set has.
type builtin struct {
	fewest, most int // arguments
	takes, usage string
	check        func(c *checker, op model.Op, node *ast.Call) model.Expr
}

// builtins are named like their model.Op.
var builtins map[string]builtin

func init() { // the checks refer to the table
	builtins = map[string]builtin{
		"min":   {2, operator.Many, "two or more numbers", "min(a, b)", (*checker).ofNumbers},
		"max":   {2, operator.Many, "two or more numbers", "max(a, b)", (*checker).ofNumbers},
		"abs":   {1, 1, "one number", "abs(x)", (*checker).ofNumbers},
		"clamp": {3, 3, "three numbers", "clamp(x, low, high)", (*checker).ofNumbers},
		"floor": {1, 1, "one number", "floor(x / 2)", (*checker).rounding},
		"ceil":  {1, 1, "one number", "ceil(x / 2)", (*checker).rounding},
		"round": {1, 1, "one number", "round(x / 2)", (*checker).rounding},
		"count": {1, 1, "one set or list", "count(zones)", (*checker).aggregate},
		"sum":   {1, 1, "one list of numbers", "sum(bonuses(x))", (*checker).aggregate},
	}
}

func (c *checker) callBuiltin(node *ast.Call) model.Expr {
	name, n := node.Name.Name, len(node.Args)
	b := builtins[name]
	if n != b.fewest && c.decimalComma(node) {
		return nil
	}
	if n < b.fewest || n > b.most {
		c.report(diag.WrongArguments, node.Span, "`%s` takes %s, but is given %d", name, b.takes, n).
			hint("write it like `%s`", b.usage)
		return nil
	}
	for _, arg := range node.Args {
		if arg.Name != nil {
			c.report(diag.WrongArguments, arg.Name.Span, "the values of `%s` have no names", name).
				hint("write it like `%s`", b.usage)
			return nil
		}
	}
	return b.check(c, model.Op(name), node)
}

func (c *checker) ofNumbers(op model.Op, node *ast.Call) model.Expr {
	args := make([]model.Expr, len(node.Args))
	for i, arg := range node.Args {
		args[i] = c.number(arg.Value)
	}
	if op == model.Clamp {
		c.adviseOnClamp(node, args[1], args[2])
	}
	return c.arithmetic(op, node.Span, args...)
}

func (c *checker) rounding(op model.Op, node *ast.Call) model.Expr {
	return c.arithmetic(op, node.Span, c.roundable(node.Args[0].Value)...)
}

// roundable returns the operands of a rounding: a number, or a dividend and a divisor that varies.
func (c *checker) roundable(node ast.Expr) []model.Expr {
	if paren, ok := node.(*ast.Paren); ok {
		return c.roundable(paren.X)
	}
	division, ok := node.(*ast.Binary)
	if !ok || division.Op != ast.Div {
		return []model.Expr{c.number(node)}
	}
	x, y := c.number(division.X), c.divisor(division.Y)
	if _, constant := y.(*model.Literal); constant {
		return []model.Expr{c.divide(division, x, y)}
	}
	return []model.Expr{x, y}
}

func (c *checker) aggregate(op model.Op, node *ast.Call) model.Expr {
	span, x := node.Span, c.present(c.expr(node.Args[0].Value, nil))
	if x == nil {
		return nil
	}
	switch t := x.Type().(type) {
	case *model.Set:
		if op == model.Count {
			return c.operation(op, inferred(0, int64(len(t.Enum.Members)), 1), span, x)
		}
	case *model.List:
		if op == model.Count {
			return c.operation(op, inferred(0, int64(t.MaxLen), 1), span, x)
		}
		if term, ok := model.Base(t.Elem).(*model.Number); ok {
			total := c.sumRange(term, t.MaxLen, span)
			if total == nil {
				return nil
			}
			return c.operation(op, total, span, c.convert(x, &model.List{Elem: term, MaxLen: t.MaxLen}, ""))
		}
	case model.BoolType, model.TextType, *model.Number, *model.Enum, *model.Record, *model.Optional:
	}
	b := builtins[string(op)]
	c.report(diag.TypeMismatch, x.Where(), "`%s` takes %s, and this is %s", op, b.takes, describe(x.Type())).
		hint("write it like `%s`; lists come from `all` tables, and `.field` picks one field of each row", b.usage)
	return nil
}
