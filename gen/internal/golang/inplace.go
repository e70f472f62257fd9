package golang

import (
	"maps"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A ladder takes less time than the call of it, and yet is too long for Go to
// inline. So one that has few callers is written out in each of them.

const (
	maxInPlaceCalls = 4
	maxInPlaceNodes = 100 // with those of the ladders that it calls
)

// findInPlace notes the tables that are written where they are called.
func (g *generator) findInPlace() {
	calls, nodes := map[*model.Func]int{}, map[*model.Func]int{}
	for _, fn := range g.funcs {
		for _, callee := range walk.Callees(fn) {
			calls[callee]++
		}
	}
	for _, fn := range walk.CalleesFirst(g.rules) {
		if calls[fn] == 0 || calls[fn] > maxInPlaceCalls || fn.Random || fn.Table == nil ||
			!newTableWriter(g.newFunction(), fn, value{}).isLadder() {
			continue
		}
		walk.Func(fn, func(e model.Expr) bool {
			if call, ok := e.(*model.Call); ok && g.inPlace[call.Func] {
				nodes[fn] += nodes[call.Func]
			}
			nodes[fn]++
			return true
		})
		g.inPlace[fn] = nodes[fn] <= maxInPlaceNodes
	}
}

// isInPlace leaves it to an expectation to call what is exported.
func (f *function) isInPlace(fn *model.Func) bool {
	return f.inPlace[fn] && f.explanation == nil && (fn.Private || !f.isTest)
}

// callInPlace writes a ladder with its arguments for lets.
func (f *function) callInPlace(e *model.Call) (result value) {
	outer := f.vars // an argument may call the same table
	f.vars = maps.Clone(outer)
	defer func() { f.vars = outer }()

	var arguments []model.Step
	for _, i := range orderOf(e.Order, len(e.Args)) {
		param, arg := e.Func.Params[i], e.Args[i]
		if _, constant := layout.ConstantOf(arg); isTrivial(arg) && !constant {
			f.vars[param] = &binding{alias: retyped(arg, param.Type)}
			continue
		}
		f.declare(param, param.GoName)
		arguments = append(arguments, &model.Let{Var: param, Value: arg})
	}
	table := newTableWriter(f, e.Func, value{})
	f.withSteps(slices.Concat(arguments, e.Func.Steps, table.columnLets()), func(*model.Require) {}, func() {
		result = table.ladder(stemOf(&e.Func.Head))
	})
	result.form = table.result
	if is[*model.Record](result.form) {
		return f.effect(lowerFirst(stemOf(&e.Func.Head)), result) // so that a field of it reads well
	}
	return result
}
