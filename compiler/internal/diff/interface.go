package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (c *comparison) declarations() {
	if c.old.Name != c.new.Name && !c.buildsOnOld() {
		c.add(Interface, &c.new.Head, "the rule set was called `%s`", c.old.Name).Breaking = true
	}
	for i, language := range c.old.Languages {
		if !slices.Contains(c.new.Languages, language) {
			const gone = "the language %s is gone, and with it the Go constant `%s`"
			c.add(Interface, &c.new.Head, gone, language, c.old.GoLanguages[i]).Breaking = true
		}
	}
	for _, old := range c.old.Decls {
		head := old.Heading()
		switch now := c.newDecls[head.Name]; {
		case isPrivate(old) && (now == nil || kindOf(now) != kindOf(old)):
			c.add(Text, head, "the private %s was removed", kindOf(old))
		case head.GoName == "":
		case now == nil || kindOf(now) != kindOf(old):
			c.add(Interface, head, "the %s was removed", kindOf(old)).Breaking = true
			c.removed[head.Name] = true
		case isPrivate(now):
			c.add(Interface, now.Heading(), "the %s has become private", kindOf(now)).Breaking = true
		case now.Heading().GoName == "":
			c.add(Interface, head, "the type has no Go function for rolling or drawing any more").Breaking = true
		}
	}
	for _, decl := range c.new.Decls {
		head := decl.Heading()
		switch old := c.oldDecls[head.Name]; {
		case old != nil && kindOf(old) == kindOf(decl):
			if isPrivate(old) && !isPrivate(decl) {
				c.add(Interface, head, "the %s is no longer private", kindOf(decl))
			}
			c.declaration(old, decl)
		case head.GoName != "":
			c.add(Interface, head, "the %s is new", kindOf(decl))
		case isPrivate(decl):
			c.add(Text, head, "the private %s is new", kindOf(decl))
		}
	}
}

// buildsOnOld reports whether the new version is house rules for the old one, and so has a name of its own.
func (c *comparison) buildsOnOld() bool {
	return slices.ContainsFunc(c.new.Bases, func(base *model.BaseSet) bool { return base.Name == c.old.Name })
}

func isPrivate(decl model.Decl) bool {
	f, _ := decl.(*model.Func)
	constant, _ := decl.(*model.Const)
	return f != nil && f.Private || constant != nil && constant.Private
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
		c.enum(old.(*model.Enum), now)
	case *model.RecordDecl:
		c.record(old.(*model.RecordDecl), now)
	case *model.Const:
		c.constant(old.(*model.Const), now)
	case *model.Func:
		if !isPrivate(old) && !now.Private {
			c.signature(old.(*model.Func), now)
			c.requirements(old.(*model.Func), now)
		}
	case *model.Section: // only its title can change
	default:
		panic(unhandled.Case(now))
	}
}

// parts reports the members or fields that came or went. fill completes the change for one that is new.
func (c *comparison) parts(owner *model.Head, kind model.ObjectKind, old, now []string, fill func(int, *Change)) {
	kept := places(old, now)
	for i, name := range old {
		if kept[i] < 0 {
			c.add(Interface, owner, "the %s `%s` was removed", kind, name).Breaking = true
			c.removed[owner.Name+"."+name] = true
		}
	}
	for i, was := range places(now, old) {
		if was < 0 {
			fill(i, c.add(Interface, owner, "the %s `%s` is new", kind, now[i]))
		}
	}
}

func (c *comparison) enum(old, now *model.Enum) {
	c.parts(&now.Head, model.ObjectMember, memberNames(old), memberNames(now), func(i int, added *Change) {
		added.Span = now.Members[i].Span // it may stand in an amendment
	})
	switch moved := reordered(places(memberNames(old), memberNames(now))); {
	case moved && old.Ordered && now.Ordered:
		c.add(Behavior, &now.Head, "the members are in another order, so they compare otherwise")
	case moved:
		c.add(Interface, &now.Head, "the members are in another order")
	}
	if old.Ordered && !now.Ordered {
		c.add(Interface, &now.Head, "the enum is no longer ordered").Breaking = true
	} else if now.Ordered && !old.Ordered {
		c.add(Interface, &now.Head, "the enum has become ordered")
	}
}

func (c *comparison) record(old, now *model.RecordDecl) {
	oldNames, newNames := domain.Names(old.Fields), domain.Names(now.Fields)
	c.parts(&now.Head, model.ObjectField, oldNames, newNames, func(i int, added *Change) {
		added.Breaking = refusesZero(now.Fields[i].Type)
	})
	if reordered(places(oldNames, newNames)) {
		c.add(Interface, &now.Head, "the fields are in another order")
	}
	for i, was := range places(newNames, oldNames) {
		if was >= 0 {
			field := now.Fields[i]
			c.typeChange(&now.Head, "the field `"+field.Name+"`", old.Fields[was].Type, field.Type, filled)
		}
	}
}

// refusesZero reports whether callers get an error for a field that they do not set.
func refusesZero(t model.Type) bool {
	if dice, ok := t.(*model.DiceType); ok {
		return dice.Bounded && eval.Fit(&model.DiceValue{}, dice) != nil
	}
	number, isNumber := t.(*model.Number)
	resultsOnly := isNumber && number.Kind != model.Bounded || t == model.TextType{}
	return !resultsOnly && eval.LeftOut(t) == nil
}

// reordered reports whether the things that were kept have changed their order.
func reordered(places []int) bool {
	return !slices.IsSorted(slices.DeleteFunc(places, func(place int) bool { return place < 0 }))
}
