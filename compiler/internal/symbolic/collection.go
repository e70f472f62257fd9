package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// equal compares two values whose numbers share their denominators.
func (en *Encoder) equal(x, y Value, t model.Type) *prove.Term {
	en.Spend(1)
	if _, isList := t.(*model.List); isList {
		return en.EqualLists(x, y, func(a, b Value) *prove.Term { return en.equal(a, b, partType(t, 0)) })
	}
	var same []*prove.Term
	for i := range x.Parts {
		same = append(same, en.equal(x.Parts[i], y.Parts[i], partType(t, i)))
	}
	if model.Base(t) == (model.BoolType{}) {
		same = append(same, en.Iff(x.Term, y.Term))
	} else if x.Parts == nil {
		same = append(same, en.Equal(x.Term, y.Term))
	}
	xPresent, yPresent := en.Present(x), en.Present(y)
	return en.Or(en.And(append(same, xPresent, yPresent)...), en.And(en.Not(xPresent), en.Not(yPresent)))
}

// EqualLists says that the lists are as long, and that candidates which get the same place are equal.
func (en *Encoder) EqualLists(x, y Value, equal func(a, b Value) *prove.Term) *prove.Term {
	if slices.Equal(x.Listed, y.Listed) {
		same := make([]*prove.Term, len(x.Parts))
		for i, listed := range x.Listed {
			same[i] = en.Or(en.Not(listed), equal(x.Parts[i], y.Parts[i]))
		}
		return en.And(same...)
	}
	xPlaces, yPlaces := en.places(x), en.places(y)
	same := []*prove.Term{en.Equal(xPlaces[len(x.Parts)], yPlaces[len(y.Parts)])}
	for i, a := range x.Parts {
		for j, b := range y.Parts {
			if meet := en.And(x.Listed[i], y.Listed[j], en.Equal(xPlaces[i], yPlaces[j])); meet != en.False {
				same = append(same, en.Or(en.Not(meet), equal(a, b)))
			}
		}
	}
	return en.And(same...)
}

// places returns how many candidates are listed before each one that is, and in all.
func (en *Encoder) places(list Value) []*prove.Term {
	places := []*prove.Term{en.Const(0)}
	for i, listed := range list.Listed {
		if list.length != nil {
			listed = en.True
		}
		places = append(places, en.Add(places[i], en.oneIf(listed)))
	}
	if list.length != nil {
		places[len(list.Listed)] = list.length
	}
	return places
}

func (en *Encoder) contains(elem, collection Value, t model.Type) *prove.Term {
	ways := make([]*prove.Term, len(collection.Parts))
	for i, part := range collection.Parts {
		if list, isList := t.(*model.List); isList {
			ways[i] = en.And(collection.Listed[i], en.equal(elem, part, list.Elem))
		} else {
			ways[i] = en.And(part.Term, en.In(elem.Term, runs.Only(int64(i))))
		}
	}
	return en.Or(ways...)
}

func (en *Encoder) combine(op model.Op, x, y Value) Value {
	set := Value{Parts: make([]Value, len(x.Parts))}
	for i := range set.Parts {
		switch a, b := x.Parts[i].Term, y.Parts[i].Term; op {
		case model.Union:
			set.Parts[i].Term = en.Or(a, b)
		case model.Difference:
			set.Parts[i].Term = en.And(a, en.Not(b))
		case model.Intersect:
			set.Parts[i].Term = en.And(a, b)
		default:
			panic(unhandled.Case(op))
		}
	}
	return set
}

// Length returns the number of elements of a list.
func (en *Encoder) Length(list Value) *prove.Term { return en.aggregate(model.Count, list, nil) }

// aggregate counts a set or list, or adds up a list.
func (en *Encoder) aggregate(op model.Op, collection Value, t model.Type) *prove.Term {
	if op == model.Count && collection.length != nil {
		return collection.length
	}
	terms := make([]prove.Product, len(collection.Parts))
	for i, part := range collection.Parts {
		terms[i].Coef = 1
		switch _, isSet := t.(*model.Set); {
		case isSet:
			terms[i].Term = en.oneIf(part.Term)
		case op == model.Count:
			terms[i].Term = en.oneIf(collection.Listed[i])
		case op == model.Sum:
			terms[i].Term = en.If(collection.Listed[i], part.Term, en.Const(0))
		default:
			panic(unhandled.Case(op))
		}
	}
	return en.Sum(0, terms...)
}
