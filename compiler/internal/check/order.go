package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func isNumber(t model.Type) bool { _, ok := model.Base(t).(*model.Number); return ok }

func orderedEnum(t model.Type) *model.Enum {
	if enum, ok := model.Base(t).(*model.Enum); ok && enum.Ordered {
		return enum
	}
	return nil
}

// hasOrder reports whether of two values of type t one is the greater.
func hasOrder(t model.Type) bool { return isNumber(t) || orderedEnum(t) != nil }

// clearest returns the index of the expression that needs least to be told its type.
func (c *checker) clearest(nodes []ast.Expr) int {
	byGuesswork := func(a, b ast.Expr) int { return c.guesswork(a) - c.guesswork(b) }
	return slices.Index(nodes, slices.MinFunc(nodes, byGuesswork))
}

// sized checks expressions that are compared by size, letting the clearest guide the others.
func (c *checker) sized(span diag.Span, hint model.Type, nodes ...ast.Expr) []model.Expr {
	if orderedEnum(hint) == nil {
		hint = builtinTypes["number"]
	}
	args, first := make([]model.Expr, len(nodes)), c.clearest(nodes)
	args[first] = c.expr(nodes[first], hint)
	if args[first] != nil && expectedEnum(args[first].Type()) != nil {
		hint = args[first].Type()
	}
	for i, node := range nodes {
		if i != first {
			args[i] = c.expr(node, hint)
		}
	}
	return c.bySize(span, args...)
}

// bySize readies numbers, or members of one ordered enum, for a comparison. It returns nil after an error.
func (c *checker) bySize(span diag.Span, args ...model.Expr) []model.Expr {
	if slices.Contains(args, nil) {
		return nil
	}
	first := c.coerce(args[0], builtinTypes["number"])
	if first == nil || !c.hasOrder(first, span) {
		return nil
	}
	args[0] = first
	enum := orderedEnum(first.Type())
	for i, arg := range args {
		if enum != nil {
			args[i] = c.assign(arg, enum, "")
		} else {
			args[i] = c.asNumber(arg)
		}
	}
	switch {
	case slices.Contains(args, nil):
		return nil
	case enum != nil:
		return args
	}
	return c.align(span, args...)
}

func (c *checker) hasOrder(e model.Expr, span diag.Span) bool {
	if hasOrder(e.Type()) {
		return true
	}
	r := c.report(diag.TypeMismatch, span, "only numbers are greater or less, and %s is %s",
		quote(e), describe(e.Type())).
		hint("compare with `==` or `!=`, or list the values that are meant")
	if enum, ok := model.Base(e.Type()).(*model.Enum); ok {
		r.hint("compare with `==` or `!=`; or, if its members go from least to greatest, write `enum %s ordered`",
			enum.Name)
	}
	if isDice(e) {
		r.hint(rollIt, diagnose.Paste(e.Where()))
	}
	return false
}

const rollIt = "for their total write `roll(%s)`, in a `random` rule or table"

func (c *checker) between(node *ast.Binary, ends *ast.Range) model.Expr {
	args := c.sized(node.Span, nil, node.X, ends.Low, ends.High)
	if args == nil || !c.ascends(ends, args[1], args[2]) {
		return nil
	}
	return c.logic(model.Between, node.Span, args...)
}

// ascends refuses a fixed range that runs backwards.
func (c *checker) ascends(node *ast.Range, first, last model.Expr) bool {
	low, lowIsFixed := first.(*model.Literal)
	high, highIsFixed := last.(*model.Literal)
	if !lowIsFixed || !highIsFixed || eval.Compare(low.Value, high.Value) <= 0 {
		return true
	}
	swapped := node.High.Where().Text() + ".." + node.Low.Where().Text()
	c.report(diag.InvalidType, node.Span, "the range runs backwards, from %s down to %s", low.Value, high.Value).
		hint("write %s", phrase.Quote(swapped)).
		rewrite(swapped)
	return false
}

// extreme checks `min` or `max`, of several values or of a list.
func (c *checker) extreme(op model.Op, node *ast.Call, hint model.Type) model.Expr {
	if len(node.Args) == 1 {
		return c.extremeOf(map[model.Op]model.Op{model.Min: model.MinOf, model.Max: model.MaxOf}[op], node)
	}
	nodes := make([]ast.Expr, len(node.Args))
	for i, arg := range node.Args {
		nodes[i] = arg.Value
	}
	switch args := c.sized(node.Span, hint, nodes...); {
	case args == nil:
		return nil
	case isNumber(args[0].Type()):
		return c.arithmetic(op, node.Span, args...)
	default:
		return c.operation(op, args[0].Type(), node.Span, args...)
	}
}

func (c *checker) rank(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	x := c.present(c.expr(node.Args[0].Value, nil))
	if x == nil {
		return nil
	}
	enum := orderedEnum(x.Type())
	if enum == nil {
		c.report(diag.TypeMismatch, x.Where(), "`rank` takes a member of an ordered enum, and this is %s",
			describe(x.Type())).
			hint("declare the enum with its members from least to greatest: `enum Size ordered { small, large }`")
		return nil
	}
	return c.operation(op, inferred(1, int64(len(enum.Members)), 1), node.Span, x)
}
