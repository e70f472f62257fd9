package check

import (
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
	enum, ofMembers := model.Base(item).(*model.Enum)
	if ofMembers && !wantsList && len(enum.Members) <= maxSetMembers && !slices.ContainsFunc(elems, isNone) {
		return c.setLiteral(elems, enum, node.Span)
	}
	return c.listLiteral(elems, item, node.Span)
}

// clearestItem checks the item that says most about their type, enters it in elems, and returns that type.
func (c *checker) clearestItem(node *ast.ListLit, elems []model.Expr) model.Type {
	if len(node.Elems) == 0 {
		c.report(diag.TypeMismatch, node.Span, "nothing here says what `[]` is a set or list of").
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
	return c.list(elems, t, span, "")
}

func (c *checker) list(elems []model.Expr, t model.Type, span diag.Span, purpose string) model.Expr {
	list := &model.Compose{Node: model.Node{Of: &model.List{Elem: t, MaxLen: len(elems)}, Span: span}}
	for _, elem := range elems {
		list.Elems = append(list.Elems, c.convert(elem, t, purpose))
	}
	if slices.Contains(list.Elems, nil) {
		return nil
	}
	return list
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
