package eval

import (
	"math/big"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// tooLarge stands for a result beyond int64. No type has room for it.
var tooLarge = model.NewRat(exact.Inf, 1)

var one = whole(1)

func whole(n int64) model.Rat { return model.NewRat(n, 1) }

func (ev *Evaluator) integer(e model.Expr) int64 { return ev.number(e).Num() }

func (ev *Evaluator) number(e model.Expr) model.Rat { return ev.expr(e).(model.Rat) }

func (ev *Evaluator) arithmetic(e *model.Operation) model.Value {
	var result model.Value = ev.calculate(e)
	if Fit(result, e.Of) != nil {
		ev.fail(Fault{Code: diag.Overflow, At: e})
	}
	return result
}

func (ev *Evaluator) calculate(e *model.Operation) model.Rat {
	if e.Op == model.Sum {
		return total(model.Summed, ev.expr(e.Args[0]).(model.ListValue))
	}
	x := ev.number(e.Args[0])
	switch e.Op {
	case model.Neg:
		return negate(x)
	case model.Abs:
		return greater(x, negate(x))
	case model.Add:
		return add(x, ev.number(e.Args[1]))
	case model.Sub:
		return add(x, negate(ev.number(e.Args[1])))
	case model.Mul:
		return multiply(x, ev.number(e.Args[1]))
	case model.Div:
		return multiply(x, invert(ev.number(e.Args[1])))
	case model.Clamp:
		low := ev.number(e.Args[1])
		return greater(low, lesser(x, ev.number(e.Args[2])))
	case model.Mod:
		return remainder(x, ev.divisor(e), e.Of.(*model.Number))
	case model.Floor, model.Ceil, model.Round:
		return round(e.Op, multiply(x, invert(ev.divisor(e))))
	default:
		panic(unhandled.Case(e.Op))
	}
}

func (ev *Evaluator) divisor(e *model.Operation) model.Rat {
	if len(e.Args) == 1 {
		return one
	}
	divisor := ev.number(e.Args[1])
	if divisor.Num() == 0 {
		ev.fail(Fault{Code: diag.DivisionByZero, At: e})
	}
	return divisor
}

// remainder works on scaled values, as the quotient may be too large for a Rat where the remainder is not.
func remainder(x, divisor model.Rat, t *model.Number) model.Rat {
	a, _ := t.Scale(x)
	b, _ := t.Scale(divisor)
	rest := a % b
	if rest != 0 && (rest < 0) != (b < 0) {
		rest += b
	}
	return t.At(rest)
}

func round(op model.Op, x model.Rat) model.Rat {
	down := exact.FloorDiv(x.Num(), x.Den())
	above := x.Num() % x.Den()
	if above < 0 {
		above += x.Den()
	}
	up := false
	switch below := x.Den() - above; op {
	case model.Floor:
	case model.Ceil:
		up = above > 0
	case model.Round:
		up = above > below || above == below && x.Num() > 0
	default:
		panic(unhandled.Case(op))
	}
	if up {
		return model.NewRat(down+1, 1)
	}
	return model.NewRat(down, 1)
}

// total combines the results of a `min`, `max` or `sum` table.
func total(policy model.Policy, results []model.Value) model.Rat {
	var combine func(x, y model.Rat) model.Rat
	switch policy {
	case model.Summed:
		combine = add
	case model.Least:
		combine = lesser
	case model.Greatest:
		combine = greater
	default:
		panic(unhandled.Case(policy))
	}
	if len(results) == 0 {
		return model.Rat{}
	}
	sum := results[0].(model.Rat)
	for _, result := range results[1:] {
		sum = combine(sum, result.(model.Rat))
	}
	return sum
}

func lesser(x, y model.Rat) model.Rat {
	if y.Cmp(x) < 0 {
		return y
	}
	return x
}

func greater(x, y model.Rat) model.Rat { return negate(lesser(negate(x), negate(y))) }

func negate(x model.Rat) model.Rat { return model.NewRat(-x.Num(), x.Den()) }

func invert(x model.Rat) model.Rat {
	if x.Num() < 0 {
		return model.NewRat(-x.Den(), -x.Num())
	}
	return model.NewRat(x.Den(), x.Num())
}

func add(x, y model.Rat) model.Rat {
	if small(x) && small(y) {
		return model.NewRat(x.Num()*y.Den()+y.Num()*x.Den(), x.Den()*y.Den())
	}
	return fromBig(new(big.Rat).Add(x.Big(), y.Big()))
}

func multiply(x, y model.Rat) model.Rat {
	if small(x) && small(y) {
		return model.NewRat(x.Num()*y.Num(), x.Den()*y.Den())
	}
	return fromBig(new(big.Rat).Mul(x.Big(), y.Big()))
}

// small numbers can be cross-multiplied and added without math/big.
func small(x model.Rat) bool { return exact.Abs(x.Num())|x.Den() < 1<<31 }

func fromBig(x *big.Rat) model.Rat {
	if x.Num().BitLen() > 63 || !x.Denom().IsInt64() {
		return tooLarge
	}
	return model.NewRat(x.Num().Int64(), x.Denom().Int64())
}
