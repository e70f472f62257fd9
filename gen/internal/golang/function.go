package golang

import (
	"cmp"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A function is the body of a Go function while it is written.
type function struct {
	*generator
	localNames
	exported bool  // and so returns an error too
	cup      value // the *diceCup, where it rolls
	vars     map[*model.Var]*binding
	block    []jen.Code // the statements of the innermost block so far
}

// A binding says how Go reads a Var.
type binding struct {
	value
	name  string
	alias model.Expr // is read in place of a variable
	used  bool
}

func (g *generator) newFunction() *function {
	return &function{
		generator:  g,
		localNames: localNames{pkg: g.names, taken: map[string]bool{}, numbers: numbering{}},
		vars:       map[*model.Var]*binding{},
	}
}

func (f *function) add(statements ...jen.Code) { f.block = append(f.block, statements...) }

// nested returns the statements that write adds, and keeps them out of the current block.
func (f *function) nested(write func()) []jen.Code {
	outer := f.block
	f.block = nil
	write()
	inner := f.block
	f.block = outer
	return inner
}

// define puts a value in a new variable.
func (f *function) define(hint string, v value) value {
	name := f.local(hint)
	f.add(jen.Id(name).Op(":=").Add(typed(v).code))
	return variable(name, v.form)
}

// once makes a value fit to be read several times.
func (f *function) once(hint string, v value) value {
	if v.cheap {
		return v
	}
	return f.define(hint, v)
}

func (f *function) declare(v *model.Var, hint string) *binding {
	name := f.local(hint)
	f.vars[v] = &binding{value: variable(name, v.Type), name: name}
	return f.vars[v]
}

// declareLet has a long list worked out wherever it is read, if that makes no difference.
func (f *function) declareLet(let *model.Let) {
	if f.isLong(let.Value) && !f.hasEffects(let.Value) {
		f.vars[let.Var] = &binding{alias: let.Value}
	} else {
		f.declare(let.Var, localHint(let.Var))
	}
}

func localHint(v *model.Var) string { return cmp.Or(v.GoName, lowerFirst(wordsOf(v.Name))) }

// withSteps writes steps and then a body. Go refuses an unused variable, so it
// goes backwards, and of a let that nothing read writes only the effects.
func (f *function) withSteps(steps []model.Step, require func(*model.Require), body func()) {
	for _, step := range steps {
		if let, ok := step.(*model.Let); ok && f.vars[let.Var] == nil {
			f.declareLet(let)
		}
	}
	blocks := [][]jen.Code{f.nested(body)}
	for i := len(steps) - 1; i >= 0; i-- {
		blocks = append(blocks, f.nested(func() {
			switch step := steps[i].(type) {
			case *model.Require:
				require(step)
			case *model.Let:
				if b := f.vars[step.Var]; b.used {
					f.assignNew(b.name, step.Value, b.form)
				} else {
					f.discard(step.Value)
				}
			default:
				panic(unhandled.Case(step))
			}
		}))
	}
	slices.Reverse(blocks)
	f.add(slices.Concat(blocks...)...)
}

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
		hasFractions := slices.ContainsFunc(fn.Params, func(p *model.Var) bool { return !g.isPlain(p.Type) })
		if called[fn] || fn.Private || fn.Random || hasFractions || !g.isPlain(fn.Result) {
			g.resolvers[fn] = g.names.global("eval" + stemOf(&fn.Head))
		}
	}
}

// funcDecls returns the Go functions of a rule or table.
func (g *generator) funcDecls(fn *model.Func) []jen.Code {
	if fn.Private {
		return []jen.Code{g.resolver(fn)}
	}
	var decls []jen.Code
	if _, isList := fn.Result.(*model.List); isList {
		decls = append(decls, g.listMaker(fn))
	}
	decls = append(decls, g.boundary(fn))
	if g.resolvers[fn] != "" {
		decls = append(decls, g.resolver(fn))
	}
	return decls
}

// resolver writes the function that rules call, whose inputs are known to be valid.
func (g *generator) resolver(fn *model.Func) jen.Code {
	f := g.newFunction()
	result := resultForm(fn.Result)
	var params []jen.Code
	for _, p := range fn.Params {
		b, goType := f.declare(p, p.GoName), g.goType(p.Type)
		if isBulky(p.Type) {
			pointer := b.value
			b.value, goType = pointer.prefix("*"), jen.Op("*").Add(goType)
			b.pointer, b.cheap = &pointer, true
		}
		params = append(params, jen.Id(b.name).Add(goType))
	}
	if fn.Random {
		f.cup = variable(f.local("cup"), nil)
		params = slices.Insert(params, 0, jen.Code(jen.Add(f.cup.code).Op("*").Add(g.helper("diceCup"))))
	}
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
	}
	f.body(fn, dst, func(*model.Require) {})
	return docComment(doc + scaleNote(fn)).Func().Id(name).Params(params...).Add(returns).Block(f.block...)
}

// body writes what a rule or table does. It appends a list to dst, or calls dst where the list is long.
func (f *function) body(fn *model.Func, dst value, require func(*model.Require)) {
	result := resultForm(fn.Result)
	switch list, isList := result.(*model.List); {
	case fn.Table != nil:
		table := newTableWriter(f, fn, dst)
		f.withSteps(slices.Concat(fn.Steps, table.columnLets()), require, table.write)
	case isList:
		f.withSteps(fn.Steps, require, func() {
			f.eachValue(fn.Return, list.Elem, func(item value) { f.handOver(fn, dst, f.inlined(item)) })
			f.endList(fn, dst)
		})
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
