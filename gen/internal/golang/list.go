package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A list is made only where it must be: what goes through one is written into
// the loop that yields its items. One that is held is a slice on the stack, with
// room for its MaxLen. A long one is worked out anew wherever it is read, and a
// resolver hands its items to a visitor.

// maxListSize leaves room for conversions below the 64 KiB that Go makes on the stack.
const maxListSize = 16 << 10

// isVisited reports whether the resolver of fn takes a visitor in place of a slice.
func (f *function) isVisited(fn *model.Func) bool {
	return f.resolvers[fn] != "" && f.isTooLong(fn.Result)
}

// isLong reports whether e is a list that had better not be held.
func (f *function) isLong(e model.Expr) bool { return f.isTooLong(e.Type()) }

func (f *function) isTooLong(t model.Type) bool {
	return is[*model.List](t) && f.sizeOf(t) > maxListSize && f.explanation == nil
}

// isAtHand reports whether a list comes as a slice anyway.
func (f *function) isAtHand(list model.Expr) bool {
	switch list := unconverted(list).(type) {
	case *model.Literal:
		return true
	case *model.Compose:
		return !f.isLong(list)
	case *model.Ref:
		return f.vars[list.Var].alias == nil
	case *model.Call:
		return !f.isVisited(list.Func)
	case *model.Operation:
		return list.Op == model.Highest || list.Op == model.Lowest
	case *model.Select, *model.If, *model.Comprehension:
		return false
	default:
		panic(unhandled.Case(list))
	}
}

// sliceOf returns a list that is at hand, if its items have a form. Else it writes nothing.
func (f *function) sliceOf(list model.Expr, elem model.Type) (slice value, ok bool) {
	if !f.isAtHand(list) {
		return value{}, false
	}
	list = unconverted(list)
	form := &model.List{Elem: elem, MaxLen: maxLen(list)}
	if literal, ok := list.(*model.Literal); ok {
		return f.literal(literal.Value, form), true
	}
	if composed, ok := list.(*model.Compose); ok {
		return f.compose(composed, form), true
	}
	if !sameForm(itemForm(list), elem) {
		return value{}, false
	}
	return f.natural(list), true
}

// held returns a list as a slice.
func (f *function) held(list model.Expr, form *model.List) value {
	if slice, ok := f.sliceOf(list, form.Elem); ok {
		return slice
	}
	items := f.define("items", f.emptyList(&model.List{Elem: form.Elem, MaxLen: maxLen(list)}))
	f.eachValue(list, form.Elem, func(item value) { f.add(appendTo(items, f.inlined(item))) })
	return items
}

func maxLen(list model.Expr) int { return list.Type().(*model.List).MaxLen }

func itemType(list model.Expr) model.Type { return list.Type().(*model.List).Elem }

// itemForm returns the form in which a list has its items.
func itemForm(list model.Expr) model.Type {
	if _, isCall := list.(*model.Call); isCall {
		return resultForm(itemType(list))
	}
	return itemType(list)
}

// A consumer writes what is done with an item. It must work the item out at once, or discard it.
type consumer func(item model.Expr)

func (f *function) eachValue(list model.Expr, form model.Type, use func(item value)) {
	f.eachItem(list, "item", func(item model.Expr) { use(f.as(item, form)) })
}

// eachItem goes through a list or a set. The consumer may be asked for several
// places, and has no effects unless the list has none.
func (f *function) eachItem(list model.Expr, hint string, use consumer) {
	if set, ok := list.Type().(*model.Set); ok {
		f.eachMember(f.as(list, set), set.Enum, hint, use)
		return
	}
	list = unconverted(list)
	if f.isAtHand(list) {
		slice, _ := f.sliceOf(list, itemForm(list))
		f.rangeOver(f.inlined(slice), hint, use)
		return
	}
	switch list := list.(type) {
	case *model.Ref:
		f.eachItem(f.vars[list.Var].alias, hint, use)
	case *model.Call:
		args := f.arguments(list)
		f.add(call(jen.Id(f.resolvers[list.Func]), nil, append(args, f.visitor(hint, itemForm(list), use))...).code)
	case *model.Select:
		node := model.Node{Of: itemType(list), Span: list.Span}
		f.eachItem(list.X, "item", func(record model.Expr) {
			use(&model.Select{Node: node, X: retyped(record, itemType(list.X)), Field: list.Field, Index: list.Index})
		})
	case *model.Compose:
		for _, item := range list.Elems {
			use(item)
		}
	case *model.If:
		condition := f.as(list.Cond, truth)
		then := f.nested(func() { f.eachItem(list.Then, hint, use) })
		otherwise := f.nested(func() { f.eachItem(list.Else, hint, use) })
		f.add(jen.If(condition.code).Block(then...).Else().Block(otherwise...))
	case *model.Comprehension:
		f.eachMade(list, use)
	case *model.Operation:
		f.eachYielded(list, hint, use)
	default:
		panic(unhandled.Case(list))
	}
}

// retyped gives an item the type that it has in a converted list.
func retyped(item model.Expr, t model.Type) model.Expr {
	return &model.Convert{Node: model.Node{Of: t, Span: item.Where()}, X: item}
}

func (f *function) eachYielded(list *model.Operation, hint string, use consumer) {
	switch x, y := list.Args[0], list.Args[len(list.Args)-1]; list.Op {
	case model.Concat:
		f.eachItem(x, hint, use)
		f.eachItem(y, hint, use)
	case model.Through:
		n, body := f.loopBody(hint, plainInt, use)
		start := jen.Add(n.code).Op(":=").Add(f.as(x, plainInt).code)
		f.add(jen.For(start, n.compare("<=", f.as(y, plainInt)).code, jen.Add(n.code).Op("++")).Block(body...))
	case model.Rolls:
		count := f.as(x, plainInt)
		if _, constant := layout.ConstantOf(y); !constant {
			y = f.settled("dice", y)
		}
		roll := &model.Operation{Node: model.Node{Of: itemType(list)}, Op: model.Roll, Args: []model.Expr{y}}
		body := f.nested(func() { use(roll) })
		f.add(jen.For(jen.Range().Add(count.code)).Block(body...))
	default:
		panic(unhandled.Case(list.Op))
	}
}

// eachMade goes through a list that is made with `for`.
func (f *function) eachMade(e *model.Comprehension, use consumer) {
	hint, source := localHint(e.Var), f.before(e.Source, e.Filter, e.Value)
	yield := func() { use(e.Value) }
	filter := yield
	if e.Filter != nil {
		filter = func() {
			if then := f.nested(yield); len(then) == 0 { // nothing reads the items
				f.discard(e.Filter)
			} else {
				f.add(jen.If(f.as(e.Filter, truth).code).Block(then...))
			}
		}
	}
	body := func(item model.Expr) {
		outer := f.vars[e.Var] // a long list may be read inside itself
		defer func() { f.vars[e.Var] = outer }()
		_, constant := layout.ConstantOf(item)
		item = retyped(item, e.Var.Type)
		if isTrivial(item) && !constant {
			f.vars[e.Var] = &binding{alias: item}
			filter()
			return
		}
		f.vars[e.Var] = nil
		f.withSteps([]model.Step{&model.Let{Var: e.Var, Value: item}}, nil, filter)
	}
	switch {
	case !f.branches(source):
		f.eachItem(source, hint, body)
	case !f.isLong(source):
		f.eachItem(f.settled("items", source), hint, body)
	default:
		visit := f.define("visit", f.visitor(hint, e.Var.Type, body))
		f.eachValue(source, e.Var.Type, func(item value) { f.add(jen.Add(visit.code).Call(item.code)) })
	}
}

// branches reports whether eachItem would write its consumer more than once.
func (f *function) branches(list model.Expr) bool {
	if !is[*model.List](list.Type()) || f.isAtHand(list) {
		return false
	}
	switch list := unconverted(list).(type) {
	case *model.If, *model.Compose:
		return true
	case *model.Operation:
		return list.Op == model.Concat
	case *model.Ref:
		return f.branches(f.vars[list.Var].alias)
	case *model.Select:
		return f.branches(list.X)
	case *model.Call, *model.Comprehension:
		return false
	default:
		panic(unhandled.Case(list))
	}
}

// loopBody returns a new variable, and what a consumer does with it.
func (f *function) loopBody(hint string, form model.Type, use consumer) (*binding, []jen.Code) {
	item, read := f.named(variable(f.local(hint), form))
	return read, f.nested(func() { use(item) })
}

func (f *function) rangeOver(slice value, hint string, use consumer) {
	item, body := f.loopBody(hint, slice.form.(*model.List).Elem, use)
	head := jen.Null()
	if item.used {
		head = jen.List(jen.Id("_"), item.code).Op(":=")
	}
	f.add(jen.For(head.Range().Add(slice.code)).Block(body...))
}

func (f *function) eachMember(set value, enum *model.Enum, hint string, use consumer) {
	rest := variable(f.local("rest"), nil)
	member, body := f.loopBody(hint, enum, use)
	if member.used {
		first := call(f.goType(enum), enum, lowestBit(rest).plus(1))
		body = slices.Insert(body, 0, jen.Code(jen.Add(member.code).Op(":=").Add(first.code)))
	}
	start := jen.Add(rest.code).Op(":=").Add(set.dot("mask", nil).code)
	next := jen.Add(rest.code).Op("&=").Add(rest.plus(-1).code)
	f.add(jen.For(start, rest.compare("!=", whole(0, nil)).code, next).Block(body...))
}

// visitor returns a function literal that takes the items of a list.
func (f *function) visitor(hint string, form model.Type, use consumer) value {
	item, body := f.loopBody(hint, form, use)
	return value{code: jen.Func().Params(jen.Add(item.code, f.goType(form))).Block(body...), precedence: primary}
}

func appendTo(list, item value) jen.Code {
	return jen.Add(list.code).Op("=").Append(list.code, item.code)
}

func (f *function) emptyList(form *model.List) value {
	return value{code: jen.Make(f.goType(form), jen.Lit(0), jen.Lit(form.MaxLen)), precedence: primary, form: form}
}

// listFor returns an empty list with the room that the resolver of fn needs.
func (f *function) listFor(fn *model.Func) value {
	form := resultForm(fn.Result).(*model.List)
	if plan := f.splitOf(fn); plan != nil {
		form.MaxLen, _ = plan.Room(form.MaxLen)
	}
	return f.emptyList(form)
}
