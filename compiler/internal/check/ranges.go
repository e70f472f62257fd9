package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func pointType(r model.Rat) *model.Number { return inferred(r.Num(), r.Num(), r.Den()) }

// inferred cuts a range at ±model.MaxScaled. The proofs take an end that
// lies there as a sign that the value may overflow.
func inferred(low, high, den int64) *model.Number {
	cut := func(n int64) int64 { return max(-model.MaxScaled, min(n, model.MaxScaled)) }
	return &model.Number{Min: cut(low), Max: cut(high), Step: 1, Den: den}
}

func reachesLimit(t *model.Number) bool { return t.Min == -model.MaxScaled || t.Max == model.MaxScaled }

func numberType(e model.Expr) *model.Number { return e.Type().(*model.Number) }

// undeclared returns a type with the same values, that no longer says where they came from.
func undeclared(t model.Type) model.Type {
	if number, ok := t.(*model.Number); ok {
		return inferred(number.Min, number.Max, number.Den)
	}
	return t
}

// rescaled returns the range of t over a multiple of its denominator.
func rescaled(t *model.Number, den int64) *model.Number {
	return inferred(exact.Mul(t.Min, den/t.Den), exact.Mul(t.Max, den/t.Den), den)
}

func (c *checker) denominatorFits(den int64, span diag.Span) bool {
	if den > model.MaxScaled {
		c.report(diag.Overflow, span, "the fractions here get too fine to work out exactly").
			hint("round earlier with `floor`, `ceil` or `round`, or use coarser steps")
	}
	return den <= model.MaxScaled
}

// align brings numbers to their least common denominator.
func (c *checker) align(span diag.Span, args ...model.Expr) []model.Expr {
	if slices.Contains(args, nil) {
		return nil
	}
	den := int64(1)
	for _, arg := range args {
		den = exact.LCM(den, numberType(arg).Den)
		if !c.denominatorFits(den, span) {
			return nil
		}
	}
	for i, arg := range args {
		if numberType(arg).Den != den {
			args[i] = c.convert(arg, rescaled(numberType(arg), den), "")
		}
	}
	if slices.Contains(args, nil) {
		return nil
	}
	return args
}

// arithmetic applies an operation to numbers and infers the range of its result.
func (c *checker) arithmetic(op model.Op, span diag.Span, args ...model.Expr) model.Expr {
	if op != model.Mul && op != model.Div {
		args = c.align(span, args...)
	}
	if args == nil || slices.Contains(args, nil) {
		return nil
	}
	t := resultRange(op, args)
	if !c.denominatorFits(t.Den, span) {
		return nil
	}
	return c.operation(op, t, span, args...)
}

func resultRange(op model.Op, args []model.Expr) *model.Number {
	x, y := numberType(args[0]), numberType(args[len(args)-1])
	low, high, den := x.Min, x.Max, x.Den
	switch op {
	case model.Neg:
		low, high = -x.Max, -x.Min
	case model.Abs:
		low, high = max(0, x.Min, -x.Max), max(x.Max, -x.Min)
	case model.Add:
		low, high = exact.Add(x.Min, y.Min), exact.Add(x.Max, y.Max)
	case model.Sub:
		low, high = exact.Add(x.Min, -y.Max), exact.Add(x.Max, -y.Min)
	case model.Mul:
		low, high = exact.MulRange(x.Min, x.Max, y.Min, y.Max)
		den = exact.Mul(x.Den, y.Den)
	case model.Div:
		divisor := args[1].(*model.Literal).Value.(model.Rat)
		factor := divisor.Den() * (divisor.Num() / exact.Abs(divisor.Num()))
		low, high = exact.MulRange(x.Min, x.Max, factor, factor)
		den = exact.Mul(x.Den, exact.Abs(divisor.Num()))
	case model.Mod: // it has the divisor's sign, and is smaller
		low, high = min(0, y.Min+1), max(0, y.Max-1)
	case model.Min:
		for _, arg := range args {
			low, high = min(low, numberType(arg).Min), min(high, numberType(arg).Max)
		}
	case model.Max:
		for _, arg := range args {
			low, high = max(low, numberType(arg).Min), max(high, numberType(arg).Max)
		}
	case model.Clamp:
		floor := numberType(args[1])
		low, high = max(floor.Min, min(x.Min, y.Min)), max(floor.Max, min(x.Max, y.Max))
	case model.Floor, model.Ceil, model.Round:
		if len(args) == 1 {
			y = inferred(x.Den, x.Den, 1)
		}
		return roundedRange(op, x, y)
	default:
		panic(unhandled.Case(op))
	}
	return inferred(low, high, den)
}

func roundedRange(op model.Op, x, divisor *model.Number) *model.Number {
	downLow, downHigh := exact.DivRange(exact.FloorDiv, x.Min, x.Max, divisor.Min, divisor.Max)
	upLow, upHigh := exact.DivRange(exact.CeilDiv, x.Min, x.Max, divisor.Min, divisor.Max)
	switch op {
	case model.Floor:
		return inferred(downLow, downHigh, 1)
	case model.Ceil:
		return inferred(upLow, upHigh, 1)
	case model.Round:
		return inferred(downLow, upHigh, 1)
	default:
		panic(unhandled.Case(op))
	}
}

// sumRange returns the range of a sum over any choice of the terms. Every
// partial sum lies in it too, so it must fit whatever the inputs are.
func (c *checker) sumRange(term *model.Number, terms int, span diag.Span) *model.Number {
	t := inferred(exact.Mul(min(term.Min, 0), int64(terms)), exact.Mul(max(term.Max, 0), int64(terms)), term.Den)
	if !c.sumFits(t, span) {
		return nil
	}
	return t
}

func (c *checker) sumFits(t *model.Number, span diag.Span) bool {
	if reachesLimit(t) {
		c.report(diag.Overflow, span, "added up, these numbers may be too large to work out exactly").
			hint("narrow the ranges of the inputs, or bound each term with `clamp`")
	}
	return !reachesLimit(t)
}
