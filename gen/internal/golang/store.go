package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
)

// Go copies a bulky record each time that it is named, nested or returned. So a
// rule that gives one is handed the place for it, and builds it there.

// storesResult reports whether the resolver of fn takes a pointer to its result.
func (f *function) storesResult(fn *model.Func) bool {
	return fn.Table == nil && isBulky(fn.Result) && f.explanation == nil
}

// store builds a record in a place that e does not read, and which it declares where it is given
// its name. It reports false where there is nothing to save.
func (f *function) store(place value, newName string, e model.Expr) bool {
	e = unconverted(e)
	if !isBulky(place.form) || !sameForm(e.Type(), place.form) {
		return false
	}
	if called, ok := e.(*model.Call); ok && f.resolvers[called.Func] != "" && f.storesResult(called.Func) {
		args := slices.Insert(f.arguments(called), 0, f.argument(place))
		if newName != "" {
			f.add(jen.Var().Id(newName).Add(f.goType(place.form)))
		}
		f.add(call(jen.Id(f.resolvers[called.Func]), nil, args...).code)
		return true
	}
	changed, ok := e.(*model.With)
	if !ok {
		return false
	}
	whole, record := place, place.form.(*model.Record)
	whole.form = changed.X.Type()
	if newName != "" {
		f.assignNew(newName, changed.X, whole.form)
	} else {
		f.assign(whole, changed.X)
	}
	for i, index := range changed.Indexes {
		f.assign(place.dot(record.Decl.Fields[index].GoName, fieldForm(record, index)), changed.Values[i])
	}
	return true
}

// storeResult fills the result of a resolver.
func (f *function) storeResult(place value, e model.Expr) {
	composed, ok := unconverted(e).(*model.Compose)
	if !ok {
		f.assign(place, e)
		return
	}
	record := place.form.(*model.Record)
	for _, i := range orderOf(composed.Order, len(composed.Elems)) {
		f.assign(place.dot(record.Decl.Fields[i].GoName, fieldForm(record, i)), composed.Elems[i])
	}
}

// stored returns a new variable, which a resolver has filled.
func (f *function) stored(hint, resolver string, form model.Type, args []value) value {
	result := variable(f.local(hint), form)
	f.add(jen.Var().Add(result.code, f.goType(form)))
	f.add(call(jen.Id(resolver), nil, slices.Insert(args, 0, f.argument(result))...).code)
	return result
}
