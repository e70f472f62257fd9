package check

import (
	"math"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

type builtin struct {
	fewest, most int
	takes, usage string
}

// builtins are named like their model.Op.
var builtins = map[string]builtin{
	"min":   {2, math.MaxInt, "two or more numbers", "min(a, b)"},
	"max":   {2, math.MaxInt, "two or more numbers", "max(a, b)"},
	"abs":   {1, 1, "one number", "abs(x)"},
	"clamp": {3, 3, "three numbers", "clamp(x, low, high)"},
	"floor": {1, 1, "one number", "floor(x / 2)"},
	"ceil":  {1, 1, "one number", "ceil(x / 2)"},
	"round": {1, 1, "one number", "round(x / 2)"},
	"count": {1, 1, "one set or list", "count(zones)"},
	"sum":   {1, 1, "one list of numbers", "sum(bonuses(x))"},
}

func (c *checker) callBuiltin(node *ast.Call) model.Expr {
	name, n := node.Name.Name, len(node.Args)
	b := builtins[name]
	if n != b.fewest && c.decimalComma(node) {
		return nil
	}
	if n < b.fewest || n > b.most {
		c.report(diag.WrongArguments, node.Span, "`%s` takes %s, but is given %d", name, b.takes, n).hint("write it like `%s`", b.usage)
		return nil
	}
	for _, arg := range node.Args {
		if arg.Name != nil {
			c.report(diag.WrongArguments, arg.Name.Span, "the values of `%s` have no names", name).hint("write it like `%s`", b.usage)
			return nil
		}
	}
	switch op, first := model.Op(name), node.Args[0].Value; op {
	case model.Count, model.Sum:
		return c.aggregate(op, node.Span, c.present(c.expr(first, nil)))
	case model.Floor, model.Ceil, model.Round:
		return c.arithmetic(op, node.Span, c.roundable(first)...)
	default:
		args := make([]model.Expr, n)
		for i, arg := range node.Args {
			args[i] = c.number(arg.Value)
		}
		return c.arithmetic(op, node.Span, args...)
	}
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

func (c *checker) aggregate(op model.Op, span diag.Span, x model.Expr) model.Expr {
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
	}
	b := builtins[string(op)]
	c.report(diag.TypeMismatch, x.Where(), "`%s` takes %s, and this is %s", op, b.takes, describe(x.Type())).
		hint("write it like `%s`; lists come from `all` tables, and `.field` picks one field of each row", b.usage)
	return nil
}
