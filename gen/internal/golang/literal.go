package golang

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// scaledIn returns a number in a form. One that does not fit stands in code
// that never runs, and becomes 0 so that it compiles.
func scaledIn(n model.Rat, form *model.Number) int64 {
	scaled, ok := form.Scale(n)
	if !ok || !isWide(form) && !fitsInt(scaled) {
		return 0
	}
	return scaled
}

func constantValue(code jen.Code, form model.Type) value {
	return value{code: code, precedence: primary, form: form, cheap: true, constant: true}
}

// literal writes a value in a form; nil and none give the form's zero.
func (g *generator) literal(v model.Value, form model.Type) value {
	switch t := form.(type) {
	case *model.Number:
		n, _ := v.(model.Rat)
		return whole(scaledIn(n, t), t)
	case model.BoolType:
		b, _ := v.(model.Bool)
		return constantValue(jen.Lit(bool(b)), t)
	case *model.Enum:
		if member, ok := v.(*model.Member); ok {
			return constantValue(jen.Id(member.GoName), t)
		}
		return constantValue(g.goType(t).Call(jen.Lit(0)), t)
	case model.TextType:
		if text, ok := v.(*model.Text); ok && g.texts[text].name != "" {
			return constantValue(jen.Id(g.texts[text].name), t)
		}
		return constantValue(g.goType(t).Call(jen.Lit(0)), t)
	case *model.Optional:
		if isAbsent(v) {
			return g.none(t)
		}
		return some(g.literal(v, t.Elem))
	case *model.List:
		return g.listLiteral(v, t)
	case *model.Set, *model.Record, *model.DiceType:
		return compositeOf(g.goType(form), g.entry(v, form), form)
	default:
		panic(unhandled.Case(t))
	}
}

// listLiteral keeps all but a short list in an array, so that no call has to build it.
func (g *generator) listLiteral(v model.Value, form *model.List) value {
	const maxInPlace = 16
	items := g.entry(v, form)
	if list, _ := v.(model.ListValue); len(list) <= maxInPlace && g.sizeOf(form) <= maxListSize {
		return compositeOf(g.goType(form), items, form)
	}
	array := value{code: jen.Index(jen.Op("...")).Add(g.goType(form.Elem), items)}
	name := g.listArrays[array.text()]
	if name == "" {
		name = g.names.global("constantList")
		g.listArrays[array.text()] = name
		doc := docComment(name + " holds the items of a constant." + unitNote(form.Elem))
		g.tables = append(g.tables, doc.Var().Id(name).Op("=").Add(array.code))
	}
	return value{code: jen.Id(name).Index(jen.Op(":")), precedence: primary, form: form, cheap: true}
}

func isAbsent(v model.Value) bool { return v == nil || v == model.None{} }

func (g *generator) none(form *model.Optional) value {
	return call(jen.Id("None").Types(g.goType(form.Elem)), form)
}

func some(v value) value {
	return call(jen.Id("Some"), &model.Optional{Elem: v.form}, typed(v))
}

// typed keeps Go from making an int of a constant that must be an int64.
func typed(v value) value {
	if number, ok := v.form.(*model.Number); ok && v.constant && isWide(number) {
		v.code, v.precedence = jen.Int64().Call(v.code), primary
	}
	return v
}

// entry writes a value for an array, which says the type. It calls nothing,
// so that the array needs no work when the program starts.
func (g *generator) entry(v model.Value, form model.Type) jen.Code {
	var parts []jen.Code
	switch t := form.(type) {
	case *model.Optional:
		if !isAbsent(v) {
			parts = []jen.Code{g.field(v, t.Elem), jen.True()}
		}
	case *model.Set:
		if set, ok := v.(model.SetValue); ok && set.Bits != 0 {
			parts = []jen.Code{keyed("mask", maskOf(set))}
		}
	case *model.Record:
		if record, ok := v.(*model.RecordValue); ok {
			for i, field := range record.Fields {
				if !isZero(field, t.Fields[i]) {
					parts = append(parts, keyed(t.Decl.Fields[i].GoName, g.field(field, fieldForm(t, i))))
				}
			}
		}
	case *model.List:
		list, _ := v.(model.ListValue)
		for _, elem := range list {
			parts = append(parts, g.entry(elem, t.Elem))
		}
	case *model.DiceType:
		if dice, ok := v.(*model.DiceValue); ok {
			parts = diceFields(dice)
		}
	case model.BoolType, model.TextType, *model.Number, *model.Enum:
		if v == nil && form != truth {
			return jen.Lit(0)
		}
		return g.literal(v, form).code
	default:
		panic(unhandled.Case(t))
	}
	return jen.Values(parts...)
}

// field is entry with the type, which Go wants inside a struct.
func (g *generator) field(v model.Value, form model.Type) jen.Code {
	switch form.(type) {
	case *model.Optional, *model.Set, *model.Record, *model.List, *model.DiceType:
		return g.goType(form).Add(g.entry(v, form))
	case model.BoolType, model.TextType, *model.Number, *model.Enum:
		return g.entry(v, form)
	default:
		panic(unhandled.Case(form))
	}
}

func isZero(v model.Value, t model.Type) bool {
	if _, optional := t.(*model.Optional); optional {
		return isAbsent(v)
	}
	set, isSet := v.(model.SetValue)
	return isSet && set.Bits == 0 || v == model.Bool(false) || v == model.Rat{}
}

// maskOf names the members of a short set, and still is a constant.
func maskOf(set model.SetValue) jen.Code {
	members := set.Members()
	if len(members) > 4 {
		return jen.Id(fmt.Sprintf("%#b", set.Bits))
	}
	mask := jen.Null()
	for i, member := range members {
		if i > 0 {
			mask.Op("|")
		}
		mask.Lit(1).Op("<<").Parens(jen.Id(member.(*model.Member).GoName).Op("-").Lit(1))
	}
	return mask
}

// keyed stands in for jen.Dict, which would sort fields by name.
func keyed(key string, code jen.Code) jen.Code { return jen.Id(key).Op(":").Add(code) }

// structOf writes a struct literal, a field to a line where there are many.
func structOf(goType *jen.Statement, form model.Type, fields ...jen.Code) value {
	const maxOnLine = 4
	if len(fields) > maxOnLine {
		onLines := jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}
		return compositeOf(goType, jen.Custom(onLines, fields...), form)
	}
	return compositeOf(goType, jen.Values(fields...), form)
}

func compositeOf(goType *jen.Statement, braces jen.Code, form model.Type) value {
	return value{code: goType.Add(braces), braces: braces, precedence: composite, form: form}
}
