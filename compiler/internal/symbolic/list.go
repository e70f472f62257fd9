package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// firstOf returns the list of the first n candidates, or of all where there are fewer.
func (en *Encoder) firstOf(candidates []Value, n *prove.Term) Value {
	list := Value{length: en.clamp(n, 0, int64(len(candidates)))}
	_, most := list.length.Bounds()
	list.Parts = candidates[:most]
	for i := range most {
		list.Listed = append(list.Listed, en.In(n, runs.AtLeast(i+1)))
	}
	return list
}

func (en *Encoder) listOf(items []Value) Value { return en.firstOf(items, en.Const(int64(len(items)))) }

// items returns a frame for each candidate of a comprehension's source, in which its variable stands for that.
func (fr *Frame) items(e *model.Comprehension) []item {
	items, known := fr.loops[e]
	if known {
		return items
	}
	source := fr.Expr(e.Source)
	for i, part := range source.Parts {
		var listed *prove.Term
		if _, isSet := e.Source.Type().(*model.Set); isSet {
			listed, part = part.Term, Value{Term: fr.Const(int64(i))}
		} else {
			listed = source.Listed[i]
		}
		inner := fr.newFrame(fr.Func, fr.Args)
		inner.outer, inner.vars[e.Var] = fr, part
		items = append(items, item{inner, listed})
	}
	fr.loops[e] = items
	return items
}

// An item is a frame, and the formula that evaluation comes to it.
type item struct {
	*Frame
	reached *prove.Term
}

func (fr *Frame) comprehension(e *model.Comprehension) (list Value) {
	if e.Filter == nil {
		list.length = fr.Expr(e.Source).length
	}
	for _, item := range fr.items(e) {
		listed := item.reached
		if e.Filter != nil {
			listed = fr.And(listed, item.Expr(e.Filter).Term)
		}
		if listed != fr.False {
			list.Parts, list.Listed = append(list.Parts, item.Expr(e.Value)), append(list.Listed, listed)
		}
	}
	return list
}

func (en *Encoder) onList(e *model.Operation, x, y Value) Value {
	switch e.Op {
	case model.Through:
		first, _ := x.Term.Bounds()
		last, _ := y.Term.Bounds()
		var numbers []Value
		for n := first; n <= last; n++ {
			numbers = append(numbers, Value{Term: en.Const(n)})
		}
		return en.listOf(numbers)
	case model.Concat:
		both := Value{Parts: slices.Concat(x.Parts, y.Parts), Listed: slices.Concat(x.Listed, y.Listed)}
		if x.length == en.Const(int64(len(x.Parts))) && y.length != nil {
			both.length = en.Add(x.length, y.length)
		}
		return both
	case model.Any:
		return Value{Term: en.some(x, func(item Value) *prove.Term { return item.Term })}
	case model.Every:
		return Value{Term: en.Not(en.some(x, func(item Value) *prove.Term { return en.Not(item.Term) }))}
	case model.MinOf:
		return en.foremost(x, ascending)
	case model.MaxOf:
		return en.foremost(x, descending)
	case model.Highest:
		return en.sorted(x, descending, y.Term)
	case model.Lowest:
		return en.sorted(x, ascending, y.Term)
	case model.Nth:
		return en.nth(x, y.Term, e.Of)
	case model.Members:
		return en.members(x, e.Of.(*model.Set))
	default:
		panic(unhandled.Case(e.Op))
	}
}

// some returns the formula that a test holds for an item of a list.
func (en *Encoder) some(list Value, test func(item Value) *prove.Term) *prove.Term {
	ways := make([]*prove.Term, len(list.Parts))
	for i, item := range list.Parts {
		ways[i] = en.And(list.Listed[i], test(item))
	}
	return en.Or(ways...)
}

func (en *Encoder) members(list Value, t *model.Set) Value {
	set := Value{Parts: make([]Value, len(t.Enum.Members))}
	for i := range set.Parts {
		set.Parts[i].Term = en.some(list, func(item Value) *prove.Term {
			if isSet := item.Parts != nil; isSet {
				return item.Parts[i].Term
			}
			return en.In(item.Term, runs.Only(int64(i)))
		})
	}
	return set
}

func (en *Encoder) nth(list Value, k *prove.Term, t model.Type) Value {
	var conds []*prove.Term
	var items []Value
	before := en.Sub(k, en.Const(1))
	for i, place := range en.places(list)[:len(list.Parts)] {
		cond := en.Equal(place, before)
		if list.length == nil {
			cond = en.And(cond, list.Listed[i])
		}
		if item := list.Parts[i]; cond != en.False {
			item.Present = en.Present(item)
			conds, items = append(conds, cond), append(items, item)
		}
	}
	if len(items) == 0 {
		return en.filler(t)
	}
	item := en.choose(conds, items, t)
	item.Present = en.And(item.Present, en.In(k, runs.AtLeast(1)), en.AtLeast(en.Length(list), k))
	return item
}
