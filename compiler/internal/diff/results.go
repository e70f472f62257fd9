package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Results are compared in what the versions have in common: a field that only
// one has, or a value of another kind, is a change of interface. differ and
// sameValue say the same, one to the prover and one to the evaluator.

// differ returns the formula that the old and the new value are not the same.
func (q *question) differ(old, now symbolic.Value, oldType, newType model.Type) *prove.Term {
	en := q.en
	en.Spend(1)
	oldPresent, newPresent := en.Present(old), en.Present(now)
	plain := q.differPlain(old, now, model.Base(oldType), model.Base(newType))
	return en.Or(en.Differ(oldPresent, newPresent), en.And(oldPresent, newPresent, plain))
}

func (q *question) differPlain(old, now symbolic.Value, oldType, newType model.Type) *prove.Term {
	en := q.en
	var differences []*prove.Term
	switch newType := newType.(type) {
	case *model.Number:
		if oldType, ok := oldType.(*model.Number); ok {
			common := exact.GCD(oldType.Den, newType.Den)
			return en.Differ(en.Scale(newType.Den/common, old.Term), en.Scale(oldType.Den/common, now.Term))
		}
	case *model.Enum:
		if oldType, ok := oldType.(*model.Enum); ok {
			return en.Differ(q.renumber(old.Term, q.newPlaces(oldType, newType)), now.Term)
		}
	case *model.Set:
		if oldType, ok := oldType.(*model.Set); ok {
			return q.differSets(old, now, memberNames(oldType.Enum), memberNames(newType.Enum))
		}
	case *model.Record:
		if oldType, ok := oldType.(*model.Record); ok {
			for i, was := range places(domain.Names(newType.Decl.Fields), domain.Names(oldType.Decl.Fields)) {
				if was >= 0 {
					differs := q.differ(old.Parts[was], now.Parts[i], oldType.Fields[was], newType.Fields[i])
					differences = append(differences, differs)
				}
			}
		}
	case *model.List:
		if oldType, ok := oldType.(*model.List); ok {
			differItems := func(a, b symbolic.Value) *prove.Term { return q.differ(a, b, oldType.Elem, newType.Elem) }
			return q.differLists(old, now, differItems)
		}
	case *model.DiceType:
		if _, ok := oldType.(*model.DiceType); ok {
			return en.Not(en.EqualDice(old, now))
		}
	case model.BoolType, model.TextType:
		if oldType == newType {
			return en.Differ(old.Term, now.Term)
		}
	default:
		panic(unhandled.Case(newType))
	}
	return en.Or(differences...)
}

func (c *comparison) newPlaces(old, now *model.Enum) []int {
	pair := [2]*model.Enum{old, now}
	if c.memberPlaces[pair] == nil {
		c.memberPlaces[pair] = places(memberNames(old), memberNames(now))
	}
	return c.memberPlaces[pair]
}

func (q *question) differSets(old, now symbolic.Value, oldNames, newNames []string) *prove.Term {
	var differences []*prove.Term
	for i, kept := range places(oldNames, newNames) {
		if kept < 0 {
			differences = append(differences, old.Parts[i].Term)
		}
	}
	for i, was := range places(newNames, oldNames) {
		had := q.en.False
		if was >= 0 {
			had = old.Parts[was].Term
		}
		differences = append(differences, q.en.Differ(had, now.Parts[i].Term))
	}
	return q.en.Or(differences...)
}

func (q *question) differLists(old, now symbolic.Value, differ func(a, b symbolic.Value) *prove.Term) *prove.Term {
	en := q.en
	alike := func(i, j int) bool {
		return old.Listed[i] == now.Listed[j] && differ(old.Parts[i], now.Parts[j]) == en.False
	}
	// Candidates that are alike at either end cannot make the lists differ.
	start, oldEnd, newEnd := 0, len(old.Parts), len(now.Parts)
	for start < min(oldEnd, newEnd) && alike(start, start) {
		start++
	}
	for start < min(oldEnd, newEnd) && alike(oldEnd-1, newEnd-1) {
		oldEnd, newEnd = oldEnd-1, newEnd-1
	}
	old = symbolic.Value{Parts: old.Parts[start:oldEnd], Listed: old.Listed[start:oldEnd]}
	now = symbolic.Value{Parts: now.Parts[start:newEnd], Listed: now.Listed[start:newEnd]}

	// Comparing every two candidates is the last resort. Mostly the same ones
	// are listed, or else an input with lists of two lengths is proof enough.
	if len(old.Parts) == len(now.Parts) {
		var shifts, values []*prove.Term
		for i := range old.Parts {
			shifts = append(shifts, en.Differ(old.Listed[i], now.Listed[i]))
			values = append(values, en.And(old.Listed[i], differ(old.Parts[i], now.Parts[i])))
		}
		if !en.Possible(en.Or(shifts...)) {
			return en.Or(values...)
		}
	}
	if longer := en.Differ(en.Length(old), en.Length(now)); en.Possible(en.And(q.valid, longer)) {
		return longer
	}
	return en.Not(en.EqualLists(old, now, func(a, b symbolic.Value) *prove.Term { return en.Not(differ(a, b)) }))
}

// sameValue reports whether a value of the old version and one of the new are the same.
func (c *comparison) sameValue(old, now model.Value) bool {
	switch now := now.(type) {
	case *model.Member:
		old, ok := old.(*model.Member)
		return ok && old.Name == now.Name
	case *model.Text:
		old, ok := old.(*model.Text)
		return ok && c.texts.number(old) == c.texts.number(now)
	case model.SetValue:
		old, ok := old.(model.SetValue)
		return ok && slices.Equal(sortedNames(old), sortedNames(now))
	case model.ListValue:
		old, ok := old.(model.ListValue)
		return ok && slices.EqualFunc(old, now, c.sameValue)
	case *model.RecordValue:
		old, ok := old.(*model.RecordValue)
		if !ok {
			return false
		}
		for i, was := range places(domain.Names(now.Decl.Fields), domain.Names(old.Decl.Fields)) {
			if was >= 0 && !c.sameValue(old.Fields[was], now.Fields[i]) {
				return false
			}
		}
		return true
	case model.Bool, model.None, model.Rat, *model.DiceValue:
		return model.Equal(now, old)
	default:
		panic(unhandled.Case(now))
	}
}

func sortedNames(set model.SetValue) (names []string) {
	for _, member := range set.Members() {
		names = append(names, member.String())
	}
	slices.Sort(names)
	return names
}
