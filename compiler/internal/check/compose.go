package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func (c *checker) recordLiteral(node *ast.RecordLit) model.Expr {
	t := c.namedType(node.Name)
	record, ok := t.(*model.Record)
	if !ok {
		if t != nil {
			c.report(diag.TypeMismatch, node.Name.Span, "`%s` is not a record, so it takes no braces", node.Name.Name).
				hint("write %s", describe(t))
		}
		return nil
	}
	decl := record.Decl
	fields, ok := c.arguments(fieldsOf(decl), node.Fields, node.Span)
	if !ok {
		return nil
	}
	return c.recordOf(decl, fields, node.Span)
}

// recordOf builds a record from values that fit its fields.
func (c *checker) recordOf(decl *model.RecordDecl, fields []model.Expr, span diag.Span) model.Expr {
	if slices.Contains(fields, nil) {
		return nil
	}
	t := decl.Type
	if c.facts(t).resultsOnly != "" {
		t = &model.Record{Decl: decl}
		for i, field := range decl.Fields {
			t.Fields = append(t.Fields, c.instantiate(field.Type, []model.Type{fields[i].Type()}))
		}
	}
	return c.fold(&model.Compose{Node: model.Node{Of: t, Span: span}, Elems: fields})
}

func (c *checker) listLiteral(node *ast.ListLit, hint model.Type) model.Expr {
	if list, ok := hint.(*model.List); ok {
		return c.listToCompare(node, list.Elem)
	}
	elems := make([]model.Expr, len(node.Elems))
	enum := expectedEnum(hint)
	if enum == nil {
		enum = c.enumOfSet(node, elems)
	}
	if enum == nil {
		return nil
	}
	for i, elem := range node.Elems {
		if elems[i] == nil {
			elems[i] = c.expr(elem, enum)
		}
		elems[i] = c.assign(elems[i], enum, "")
	}
	t := c.setOf(enum, node.Span)
	if t == nil || slices.Contains(elems, nil) {
		return nil
	}
	return c.fold(&model.Compose{Node: model.Node{Of: t, Span: node.Span}, Elems: elems})
}

// enumOfSet finds the enum of a set from the element that says most about it, and enters that in elems.
func (c *checker) enumOfSet(node *ast.ListLit, elems []model.Expr) *model.Enum {
	if len(node.Elems) == 0 {
		c.report(diag.TypeMismatch, node.Span, "nothing here says what `[]` is a set of").
			hint("declare the type, as in `const nothing: set of Zone = []`")
		return nil
	}
	clearest := slices.MinFunc(node.Elems, func(a, b ast.Expr) int { return c.guesswork(a) - c.guesswork(b) })
	elem := c.expr(clearest, nil)
	if elem == nil {
		return nil
	}
	elems[slices.Index(node.Elems, clearest)] = elem
	enum, ok := model.Base(elem.Type()).(*model.Enum)
	if !ok {
		c.report(diag.TypeMismatch, elem.Where(), "a set holds members of an enum, and %s is %s",
			quote(clearest), describe(elem.Type())).
			hint("compare with `==` and `or`, or list the values in a table's cell")
	}
	return enum
}

func (c *checker) listToCompare(node *ast.ListLit, t model.Type) model.Expr {
	elems := make([]model.Expr, len(node.Elems))
	for i, elem := range node.Elems {
		if checked := c.expr(elem, t); c.accepts(checked, t, "") {
			elems[i], t = checked, hull(t, checked.Type())
		}
	}
	if slices.Contains(elems, nil) || !c.instantiated(t, node.Span) {
		return nil
	}
	return c.list(elems, t, node.Span)
}

func (c *checker) list(elems []model.Expr, t model.Type, span diag.Span) model.Expr {
	list := &model.Compose{Node: model.Node{Of: &model.List{Elem: t, MaxLen: len(elems)}, Span: span}}
	for _, elem := range elems {
		list.Elems = append(list.Elems, c.convert(elem, t, ""))
	}
	return list
}
