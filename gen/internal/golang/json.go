package golang

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// appendJSON returns out with the JSON of a value, which unlike encoding/json allocates nothing.
func (f *function) appendJSON(out, v value) value {
	switch t := v.form.(type) {
	case *model.Number:
		if t.Den == 1 {
			return call(f.helper("appendWhole"), nil, out, typed(v))
		}
		return call(f.helper("appendNumber"), nil, out, typed(v), whole(t.Den, nil))
	case model.BoolType:
		return call(jen.Qual("strconv", "AppendBool"), nil, out, v)
	case *model.Enum:
		return call(f.helper("appendName"), nil, out, v.method("String", nil))
	case model.TextType:
		return call(f.helper("appendString"), nil, out, v.method("Key", nil))
	case *model.Set:
		return call(f.helper("appendSet"), nil, out, v)
	case *model.DiceType:
		return call(f.helper("appendDice"), nil, out, v)
	case *model.Optional, *model.Record, *model.List:
		return call(jen.Id(f.appender(t)), nil, out, v)
	default:
		panic(unhandled.Case(t))
	}
}

// appendObject is appendJSON for named values.
func (f *function) appendObject(out value, names []*model.Var, valueOf func(i int) value) value {
	if len(names) == 0 {
		return appendText(out, "{}")
	}
	if !out.cheap {
		out = f.define("out", out)
	}
	separator := "{"
	for i, name := range names {
		f.set(out, f.appendJSON(appendText(out, separator+`"`+JSONKey(name)+`":`), valueOf(i)))
		separator = ","
	}
	return appendText(out, "}")
}

func appendText(out value, text string) value {
	return call(jen.Id("append"), nil, out, value{code: jen.Id("`" + text + "`").Op("...")})
}

// appender names the function that does appendJSON for a composite form, and declares it on first use.
func (g *generator) appender(form model.Type) string {
	key := formKey(form)
	if name := g.appenders[key]; name != "" {
		return name
	}
	f := g.newFunction()
	out, v := variable(f.local("out"), nil), variable(f.local("v"), form)
	var hint string
	switch t := form.(type) {
	case *model.Optional:
		hint = "Optional" + wordsOf(t.Elem.String())
		if is[*model.Number](t.Elem) { // its range has no bearing on the function
			hint = "OptionalNumber"
		}
		f.addIf(v.dot("ok", truth).not(), func() { f.add(jen.Return(appendText(out, "null").code)) })
		f.add(jen.Return(f.appendJSON(out, v.dot("value", t.Elem)).code))
	case *model.List:
		hint = wordsOf(t.String())
		f.set(out, appendText(out, "["))
		f.rangeOver(v, "item", func(item model.Expr) {
			f.set(out, f.appendJSON(call(f.helper("nextItem"), nil, out), f.natural(item)))
		})
		f.add(jen.Return(appendText(out, "]").code))
	case *model.Record:
		hint = t.Decl.GoName
		field := func(i int) value { return v.dot(t.Decl.Fields[i].GoName, fieldForm(t, i)) }
		f.add(jen.Return(f.appendObject(out, t.Decl.Fields, field).code))
	default:
		panic(unhandled.Case(t))
	}
	name := g.names.global("append" + hint)
	g.appenders[key] = name
	params := []jen.Code{jen.Add(out.code).Index().Byte(), jen.Add(v.code, g.goType(form))}
	decl := docComment(name + " appends the JSON of its value.").Func().Id(name).Params(params...).Index().Byte()
	g.tables = append(g.tables, decl.Block(f.block...))
	return name
}

// formKey is the same for two forms just where they have the same Go type and denominators.
func formKey(form model.Type) string {
	switch t := form.(type) {
	case *model.Number:
		return fmt.Sprint(t.Den, isWide(t))
	case *model.Optional:
		return formKey(t.Elem) + "?"
	case *model.List:
		return "[" + formKey(t.Elem) + "]"
	case *model.Record:
		fields := mapped(countTo(len(t.Fields)), func(i int) string { return formKey(fieldForm(t, i)) })
		return t.Decl.Name + "{" + strings.Join(fields, ",") + "}"
	case *model.DiceType:
		return "(dice)"
	case model.BoolType, model.TextType, *model.Enum, *model.Set:
		return t.String()
	default:
		panic(unhandled.Case(t))
	}
}
