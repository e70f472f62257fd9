package lsp

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// headOf returns the checked head of an object, or an empty one.
func headOf(object *model.Object) *model.Head {
	switch {
	case object.Decl != nil:
		return object.Decl.Heading()
	case object.Member != nil:
		return &object.Member.Head
	case object.Var != nil:
		return &object.Var.Head
	}
	return &model.Head{}
}

// typeOf returns the type of the value that an object has or gives, or the type that it names, or nil.
func typeOf(object *model.Object) model.Type {
	switch decl := object.Decl.(type) {
	case *model.Const:
		return decl.Type
	case *model.Func:
		return decl.Result
	case *model.Alias:
		return decl.Type
	case nil, *model.Section, *model.Enum, *model.RecordDecl:
	}
	if object.Member != nil {
		return object.Member.Enum
	}
	if object.Var != nil {
		return object.Var.Type
	}
	return nil
}

// parameters returns the inputs of a rule or table, or the fields of a record.
func parameters(object *model.Object) (params []*model.Object) {
	if object.Inner == nil {
		return nil
	}
	for _, inner := range object.Inner.Objects {
		if inner.Kind == model.ObjectInput || inner.Kind == model.ObjectField {
			params = append(params, inner)
		}
	}
	return params
}

func typed(object *model.Object) string {
	if t := typeOf(object); t != nil {
		return object.Name + ": " + t.String()
	}
	return object.Name
}

// declaration writes an object on one line, much as it is declared.
func declaration(object *model.Object) string {
	var params []string
	for _, param := range parameters(object) {
		params = append(params, typed(param))
	}
	named, list := string(object.Kind)+" "+object.Name, strings.Join(params, ", ")
	switch object.Kind {
	case model.ObjectRule, model.ObjectTable:
		f, sound := object.Decl.(*model.Func)
		switch {
		case !sound:
			return named + "(" + list + ")"
		case f.Random:
			named = "random " + named
		}
		return fmt.Sprintf("%s(%s) -> %s", named, list, f.Result)
	case model.ObjectLaw, model.ObjectMessage:
		return named + "(" + list + ")"
	case model.ObjectRecord:
		return named + " { " + list + " }"
	case model.ObjectEnum:
		for _, member := range object.Inner.Objects {
			params = append(params, member.Name)
		}
		return named + " { " + phrase.Shorten(strings.Join(params, ", ")) + " }"
	case model.ObjectConstant:
		if constant, ok := object.Decl.(*model.Const); ok {
			return "const " + typed(object) + " = " + phrase.Shorten(constant.Value.String())
		}
		return "const " + object.Name
	case model.ObjectType:
		return strings.Replace("type "+typed(object), ": ", " = ", 1)
	case model.ObjectMember:
		return object.Member.Enum.Name + "." + object.Name
	case model.ObjectLet:
		return "let " + typed(object)
	case model.ObjectField, model.ObjectInput, model.ObjectItem, model.ObjectUnreadable:
		return typed(object)
	case model.ObjectBuiltin:
		return object.Usage
	case model.ObjectSection:
		return named
	default:
		panic(unhandled.Case(object.Kind))
	}
}

// about returns the label of an object and its comment, as plain words.
func about(object *model.Object) string {
	head, label := headOf(object), ""
	if head.Label != nil && !head.Label.Unnamed {
		label = head.Label.In(head.Label.Language)
	}
	return strings.TrimSpace(label + "\n\n" + head.Doc)
}

// inferredRange returns where the values of a type lie, if the compiler has worked that out.
func inferredRange(t model.Type) string {
	if list, ok := t.(*model.List); ok {
		t = list.Elem
	}
	if dice, ok := model.Base(t).(*model.DiceType); ok && !dice.Bounded {
		return fmt.Sprintf("%d..%d", dice.Min, dice.Max)
	}
	if number, ok := model.Base(t).(*model.Number); ok && number.Kind != model.Bounded && number.Min != number.Max {
		return fmt.Sprintf("%s..%s", number.At(number.Min), number.At(number.Max))
	}
	return ""
}
