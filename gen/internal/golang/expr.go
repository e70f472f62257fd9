package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// unconverted looks through conversions. They keep the value, so the one from
// the innermost form to the outermost does for all.
func unconverted(e model.Expr) model.Expr {
	for {
		convert, ok := e.(*model.Convert)
		if !ok {
			return e
		}
		e = convert.X
	}
}

// as returns an expression in a form. What Go cannot say in an expression is
// added to the current block.
func (f *function) as(e model.Expr, form model.Type) value {
	if list, ok := form.(*model.List); ok {
		return f.held(e, list)
	}
	switch e := unconverted(e).(type) {
	case *model.Literal:
		return f.namedLiteral(e, form)
	case *model.If:
		return f.chosen("chosen", e, form)
	case *model.Compose:
		return f.convert(f.compose(e, model.Base(form)), form)
	case *model.Ref, *model.Select, *model.Call, *model.Operation, *model.With:
		return f.convert(f.natural(e), form)
	default:
		panic(unhandled.Case(e))
	}
}

// asFor is as for a field or parameter, after which a choice names its variable.
func (f *function) asFor(place *model.Var, e model.Expr, form model.Type) value {
	if _, isChoice := unconverted(e).(*model.If); !isChoice {
		return f.eagerly(e, form)
	}
	return f.chosen(lowerFirst(place.GoName), e, form)
}

func (f *function) chosen(hint string, e model.Expr, form model.Type) value {
	name := f.local(hint)
	f.assignNew(name, e, form)
	return variable(name, form)
}

// natural returns an expression in whatever form comes easiest. Of lists it takes those that are at hand.
func (f *function) natural(e model.Expr) value {
	switch e := e.(type) {
	case *model.Ref:
		b := f.vars[e.Var]
		if b.alias != nil {
			return f.natural(b.alias)
		}
		b.used = true
		return b.value
	case *model.Select:
		return f.selectField(e)
	case *model.Call:
		return f.callResolver(e)
	case *model.Operation:
		return f.operation(e)
	case *model.With:
		return f.with(e)
	case *model.Literal, *model.If, *model.Compose, *model.Convert, *model.Comprehension:
		return f.as(e, e.Type())
	default:
		panic(unhandled.Case(e))
	}
}

// namedLiteral keeps the name of a constant where the Go constant has the same value.
func (f *function) namedLiteral(e *model.Literal, form model.Type) value {
	v := f.literal(e.Value, form)
	if e.Const == nil || e.Const.Private {
		return v
	}
	t, isNumber := form.(*model.Number)
	if isNumber && isUntypedWhole(e.Const) && t.Den == 1 && t.At(v.scaled) == e.Const.Value {
		v.code, v.precedence = jen.Id(e.Const.GoName), primary
	}
	if is[*model.Set](form) && is[*model.Set](e.Const.Type) {
		return call(jen.Id(e.Const.GoName), form)
	}
	return v
}

func (f *function) selectField(e *model.Select) value {
	x := f.natural(e.X)
	record := model.Base(x.form).(*model.Record)
	return f.convert(x, record).dot(e.Field.GoName, fieldForm(record, e.Index))
}

func (f *function) with(e *model.With) value {
	record := e.Type().(*model.Record)
	changed := f.define(lowerFirst(record.Decl.GoName), f.inlined(f.as(e.X, e.X.Type())))
	for i, index := range e.Indexes {
		field := changed.dot(record.Decl.Fields[index].GoName, fieldForm(record, index))
		f.assign(field, e.Values[i])
	}
	changed.form = record
	return changed
}

func (f *function) callResolver(e *model.Call) value {
	if f.isInPlace(e.Func) {
		return f.callInPlace(e)
	}
	result := resultForm(e.Func.Result)
	if f.resolvers[e.Func] == "" && f.explanation == nil { // only an expectation calls it
		args := inOrder(e.Order, len(e.Args), func(i int) value { return f.as(e.Args[i], e.Func.Params[i].Type) })
		return call(f.testHelper("mustResolve"), result, call(jen.Id(e.Func.GoName), nil, args...))
	}
	args := f.arguments(e)
	if is[*model.List](result) {
		args = slices.Insert(args, 0, f.listFor(e.Func))
	}
	name := f.resolvers[e.Func]
	if f.storesResult(e.Func) {
		return f.stored(lowerFirst(stemOf(&e.Func.Head)), name, result, args)
	}
	if f.explanation != nil {
		name = f.explainers[e.Func]
	}
	v := call(jen.Id(name), result, args...)
	if e.Func.Random || f.explanation != nil {
		return f.effect(lowerFirst(stemOf(&e.Func.Head)), v)
	}
	return v
}

// arguments returns those of a resolver, but for where its list goes.
func (f *function) arguments(e *model.Call) []value {
	args := inOrder(e.Order, len(e.Args), func(i int) value {
		return f.argument(f.asFor(e.Func.Params[i], e.Args[i], e.Func.Params[i].Type))
	})
	if e.Func.Random {
		args = slices.Insert(args, 0, f.cup)
	}
	if x := f.explanation; x != nil {
		args = slices.Insert(args, 0, x.why, x.depth.plus(1))
	}
	return args
}

// inOrder returns n values, which it asks for in the given order where there is one.
func inOrder(order []int, n int, valueOf func(i int) value) []value {
	values := make([]value, n)
	for _, i := range orderOf(order, n) {
		values[i] = valueOf(i)
	}
	return values
}

func orderOf(order []int, n int) []int {
	if order == nil {
		return countTo(n)
	}
	return order
}

// argument returns a value as a resolver takes it.
func (f *function) argument(v value) value {
	if !isBulky(v.form) {
		return v
	}
	if !v.cheap && v.precedence != composite {
		v = f.define(lowerFirst(v.form.(*model.Record).Decl.GoName), v)
	}
	return v.address()
}

func (f *function) compose(e *model.Compose, form model.Type) value {
	var parts []jen.Code
	switch t := form.(type) {
	case *model.Record:
		fields := inOrder(e.Order, len(e.Elems), func(i int) value {
			return f.asFor(t.Decl.Fields[i], e.Elems[i], fieldForm(t, i))
		})
		for i, elem := range e.Elems {
			if v, ok := layout.ConstantOf(elem); !ok || !isZero(v, t.Fields[i]) {
				parts = append(parts, keyed(t.Decl.Fields[i].GoName, fields[i].code))
			}
		}
	case *model.List:
		for _, elem := range e.Elems {
			parts = append(parts, f.as(elem, t.Elem).element())
		}
	case *model.Set:
		if len(e.Elems) == 1 {
			return call(f.helper("setOfOne"), t, f.as(e.Elems[0], t.Enum))
		}
		if len(e.Elems) > 1 {
			return call(jen.Id("SetOf"), t, f.each(e.Elems, t.Enum)...)
		}
	default:
		panic(unhandled.Case(t))
	}
	return structOf(f.goType(form), form, parts...)
}

func (f *function) each(list []model.Expr, form model.Type) []value {
	values := make([]value, len(list))
	for i, e := range list {
		values[i] = f.as(e, form)
	}
	return values
}

func (f *function) operation(e *model.Operation) value {
	switch e.Op {
	case model.Not:
		return f.as(e.Args[0], truth).not()
	case model.And, model.Or:
		return f.shortCircuit(e.Op, e.Args)
	case model.Eq, model.Ne, model.Lt, model.Le, model.Gt, model.Ge:
		return f.comparison(string(e.Op), e.Args[0], e.Args[1])
	case model.Between:
		return f.between(e)
	case model.Rank:
		return call(jen.Int(), plainInt, f.variableOf(f.as(e.Args[0], e.Args[0].Type())))
	case model.In:
		return f.contains(e.Args[1], e.Args[0])
	case model.IsNone:
		return f.as(e.Args[0], optionalOf(e.Args[0].Type())).dot("ok", truth).not()
	case model.Coalesce:
		return f.coalesce(e)
	case model.Union:
		return call(f.helper("setUnion"), e.Type(), f.each(e.Args, e.Type())...)
	case model.Difference:
		return f.as(e.Args[0], e.Type()).method("Difference", e.Type(), f.as(e.Args[1], e.Type()))
	case model.Intersect:
		return f.as(e.Args[0], e.Type()).method("Intersection", e.Type(), f.as(e.Args[1], e.Type()))
	case model.Count:
		return f.count(e.Args[0])
	case model.Sum, model.Any, model.Every, model.MinOf, model.MaxOf,
		model.Highest, model.Lowest, model.Nth, model.Members:
		return f.onList(e)
	case model.Through, model.Concat, model.Rolls:
		return f.as(e, e.Type())
	case model.AsDice, model.MakeDice, model.AddDice, model.SubDice,
		model.DiceModifier, model.DiceCount, model.DiceSides:
		return f.onDice(e)
	case model.Roll:
		return f.roll(e.Args[0])
	case model.Min, model.Max:
		if enum, ok := e.Type().(*model.Enum); ok {
			return call(jen.Id(string(e.Op)), enum, f.each(e.Args, enum)...)
		}
		return f.arithmetic(e)
	case model.Floor, model.Ceil, model.Round:
		return f.rounding(e)
	case model.Neg, model.Add, model.Sub, model.Mul, model.Div, model.Mod, model.Abs, model.Clamp:
		return f.arithmetic(e)
	default:
		panic(unhandled.Case(e.Op))
	}
}

func optionalOf(t model.Type) *model.Optional { return &model.Optional{Elem: model.Base(t)} }

func (f *function) count(e model.Expr) value {
	if is[*model.List](e.Type()) {
		return f.countItems(e)
	}
	if set, ok := e.Type().(*model.Set); ok && len(set.Enum.Members) <= 8 {
		return call(f.helper("countFew"), plainInt, f.natural(e))
	}
	return f.natural(e).method("Len", plainInt)
}

func (f *function) contains(collection, item model.Expr) value {
	if is[*model.List](collection.Type()) {
		return f.hasItem(collection, item)
	}
	member := f.as(item, collection.Type().(*model.Set).Enum)
	return f.natural(collection).method("Has", truth, member)
}
