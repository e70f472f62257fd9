package golang

import (
	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// onList writes an operation that goes through a list once.
func (f *function) onList(e *model.Operation) value {
	switch list := e.Args[0]; e.Op {
	case model.Sum:
		return f.sum(e)
	case model.Any:
		return f.includes(list, f.literal(model.Bool(true), truth))
	case model.Every:
		return f.includes(list, f.literal(model.Bool(false), truth)).not()
	case model.MinOf, model.MaxOf:
		return f.extreme(e)
	case model.Highest:
		return f.best("highest", "keepHighest", e)
	case model.Lowest:
		return f.best("lowest", "keepLowest", e)
	case model.Nth:
		return f.nth(e)
	case model.Members:
		set := e.Type().(*model.Set)
		return f.fold("members", f.literal(nil, set), list, itemType(list), func(members, item value) value {
			if !is[*model.Set](itemType(list)) {
				item = call(f.helper("setOfOne"), set, item)
			}
			return call(f.helper("setUnion"), set, members, item)
		})
	default:
		panic(unhandled.Case(e.Op))
	}
}

// A folding returns the result so far with one more item, which it must read.
type folding func(result, item value) value

// fold returns a new variable, which has gone through next for each item of a list.
func (f *function) fold(hint string, start value, list model.Expr, form model.Type, next folding) value {
	result := f.define(hint, start)
	f.eachValue(list, form, func(item value) { f.set(result, next(result, item)) })
	return result
}

func (f *function) countItems(list model.Expr) value {
	if slice, ok := f.sliceOf(list, itemForm(unconverted(list))); ok {
		return call(jen.Id("len"), plainInt, slice)
	}
	count := f.define("count", whole(0, plainInt))
	f.eachItem(list, "item", func(item model.Expr) {
		f.discard(item)
		f.add(jen.Add(count.code).Op("++"))
	})
	return count
}

func (f *function) sum(e *model.Operation) value {
	list := e.Args[0]
	form := commonForm(e.Type(), itemType(list))
	if slice, ok := f.sliceOf(list, form); ok {
		return call(f.helper("sumOf"), form, slice)
	}
	sum := f.define("sum", whole(0, form))
	f.eachValue(list, form, func(item value) {
		item = f.inlined(item)
		f.add(jen.Add(sum.code).Op("+=").Add(item.code))
	})
	return sum
}

func (f *function) hasItem(list, item model.Expr) value {
	return f.includes(list, f.as(item, commonForm(itemType(list), item.Type())))
}

func (f *function) includes(list model.Expr, wanted value) value {
	if slice, ok := f.sliceOf(list, wanted.form); ok {
		return call(jen.Qual("slices", "Contains"), truth, slice, wanted)
	}
	if !wanted.constant || wanted.form != truth {
		wanted = f.define("wanted", wanted)
	}
	found := f.define("found", f.literal(nil, truth))
	f.eachValue(list, wanted.form, func(item value) {
		var matches value
		switch wanted.text() {
		case f.literal(model.Bool(true), truth).text():
			matches = item
		case f.literal(model.Bool(false), truth).text():
			matches = item.not()
		default:
			matches = item.compare("==", wanted)
		}
		f.addIf(matches, func() { f.set(found, f.literal(model.Bool(true), truth)) })
	})
	return found
}

// extreme starts from the far end of the type, as the list is proved not to be empty.
func (f *function) extreme(e *model.Operation) value {
	var least, greatest value
	form := commonForm(e.Type(), itemType(e.Args[0]))
	if enum, ok := form.(*model.Enum); ok {
		least, greatest = f.literal(enum.Members[0], enum), f.literal(enum.Members[len(enum.Members)-1], enum)
	} else {
		least, greatest = whole(numberOf(e).Min, form), whole(numberOf(e).Max, form)
	}
	hint, builtin, start := "least", "min", greatest
	if e.Op == model.MaxOf {
		hint, builtin, start = "greatest", "max", least
	}
	return f.fold(hint, start, e.Args[0], form, func(result, item value) value {
		return call(jen.Id(builtin), form, result, f.inlined(item))
	})
}

func (f *function) best(hint, helper string, e *model.Operation) value {
	form, list := e.Type().(*model.List), f.before(e.Args[0], e.Args[1])
	k := f.once("keep", f.as(e.Args[1], plainInt))
	return f.fold(hint, f.emptyList(form), list, form.Elem, func(kept, item value) value {
		return call(f.helper(helper), form, kept, f.inlined(item), k)
	})
}

func (f *function) nth(e *model.Operation) value {
	list, form := e.Args[0], itemType(e.Args[0])
	if !f.isLong(list) || f.isAtHand(list) && sameForm(itemForm(unconverted(list)), form) {
		item := call(f.helper("nthOf"), &model.Optional{Elem: form}, f.as(list, list.Type()), f.as(e.Args[1], plainInt))
		if isOptional(form) { // past the ends that holds a zero, which is none
			return item.dot("value", form)
		}
		return item
	}
	list = f.before(list, e.Args[1])
	left, found := f.define("left", f.as(e.Args[1], plainInt)), f.define("found", f.none(optionalOf(form)))
	f.eachValue(list, found.form, func(item value) {
		f.addIf(left.compare("==", whole(1, nil)), func() { f.set(found, item) })
		f.set(left, call(jen.Id("max"), plainInt, left, whole(1, nil)).plus(-1))
	})
	return found
}

// sameItems compares long lists in as many passes as it takes to hold each part of the left one.
func (f *function) sameItems(left, right model.Expr, form *model.List) value {
	if !f.isLong(left) && !f.isLong(right) {
		a, b := f.as(left, form), f.as(right, form)
		return call(jen.Qual("slices", "Equal"), truth, a, f.distinct(a, b))
	}
	if f.hasEffects(left) {
		left = f.settled("left", left)
	}
	if f.hasEffects(right) {
		right = f.settled("right", right)
	}
	room := jen.Id(f.local("room"))
	f.add(jen.Var().Add(room).Index(jen.Lit(max(1, maxListSize/f.sizeOf(form.Elem)))).Add(f.goType(form.Elem)))
	part := keyed("part", jen.Add(room).Index(jen.Op(":")))
	match := f.define("match", structOf(f.helper("listMatch").Types(f.goType(form.Elem)), nil, part))
	pass := f.nested(func() {
		f.eachValue(left, form.Elem, func(item value) { f.add(match.method("keep", nil, item).code) })
		f.eachValue(right, form.Elem, func(item value) { f.add(match.method("compare", nil, item).code) })
	})
	f.add(jen.For(match.method("nextPass", truth).code).Block(pass...))
	return match.dot("differs", truth).not()
}
