package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A gate writes the checks of an exported function.
type gate struct {
	*function
	fn      *model.Func
	given   map[*model.Var]value // the parameters as callers pass them
	nothing value                // what is returned beside an error
}

func (g *generator) newGate(fn *model.Func) (*gate, []jen.Code) {
	b := &gate{function: g.newFunction(), fn: fn, given: map[*model.Var]value{}}
	b.exported = true
	var params []jen.Code
	for _, p := range fn.Params {
		b.given[p] = variable(b.local(p.GoName), p.Type)
		params = append(params, jen.Add(b.given[p].code, g.publicType(p.Type)))
	}
	return b, params
}

// boundary writes the exported function of a rule or table, or the Append form of an `all` table.
func (g *generator) boundary(fn *model.Func) jen.Code {
	b, params := g.newGate(fn)
	name, doc := fn.GoName, g.funcDoc(fn)
	list, isList := fn.Result.(*model.List)
	if isList {
		dst := b.local("dst")
		b.nothing, name = variable(dst, resultForm(list)), "Append"+name
		params = slices.Insert(params, 0, jen.Code(jen.Id(dst).Add(g.publicType(list))))
		summary := fmt.Sprintf("%s appends the results of [%s] to %s.", name, fn.GoName, dst)
		summary += fmt.Sprintf("\nIt allocates nothing where %s has room for %d more.", dst, list.MaxLen)
		doc = docComment(summary)
	} else {
		b.nothing = g.publicZero(fn.Result)
	}

	var args []value
	for _, p := range fn.Params {
		checked := b.admit(b.given[p], p.Name)
		b.vars[p], args = &binding{value: checked}, append(args, checked)
	}
	if g.resolvers[fn] == "" {
		b.body(fn, b.nothing, b.require)
	} else {
		b.withSteps(fn.Steps, b.require, func() { b.add(b.returning(b.resolve(mapped(args, b.argument)))) })
	}
	return doc.Func().Id(name).Params(params...).Params(g.publicType(fn.Result), jen.Error()).Block(b.block...)
}

// listMaker writes the function of an `all` table that returns a new list.
func (g *generator) listMaker(fn *model.Func) jen.Code {
	b, params := g.newGate(fn)
	args := []jen.Code{jen.Nil()}
	for _, p := range fn.Params {
		args = append(args, b.given[p].code)
	}
	return g.funcDoc(fn).Func().Id(fn.GoName).Params(params...).Params(g.publicType(fn.Result), jen.Error()).
		Block(jen.Return(jen.Id("Append" + fn.GoName).Call(args...)))
}

func (g *generator) funcDoc(fn *model.Func) *jen.Statement {
	summary := "applies the rule"
	if fn.Table != nil {
		summary = "looks up the table"
		if fn.Table.Policy == model.All {
			summary = "lists every match in the table"
		}
	}
	var limits []string
	for _, p := range fn.Params {
		if _, isNumber := model.Base(p.Type).(*model.Number); isNumber {
			limits = append(limits, fmt.Sprintf("- %s in %s", withLabel(p.GoName, &p.Head), model.Base(p.Type)))
		}
	}
	for _, step := range fn.Steps {
		if require, ok := step.(*model.Require); ok {
			limit := "- " + clean(require.Cond.Where().Text())
			if require.Message != nil {
				limit += " (" + clean(require.Message.In(require.Message.Language)) + ")"
			}
			limits = append(limits, limit)
		}
	}
	if len(limits) > 0 {
		limits = slices.Insert(limits, 0, "It requires:")
	}
	heading := fmt.Sprintf("%s %s %s.", fn.GoName, summary, titled(&fn.Head))
	return docComment(heading, g.linked(fn.Doc), strings.Join(limits, "\n"))
}

func (g *generator) publicZero(declared model.Type) value {
	switch declared.(type) {
	case *model.Optional, *model.Record, *model.Set:
		return structOf(g.publicType(declared), nil)
	case model.BoolType:
		return g.literal(nil, truth)
	case *model.Number, *model.Enum, model.TextType:
		return whole(0, nil)
	default:
		panic(unhandled.Case(declared))
	}
}

func (b *gate) resolve(args []value) value {
	resolver, form := jen.Id(b.resolvers[b.fn]), resultForm(b.fn.Result)
	list, isList := b.fn.Result.(*model.List)
	switch {
	case !isList:
		return b.publish(call(resolver, form, args...), b.fn.Result, b.fn.Result)
	case b.isPlain(list):
		return call(resolver, form, slices.Insert(args, 0, b.nothing)...)
	}
	scaled := call(resolver, form, slices.Insert(args, 0, b.emptyList(form.(*model.List)))...)
	b.appendEach(b.nothing, scaled, func(item value) value { return b.publish(item, list.Elem, list.Elem) })
	return b.nothing
}

// refuse builds the error in place: a helper would keep simple lookups from being inlined.
func (b *gate) refuse(wrong value, input string, given jen.Code, allowed string, more ...jen.Code) {
	fields := []jen.Code{keyed("Func", jen.Lit(b.fn.Name))}
	if input != "" {
		fields = append(fields, keyed("Input", jen.Lit(input)), keyed("Value", given))
	}
	fields = append(append(fields, keyed("Allowed", jen.Lit(allowed))), more...)
	b.addIf(wrong, func() { b.add(jen.Return(b.nothing.code, jen.Op("&").Id("InputError").Values(fields...))) })
}

// admit checks an input, whose form is its declared type, and returns it scaled.
func (b *gate) admit(v value, input string) value {
	switch t := v.form.(type) {
	case *model.Number:
		if isFraction(t) {
			return b.admitFraction(v, t, input)
		}
		wrong := outside(v, t.Min, t.Max)
		if t.Step != 1 {
			wrong = wrong.op("||", b.resize(v, !fitsInt(t.Step)).op("%", whole(t.Step, t)).compare("!=", whole(0, t)))
		}
		b.refuse(wrong, input, v.code, t.String())
	case *model.Enum:
		b.refuse(v.method("IsValid", truth).not(), input, v.code, "a member of "+t.Name)
	case *model.Set:
		wrong := v.dot("mask", nil).op(">>", whole(int64(len(t.Enum.Members)), nil)).compare("!=", whole(0, nil))
		if isFull(t.Enum) {
			wrong = v.dot("spoilt", nil).at(whole(0, nil), truth)
		}
		b.refuse(wrong, input, v.code, "members of "+t.Enum.Name)
	case *model.Optional:
		return b.admitOptional(v, t, input)
	case *model.Record:
		fields := make([]jen.Code, len(t.Fields))
		for i, field := range t.Decl.Fields {
			fields[i] = keyed(field.GoName, b.admit(v.dot(field.GoName, field.Type), input+"."+field.Name).code)
		}
		if !b.isPlain(t) {
			return b.define("exact"+wordsOf(input), structOf(b.goType(t), t, fields...))
		}
	case model.BoolType:
	default:
		panic(unhandled.Case(t))
	}
	return v
}

func outside(v value, low, high int64) value {
	return v.compare("<", whole(low, nil)).op("||", v.compare(">", whole(high, nil)))
}

func (b *gate) admitFraction(v value, t *model.Number, input string) value {
	perUnit := model.NewRat(t.Den, t.Step)
	exact := v.op("*", whole(perUnit.Num(), nil))
	if perUnit.Den() != 1 {
		exact = exact.op("/", whole(perUnit.Den(), nil))
	}
	steps := b.define(lowerFirst(wordsOf(input))+"Steps", call(b.helper("toSteps"), numberForm(t.Den, false), exact))
	b.refuse(outside(steps, t.Min/t.Step, t.Max/t.Step), input, v.code, t.String())
	return b.convert(b.resize(steps, isWide(t) || !fitsInt(t.Step)).times(t.Step), t)
}

func (b *gate) admitOptional(v value, t *model.Optional, input string) value {
	elem := v.dot("value", t.Elem)
	// None holds a zero. Where that is valid, it can be checked like any value, with no branch to mispredict.
	if b.isPlain(t) && zeroIsValid(t.Elem) {
		b.admit(elem, input)
		return v
	}
	if enum, ok := t.Elem.(*model.Enum); ok {
		wrong := v.dot("ok", truth).compare("!=", elem.method("IsValid", truth))
		b.refuse(wrong, input, elem.code, "a member of "+enum.Name)
		return v
	}
	if b.isPlain(t) {
		b.addIf(v.dot("ok", truth), func() { b.admit(elem, input) })
		return v
	}
	scaled := variable(b.local("exact"+wordsOf(input)), t)
	b.add(jen.Var().Add(scaled.code, b.goType(t)))
	b.addIf(v.dot("ok", truth), func() {
		present := some(b.admit(elem, input))
		b.add(jen.Add(scaled.code).Op("=").Add(present.code))
	})
	return scaled
}

func zeroIsValid(t model.Type) bool {
	switch t := t.(type) {
	case *model.Number:
		return t.Min <= 0 && 0 <= t.Max
	case *model.Enum:
		return false
	case *model.Record:
		return !slices.ContainsFunc(t.Fields, func(field model.Type) bool { return !zeroIsValid(field) })
	case model.BoolType, *model.Set, *model.Optional:
		return true
	default:
		panic(unhandled.Case(t))
	}
}

func (b *gate) require(r *model.Require) {
	var values []jen.Code
	for _, in := range inputsOf(b.fn, r) {
		v := b.given[in.param]
		for _, field := range in.fields {
			v = v.dot(field.GoName, nil)
		}
		values = append(values, v.code)
	}
	var given jen.Code = jen.Index().Any().Values(values...)
	if len(values) == 1 {
		given = values[0]
	}
	var message []jen.Code
	if r.Message != nil {
		message = append(message, keyed("Message", b.literal(r.Message, model.TextType{}).code))
	}
	allowed := strings.Join(strings.Fields(r.Cond.Where().Text()), " ")
	b.refuse(b.as(r.Cond, truth).not(), RequiredInputs(b.fn, r), given, allowed, message...)
}
