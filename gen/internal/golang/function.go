package golang

import (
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
	exported bool // and so returns an error too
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

// withSteps writes steps and then a body. Go refuses an unused variable, so it
// goes backwards and writes only the lets that something read.
func (f *function) withSteps(steps []model.Step, require func(*model.Require), body func()) {
	for _, step := range steps {
		if let, ok := step.(*model.Let); ok && f.vars[let.Var] == nil {
			f.declare(let.Var, let.Var.GoName)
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
				}
			default:
				panic(unhandled.Case(step))
			}
		}))
	}
	slices.Reverse(blocks)
	f.add(slices.Concat(blocks...)...)
}

// nameResolvers gives a resolver to each function that rules call, or whose
// fractions an expectation needs exactly. The others are better off in one piece.
func (g *generator) nameResolvers() {
	called := map[*model.Func]bool{}
	for _, fn := range g.rules.Funcs() {
		for _, callee := range walk.Callees(fn) {
			called[callee] = true
		}
	}
	for _, fn := range g.rules.Funcs() {
		hasFractions := slices.ContainsFunc(fn.Params, func(p *model.Var) bool { return !g.isPlain(p.Type) })
		if called[fn] || hasFractions || !g.isPlain(fn.Result) {
			g.resolvers[fn] = g.names.global("eval" + fn.GoName)
		}
	}
}

// funcDecls returns the Go functions of a rule or table.
func (g *generator) funcDecls(fn *model.Func) []jen.Code {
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
	name := g.resolvers[fn]
	doc, returns := name+" is "+fn.GoName+" for valid inputs.", g.goType(result)
	var dst value
	if list, isList := result.(*model.List); g.isVisited(fn) {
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

// body writes what a rule or table does. An `all` table appends to dst, or calls it where its list is long.
func (f *function) body(fn *model.Func, dst value, require func(*model.Require)) {
	if fn.Table == nil {
		f.withSteps(fn.Steps, require, func() { f.returnAs(fn.Return, resultForm(fn.Result)) })
		return
	}
	table := newTableWriter(f, fn, dst)
	f.withSteps(slices.Concat(fn.Steps, table.columnLets()), require, table.write)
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
