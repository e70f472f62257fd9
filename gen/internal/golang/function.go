package golang

import (
	"cmp"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A function is the body of a Go function while it is written.
type function struct {
	*generator
	localNames
	exported bool // and so returns an error too
	isTest   bool
	cup      value // the *diceCup, where it rolls
	vars     map[*model.Var]*binding
	block    []jen.Code // the statements of the innermost block so far

	explanation *explanation // nil but in an explainer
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
				f.writeLet(step)
			default:
				panic(unhandled.Case(step))
			}
		}))
	}
	slices.Reverse(blocks)
	f.add(slices.Concat(blocks...)...)
}

func (f *function) writeLet(let *model.Let) {
	switch b := f.vars[let.Var]; {
	case f.isStep(let.Var):
		f.assignNew(b.name, let.Value, b.form)
		f.addStep(f.explanation.lets[let.Var], f.explanation.depth.plus(1), f.stepValue(b.value))
	case b.used:
		f.assignNew(b.name, let.Value, b.form)
	default:
		f.discard(let.Value)
	}
}
