package compiler

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An Evaluator is the reference evaluator: plain, exact, and the definition of
// what a rule means. It is not safe for concurrent use.
type Evaluator struct{ inner *eval.Evaluator }

// NewEvaluator returns an evaluator for any checked rule set.
func NewEvaluator() *Evaluator { return &Evaluator{eval.New()} }

// An InputError says that a call's arguments are not valid input.
type InputError struct {
	// Require is the `require` that they break, or nil where one is outside its type
	// or their number is wrong.
	Require *model.Require
	message string
}

// Error names the function and what is wrong with its arguments.
func (e *InputError) Error() string { return e.message }

// Call runs a rule or table of a checked rule set. Invalid arguments give an
// *InputError, and so does a random rule: see CallRolling.
func (e *Evaluator) Call(f *model.Func, args []model.Value) (model.Value, error) {
	return e.CallRolling(f, args, nil)
}

// CallRolling is Call for a rule or table that may roll dice.
func (e *Evaluator) CallRolling(f *model.Func, args []model.Value, roller model.Roller) (model.Value, error) {
	if len(args) != len(f.Params) {
		return nil, refuse(f, nil, "%d arguments for %d inputs", len(args), len(f.Params))
	}
	if f.Random && roller == nil {
		return nil, refuse(f, nil, "it is random, and needs a Roller")
	}
	for i, param := range f.Params {
		if misfit := eval.FitInput(args[i], param.Type); misfit != nil {
			return nil, refuse(f, nil, "%s%s is %v, not in %s", param.Name, misfit.Path, misfit.Value, misfit.Want)
		}
	}
	e.inner.Roller = &eval.Faces{More: roller}
	result, fault := e.inner.Call(f, args)
	switch {
	case fault == nil:
		return result, nil
	case fault.Code == diag.WrongRolls:
		return nil, refuse(f, nil, "the Roller gave a face that is not on the die")
	case fault.In == nil:
		return nil, refuse(f, fault.Require, "requires %s", fault.Require.Cond.Where().Text())
	}
	return nil, fmt.Errorf("%s%v: %s in %s, missed by the proofs", f.Name, args, fault.Code, fault.In.Name)
}

func refuse(f *model.Func, require *model.Require, format string, args ...any) *InputError {
	return &InputError{Require: require, message: f.Name + ": " + fmt.Sprintf(format, args...)}
}
