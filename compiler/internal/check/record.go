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
	fields, ok := c.arguments(fieldsOf(record.Decl), node.Fields, node.Span)
	if !ok {
		return nil
	}
	return c.recordOf(record.Decl, fields, node.Span)
}

// recordOf builds a record from values that fit its fields.
func (c *checker) recordOf(decl *model.RecordDecl, fields filled, span diag.Span) model.Expr {
	if slices.Contains(fields.values, nil) {
		return nil
	}
	t := c.retyped(decl.Type, fields.values)
	return c.fold(&model.Compose{Node: model.Node{Of: t, Span: span}, Elems: fields.values, Order: fields.rollOrder()})
}

// retyped returns the type of a record once its fields have been given the values that are not nil.
func (c *checker) retyped(t *model.Record, values []model.Expr) *model.Record {
	if c.facts(t).resultsOnly == "" {
		return t.Decl.Type
	}
	retyped := &model.Record{Decl: t.Decl, Fields: slices.Clone(t.Fields)}
	for i, value := range values {
		if value != nil {
			retyped.Fields[i] = c.instantiate(t.Decl.Fields[i].Type, []model.Type{value.Type()})
		}
	}
	return retyped
}

func (c *checker) with(node *ast.With, hint model.Type) model.Expr {
	x := c.present(c.expr(node.X, hint))
	if x == nil {
		return nil
	}
	record, ok := x.Type().(*model.Record)
	if !ok {
		c.report(diag.TypeMismatch, node.X.Where(), "`with` changes the fields of a record, and %s is %s",
			quote(node.X), describe(x.Type())).
			hint("put a record before it, as in `fighter with {hp: 3}`")
		return nil
	}
	changed, placed := c.given(fieldsOf(record.Decl), node.Fields)
	e := &model.With{X: x, Indexes: changed.written}
	for _, index := range changed.written {
		e.Values = append(e.Values, changed.values[index])
	}
	if !placed || slices.Contains(e.Values, nil) {
		return nil
	}
	e.Node = model.Node{Of: c.retyped(record, changed.values), Span: node.Span}
	return c.fold(e)
}
