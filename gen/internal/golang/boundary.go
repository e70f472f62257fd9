package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A gate writes an exported function, its worker, or its twin among the methods of Explanation.
type gate struct {
	checker
	fn       *model.Func
	given    map[*model.Var]value // the parameters as callers pass them
	roller   value
	why      *value     // the receiver of a method
	out      value      // where a worker puts its result, if it returns only an error
	params   []jen.Code // as they are declared
	passedOn []value    // the same as arguments
	results  []jen.Code
}

type gateKind int

const (
	exportedGate gateKind = iota
	workerGate
	methodGate
)

// gates returns the exported functions of a rule or table, or its methods.
func (g *generator) gates(fn *model.Func, kind gateKind) (decls []jen.Code) {
	if is[*model.List](fn.Result) {
		decls = append(decls, g.newGate(fn, kind).listMaker())
	}
	if kind == methodGate || !g.hasFront(fn) {
		return append(decls, g.newGate(fn, kind).boundary())
	}
	worker := g.names.global("try" + fn.GoName)
	return append(decls, g.newGate(fn, kind).front(worker), g.newGate(fn, workerGate).worker(worker))
}

func (g *generator) newGate(fn *model.Func, kind gateKind) *gate {
	b := &gate{checker: checker{function: g.newFunction(), funcName: fn.Name}, fn: fn, given: map[*model.Var]value{}}
	b.exported, b.results = true, []jen.Code{g.publicType(fn.Result), jen.Error()}
	for _, p := range fn.Params {
		param, goType := variable(b.local(p.GoName), p.Type), g.publicType(p.Type)
		b.given[p] = param
		if kind == workerGate && isBulky(p.Type) {
			b.given[p], goType = pointedTo(param), jen.Op("*").Add(goType)
		}
		b.params, b.passedOn = append(b.params, jen.Add(param.code, goType)), append(b.passedOn, param)
	}
	if fn.Random {
		b.roller = b.prependParam("roller", jen.Id("Roller"), nil)
	}
	if kind == methodGate {
		why := variable(b.local("why"), nil)
		b.why = &why
	}
	return b
}

func (b *gate) prependParam(hint string, goType jen.Code, form model.Type) value {
	param := variable(b.local(hint), form)
	b.params = slices.Insert(b.params, 0, jen.Code(jen.Add(param.code, goType)))
	b.passedOn = slices.Insert(b.passedOn, 0, param)
	return param
}

// decl returns the function or method with the current block. A method has a comment of its own.
func (b *gate) decl(doc *jen.Statement, name string) jen.Code {
	head := doc.Func()
	if b.why != nil {
		head = docComment(fmt.Sprintf("%s is [%[1]s], and appends its steps.", name)).
			Func().Params(jen.Add(b.why.code).Op("*").Id("Explanation"))
	}
	return head.Id(name).Params(b.params...).Params(b.results...).Block(b.block...)
}

// heading returns the name and comment of a rule or table, or of the Append form of one that gives a list.
// For that it adds the parameter.
func (b *gate) heading() (name string, doc *jen.Statement) {
	list, isList := b.fn.Result.(*model.List)
	if !isList {
		b.nothing = b.publicZero(b.fn.Result)
		return b.fn.GoName, b.funcDoc(b.fn)
	}
	b.nothing, name = b.prependParam("dst", b.publicType(list), resultForm(list)), "Append"+b.fn.GoName
	dst := b.nothing.source()
	summary := fmt.Sprintf("%s appends the results of [%s] to %s.", name, b.fn.GoName, dst)
	summary += fmt.Sprintf("\nIt allocates nothing where %s has room for %d more.", dst, list.MaxLen)
	return name, docComment(summary)
}

// boundary writes an exported function or method in one piece.
func (b *gate) boundary() jen.Code {
	name, doc := b.heading()
	if b.why != nil {
		plain := jen.Return(call(jen.Id(name), nil, b.passedOn...).code)
		b.addIf(b.why.compare("==", variable("nil", nil)), func() { b.add(plain) })
	}
	b.checkAndResolve()
	return b.decl(doc, name)
}

func (b *gate) checkAndResolve() {
	fn := b.fn
	var args []value
	for _, p := range fn.Params {
		checked := b.admit(b.given[p], p.Name)
		b.vars[p], args = &binding{value: checked}, append(args, checked)
	}
	switch {
	case b.why != nil || b.resolvers[fn] != "" && !b.repeatsResolver():
		// No requirement depends on a roll, so a call that is refused rolls nothing.
		rolls := func(step model.Step) bool { return walk.Rolls(walk.Step(step)) }
		b.withSteps(slices.DeleteFunc(slices.Clone(fn.Steps), rolls), b.require, func() { b.finish(args) })
	case b.out.pointer != nil:
		b.body(fn, b.out, b.require)
		b.add(jen.Return(jen.Nil()))
	default:
		b.body(fn, b.nothing, b.require)
	}
}

// repeatsResolver reports whether a rule or table is better written out again than called: a second call would
// cost a rule that fills a small record a good part of its time, and a list would read its bulky input once more.
func (b *gate) repeatsResolver() bool {
	const small = 128
	if b.fn.Random || b.hasFractions(b.fn) {
		return false
	}
	if b.fn.Table == nil {
		return isBulky(b.fn.Result) && b.sizeOf(b.fn.Result) <= small
	}
	return takesBulk(b.fn) && is[*model.List](b.fn.Result) && b.splitOf(b.fn) != nil
}

// listMaker writes the function that returns a new list.
func (b *gate) listMaker() jen.Code {
	appender := jen.Id("Append" + b.fn.GoName)
	if b.why != nil {
		appender = jen.Add(b.why.code).Op(".").Add(appender)
	}
	b.add(jen.Return(call(appender, nil, slices.Insert(b.passedOn, 0, variable("nil", nil))...).code))
	return b.decl(b.funcDoc(b.fn), b.fn.GoName)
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
		if isBounded(model.Base(p.Type)) {
			limits = append(limits, fmt.Sprintf("- %s in %s", withLabel(p.GoName, &p.Head), model.Base(p.Type)))
		}
	}
	for _, step := range fn.Steps {
		if require, ok := step.(*model.Require); ok && !require.Implied {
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
	if fn.Random {
		heading += "\nIt asks the Roller once for each die."
	}
	return docComment(heading, g.linked(fn.Doc), strings.Join(limits, "\n"))
}

func (g *generator) publicZero(declared model.Type) value {
	switch declared.(type) {
	case *model.Optional, *model.Record, *model.Set, *model.DiceType:
		return structOf(g.publicType(declared), nil)
	case model.BoolType:
		return g.literal(nil, truth)
	case *model.Number, *model.Enum, model.TextType:
		return whole(0, nil)
	default:
		panic(unhandled.Case(declared))
	}
}

// finish calls the resolver and returns its result.
func (b *gate) finish(args []value) {
	args = mapped(args, b.argument)
	if !b.fn.Random {
		b.succeed(b.resolve(args, b.nothing))
		return
	}
	cup, dst := b.define("cup", call(b.helper("newDiceCup"), nil, b.roller)), b.nothing
	if is[*model.List](b.fn.Result) {
		dst = b.define("list", dst)
	}
	var before value
	if b.why != nil {
		before = b.define("before", call(jen.Id("len"), plainInt, b.why.prefix("*")))
	}
	result := b.once("result", b.resolve(slices.Insert(args, 0, cup.prefix("&")), dst))
	b.addIf(cup.dot("err", nil).compare("!=", variable("nil", nil)), func() {
		if b.why != nil {
			b.set(b.why.prefix("*"), b.why.prefix("*").at(value{code: jen.Op(":").Add(before.code)}, nil))
		}
		if b.out.pointer != nil {
			b.set(b.out, b.publicZero(b.fn.Result))
		}
		b.returnError(cup.method("refusal", nil, value{code: jen.Lit(b.fn.Name)}).code)
	})
	b.succeed(result)
}

// succeed returns a result, unless that is in its place already.
func (b *gate) succeed(result value) {
	if b.out.pointer != nil {
		b.add(jen.Return(jen.Nil()))
	} else {
		b.add(b.returning(result))
	}
}

func (b *gate) resolve(args []value, dst value) value {
	resolver, form := jen.Id(b.resolvers[b.fn]), resultForm(b.fn.Result)
	if b.why != nil {
		resolver, args = jen.Id(b.explainers[b.fn]), slices.Insert(args, 0, *b.why, whole(0, nil))
	}
	list, isList := b.fn.Result.(*model.List)
	switch {
	case b.out.pointer != nil:
		b.add(call(resolver, nil, slices.Insert(args, 0, b.argument(b.out))...).code)
		return b.out
	case b.why == nil && b.storesResult(b.fn):
		return b.publish(b.stored("exact", b.resolvers[b.fn], form, args), b.fn.Result, b.fn.Result)
	case !isList:
		return b.publish(call(resolver, form, args...), b.fn.Result, b.fn.Result)
	}
	publish := func(item model.Expr) {
		b.add(appendTo(dst, b.publish(b.natural(item), list.Elem, list.Elem)))
	}
	switch scaled := form.(*model.List); {
	case b.why == nil && b.isVisited(b.fn):
		b.add(call(resolver, nil, append(args, b.visitor("item", scaled.Elem, publish))...).code)
	case b.why == nil && b.isPlain(list):
		return call(resolver, form, slices.Insert(args, 0, dst)...)
	default:
		b.rangeOver(call(resolver, form, slices.Insert(args, 0, b.listFor(b.fn))...), "item", publish)
	}
	return dst
}

func (b *gate) require(r *model.Require) {
	var values []jen.Code
	for _, in := range inputsOf(b.fn, r) {
		v := b.given[in.param]
		for _, field := range in.fields {
			v = b.convert(v, model.Base(v.form)).dot(field.GoName, field.Type)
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
	if r.Implied {
		allowed = showableBy(rolledInput(r).Type())
	}
	b.refuse(b.eagerly(r.Cond, truth).not(), RequiredInputs(b.fn, r), given, allowed, message...)
}
