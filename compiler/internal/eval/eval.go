// Package eval is the reference evaluator. It walks the model with exact
// fractions and so defines what a rule means. It trusts no proof: whatever
// the prover rules out, the evaluator detects as a Fault.
package eval

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An Evaluator keeps the indexes of large tables between calls. It is not safe for concurrent use.
type Evaluator struct {
	// Observer, if set, is told each step as it happens.
	Observer Observer
	// Roller must be set before anything that rolls is worked out.
	Roller Roller
	// AllowOverlap lets the first of several matching rows win, so that faults
	// behind a known overlap can be confirmed.
	AllowOverlap bool
	// Steps counts the expressions and rows visited so far.
	Steps int64

	// Calls never form a cycle, so no variable has two values at once.
	values  map[*model.Var]model.Value
	current *model.Func
	indexes map[*model.Table]*index
	latest  map[*model.Func]answer
}

// An answer is a function's latest call, kept because rules often repeat one.
type answer struct {
	args   []model.Value
	result model.Value
}

// An Observer follows an evaluation.
type Observer interface {
	Enter(f *model.Func, args []model.Value)
	Let(let *model.Let, value model.Value)
	Column(column *model.Column, value model.Value)
	Row(row *model.Row, result model.Value)
	Leave(f *model.Func, result model.Value)
}

// New returns an evaluator.
func New() *Evaluator {
	return &Evaluator{
		values:  map[*model.Var]model.Value{},
		indexes: map[*model.Table]*index{},
		latest:  map[*model.Func]answer{},
	}
}

// Call runs f on arguments that fit its parameters.
func (ev *Evaluator) Call(f *model.Func, args []model.Value) (result model.Value, fault *Fault) {
	defer ev.catch(&fault)
	return ev.call(nil, f, args), nil
}

// Expr evaluates an expression that reads no variable, or only those of the latest Rows.
func (ev *Evaluator) Expr(e model.Expr) (result model.Value, fault *Fault) {
	defer ev.catch(&fault)
	return ev.expr(e), nil
}

// Rows returns the indexes of the rows of f's table that apply to the arguments.
func (ev *Evaluator) Rows(f *model.Func, args []model.Value) (rows []int, fault *Fault) {
	defer ev.catch(&fault)
	ev.enter(nil, f, args)
	return ev.matching(f.Table), nil
}

func (ev *Evaluator) catch(fault **Fault) {
	ev.current = nil
	switch thrown := recover().(type) {
	case nil:
	case *Fault:
		*fault = thrown
	default:
		panic(thrown)
	}
}

func (ev *Evaluator) fail(fault Fault) {
	fault.In = ev.current
	panic(&fault)
}

func (ev *Evaluator) call(site model.Expr, f *model.Func, args []model.Value) model.Value {
	if ev.Observer != nil {
		ev.Observer.Enter(f, args)
	} else if known, ok := ev.latest[f]; ok && slices.EqualFunc(known.args, args, model.Equal) {
		return known.result
	}
	caller := ev.current
	ev.enter(site, f, args)
	var result model.Value
	if f.Table != nil {
		result = ev.table(f.Table)
	}
	if f.Return != nil {
		result = ev.expr(f.Return)
	}
	ev.current = caller
	if site != nil && !f.Random {
		ev.latest[f] = answer{args, result}
	}
	if ev.Observer != nil {
		ev.Observer.Leave(f, result)
	}
	return result
}

// enter binds the parameters and runs the `let` and `require` lines.
func (ev *Evaluator) enter(site model.Expr, f *model.Func, args []model.Value) {
	caller := ev.current
	ev.current = f
	for i, param := range f.Params {
		ev.values[param] = args[i]
	}
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Let:
			ev.values[step.Var] = ev.expr(step.Value)
			if ev.Observer != nil {
				ev.Observer.Let(step, ev.values[step.Var])
			}
		case *model.Require:
			if !ev.holds(step.Cond) {
				ev.current = caller
				ev.fail(Fault{Code: diag.BrokenRequire, At: site, Require: step, Read: ev.readings(step.Cond)})
			}
		}
	}
}
