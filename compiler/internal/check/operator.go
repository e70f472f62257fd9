package check

import (
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

var setOperations = map[ast.Op]model.Op{ast.Add: model.Union, ast.Sub: model.Difference, ast.Mul: model.Intersect}

func (c *checker) logic(op model.Op, span diag.Span, args ...model.Expr) model.Expr {
	return c.operation(op, model.BoolType{}, span, args...)
}

func (c *checker) unary(node *ast.Unary, hint model.Type) model.Expr {
	if node.Op == ast.Not {
		return c.logic(model.Not, node.Span, c.condition(node.X))
	}
	if !isDiceType(hint) {
		hint = builtinTypes["number"]
	}
	x := c.expr(node.X, hint)
	if isDice(x) && (c.open == nil || isDiceType(hint)) {
		return c.addDice(node.Op, node.Span, newLiteral(&model.DiceValue{}, nil, node.Span), x)
	}
	x = c.asNumber(x)
	literal, constant := x.(*model.Literal)
	switch {
	case node.Op == ast.Add && constant:
		signed := *literal
		signed.Signed, signed.Span = true, node.Span
		return &signed
	case node.Op == ast.Add:
		return x
	case constant && literal.Const == nil && literal.From == nil:
		value := literal.Value.(model.Rat)
		return newLiteral(model.NewRat(-value.Num(), value.Den()), nil, node.Span)
	}
	return c.arithmetic(model.Neg, node.Span, x)
}

func (c *checker) binary(node *ast.Binary, hint model.Type) model.Expr {
	switch node.Op {
	case ast.And, ast.Or:
		return c.logic(model.Op(node.Op), node.Span, c.condition(node.X), c.condition(node.Y))
	case ast.In:
		return c.membership(node)
	case ast.NotIn:
		return c.logic(model.Not, node.Span, c.membership(node))
	case ast.Coalesce:
		return c.coalesce(node, hint)
	case ast.Div:
		return c.divide(node, c.number(node.X), c.divisor(node.Y))
	case ast.Add, ast.Sub, ast.Mul:
		return c.sumOrSet(node, hint)
	case ast.Eq, ast.Ne, ast.Lt, ast.Le, ast.Gt, ast.Ge:
		x, y := c.pair(node.X, node.Y, nil)
		return c.compare(model.Op(node.Op), node.Span, x, y)
	default:
		panic(unhandled.Case(node.Op))
	}
}

func (c *checker) sumOrSet(node *ast.Binary, hint model.Type) model.Expr {
	if enum, ok := model.Base(hint).(*model.Enum); ok { // a cell of an enum column may hold a set
		hint = &model.Set{Enum: enum}
	}
	if itemType(model.Base(hint)) == nil && (!isDiceType(hint) || node.Op == ast.Mul) {
		hint = nil
	}
	x, y := c.pair(node.X, node.Y, hint)
	if x == nil || y == nil {
		return nil
	}
	if set, ok := model.Base(x.Type()).(*model.Set); ok {
		return c.operation(setOperations[node.Op], set, node.Span, c.present(x), c.assign(y, set, ""))
	}
	if isList(x) {
		return c.concat(node, x, y)
	}
	if (isDice(x) || isDice(y)) && (c.open == nil || isDiceType(hint)) {
		return c.addDice(node.Op, node.Span, x, y)
	}
	x = c.asNumber(x)
	if x == nil {
		return nil
	}
	return c.arithmetic(model.Op(node.Op), node.Span, x, c.asNumber(y))
}

// divisor takes a name that has only one value, such as a `let` of a number, as that number.
func (c *checker) divisor(node ast.Expr) model.Expr {
	e := c.number(node)
	if ref, ok := e.(*model.Ref); ok && numberType(ref).Min == numberType(ref).Max && numberType(ref).Min != 0 {
		literal := newLiteral(numberType(ref).At(numberType(ref).Min), nil, ref.Span)
		literal.From = ref
		return literal
	}
	return e
}

func (c *checker) divide(node *ast.Binary, x, y model.Expr) model.Expr {
	if x == nil || y == nil {
		return nil
	}
	divisor, constant := y.(*model.Literal)
	switch {
	case !constant:
		written := node.Span.Text()
		c.report(diag.InexactDivision, node.Span, "%s is not a fixed number, so this division must say how it rounds",
			quote(node.Y)).
			hint("make it the last step inside `floor`, `ceil` or `round`, as in `floor(%s)`: "+
				"multiply before it, not after; in a comparison, multiply the other side instead",
				diagnose.Paste(node.Span)).
			rewrite("floor("+written+")", "ceil("+written+")", "round("+written+")")
	case c.divides(divisor):
		return c.arithmetic(model.Div, node.Span, x, y)
	}
	return nil
}

func (c *checker) divides(divisor *model.Literal) bool {
	if divisor.Value == (model.Rat{}) {
		c.report(diag.DivisionByZero, divisor.Span, "this divides by 0").hint("divide by another number")
	}
	return divisor.Value != model.Rat{}
}

func (c *checker) coalesce(node *ast.Binary, hint model.Type) model.Expr {
	x, y := c.pair(node.X, node.Y, hint)
	if isDice(x) || isDice(y) || isDiceType(hint) {
		x, y = c.coerce(x, optional(anyDice)), c.coerce(y, optional(anyDice))
	}
	if x == nil || y == nil {
		return nil
	}
	if !isOptional(x.Type()) {
		c.report(diag.TypeMismatch, x.Where(), "%s is never `none`, so `??` has nothing to replace", quote(node.X)).
			hint("remove `?? %s`", phrase.Shorten(node.Y.Where().Text())).
			remove(after(node.X, node.Span))
		return nil
	}
	t := c.common(x, y)
	if t == nil {
		return nil
	}
	if !isOptional(y.Type()) {
		t = model.Base(t)
	}
	return c.operation(model.Coalesce, t, node.Span, c.convert(x, optional(t), ""), c.convert(y, t, ""))
}

// isNone reports whether e is the word `none`, and not just a constant with that value.
func isNone(e model.Expr) bool {
	literal, ok := e.(*model.Literal)
	return ok && literal.Value == model.None{} && literal.Const == nil && literal.From == nil
}

func (c *checker) compare(op model.Op, span diag.Span, x, y model.Expr) model.Expr {
	if x == nil || y == nil {
		return nil
	}
	_, xIsNumber := x.Type().(*model.Number)
	_, yIsNumber := y.Type().(*model.Number)
	if (op == model.Eq || op == model.Ne) && !(xIsNumber && yIsNumber) {
		return c.equality(op, span, x, y)
	}
	args := c.bySize(span, x, y)
	if args == nil {
		return nil
	}
	return c.logic(op, span, args...)
}

func (c *checker) equality(op model.Op, span diag.Span, x, y model.Expr) model.Expr {
	if _, literalList := x.(*model.Compose); isNone(x) || literalList && isList(x) && !walk.Rolls(x) {
		x, y = y, x
	}
	if isNone(y) {
		if !isOptional(x.Type()) {
			c.report(diag.TypeMismatch, y.Where(), "%s is never `none`", quote(x)).
				hint("remove the test, or put `?` after the type if the value may be missing")
			return nil
		}
		test := c.logic(model.IsNone, span, x)
		if op == model.Ne {
			return c.logic(model.Not, span, test)
		}
		return test
	}
	if isDice(x) != isDice(y) {
		x, y = c.diceAndNumber(x, y)
	}
	if x == nil || y == nil {
		return nil
	}
	t := c.common(x, y)
	if t == nil || !c.comparable(t, span) {
		return nil
	}
	return c.logic(op, span, c.convert(x, t, ""), c.convert(y, t, ""))
}

// diceAndNumber readies the two for `==`. Dice that are written out are never a number, so a roll was meant.
func (c *checker) diceAndNumber(x, y model.Expr) (model.Expr, model.Expr) {
	if c.open != nil {
		return c.coerce(x, builtinTypes["number"]), c.coerce(y, builtinTypes["number"])
	}
	for _, e := range []model.Expr{x, y} {
		if literal, ok := e.(*model.Literal); ok && termsOfValue(literal.Value) > 0 {
			c.mismatch(e, builtinTypes["number"], "")
			return nil, nil
		}
	}
	return c.alike(x, y, nil)
}

func (c *checker) comparable(t model.Type, span diag.Span) bool {
	if c.facts(t).hasText {
		c.report(diag.TypeMismatch, span, "text cannot be compared, since it differs from language to language").
			hint("compare an enum, or only the fields that hold no text")
	}
	return !c.facts(t).hasText
}

func (c *checker) membership(node *ast.Binary) model.Expr {
	if ends, ok := node.Y.(*ast.Range); ok {
		return c.between(node, ends)
	}
	var elem, collection model.Expr
	if c.guesswork(node.X) <= c.guesswork(node.Y) && c.guesswork(node.Y) > 1 {
		elem = c.expr(node.X, nil)
		if elem != nil {
			collection = c.present(c.expr(node.Y, holderOf(elem.Type())))
		}
	} else {
		collection = c.present(c.expr(node.Y, nil))
	}
	if collection == nil {
		return nil
	}
	want := itemType(collection.Type())
	if want == nil {
		c.report(diag.TypeMismatch, node.Y.Where(), "`in` looks into a set or list, and %s is %s",
			quote(node.Y), describe(collection.Type())).
			hint("write a set such as `[a, b]`, or compare with `==`")
		return nil
	}
	if elem == nil {
		elem = c.expr(node.X, want)
	}
	list, inList := collection.Type().(*model.List)
	if !inList {
		return c.logic(model.In, node.Span, c.assign(elem, want, ""), collection)
	}
	elem = c.coerce(elem, want)
	if !c.accepts(elem, want, "") {
		return nil
	}
	t := c.join(elem.Type(), want, node.Span)
	if t == nil || !c.comparable(t, node.Span) {
		return nil
	}
	collection = c.convert(collection, &model.List{Elem: t, MaxLen: list.MaxLen}, "")
	return c.logic(model.In, node.Span, c.convert(elem, t, ""), collection)
}

// holderOf returns the hint for what `in` looks into: members make a set where they can, and all else a list.
func holderOf(item model.Type) model.Type {
	if _, isMember := model.Base(item).(*model.Enum); isMember {
		return item
	}
	return &model.List{Elem: item}
}
