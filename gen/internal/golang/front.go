package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
)

// Go copies a bulky record twice or more on its way into a call, and again on its way out. So where a rule
// or table takes or gives one, its exported function is only a front, short enough for
// Go to inline, which hands the addresses to a worker.

func (g *generator) hasFront(fn *model.Func) bool { return takesBulk(fn) || g.fillsResult(fn) }

func takesBulk(fn *model.Func) bool {
	return slices.ContainsFunc(fn.Params, func(p *model.Var) bool { return isBulky(p.Type) })
}

// fillsResult reports whether a worker is handed the place for its result. A table's is copied from an array anyway.
func (g *generator) fillsResult(fn *model.Func) bool {
	return fn.Table == nil && isBulky(fn.Result) && g.isPlain(fn.Result)
}

func (b *gate) front(worker string) jen.Code {
	name, doc := b.heading()
	args := mapped(b.passedOn, b.argument)
	if !b.fillsResult(b.fn) {
		b.add(jen.Return(call(jen.Id(worker), nil, args...).code))
		return b.decl(doc, name)
	}
	result, err := variable(b.local("result"), b.fn.Result), variable(b.local("err"), nil)
	b.set(err, call(jen.Id(worker), nil, slices.Insert(args, 0, b.argument(result))...))
	b.add(jen.Return(result.code, err.code))
	b.results = []jen.Code{jen.Add(result.code, b.publicType(b.fn.Result)), jen.Add(err.code).Error()}
	return b.decl(doc, name)
}

func (b *gate) worker(name string) jen.Code {
	front, _ := b.heading()
	if b.fillsResult(b.fn) {
		b.out = pointedTo(b.prependParam("out", jen.Op("*").Add(b.publicType(b.fn.Result)), resultForm(b.fn.Result)))
		b.nothing, b.results = value{}, []jen.Code{jen.Error()}
	}
	b.checkAndResolve()
	return b.decl(docComment(name+" is "+front+" without the copies of its records."), name)
}
