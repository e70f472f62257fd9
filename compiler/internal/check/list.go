package check

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func isList(e model.Expr) bool { _, ok := e.Type().(*model.List); return ok }

// itemType returns what a set or list holds, and nil for any other type.
func itemType(t model.Type) model.Type {
	if set, ok := t.(*model.Set); ok {
		return set.Enum
	}
	if list, ok := t.(*model.List); ok {
		return list.Elem
	}
	return nil
}

// mostItems returns how many a set or list can hold.
func mostItems(t model.Type) int {
	if set, ok := t.(*model.Set); ok {
		return len(set.Enum.Members)
	}
	return t.(*model.List).MaxLen
}

func listOf(elem model.Type, like model.Expr) *model.List {
	return &model.List{Elem: elem, MaxLen: mostItems(like.Type())}
}

// single returns e unless it is a list, which cannot stand in the given place.
func (c *checker) single(e model.Expr, place string) model.Expr {
	if e != nil && isList(e) {
		c.report(diag.TypeMismatch, e.Where(), "%s is a list, which cannot be %s", quote(e), place).hint(listUses)
		return nil
	}
	return e
}

const listUses = "make one value of it, with `count`, `sum`, `min`, `max`, `any`, `all`, `nth` or `members`"

// collection checks an operand that is looked into. In brackets it is a list, which keeps the order as written.
func (c *checker) collection(node ast.Expr) model.Expr {
	if literal, ok := node.(*ast.ListLit); ok {
		return c.brackets(literal, &model.List{})
	}
	return c.present(c.expr(node, nil))
}

// brackets checks `[a, b]`. Members make a set, unless a list is expected or their enum is too large for one.
func (c *checker) brackets(node *ast.ListLit, hint model.Type) model.Expr {
	elems := make([]model.Expr, len(node.Elems))
	var item model.Type
	list, wantsList := hint.(*model.List)
	if wantsList {
		item = list.Elem
	} else if enum := expectedEnum(hint); enum != nil {
		item = enum
	}
	if item == nil {
		item = c.clearestItem(node, elems)
	}
	if item == nil {
		return nil
	}
	for i, elem := range node.Elems {
		if elems[i] == nil {
			elems[i] = c.single(c.expr(elem, item), "an item of a list")
		}
	}
	if enum, ok := model.Base(item).(*model.Enum); ok && !wantsList && len(enum.Members) <= maxSetMembers {
		return c.setLiteral(elems, enum, node.Span)
	}
	return c.listLiteral(elems, item, node.Span)
}

// clearestItem checks the item that says most about their type, enters it in elems, and returns that type.
func (c *checker) clearestItem(node *ast.ListLit, elems []model.Expr) model.Type {
	if len(node.Elems) == 0 {
		c.report(diag.TypeMismatch, node.Span, "nothing here says what `[]` is a set of").
			hint("declare the type, as in `const nothing: set of Zone = []`")
		return nil
	}
	i := c.clearest(node.Elems)
	elems[i] = c.single(c.expr(node.Elems[i], nil), "an item of a list")
	if elems[i] == nil {
		return nil
	}
	return elems[i].Type()
}

func (c *checker) setLiteral(elems []model.Expr, enum *model.Enum, span diag.Span) model.Expr {
	for i, elem := range elems {
		elems[i] = c.assign(elem, enum, "")
	}
	if slices.Contains(elems, nil) {
		return nil
	}
	return c.fold(&model.Compose{Node: model.Node{Of: &model.Set{Enum: enum}, Span: span}, Elems: elems})
}

// listLiteral makes a list whose type holds t and every item.
func (c *checker) listLiteral(elems []model.Expr, t model.Type, span diag.Span) model.Expr {
	if i := slices.IndexFunc(elems, isDice); i >= 0 && isNumber(t) {
		t = elems[i].Type()
	}
	for i, elem := range elems {
		elems[i] = c.coerce(elem, t)
		if !c.accepts(elems[i], t, "") {
			elems[i] = nil
			continue
		}
		t = hull(t, elems[i].Type())
	}
	if slices.Contains(elems, nil) || !c.instantiated(t, span) {
		return nil
	}
	return c.list(elems, t, span)
}

func (c *checker) list(elems []model.Expr, t model.Type, span diag.Span) model.Expr {
	list := &model.Compose{Node: model.Node{Of: &model.List{Elem: t, MaxLen: len(elems)}, Span: span}}
	for _, elem := range elems {
		list.Elems = append(list.Elems, c.convert(elem, t, ""))
	}
	if slices.Contains(list.Elems, nil) {
		return nil
	}
	return list
}

func (c *checker) comprehension(node *ast.Comprehension, hint model.Type) model.Expr {
	source := c.source(node.Source)
	inner := c.environment
	inner.scope = &model.Scope{Parent: c.scope, Span: node.Span}
	if c.info != nil {
		c.scope.Children = append(c.scope.Children, inner.scope)
	}
	if first := c.local(node.Var.Name); first != nil {
		c.duplicate("name", node.Var, first)
		return nil
	}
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
	ends := []model.Expr{c.number(node.Low), c.number(node.High)}
	if slices.Contains(ends, nil) {
		return nil
	}
	for i, end := range ends {
		literal, ok := end.(*model.Literal)
		if !ok || constantOf(end).Den() != 1 {
			c.report(diag.TypeMismatch, end.Where(),
				"the range of a `for` ends at fixed whole numbers, and %s is not one",
				quote(end)).
				hint("go through the widest range, and add a test: `for i in 1..6 if i <= n`")
			return nil
		}
		ends[i] = c.convert(literal, pointType(constantOf(end)), "")
	}
	t, ok := c.bounded(constantOf(ends[0]), constantOf(ends[1]), model.NewRat(1, 1), node.Span).(*model.Number)
	if !ok || !c.shortEnough(t.Max-t.Min+1, maxRangeItems, node.Span) {
		return nil
	}
	list := &model.List{Elem: inferred(t.Min, t.Max, 1), MaxLen: int(t.Max - t.Min + 1)}
	return c.operation(model.Through, list, node.Span, ends...)
}

func (c *checker) shortEnough(items int64, most int, span diag.Span) bool {
	if items > int64(most) {
		c.report(diag.Limit, span, "this list can have more than %s", phrase.Count(most, "item")).
			hint("work the answer out with arithmetic, or look it up in a table")
	}
	return items <= int64(most)
}

func (c *checker) concat(node *ast.Binary, x, y model.Expr) model.Expr {
	if node.Op != ast.Add {
		c.report(diag.TypeMismatch, node.Span, "lists can be joined with `+`, but take no `%s`", node.Op).
			hint("make a new list with `for`, as in `[2 * x for x in xs if x > 1]`")
		return nil
	}
	t, ok := c.common(x, y).(*model.List)
	items := mostItems(x.Type())
	if ok {
		items += mostItems(y.Type())
	}
	if !ok || !c.shortEnough(int64(items), maxListItems, node.Span) {
		return nil
	}
	both := &model.List{Elem: t.Elem, MaxLen: items}
	return c.operation(model.Concat, both, node.Span, c.convert(x, t, ""), c.convert(y, t, ""))
}

// listArgument checks the first argument of a built-in function: a list whose items fit.
// Unless they may be anything, it takes them out of their optional.
func (c *checker) listArgument(node *ast.Call, fits func(model.Type) bool) (model.Expr, model.Type) {
	list := c.collection(node.Args[0].Value)
	if list == nil {
		return nil, nil
	}
	item := itemType(list.Type())
	switch {
	case !isList(list) || fits != nil && !fits(model.Base(item)):
		c.wrongCollection(node, list)
		return nil, nil
	case fits == nil:
		return list, item
	}
	return c.convert(list, listOf(model.Base(item), list), ""), model.Base(item)
}

func (c *checker) wrongCollection(node *ast.Call, given model.Expr) {
	b := builtins[node.Name.Name]
	r := c.report(diag.TypeMismatch, given.Where(), "`%s` takes %s, and this is %s",
		node.Name.Name, b.takes, describe(given.Type())).
		hint("write it like `%s`; lists come from `all` tables, from `for` and from `rolls`", b.usage)
	if _, isSet := given.Type().(*model.Set); isSet {
		r.hint("make a list of it with `for`, as in `[x for x in %s]`",
			cmp.Or(phrase.Shorten(given.Where().Text()), "…"))
	}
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
	list, item := c.listArgument(node, func(item model.Type) bool { _, ok := item.(*model.Enum); return ok })
	if list == nil {
		return nil
	}
	set := c.setOf(item.(*model.Enum), node.Span)
	if set == nil {
		return nil
	}
	return c.operation(op, set, node.Span, list)
}
