package golang

import (
	"math/bits"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func numberOf(e model.Expr) *model.Number { return e.Type().(*model.Number) }

// operands returns numbers at their own scale, all as int64 if any needs it or wide is set.
func (f *function) operands(args []model.Expr, wide bool) []value {
	for _, arg := range args {
		wide = wide || isWide(numberOf(arg))
	}
	values := make([]value, len(args))
	constant := true
	for i, arg := range args {
		values[i] = f.as(arg, numberForm(numberOf(arg).Den, wide))
		constant = constant && values[i].constant
	}
	if constant { // Go would work it out, and refuse an overflow in code that never runs
		values[0] = f.define("n", values[0])
	}
	return values
}

// variableOf keeps Go from working out at compile time what is built on a value.
func (f *function) variableOf(v value) value {
	if v.constant {
		return f.define("n", v)
	}
	return v
}

// distinct keeps an operator from having the same text on both sides, which staticcheck flags.
func (f *function) distinct(left, right value) value {
	if left.constant == right.constant && left.precedence == right.precedence && left.text() == right.text() {
		return f.define("same", right)
	}
	return right
}

func (f *function) arithmetic(e *model.Operation) value {
	result := numberOf(e)
	if e.Op == model.Div {
		return f.divide(e)
	}
	args := f.operands(e.Args, isWide(result))
	form := numberForm(result.Den, isWide(args[0].form.(*model.Number)))
	v := args[0]
	switch e.Op {
	case model.Neg:
		v = v.prefix("-")
	case model.Abs:
		v = call(f.helper("absolute"), form, v)
	case model.Min, model.Max:
		v = call(jen.Id(string(e.Op)), form, args...)
	case model.Clamp:
		v = call(jen.Id("max"), form, args[1], call(jen.Id("min"), form, v, args[2]))
	case model.Mod:
		if numberOf(e.Args[0]).Min >= 0 && numberOf(e.Args[1]).Min > 0 && (!args[1].constant || args[1].scaled > 1) {
			v = v.op("%", f.distinct(v, args[1]))
		} else {
			v = call(f.helper("floorMod"), form, v, args[1])
		}
	case model.Sub:
		v = v.op("-", f.distinct(v, args[1]))
	case model.Add, model.Mul:
		v = v.op(string(e.Op), args[1])
	default:
		panic(unhandled.Case(e.Op))
	}
	v.form = form
	return v
}

// divide by a constant changes the denominator, and needs no division.
func (f *function) divide(e *model.Operation) value {
	constant, _ := layout.ConstantOf(e.Args[1])
	divisor := constant.(model.Rat)
	factor := divisor.Den()
	if divisor.Num() < 0 {
		factor = -factor
	}
	v := f.operands(e.Args[:1], isWide(numberOf(e)) || !fitsInt(factor))[0].times(factor)
	v.form = numberForm(numberOf(e).Den, isWide(v.form.(*model.Number)))
	return v
}

// roundingBy returns the helper that divides and rounds as op does, and what to
// add to a dividend so that rounding down gives the same.
func roundingBy(op model.Op, divisor int64) (helper string, bias int64) {
	switch op {
	case model.Floor:
		return "floorDiv", 0
	case model.Ceil:
		return "ceilDiv", divisor - 1
	case model.Round:
		return "roundDiv", divisor / 2
	default:
		panic(unhandled.Case(op))
	}
}

func (f *function) rounding(e *model.Operation) value {
	dividend := numberOf(e.Args[0])
	args := f.operands(e.Args, isWide(numberOf(e)) || len(e.Args) == 1 && !fitsInt(dividend.Den))
	n := args[0]
	n.form = numberForm(1, isWide(n.form.(*model.Number)))
	if len(args) == 1 {
		return f.roundByConstant(e.Op, n, dividend)
	}
	if e.Op == model.Floor && dividend.Min >= 0 && numberOf(e.Args[1]).Min > 0 && !args[1].constant {
		return n.op("/", f.distinct(n, args[1]))
	}
	helper, _ := roundingBy(e.Op, 1)
	return call(f.helper(helper), n.form, n, args[1])
}

// roundByConstant uses Go's own operators where the range of n lets them round the right way.
func (f *function) roundByConstant(op model.Op, n value, t *model.Number) value {
	if t.Den == 1 {
		return n
	}
	helper, bias := roundingBy(op, t.Den)
	if bias <= n.form.(*model.Number).Max-max(t.Max, 0) {
		switch {
		case t.Min >= 0:
			return n.plus(bias).op("/", whole(t.Den, n.form))
		case op != model.Round && bits.OnesCount64(uint64(t.Den)) == 1:
			return n.plus(bias).op(">>", whole(int64(bits.TrailingZeros64(uint64(t.Den))), n.form))
		}
	}
	return call(f.helper(helper), n.form, n, whole(t.Den, n.form))
}

func isMaybeMember(t model.Type) bool {
	_, isEnum := model.Base(t).(*model.Enum)
	return isEnum && isOptional(t)
}

func (f *function) comparison(operator string, left, right model.Expr) value {
	form := commonForm(left.Type(), right.Type())
	if list, isList := form.(*model.List); isList {
		return equalIf(operator, f.sameItems(left, right, list))
	}
	a, b := f.as(left, form), f.as(right, form)
	constant, _ := layout.ConstantOf(right)
	switch {
	case form == truth && constant == model.Bool(true):
		return equalIf(operator, a)
	case form == truth && constant == model.Bool(false):
		return equalIf(operator, a.not())
	case isMaybeMember(form) && !isAbsent(constant): // none holds 0, which is no member
		return a.dot("value", nil).compare(operator, f.literal(constant, model.Base(form)))
	default:
		return a.compare(operator, f.distinct(a, b))
	}
}

func (f *function) between(e *model.Operation) value {
	form := commonForm(e.Args[0].Type(), commonForm(e.Args[1].Type(), e.Args[2].Type()))
	args := f.each(e.Args, form)
	x := f.once("tested", args[0])
	above, below := x.compare(">=", f.distinct(x, args[1])), x.compare("<=", f.distinct(x, args[2]))
	both, _ := above.chain("&&", below) // they differ, and neither tests for equality
	return both
}

// equalIf answers == or != from whether the two sides are equal.
func equalIf(operator string, equal value) value {
	if operator == "!=" {
		return equal.not()
	}
	return equal
}
