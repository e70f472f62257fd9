package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (en *Encoder) arithmetic(e *model.Operation, args []Value) *prove.Term {
	x, y := args[0].Term, args[len(args)-1].Term
	switch e.Op {
	case model.Neg:
		return en.Scale(-1, x)
	case model.Abs:
		return en.Abs(x)
	case model.Add:
		return en.Add(x, y)
	case model.Sub:
		return en.Sub(x, y)
	case model.Mul:
		return en.Mul(x, y)
	case model.Div:
		divisor := e.Args[1].(*model.Literal).Value.(model.Rat)
		return en.Scale(divisor.Den()*(divisor.Num()/exact.Abs(divisor.Num())), x)
	case model.Mod:
		return en.Sub(x, en.Mul(y, en.Div(x, y)))
	case model.Rank:
		return en.Add(x, en.Const(1))
	case model.Clamp:
		return en.Max(args[1].Term, en.Min(x, y))
	case model.Min:
		return fold(args, en.Min)
	case model.Max:
		return fold(args, en.Max)
	default:
		panic(unhandled.Case(e.Op))
	}
}

func (en *Encoder) clamp(t *prove.Term, low, high int64) *prove.Term {
	return en.Max(en.Const(low), en.Min(t, en.Const(high)))
}

func (en *Encoder) is(t *prove.Term, n int64) *prove.Term { return en.In(t, runs.Only(n)) }

func fold(args []Value, combine func(a, b *prove.Term) *prove.Term) *prove.Term {
	result := args[0].Term
	for _, arg := range args[1:] {
		result = combine(result, arg.Term)
	}
	return result
}

func (en *Encoder) round(op model.Op, x, divisor *prove.Term) *prove.Term {
	switch op {
	case model.Floor:
		return en.Div(x, divisor)
	case model.Ceil:
		// As people write it by hand, so that both are one term.
		if low, high := divisor.Bounds(); low == high && low > 0 {
			return en.Div(en.Add(x, en.Const(low-1)), divisor)
		}
		return en.Scale(-1, en.Div(en.Scale(-1, x), divisor))
	case model.Round:
		divisorUp := en.In(divisor, runs.AtLeast(0))
		size := en.Abs(divisor)
		half := en.Div(size, en.Const(2))
		xUp, up := en.In(x, runs.AtLeast(0)), en.Div(en.Add(half, x), size)
		overSize := en.If(xUp, up, en.Scale(-1, en.Div(en.Sub(half, x), size)))
		return en.If(divisorUp, overSize, en.Scale(-1, overSize))
	default:
		panic(unhandled.Case(op))
	}
}
