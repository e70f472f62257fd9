package symbolic

import "github.com/rulec-lang/rulec/compiler/internal/prove"

// An order is the sign with which the first of some numbers is the greatest.
type order int64

const (
	ascending  order = -1
	descending order = 1
)

// foremost returns the first item of a list, which is not empty, once it is sorted.
func (en *Encoder) foremost(list Value, by order) Value {
	if len(list.Parts) == 0 {
		return Value{Term: en.Const(0)}
	}
	return en.network(list, by, 1)[0]
}

// sorted returns the first k items of a list once it is sorted.
func (en *Encoder) sorted(list Value, by order, k *prove.Term) Value {
	_, most := k.Bounds()
	return en.firstOf(en.network(list, by, int(max(most, 0))), en.Min(k, en.Length(list)))
}

// network sorts by insertion, and returns up to k candidates. Those that are not listed go last.
func (en *Encoder) network(list Value, by order, k int) (sorted []Value) {
	if len(list.Parts) == 0 {
		return nil
	}
	bottom, _ := en.Scale(int64(by), list.Parts[0].Term).Bounds()
	for _, item := range list.Parts {
		low, _ := en.Scale(int64(by), item.Term).Bounds()
		bottom = min(bottom, low)
	}
	for i, item := range list.Parts {
		next := en.If(list.Listed[i], en.Scale(int64(by), item.Term), en.Const(bottom))
		for j, held := range sorted {
			sorted[j].Term, next = en.Max(held.Term, next), en.Min(held.Term, next)
		}
		if len(sorted) < k {
			sorted = append(sorted, Value{Term: next})
		}
	}
	for i, item := range sorted {
		sorted[i].Term = en.Scale(int64(by), item.Term)
	}
	return sorted
}
