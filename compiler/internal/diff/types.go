package diff

import (
	"reflect"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A role says what a declared type is to Go callers.
type role int

const (
	given  role = iota // a result or constant, which they only read
	filled             // an input or field, which breaks them if it shrinks
	named              // a `type` declaration, which any input may use
)

// typeChange reports a declared type that is another.
func (c *comparison) typeChange(owner *model.Head, what string, old, now model.Type, as role) {
	report := func(breaking bool) {
		c.add(Interface, owner, "%s was `%s` and is now `%s`", what, old, now).Breaking = breaking
	}
	if goType(old) != goType(now) {
		report(as != named || owner.GoName != "")
		return
	}
	if newDice, ok := element(now).(*model.DiceType); ok && old.String() != now.String() {
		report(as != given && newDice.Bounded && !holdsAllDice(newDice, element(old).(*model.DiceType)))
	}
	newNumber, isNumber := element(now).(*model.Number)
	if !isNumber {
		return
	}
	oldNumber := element(old).(*model.Number)
	if as != named && sameAlias(oldNumber, newNumber) {
		return // the named type's own change says it once
	}
	how := c.otherOdds(oldNumber, newNumber)
	if how != "" {
		c.add(Behavior, owner, "%s %s", what, how)
	}
	shrinks := !holdsAll(newNumber, oldNumber)
	sameValues := !shrinks && holdsAll(oldNumber, newNumber)
	switch {
	case old.String() != now.String() && (how == "" || !sameValues):
		report(as != given && shrinks)
	case oldNumber.Deck == nil && newNumber.Deck != nil:
		c.add(Behavior, owner, "%s is now drawn from a deck", what)
	case oldNumber.Deck != nil && newNumber.Deck == nil:
		c.add(Behavior, owner, "%s is no longer drawn from a deck", what)
	}
}

func sameAlias(a, b *model.Number) bool {
	return a.Alias != nil && b.Alias != nil && a.Alias.Name == b.Alias.Name
}

// element strips the list and the optional off a type.
func element(t model.Type) model.Type {
	if list, ok := t.(*model.List); ok {
		t = list.Elem
	}
	return model.Base(t)
}

// goType is equal for two types just where Go sees no difference.
func goType(t model.Type) string {
	switch t := t.(type) {
	case *model.Number:
		if t.Kind == model.Real || t.Den != 1 {
			return "float64"
		}
		return "int"
	case *model.Optional:
		return goType(t.Elem) + "?"
	case *model.List:
		return "[]" + goType(t.Elem)
	case *model.DiceType:
		return "Dice"
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.Record:
		return reflect.TypeOf(t).String() + t.String()
	default:
		panic(unhandled.Case(t))
	}
}

func holdsAll(outer, inner *model.Number) bool {
	if outer.Kind != model.Bounded || inner.Kind != model.Bounded {
		return outer.Kind != model.Bounded
	}
	if outer.Rolled != nil && inner.Step == 1 && inner.Den == 1 {
		return len(totalsOf(inner).Without(totalsOf(outer))) == 0
	}
	fits := func(scaled int64) bool { return eval.Fit(inner.At(scaled), outer) == nil }
	return fits(inner.Min) && fits(inner.Max) && fits(min(inner.Min+inner.Step, inner.Max))
}

func holdsAllDice(outer, inner *model.DiceType) bool {
	return outer.Min <= inner.Min && inner.Max <= outer.Max
}

// totalsOf returns the values of a type of whole numbers, which for `d66` are not all of its range.
func totalsOf(t *model.Number) runs.Set {
	if t.Rolled != nil {
		return domain.Totals(t.Rolled)
	}
	return runs.Between(t.Min, t.Max)
}
