package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A gate writes an exported function.
type gate struct {
	checker
	fn    *model.Func
	given map[*model.Var]value // the parameters as callers pass them
}

func (g *generator) newGate(fn *model.Func) (*gate, []jen.Code) {
	b := &gate{checker: checker{function: g.newFunction(), funcName: fn.Name}, fn: fn, given: map[*model.Var]value{}}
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
	case b.isVisited(b.fn):
		visitor := b.visitor(form.(*model.List).Elem, func(item value) {
			b.add(appendTo(b.nothing, b.publish(item, list.Elem, list.Elem)))
		})
		b.add(call(resolver, nil, append(args, visitor)...).code)
		return b.nothing
	case b.isPlain(list):
		return call(resolver, form, slices.Insert(args, 0, b.nothing)...)
	}
	scaled := call(resolver, form, slices.Insert(args, 0, b.emptyList(form.(*model.List)))...)
	b.appendEach(b.nothing, scaled, func(item value) value { return b.publish(item, list.Elem, list.Elem) })
	return b.nothing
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
