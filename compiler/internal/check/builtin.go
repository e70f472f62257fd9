package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/operator"
)

// A builtin is a function that every rule set has.
type builtin struct {
	op           model.Op
	arguments    int // or, for `min` and `max`, any number but 0
	takes, usage string
	check        func(c *checker, op model.Op, node *ast.Call, hint model.Type) model.Expr
}

var builtins map[string]builtin

func init() { // the checks refer to the table
	const listAndCount = "a list of numbers or of ordered members, and how many to keep"
	builtins = map[string]builtin{
		"min":   {model.Min, 2, "two or more numbers, or one list", "min(a, b)", (*checker).extreme},
		"max":   {model.Max, 2, "two or more numbers, or one list", "max(a, b)", (*checker).extreme},
		"abs":   {model.Abs, 1, "one number", "abs(x)", (*checker).ofNumbers},
		"mod":   {model.Mod, 2, "two numbers", "mod(x, 6)", (*checker).ofNumbers},
		"clamp": {model.Clamp, 3, "three numbers", "clamp(x, low, high)", (*checker).ofNumbers},
		"floor": {model.Floor, 1, "one number", "floor(x / 2)", (*checker).rounding},
		"ceil":  {model.Ceil, 1, "one number", "ceil(x / 2)", (*checker).rounding},
		"round": {model.Round, 1, "one number", "round(x / 2)", (*checker).rounding},
		"rank":  {model.Rank, 1, "one member", "rank(size)", (*checker).rank},

		"count":   {model.Count, 1, "one set or list", "count(zones)", (*checker).count},
		"sum":     {model.Sum, 1, "one list of numbers", "sum(bonuses(x))", (*checker).sum},
		"any":     {model.Any, 1, "one list of conditions", "any(x > 3 for x in xs)", (*checker).quantifier},
		"all":     {model.Every, 1, "one list of conditions", "all(x > 3 for x in xs)", (*checker).quantifier},
		"highest": {model.Highest, 2, listAndCount, "highest(xs, 3)", (*checker).best},
		"lowest":  {model.Lowest, 2, listAndCount, "lowest(xs, 3)", (*checker).best},
		"nth":     {model.Nth, 2, "a list, and a place in it", "nth(xs, 1)", (*checker).nth},
		"members": {model.Members, 1, "one list of members or sets", "members(effects(x))", (*checker).members},

		"dice":  {model.MakeDice, 2, "a count and a number of sides", "dice(n, 6)", (*checker).makeDice},
		"roll":  {model.Roll, 1, "dice", "roll(2d6)", (*checker).roll},
		"rolls": {model.Rolls, 2, "a count and dice", "rolls(5, 1d10)", (*checker).rolls},
	}
}

func builtinFunction(name string) *model.Object {
	return &model.Object{Kind: model.ObjectBuiltin, Name: name, Usage: builtins[name].usage}
}

func (c *checker) callBuiltin(node *ast.Call, hint model.Type) model.Expr {
	name, n := node.Name.Name, len(node.Args)
	b := builtins[name]
	if c.info != nil {
		c.use(node.Name.Span, builtinFunction(name))
	}
	if n != b.arguments && c.decimalComma(node) {
		return nil
	}
	if n == 0 || n != b.arguments && operator.Of(b.op).Most != operator.Many {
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
	return b.check(c, b.op, node, hint)
}

func (c *checker) ofNumbers(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	args := make([]model.Expr, len(node.Args))
	for i, arg := range node.Args {
		args[i] = c.number(arg.Value)
	}
	if divisor, ok := args[len(args)-1].(*model.Literal); ok && op == model.Mod && !c.divides(divisor) {
		return nil
	}
	if op == model.Clamp {
		c.adviseOnClamp(node, args[1], args[2])
	}
	return c.arithmetic(op, node.Span, args...)
}

func (c *checker) rounding(op model.Op, node *ast.Call, _ model.Type) model.Expr {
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
