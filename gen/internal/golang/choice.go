package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// returnAs returns an expression from the function, each side of an `if` by itself.
func (f *function) returnAs(e model.Expr, form model.Type) {
	choice, ok := unconverted(e).(*model.If)
	if !ok {
		f.add(f.returning(f.inlined(f.eagerly(e, form))))
		return
	}
	if f.isWorthPicking(choice, form) {
		f.add(f.returning(f.picked(choice, form)))
		return
	}
	f.addIf(f.eagerly(choice.Cond, truth), func() { f.returnAs(choice.Then, form) })
	f.returnAs(choice.Else, form)
}

func (f *function) addIf(condition value, then func()) {
	body := f.nested(then)
	f.add(jen.If(condition.code).Block(body...))
}

// assignNew declares a variable that holds an expression.
func (f *function) assignNew(name string, e model.Expr, form model.Type) {
	choice, ok := unconverted(e).(*model.If)
	place := variable(name, form)
	switch {
	case f.store(place, name, e):
	case !ok || is[*model.List](form):
		v := f.inlined(f.eagerly(e, form))
		f.add(jen.Id(name).Op(":=").Add(typed(v).code))
	case f.isWorthPicking(choice, form):
		f.add(jen.Id(name).Op(":=").Add(f.picked(choice, form).code))
	case isTrivial(choice.Else):
		f.assignNew(name, choice.Else, form)
		f.addIf(f.eagerly(choice.Cond, truth), func() { f.assign(place, choice.Then) })
	case isTrivial(choice.Then):
		f.assignNew(name, choice.Then, form)
		f.addIf(f.eagerly(choice.Cond, truth).not(), func() { f.assign(place, choice.Else) })
	default:
		f.add(jen.Var().Id(name).Add(f.goType(form)))
		f.assign(place, e)
	}
}

// assign returns the conditions of the chain of `else if` that it ends with, if any.
func (f *function) assign(place value, e model.Expr) (conditions []string) {
	choice, ok := unconverted(e).(*model.If)
	if ok && f.isWorthPicking(choice, place.form) {
		f.set(place, f.picked(choice, place.form))
		return nil
	}
	if !ok {
		if !f.store(place, "", e) {
			f.set(place, f.inlined(f.eagerly(e, place.form)))
		}
		return nil
	}
	condition := f.eagerly(choice.Cond, truth)
	then := f.nested(func() { f.assign(place, choice.Then) })
	otherwise := f.nested(func() { conditions = f.assign(place, choice.Else) })
	statement, text := jen.If(condition.code).Block(then...).Else(), condition.text()
	// staticcheck flags a chain that repeats a condition, as an author may.
	if conditions == nil || len(otherwise) > 1 || slices.Contains(conditions, text) {
		f.add(statement.Block(otherwise...))
		return []string{text}
	}
	f.add(statement.Add(otherwise[0]))
	return append(conditions, text)
}

func (f *function) set(place, v value) { f.add(jen.Add(place.code).Op("=").Add(v.code)) }

func (f *function) allOf(conditions []model.Expr) value { return f.shortCircuit(model.And, conditions) }

// lazySign returns the Go operator that skips its second operand just where op does.
func lazySign(op model.Op) string {
	switch laziness := operator.Of(op).Laziness; laziness {
	case operator.IfTrue:
		return "&&"
	case operator.IfFalse:
		return "||"
	default:
		panic(unhandled.Case(laziness))
	}
}

// shortCircuit joins conditions with && or ||. The statements that one of them
// needs run only where Go would reach it.
func (f *function) shortCircuit(op model.Op, conditions []model.Expr) value {
	sign := lazySign(op)
	result := f.as(conditions[0], truth)
	for _, e := range conditions[1:] {
		var next value
		needs := f.nested(func() { next = f.as(e, truth) })
		if joined, clean := result.chain(sign, next); clean && len(needs) == 0 {
			result = joined
			continue
		}
		result = f.define("holds", result)
		undecided := result
		if sign == "||" {
			undecided = result.not()
		}
		f.add(jen.If(undecided.code).Block(append(needs, jen.Add(result.code).Op("=").Add(next.code))...))
	}
	return result
}

func (f *function) coalesce(e *model.Operation) value {
	form := commonForm(e.Type(), e.Args[1].Type())
	first := f.as(e.Args[0], optionalOf(form))
	_, optionalResult := form.(*model.Optional)
	if !optionalResult && isHarmless(e.Args[1]) {
		if is[*model.Enum](form) {
			return call(f.helper("memberOr"), form, first, f.as(e.Args[1], form))
		}
		return first.method("Or", form, f.as(e.Args[1], form))
	}
	name := f.local("present")
	var present value
	if optionalResult {
		f.add(jen.Id(name).Op(":=").Add(first.code))
		present = variable(name, form).dot("ok", truth)
	} else {
		present = variable(f.local("ok"), truth)
		f.add(jen.List(jen.Id(name), present.code).Op(":=").Add(first.method("Get", nil).code))
	}
	f.addIf(present.not(), func() { f.assign(variable(name, form), e.Args[1]) })
	return variable(name, form)
}
