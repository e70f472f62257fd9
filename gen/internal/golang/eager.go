package golang

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/walk"
)

// Dice and cards make branches that no processor predicts, and a wrong guess
// costs as much as dozens of operations. So what the language may skip is
// worked out anyway where that is safe and quick.

// maxEagerWeight bounds the operations that are worked out, perhaps for nothing, to save one branch.
const maxEagerWeight = 12

// isCostly reports whether e is to be worked out only where the language does.
func (f *function) isCostly(e model.Expr) bool {
	total, safe := 0, true
	walk.Expr(e, func(e model.Expr) bool {
		if call, isCall := e.(*model.Call); isCall {
			safe = safe && f.explanation == nil && (f.onlyComputes(call.Func) || acceptsArguments(call))
			total += leafWeight(call.Func)
		} else {
			safe = safe && isHarmlessNode(e)
		}
		return safe
	})
	return !safe || total+weight(e) > maxEagerWeight
}

// onlyComputes reports whether an invalid argument does no harm: fn reads
// no array, and is not called through its exported function, as tests may.
func (f *function) onlyComputes(fn *model.Func) bool {
	return (fn.Table == nil || f.inPlace[fn]) && !f.isTest
}

// acceptsArguments reports whether the types alone show that a call is valid, wherever it stands.
func acceptsArguments(call *model.Call) bool {
	for _, step := range call.Func.Steps {
		if _, isRequirement := step.(*model.Require); isRequirement {
			return false
		}
	}
	return !slices.ContainsFunc(call.Args, func(arg model.Expr) bool {
		if convert, ok := arg.(*model.Convert); ok && widens(convert) {
			arg = convert.X
		}
		_, isLiteral := arg.(*model.Literal)
		return !isLiteral && !alwaysExists(arg)
	})
}

func widens(e *model.Convert) bool {
	from, fromNumber := e.X.Type().(*model.Number)
	to, toNumber := e.Type().(*model.Number)
	return fromNumber && toNumber && from.Den == to.Den && to.Step == 1 && to.Min <= from.Min && from.Max <= to.Max
}

// leafWeight counts the operations in a rule or table. One that calls, rolls or lists is over every limit.
func leafWeight(fn *model.Func) (total int) {
	if fn.Random || is[*model.List](fn.Result) || fn.Table != nil && len(fn.Table.Rows) > maxEagerWeight {
		return maxEagerWeight + 1
	}
	walk.Func(fn, func(e model.Expr) bool {
		if !isHarmless(e) {
			total += maxEagerWeight + 1
		}
		total += weight(e)
		return false
	})
	return total
}

// eagerly is as, with no branch for an `and` or `or` whose second operand is quick.
func (f *function) eagerly(e model.Expr, form model.Type) value {
	test, ok := unconverted(e).(*model.Operation)
	if !ok || form != truth || f.explanation != nil {
		return f.as(e, form)
	}
	if test.Op == model.Not {
		return f.eagerly(test.Args[0], truth).not()
	}
	helper, isJunction := map[model.Op]string{model.And: "both", model.Or: "either"}[test.Op]
	if !isJunction || f.hasEffects(e) || slices.ContainsFunc(test.Args[1:], f.isCostly) {
		return f.as(e, form)
	}
	return f.joinedEagerly(helper, test.Args)
}

// joinedEagerly joins tests with the helper both or either.
func (f *function) joinedEagerly(helper string, tests []model.Expr) value {
	result := f.eagerly(tests[0], truth)
	for _, test := range tests[1:] {
		result = call(f.helper(helper), truth, result, f.eagerly(test, truth))
	}
	return result
}

// isWorthPicking leaves it to Go to choose between two numbers that are at hand, which it does without a branch.
func (f *function) isWorthPicking(choice *model.If, form model.Type) bool {
	if pickerOf(form) == "" || f.explanation != nil || f.hasEffects(choice) {
		return false
	}
	sides := []model.Expr{choice.Then, choice.Else}
	return !slices.ContainsFunc(sides, f.isCostly) &&
		!(is[*model.Number](form) && isTrivial(choice.Then) && isTrivial(choice.Else))
}

// pickerOf names the helper that picks between two values of a form, if there is one.
func pickerOf(form model.Type) string {
	isInteger := is[*model.Number](model.Base(form)) || is[*model.Enum](model.Base(form))
	switch {
	case isInteger && isOptional(form):
		return "pickOption"
	case isInteger:
		return "pick"
	case is[*model.Set](form):
		return "pickSet"
	}
	return ""
}

func (f *function) picked(choice *model.If, form model.Type) value {
	holds, then, otherwise := f.eagerly(choice.Cond, truth), choice.Then, choice.Else
	isPresent := func(e model.Expr) bool { return !isNone(e) && !isOptional(unconverted(e).Type()) }
	if isNone(then) && isPresent(otherwise) {
		holds, then, otherwise = holds.not(), otherwise, then
	}
	if isPresent(then) && isNone(otherwise) {
		return call(f.helper("someIf"), form, holds, typed(f.as(then, model.Base(form))))
	}
	return f.pick(form, holds, f.as(then, form), f.as(otherwise, form))
}

func isNone(e model.Expr) bool {
	constant, _ := layout.ConstantOf(e)
	return constant == model.None{}
}

// pick takes a form that has a picker, or truth values.
func (f *function) pick(form model.Type, holds, then, otherwise value) value {
	if form == truth {
		return f.pickTruth(holds, then, otherwise)
	}
	return call(f.helper(pickerOf(form)), form, holds, typed(then), typed(otherwise))
}

func (f *function) pickTruth(holds, then, otherwise value) value {
	if !then.constant && otherwise.constant {
		holds, then, otherwise = holds.not(), otherwise, then
	}
	yes := f.literal(model.Bool(true), truth).text()
	switch isTrue := then.text() == yes; {
	case !then.constant:
		return call(f.helper("pickTruth"), truth, holds, then, otherwise)
	case otherwise.constant && isTrue:
		return holds
	case otherwise.constant:
		return holds.not()
	case isTrue:
		return call(f.helper("either"), truth, holds, otherwise)
	}
	return call(f.helper("both"), truth, holds.not(), otherwise)
}
