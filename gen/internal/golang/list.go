package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A list never leaves the stack. A short one is a slice with room for its
// MaxLen. A long one is not held at all: each operation on it runs the table,
// whose resolver hands the items to a visitor.

// maxListSize leaves room for conversions below the 64 KiB that Go makes on the stack.
const maxListSize = 16 << 10

// isVisited reports whether the resolver of fn takes a visitor in place of a slice.
func (g *generator) isVisited(fn *model.Func) bool {
	return g.resolvers[fn] != "" && is[*model.List](fn.Result) && g.sizeOf(fn.Result) > maxListSize
}

// isLong reports whether e is a list that must be read with visit.
func (f *function) isLong(e model.Expr) bool {
	if !is[*model.List](e.Type()) {
		return false
	}
	switch e := e.(type) {
	case *model.Call:
		return f.isVisited(e.Func)
	case *model.Select, *model.Convert:
		return slices.ContainsFunc(model.Operands(e), f.isLong)
	case *model.Literal, *model.Compose:
		return f.sizeOf(e.Type()) > maxListSize
	default:
		panic(unhandled.Case(e))
	}
}

func itemType(list model.Expr) model.Type { return list.Type().(*model.List).Elem }

// visitor returns a function literal. Its form is that of the items it takes.
func (f *function) visitor(form model.Type, body func(item value)) value {
	item := variable(f.local("item"), form)
	statements := f.nested(func() { body(item) })
	code := jen.Func().Params(jen.Add(item.code, f.goType(form))).Block(statements...)
	return value{code: code, precedence: primary, form: form}
}

// visit calls a visitor with each item of a list.
func (f *function) visit(list model.Expr, visitor value) {
	hand := func(item value) { f.add(jen.Add(visitor.code).Call(f.convert(item, visitor.form).code)) }
	list = unconverted(list)
	if !f.isLong(list) {
		visitor = f.once("visit", visitor)
		f.forEach(f.natural(list), hand)
		return
	}
	if table, ok := list.(*model.Call); ok && sameForm(resultForm(itemType(table)), visitor.form) {
		f.add(call(jen.Id(f.resolvers[table.Func]), nil, append(f.arguments(table), visitor)...).code)
		return
	}
	visitor = f.once("visit", visitor)
	switch list := list.(type) {
	case *model.Call:
		f.visit(list, f.visitor(resultForm(itemType(list)), hand))
	case *model.Select:
		record := itemType(list.X).(*model.Record)
		f.visit(list.X, f.visitor(record, func(item value) {
			hand(item.dot(list.Field.GoName, fieldForm(record, list.Index)))
		}))
	case *model.Compose:
		for _, item := range list.Elems {
			hand(f.as(item, visitor.form))
		}
	case *model.Literal:
		for _, item := range list.Value.(model.ListValue) {
			hand(f.literal(item, visitor.form))
		}
	default:
		panic(unhandled.Case(list))
	}
}

// fold returns a new variable, which step has updated for each item of a long list.
func (f *function) fold(hint string, start value, list model.Expr, form model.Type, step folding) value {
	result := f.define(hint, start)
	f.visit(list, f.visitor(form, func(item value) { f.add(jen.Add(result.code, step(result, item))) }))
	return result
}

// A folding returns the rest of a statement that begins with the result so far.
type folding func(result, item value) jen.Code

func (f *function) countItems(list model.Expr) value {
	if !f.isLong(list) {
		return call(jen.Id("len"), plainInt, f.natural(list))
	}
	return f.fold("count", whole(0, plainInt), list, itemType(list), func(_, _ value) jen.Code { return jen.Op("++") })
}

func (f *function) sum(e *model.Operation) value {
	list := e.Args[0]
	form := commonForm(e.Type(), itemType(list))
	if !f.isLong(list) {
		return call(f.helper("sumOf"), form, f.withItems(list, form))
	}
	add := func(_, item value) jen.Code { return jen.Op("+=").Add(item.code) }
	return f.fold("sum", whole(0, form), list, form, add)
}

func (f *function) hasItem(list, item model.Expr) value {
	form := commonForm(itemType(list), item.Type())
	wanted := f.as(item, form)
	if !f.isLong(list) {
		return call(jen.Qual("slices", "Contains"), truth, f.withItems(list, form), wanted)
	}
	wanted = f.define("wanted", wanted)
	return f.fold("found", f.literal(nil, truth), list, form, func(found, item value) jen.Code {
		return jen.Op("=").Add(found.op("||", item.compare("==", wanted)).code)
	})
}

// sameItems compares long lists in as many passes as it takes to hold each part of the left one.
func (f *function) sameItems(left, right model.Expr, form *model.List) value {
	if !f.isLong(left) && !f.isLong(right) {
		a, b := f.as(left, form), f.as(right, form)
		return call(jen.Qual("slices", "Equal"), truth, a, f.distinct(a, b))
	}
	room := jen.Id(f.local("room"))
	f.add(jen.Var().Add(room).Index(jen.Lit(max(1, maxListSize/f.sizeOf(form.Elem)))).Add(f.goType(form.Elem)))
	part := keyed("part", jen.Add(room).Index(jen.Op(":")))
	match := f.define("match", structOf(f.helper("listMatch").Types(f.goType(form.Elem)), nil, part))
	calling := func(method string) value {
		return f.visitor(form.Elem, func(item value) { f.add(match.method(method, nil, item).code) })
	}
	pass := f.nested(func() {
		f.visit(left, calling("keep"))
		f.visit(right, calling("compare"))
	})
	f.add(jen.For(match.method("nextPass", truth).code).Block(pass...))
	return match.dot("differs", truth).not()
}

// withItems returns a short list whose items have a form.
func (f *function) withItems(list model.Expr, form model.Type) value {
	return f.as(list, &model.List{Elem: form, MaxLen: list.Type().(*model.List).MaxLen})
}

func (f *function) mapList(v value, hint string, elem model.Type, change func(value) value) value {
	list := f.define(hint, f.emptyList(&model.List{Elem: elem, MaxLen: v.form.(*model.List).MaxLen}))
	f.appendEach(list, v, change)
	return list
}

func (f *function) appendEach(list, source value, change func(value) value) {
	f.forEach(source, func(item value) { f.add(appendTo(list, change(item))) })
}

func (f *function) forEach(list value, body func(item value)) {
	item := variable(f.local("item"), list.form.(*model.List).Elem)
	statements := f.nested(func() { body(item) })
	f.add(jen.For(jen.List(jen.Id("_"), item.code).Op(":=").Range().Add(list.within(primary))).Block(statements...))
}

func appendTo(list, item value) jen.Code {
	return jen.Add(list.code).Op("=").Append(list.code, item.code)
}

func (f *function) emptyList(form *model.List) value {
	return value{code: jen.Make(f.goType(form), jen.Lit(0), jen.Lit(form.MaxLen)), precedence: primary, form: form}
}
