package diff

import (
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
	for _, old := range c.old.Decls {
		head := old.Heading()
		switch now := c.newDecls[head.Name]; {
		case head.GoName == "":
		case now == nil || kindOf(now) != kindOf(old):
			c.add(Interface, head, "the %s was removed", kindOf(old)).Breaking = true
			c.removed[head.Name] = true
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
		c.requirements(old.(*model.Func), now)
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
			c.removed[owner.Name+"."+name] = true
		}
	}
	for i, was := range places(now, old) {
		if was < 0 {
			c.add(Interface, owner, "the %s `%s` is new", kind, now[i]).Breaking = needed(i)
		}
	}
	if reordered(kept) {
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
			for _, name := range oldNames {
				c.removed[now.Name+"."+name] = true
			}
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

// requirements reports another order, as the first that fails is the one that callers hear of.
func (c *comparison) requirements(old, now *model.Func) {
	if reordered(places(conditions(old), conditions(now))) {
		c.add(Interface, &now.Head, "the `require` lines are in another order, so a refusal may name another one")
	}
}

func conditions(f *model.Func) (written []string) {
	for _, step := range f.Steps {
		if require, ok := step.(*model.Require); ok {
			written = append(written, unspaced(require.Cond))
		}
	}
	return written
}

// reordered reports whether the things that were kept have changed their order.
func reordered(places []int) bool {
	return !slices.IsSorted(slices.DeleteFunc(places, func(place int) bool { return place < 0 }))
}
