package eval

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// items returns those of a list, or the members of a set.
func (ev *Evaluator) items(e model.Expr) model.ListValue {
	value := ev.expr(e)
	if set, ok := value.(model.SetValue); ok {
		return set.Members()
	}
	return value.(model.ListValue)
}

func (ev *Evaluator) comprehension(e *model.Comprehension) (list model.ListValue) {
	for _, item := range ev.items(e.Source) {
		ev.values[e.Var] = item
		if e.Filter == nil || ev.holds(e.Filter) {
			list = append(list, ev.expr(e.Value))
		}
	}
	return list
}

func (ev *Evaluator) onList(e *model.Operation) model.Value {
	switch x, y := e.Args[0], e.Args[len(e.Args)-1]; e.Op {
	case model.Through:
		var list model.ListValue
		for n, last := ev.integer(x), ev.integer(y); n <= last; n++ {
			list = append(list, whole(n))
		}
		return list
	case model.Concat:
		return slices.Concat(ev.items(x), ev.items(y))
	case model.Any:
		return contains(model.Bool(true), ev.expr(x))
	case model.Every:
		return !contains(model.Bool(false), ev.expr(x))
	case model.MinOf:
		return slices.MinFunc(ev.someItems(e), Compare)
	case model.MaxOf:
		return slices.MaxFunc(ev.someItems(e), Compare)
	case model.Highest:
		return first(ev.items(x), ev.integer(y), func(a, b model.Value) int { return Compare(b, a) })
	case model.Lowest:
		return first(ev.items(x), ev.integer(y), Compare)
	case model.Nth:
		if list, k := ev.items(x), ev.integer(y); 1 <= k && k <= int64(len(list)) {
			return list[k-1]
		}
		return model.None{}
	case model.Members:
		return members(e.Of.(*model.Set), ev.items(x))
	default:
		panic(unhandled.Case(e.Op))
	}
}

// members gathers a list of members, or of sets.
func members(t *model.Set, items []model.Value) model.SetValue {
	gathered := model.SetValue{Enum: t.Enum}
	for _, item := range items {
		if set, ok := item.(model.SetValue); ok {
			gathered.Bits |= set.Bits
		} else {
			gathered.Bits |= 1 << item.(*model.Member).Index
		}
	}
	return gathered
}

// someItems returns the items of e's operand, of which there must be one.
func (ev *Evaluator) someItems(e *model.Operation) model.ListValue {
	list := ev.items(e.Args[0])
	if len(list) == 0 {
		ev.fail(Fault{Code: diag.EmptyList, At: e})
	}
	return list
}

// first returns up to k items, those that come first in an order.
func first(list model.ListValue, k int64, order func(a, b model.Value) int) model.ListValue {
	sorted := slices.Clone(list)
	slices.SortFunc(sorted, order)
	return sorted[:min(k, int64(len(sorted)))]
}
