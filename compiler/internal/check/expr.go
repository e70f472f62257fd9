package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// expr checks an expression and returns it with its own type. The hint, which
// may be nil, only says what a member's name, `none` or `[]` stands for.
func (c *checker) expr(node ast.Expr, hint model.Type) model.Expr {
	c.exprDepth++
	defer func() { c.exprDepth-- }()
	if c.exprDepth > maxExprDepth {
		c.reportChain(node.Where())
		return nil
	}
	e := c.dispatch(node, hint)
	if c.info != nil && e != nil {
		c.info.Types[node.Where()] = e.Type()
	}
	return e
}

func (c *checker) dispatch(node ast.Expr, hint model.Type) model.Expr {
	switch node := node.(type) {
	case *ast.Ident:
		return c.name(node, hint)
	case *ast.Number:
		value := model.NewRat(node.Digits, int64(math.Pow10(node.Decimals)))
		if value.Num() > model.MaxScaled {
			c.report(diag.Limit, node.Span, "%s is too large a number", value).hint("count in a larger unit")
			return nil
		}
		return newLiteral(value, nil, node.Span)
	case *ast.Bool:
		return newLiteral(model.Bool(node.Value), model.BoolType{}, node.Span)
	case *ast.String:
		return newLiteral(c.words(node), model.TextType{}, node.Span)
	case *ast.None:
		return c.none(node, hint)
	case *ast.Paren:
		return respan(c.expr(node.X, hint), node.Span)
	case *ast.Unary:
		return c.unary(node, hint)
	case *ast.Binary:
		return c.binary(node, hint)
	case *ast.If:
		return c.choice(node, hint)
	case *ast.Selector:
		return c.selector(node)
	case *ast.Call:
		return c.call(node, hint)
	case *ast.RecordLit:
		return c.recordLiteral(node)
	case *ast.ListLit:
		return c.brackets(node, hint)
	case *ast.With:
		return c.with(node, hint)
	case *ast.Comprehension:
		return c.comprehension(node, hint)
	case *ast.Dice:
		return c.diceLiteral(c.writtenDice(node), node.Span, hint)
	case *ast.Range, *ast.Wildcard:
		return c.sweep(node, hint)
	default:
		panic(unhandled.Case(node))
	}
}

// respan widens an expression's place to its parentheses, so that quoting it gives text that can be pasted.
func respan(e model.Expr, span diag.Span) model.Expr {
	switch e := e.(type) {
	case *model.Operation:
		e.Span = span
	case *model.If:
		e.Span = span
	case nil, *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.Call, *model.Compose,
		*model.With, *model.Comprehension:
	}
	return e
}

func (c *checker) words(node *ast.String) *model.Text {
	if c.textKey == nil {
		return &model.Text{Source: node.Value, Span: node.Span}
	}
	key, about := c.textKey()
	return c.text(key, about, node.Value, node.Span)
}

func (c *checker) none(node *ast.None, hint model.Type) model.Expr {
	if _, isList := hint.(*model.List); hint == nil || isList {
		c.report(diag.TypeMismatch, node.Span, "nothing here says which kind of value `none` stands in for").
			hint("use `none` where a type with `?` is declared, as in `const limit: int? = none`")
		return nil
	}
	return newLiteral(model.None{}, optional(hint), node.Span)
}

// newLiteral gives a number or dice the tightest type, and any other value the type t.
func newLiteral(value model.Value, t model.Type, span diag.Span) *model.Literal {
	if r, ok := value.(model.Rat); ok && !isOptional(t) {
		t = pointType(r)
	}
	if dice, ok := value.(*model.DiceValue); ok && !isOptional(t) {
		low, high := dice.Bounds()
		t = &model.DiceType{Min: low, Max: high}
	}
	return &model.Literal{Node: model.Node{Of: t, Span: span}, Value: value}
}

// fold replaces an expression whose operands are all constant by its value, unless that is a list or a roll.
func (c *checker) fold(e model.Expr) model.Expr {
	if operation, ok := e.(*model.Operation); isList(e) || ok && operator.Rolls(operation.Op) {
		return e
	}
	for _, operand := range model.Operands(e) {
		if _, constant := operand.(*model.Literal); !constant {
			return e
		}
	}
	value, fault := c.evaluator.Expr(e)
	if fault != nil {
		c.diags = append(c.diags, diagnose.Fault(fault))
		return nil
	}
	literal := newLiteral(value, e.Type(), e.Where())
	literal.From = e
	return literal
}

// operation applies op to operands that are ready for it.
func (c *checker) operation(op model.Op, t model.Type, span diag.Span, args ...model.Expr) model.Expr {
	if slices.Contains(args, nil) {
		return nil
	}
	if facts := operator.Of(op); len(args) < facts.Fewest || len(args) > facts.Most {
		panic(fmt.Sprintf("%s with %d operands", op, len(args)))
	}
	return c.fold(&model.Operation{Node: model.Node{Of: t, Span: span}, Op: op, Args: args})
}

func (c *checker) condition(node ast.Expr) model.Expr {
	return c.assign(c.expr(node, model.BoolType{}), model.BoolType{}, "a condition")
}

func (c *checker) number(node ast.Expr) model.Expr {
	return c.asNumber(c.expr(node, builtinTypes["number"]))
}

// wholeIn checks a whole number that must lie in a range. Its type is no wider than that, nor than its own.
func (c *checker) wholeIn(node ast.Expr, low, high int64, purpose string) model.Expr {
	e := c.number(node)
	if e == nil {
		return nil
	}
	t, own := &model.Number{Kind: model.Bounded, Min: low, Max: high, Step: 1, Den: 1}, numberType(e)
	e = c.convert(e, t, purpose)
	if e == nil {
		return nil
	}
	cut := func(n int64) int64 { return max(low, min(exact.FloorDiv(n, own.Den), high)) }
	return c.convert(e, inferred(cut(own.Min), cut(own.Max), 1), "")
}

func (c *checker) asNumber(e model.Expr) model.Expr {
	e = c.coerce(e, builtinTypes["number"])
	if e == nil {
		return nil
	}
	if _, ok := model.Base(e.Type()).(*model.Number); !ok {
		c.mismatch(e, builtinTypes["number"], "")
		return nil
	}
	return c.present(e)
}

// pair checks two expressions that must agree in type, letting one guide the other.
func (c *checker) pair(x, y ast.Expr, hint model.Type) (model.Expr, model.Expr) {
	if c.guesswork(x) > c.guesswork(y) {
		second, first := c.pair(y, x, hint)
		return first, second
	}
	first := c.expr(x, hint)
	name, isName := y.(*ast.Ident)
	if first != nil && !isDiceType(hint) {
		hint = first.Type()
	} else if hint == nil && c.guesswork(y) > 0 && !(isName && c.set.members[name.Name] == nil) {
		return nil, nil // it could only complain that it was not told its type
	}
	return first, c.expr(y, hint)
}

func (c *checker) choice(node *ast.If, hint model.Type) model.Expr {
	cond := c.condition(node.Cond)
	then, otherwise := c.pair(node.Then, node.Else, hint)
	then, otherwise = c.alike(then, otherwise, hint)
	if then == nil || otherwise == nil || cond == nil {
		return nil
	}
	t := c.common(then, otherwise)
	if t == nil {
		return nil
	}
	return c.branches(node.Span, t, cond, then, otherwise, "")
}

func (c *checker) branches(span diag.Span, t model.Type, cond, then, otherwise model.Expr, purpose string) model.Expr {
	then, otherwise = c.convert(then, t, purpose), c.convert(otherwise, t, purpose)
	if then == nil || otherwise == nil {
		return nil
	}
	return c.fold(&model.If{Node: model.Node{Of: t, Span: span}, Cond: cond, Then: then, Else: otherwise})
}

func (c *checker) selector(node *ast.Selector) model.Expr {
	if name, ok := node.X.(*ast.Ident); ok && isType(c.global(name.Name)) && !c.hasFields(name.Name) {
		return c.qualifiedMember(node, name)
	}
	x := c.present(c.expr(node.X, nil))
	if x == nil {
		return nil
	}
	if isDice(x) {
		return c.partOfDice(node, x)
	}
	owner := x.Type()
	list, isList := owner.(*model.List)
	if isList {
		owner = model.Base(list.Elem)
		x = c.convert(x, &model.List{Elem: owner, MaxLen: list.MaxLen}, "")
	}
	record, ok := owner.(*model.Record)
	if !ok {
		c.report(diag.TypeMismatch, node.Name.Span, "%s gives %s, which has no fields", quote(node.X), describe(owner)).
			hint("remove `.%s`", node.Name.Name).
			remove(after(node.X, node.Span))
		return nil
	}
	index := c.field(record.Decl, node.Name)
	if index < 0 {
		return nil
	}
	t := record.Fields[index]
	if isList {
		t = &model.List{Elem: t, MaxLen: list.MaxLen}
	}
	field := record.Decl.Fields[index]
	return c.fold(&model.Select{Node: model.Node{Of: t, Span: node.Span}, X: x, Field: field, Index: index})
}

// hasFields reports whether a local of this name may be a record, and so hides a type before a dot.
func (c *checker) hasFields(name string) bool {
	local := c.local(name)
	if local == nil {
		return false
	}
	_, isRecord := model.Base(local.Var.Type).(*model.Record)
	return isRecord || isDiceType(local.Var.Type) || local.Var.Type == nil
}

func (c *checker) qualifiedMember(node *ast.Selector, owner *ast.Ident) model.Expr {
	t := c.namedType(owner)
	enum, ok := t.(*model.Enum)
	if !ok {
		if t != nil {
			c.report(diag.TypeMismatch, owner.Span, "`%s` is a type, not a value", owner.Name).
				hint("name an input of that type before the dot")
		}
		return nil
	}
	if member := c.member(enum, node.Name.Name); member != nil {
		return c.memberLiteral(member, node.Name, node.Span)
	}
	c.unknownMember(node.Name, enum, func() []*model.Object { return nil })
	return nil
}
