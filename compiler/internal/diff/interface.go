package diff

import (
	"reflect"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (c *comparison) declarations() {
	if c.old.Name != c.new.Name {
		c.add(Interface, &c.new.Head, "the rule set was called `%s`", c.old.Name).Breaking = true
	}
	for i, language := range c.old.Languages {
		if !slices.Contains(c.new.Languages, language) {
			const gone = "the language %s is gone, and with it the Go constant `%s`"
			c.add(Interface, &c.new.Head, gone, language, c.old.GoLanguages[i]).Breaking = true
		}
	}
	newDecls := byName(c.new)
	for _, old := range c.old.Decls {
		head := old.Heading()
		switch now := newDecls[head.Name]; {
		case head.GoName == "":
		case now == nil || kindOf(now) != kindOf(old):
			c.add(Interface, head, "the %s was removed", kindOf(old)).Breaking = true
		case now.Heading().GoName == "":
			c.add(Interface, head, "the type has no Go function for rolling or drawing any more").Breaking = true
		}
	}
	for _, decl := range c.new.Decls {
		head := decl.Heading()
		switch old := c.oldDecls[head.Name]; {
		case old != nil && kindOf(old) == kindOf(decl):
			c.declaration(old, decl)
		case head.GoName != "":
			c.add(Interface, head, "the %s is new", kindOf(decl))
		}
	}
}

// kindOf does not tell rules from tables, as callers cannot.
func kindOf(decl model.Decl) model.ObjectKind {
	switch decl.(type) {
	case *model.Func:
		return model.ObjectRule
	case *model.Const:
		return model.ObjectConstant
	case *model.Enum:
		return model.ObjectEnum
	case *model.RecordDecl:
		return model.ObjectRecord
	case *model.Alias:
		return model.ObjectType
	case *model.Section:
		return model.ObjectSection
	default:
		panic(unhandled.Case(decl))
	}
}

func (c *comparison) declaration(old, decl model.Decl) {
	switch now := decl.(type) {
	case *model.Alias:
		c.typeChange(&now.Head, "the type", old.(*model.Alias).Type, now.Type, named)
	case *model.Enum:
		neverNeeded := func(int) bool { return false }
		c.parts(&now.Head, model.ObjectMember, memberNames(old.(*model.Enum)), memberNames(now), neverNeeded)
	case *model.RecordDecl:
		c.record(old.(*model.RecordDecl), now)
	case *model.Const:
		c.constant(old.(*model.Const), now)
	case *model.Func:
		c.signature(old.(*model.Func), now)
	case *model.Section: // only its title can change
	default:
		panic(unhandled.Case(now))
	}
}

// parts reports the members or fields that came, went or moved.
func (c *comparison) parts(owner *model.Head, kind model.ObjectKind, old, now []string, needed func(int) bool) {
	kept := places(old, now)
	for i, name := range old {
		if kept[i] < 0 {
			c.add(Interface, owner, "the %s `%s` was removed", kind, name).Breaking = true
		}
	}
	for i, was := range places(now, old) {
		if was < 0 {
			c.add(Interface, owner, "the %s `%s` is new", kind, now[i]).Breaking = needed(i)
		}
	}
	if !slices.IsSorted(slices.DeleteFunc(kept, func(place int) bool { return place < 0 })) {
		c.add(Interface, owner, "the %ss are in another order", kind)
	}
}

func (c *comparison) record(old, now *model.RecordDecl) {
	c.parts(&now.Head, model.ObjectField, varNames(old.Fields), varNames(now.Fields), func(i int) bool {
		number, isNumber := now.Fields[i].Type.(*model.Number)
		resultsOnly := isNumber && number.Kind != model.Bounded || now.Fields[i].Type == model.TextType{}
		return !resultsOnly && eval.LeftOut(now.Fields[i].Type) == nil // callers do not set it, and its zero is refused
	})
	for i, was := range places(varNames(now.Fields), varNames(old.Fields)) {
		if was >= 0 {
			field := now.Fields[i]
			c.typeChange(&now.Head, "the field `"+field.Name+"`", old.Fields[was].Type, field.Type, filled)
		}
	}
}

func (c *comparison) signature(old, now *model.Func) {
	oldNames, newNames := varNames(old.Params), varNames(now.Params)
	order, paired := pairInputs(old, now)
	if !slices.Equal(oldNames, newNames) {
		before, after := strings.Join(oldNames, ", "), strings.Join(newNames, ", ")
		change := c.add(Interface, &now.Head, "the inputs were (%s) and are now (%s)", before, after)
		change.Breaking = !paired || !slices.IsSorted(order)
		if !paired {
			change.Message += ", so its results were not compared"
		}
	}
	for i, was := range order {
		if was >= 0 {
			c.typeChange(&now.Head, "the input `"+newNames[i]+"`", old.Params[was].Type, now.Params[i].Type, filled)
		}
	}
	c.typeChange(&now.Head, "the result", old.Result, now.Result, given)
}

// pairInputs returns the old place of each input, or -1, and whether all have
// one and none is gone. Inputs that were renamed are paired in their order.
func pairInputs(old, now *model.Func) (order []int, paired bool) {
	order = places(varNames(now.Params), varNames(old.Params))
	if len(old.Params) != len(now.Params) {
		return order, false
	}
	for was, param := range old.Params {
		if indexOf(now.Params, param.Name) < 0 {
			order[slices.Index(order, -1)] = was
		}
	}
	return order, true
}

// A role says what a declared type is to Go callers.
type role int

const (
	given  role = iota // a result or constant, which they only read
	filled             // an input or field, which breaks them if it shrinks
	named              // a `type` declaration, which any input may use
)

// typeChange reports a declared type that is another.
func (c *comparison) typeChange(owner *model.Head, what string, old, now model.Type, as role) {
	oldNumber, _ := element(old).(*model.Number)
	newNumber, _ := element(now).(*model.Number)
	numbers := oldNumber != nil && newNumber != nil
	isAlias := as == named
	sameAlias := numbers && aliasName(oldNumber) == aliasName(newNumber)
	decks := numbers && oldNumber.Deck != nil && newNumber.Deck != nil
	switch {
	case goType(old) != goType(now):
		c.add(Interface, owner, "%s was `%s` and is now `%s`", what, old, now).Breaking = !isAlias || owner.GoName != ""
	case !isAlias && sameAlias && newNumber.Alias != nil:
		// The named type's own change says it once.
	case isAlias && decks && !reflect.DeepEqual(oldNumber.Deck, newNumber.Deck):
		c.add(Behavior, owner, "the deck holds other cards")
	case old.String() != now.String():
		shrinks := numbers && !holdsAll(newNumber, oldNumber)
		c.add(Interface, owner, "%s was `%s` and is now `%s`", what, old, now).Breaking = as != given && shrinks
	case numbers && !reflect.DeepEqual(oldNumber.Deck, newNumber.Deck):
		c.add(Behavior, owner, "%s is drawn from other cards", what)
	case !isAlias && decks && !sameAlias:
		c.add(Behavior, owner, "%s is drawn from another deck", what)
	}
}

func aliasName(t *model.Number) string {
	if t.Alias == nil {
		return ""
	}
	return t.Alias.Name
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
	fits := func(scaled int64) bool { return eval.Fit(inner.At(scaled), outer) == nil }
	return fits(inner.Min) && fits(inner.Max) && fits(min(inner.Min+inner.Step, inner.Max))
}
