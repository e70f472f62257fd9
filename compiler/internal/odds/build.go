package odds

import (
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A frame turns the expressions of one call into terms.
type frame struct {
	*engine
	vars  map[*model.Var]*term
	trust trust
}

// trust says how far an expression is known to be free of faults.
type trust int

const (
	proved  trust = iota // it stands in a rule set
	asked                // in the question, and is worked out however the dice fall
	guarded              // in the question, behind a condition
)

func (g *engine) newFrame(vars []*model.Var, terms []*term, trust trust) *frame {
	f := &frame{engine: g, vars: make(map[*model.Var]*term, len(vars)), trust: trust}
	for i, v := range vars {
		f.vars[v] = terms[i]
	}
	return f
}

func (f *frame) expr(e model.Expr) *term {
	f.spend(1)
	switch e := e.(type) {
	case *model.Literal:
		return f.known(e.Value)
	case *model.Ref:
		return f.vars[e.Var]
	case *model.Convert:
		return f.convert(e)
	case *model.If:
		return f.branch(f.expr(e.Cond), f.later(e.Then), f.later(e.Else))
	case *model.Call:
		return f.call(e, f.exprs(e.Args))
	case *model.Operation:
		return f.operation(e)
	case *model.Comprehension:
		return f.loop(e)
	case *model.Select:
		if isList(e.Of) {
			return f.loop(e)
		}
		return f.strict(e)
	case *model.Compose:
		if !isList(e.Of) {
			return f.strict(e)
		}
		items := f.exprs(e.Elems)
		for i, item := range items {
			items[i] = f.single(item)
		}
		return f.concat(items...)
	case *model.With:
		return f.strict(e)
	default:
		panic(unhandled.Case(e))
	}
}

func isList(t model.Type) bool { _, ok := t.(*model.List); return ok }

func (f *frame) exprs(list []model.Expr) []*term {
	terms := make([]*term, len(list))
	for i, e := range list {
		terms[i] = f.expr(e)
	}
	return terms
}

func (f *frame) strict(e model.Expr) *term { return f.apply(f.recipeOf(e), f.exprs(operands(e))...) }

func (f *frame) later(e model.Expr) func() *term { return func() *term { return f.expr(e) } }

func constant(t *term) func() *term { return func() *term { return t } }

// branch makes only the side that is taken, where that is known.
func (f *frame) branch(cond *term, then, otherwise func() *term) *term {
	switch {
	case cond == f.yes:
		return then()
	case cond == f.no:
		return otherwise()
	case f.trust == asked:
		f.trust = guarded
		defer func() { f.trust = asked }()
	}
	return f.choose(cond, then(), otherwise())
}

// convert leaves out a conversion that cannot fail, as it keeps the value.
func (f *frame) convert(e *model.Convert) *term {
	x := f.expr(e.X)
	if f.trust == proved {
		return x
	}
	if converted := f.apply(f.recipeOf(e), x); f.mayFail(converted) {
		return converted
	}
	return x
}

func (f *frame) loop(e model.Expr) *term {
	trust := f.trust
	if trust == asked {
		trust = guarded // the list may be empty
	}
	l := f.loopOf(e, trust)
	read := make([]*term, len(l.reads))
	for i, v := range l.reads {
		read[i] = f.vars[v]
	}
	return f.each(l, f.expr(l.Source), read)
}

func (f *frame) operation(e *model.Operation) *term {
	x, y := e.Args[0], e.Args[len(e.Args)-1]
	switch laziness := operator.Of(e.Op).Laziness; laziness {
	case operator.IfTrue:
		return f.branch(f.expr(x), f.later(y), constant(f.no))
	case operator.IfFalse:
		return f.branch(f.expr(x), constant(f.yes), f.later(y))
	case operator.IfNone:
		value := f.expr(x)
		return f.branch(f.apply(f.builtin(model.IsNone, x.Type(), 0), value), f.later(y), constant(value))
	case operator.Strict:
	default:
		panic(unhandled.Case(laziness))
	}
	switch {
	case e.Op == model.Roll:
		return f.make(head{kind: rolled, source: f.newSource()}, f.expr(x))
	case e.Op == model.Rolls:
		return f.make(head{kind: rolls, source: f.newSource()}, f.expr(x), f.expr(y))
	case e.Op == model.Concat:
		return f.concat(f.expr(x), f.expr(y))
	case e.Op == model.Sub && leavesRoom(e):
		return f.join(f.builtin(model.Add, e.Of, 0), f.expr(x), f.apply(f.builtin(model.Neg, e.Of, 0), f.expr(y)))
	case e.Op == model.Add && leavesRoom(e), e.Op == model.Min, e.Op == model.Max:
		result := f.expr(x)
		for _, operand := range e.Args[1:] {
			result = f.join(f.builtin(e.Op, e.Of, 0), result, f.expr(operand))
		}
		return result
	}
	result := f.strict(e)
	if f.trust == asked && operator.FaultOf(e) != operator.Never {
		f.mayFail(result)
	}
	return result
}

// leavesRoom reports whether the operands of a sum are so small that they fit in any grouping.
func leavesRoom(e *model.Operation) bool {
	const roomy = 1 << 40
	x, y := e.Args[0].Type().(*model.Number), e.Args[1].Type().(*model.Number)
	return max(exact.Abs(x.Min), exact.Abs(x.Max), exact.Abs(y.Min), exact.Abs(y.Max)) < roomy
}

// A stop is thrown where the question is sure to meet a fault, even if nothing reads the result.
type stop struct{ failure *term }

// mayFail reports whether a term of the question is a fault for some fall of the dice.
func (f *frame) mayFail(t *term) bool {
	if t.isList { // its items are checked where they are read
		return false
	}
	failure := f.solve(t).failure()
	if failure != nil && f.trust == asked {
		panic(stop{failure})
	}
	return failure != nil
}
