package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// reachedFuncs leaves out the private rules and tables that only laws call, or nothing does.
func reachedFuncs(rules *model.RuleSet) []*model.Func {
	reached := map[*model.Func]bool{}
	note := func(e model.Expr) bool {
		if call, ok := e.(*model.Call); ok {
			reached[call.Func] = true
		}
		return true
	}
	for _, expect := range rules.Expects {
		walk.Expr(expect.Cond, note)
	}
	callersFirst := walk.CalleesFirst(rules)
	slices.Reverse(callersFirst)
	for _, fn := range callersFirst {
		if reached[fn] || !fn.Private {
			reached[fn] = true
			walk.Func(fn, note)
		}
	}
	return slices.DeleteFunc(rules.Funcs(), func(fn *model.Func) bool { return !reached[fn] })
}

// nameResolvers gives a resolver to each function that rules call, that rolls, or
// whose fractions an expectation needs exactly. The others are better off in one piece.
func (g *generator) nameResolvers() {
	called := map[*model.Func]bool{}
	for _, fn := range g.funcs {
		for _, callee := range walk.Callees(fn) {
			called[callee] = true
		}
	}
	for _, fn := range g.funcs {
		isCalled := (called[fn] || fn.Private) && !g.inPlace[fn]
		if isCalled || fn.Random || g.hasFractions(fn) && !fn.Private {
			g.resolvers[fn] = g.names.global("eval" + stemOf(&fn.Head))
		}
	}
}

func (g *generator) hasFractions(fn *model.Func) bool {
	isFractional := func(p *model.Var) bool { return !g.isPlain(p.Type) }
	return !g.isPlain(fn.Result) || slices.ContainsFunc(fn.Params, isFractional)
}

// funcDecls returns the Go functions of a rule or table.
func (g *generator) funcDecls(fn *model.Func) (decls []jen.Code) {
	if !fn.Private {
		decls = g.gates(fn, exportedGate)
	}
	if g.resolvers[fn] != "" {
		decls = append(decls, g.resolver(fn))
	}
	return decls
}

// declareParams returns the cup and the inputs of a resolver.
func (f *function) declareParams(fn *model.Func) (params []jen.Code) {
	for _, p := range fn.Params {
		b, goType := f.declare(p, p.GoName), f.goType(p.Type)
		if isBulky(p.Type) {
			b.value, goType = pointedTo(b.value), jen.Op("*").Add(goType)
		}
		params = append(params, jen.Id(b.name).Add(goType))
	}
	if fn.Random {
		f.cup = variable(f.local("cup"), nil)
		params = slices.Insert(params, 0, jen.Code(jen.Add(f.cup.code).Op("*").Add(f.helper("diceCup"))))
	}
	return params
}

// resolver writes the function that rules call, whose inputs are known to be valid.
func (g *generator) resolver(fn *model.Func) jen.Code {
	f := g.newFunction()
	params, result := f.declareParams(fn), resultForm(fn.Result)
	name := g.resolvers[fn]
	doc, returns := name+" is "+fn.GoName+" for valid inputs.", g.goType(result)
	if fn.Private {
		doc = name + " is the private " + titled(&fn.Head) + ", for valid inputs."
	}
	var dst value
	if list, isList := result.(*model.List); f.isVisited(fn) {
		dst, returns = variable(f.local("visit"), nil), jen.Null()
		params = append(params, jen.Add(dst.code).Func().Params(g.goType(list.Elem)))
		doc += "\nIts results may not fit on the stack, so it hands them over one by one."
	} else if isList {
		dst = variable(f.local("dst"), result)
		params = slices.Insert(params, 0, jen.Code(jen.Add(dst.code, g.goType(result))))
	} else if f.storesResult(fn) {
		dst, returns = pointedTo(variable(f.local("out"), result)), jen.Null()
		params = slices.Insert(params, 0, jen.Code(jen.Add(dst.pointer.code).Op("*").Add(g.goType(result))))
	}
	f.body(fn, dst, func(*model.Require) {})
	return docComment(doc + scaleNote(fn)).Func().Id(name).Params(params...).Add(returns).Block(f.block...)
}

// body writes what a rule or table does. It appends a list to dst, calls dst where
// the list is long, and stores a record there if dst points to one.
func (f *function) body(fn *model.Func, dst value, require func(*model.Require)) {
	result := resultForm(fn.Result)
	switch list, isList := result.(*model.List); {
	case fn.Table != nil:
		table := newTableWriter(f, fn, dst)
		table.steps = slices.Concat(fn.Steps, table.columnLets())
		f.withSteps(table.steps, require, table.write)
	case isList:
		f.withSteps(fn.Steps, require, func() {
			f.eachValue(fn.Return, list.Elem, func(item value) { f.handOver(fn, dst, f.inlined(item)) })
			f.endList(fn, dst)
		})
	case dst.pointer != nil:
		f.withSteps(fn.Steps, require, func() { f.storeResult(dst, fn.Return) })
	default:
		f.withSteps(fn.Steps, require, func() { f.returnAs(fn.Return, result) })
	}
}

// handOver adds an item to the result of fn.
func (f *function) handOver(fn *model.Func, dst, item value) {
	if f.isVisited(fn) {
		f.add(jen.Add(dst.code).Call(item.code))
	} else {
		f.add(appendTo(dst, item))
	}
}

func (f *function) endList(fn *model.Func, dst value) {
	if !f.isVisited(fn) {
		f.add(f.returning(dst))
	}
}

// returning returns the statement that ends the function with a result.
func (f *function) returning(result value) *jen.Statement {
	if f.exported {
		return jen.Return(result.code, jen.Nil())
	}
	if f.explanation != nil {
		return jen.Return(jen.Add(f.explanation.leave.code).Call(result.code))
	}
	return jen.Return(result.code)
}

// scaleNote tells what the integers of a resolver count.
func scaleNote(fn *model.Func) string {
	note := ""
	mention := func(name string, t model.Type) {
		if number, ok := model.Base(t).(*model.Number); ok && number.Den != 1 {
			note += "\nThe unit of " + name + " is " + number.At(1).String() + "."
		}
	}
	for _, p := range fn.Params {
		mention(p.GoName, p.Type)
	}
	mention("the result", fn.Result)
	return note
}
