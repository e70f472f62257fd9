package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Expr returns the value of an expression of the frame's function, wherever working it out does not fail.
func (fr *Frame) Expr(e model.Expr) Value {
	if literal, ok := e.(*model.Literal); ok {
		return fr.Constant(literal.Value, literal.Of)
	}
	if ref, ok := e.(*model.Ref); ok {
		return fr.Var(ref.Var)
	}
	v, known := fr.values[e]
	if !known {
		fr.Spend(10)
		fr.depth++
		defer func() { fr.depth-- }()
		if fr.depth > maxDepth {
			fr.GiveUp()
		}
		v = fr.compound(e)
		fr.values[e] = v
	}
	return v
}

func (fr *Frame) compound(e model.Expr) Value {
	switch e := e.(type) {
	case *model.Select:
		x := fr.Expr(e.X)
		if _, isList := e.Of.(*model.List); !isList {
			return x.Parts[e.Index]
		}
		fields := Value{Listed: x.Listed, length: x.length}
		for _, record := range x.Parts {
			fields.Parts = append(fields.Parts, record.Parts[e.Index])
		}
		return fields
	case *model.Convert:
		return fr.convert(fr.Expr(e.X), e.X.Type(), e.Of)
	case *model.If:
		switch cond := fr.Expr(e.Cond).Term; cond {
		case fr.True:
			return fr.Expr(e.Then)
		case fr.False:
			return fr.Expr(e.Else)
		default:
			return fr.choose([]*prove.Term{cond}, []Value{fr.Expr(e.Then), fr.Expr(e.Else)}, e.Of)
		}
	case *model.Call:
		return fr.call(e)
	case *model.Compose:
		return fr.compose(e)
	case *model.With:
		record := Value{Parts: slices.Clone(fr.Expr(e.X).Parts)}
		for i, index := range e.Indexes {
			record.Parts[index] = fr.Expr(e.Values[i])
		}
		return record
	case *model.Comprehension:
		return fr.comprehension(e)
	case *model.Operation:
		return fr.operation(e)
	default:
		panic(unhandled.Case(e))
	}
}

func (fr *Frame) each(list []model.Expr) []Value {
	values := make([]Value, len(list))
	for i, e := range list {
		values[i] = fr.Expr(e)
	}
	return values
}

func (fr *Frame) compose(e *model.Compose) Value {
	switch t := e.Of.(type) {
	case *model.List:
		return fr.listOf(fr.each(e.Elems))
	case *model.Set:
		return fr.members(fr.listOf(fr.each(e.Elems)), t)
	case *model.Record:
		return Value{Parts: fr.each(e.Elems)}
	default:
		panic(unhandled.Case(t))
	}
}

func (fr *Frame) operation(e *model.Operation) Value {
	args := fr.each(e.Args)
	x, y := args[0], args[len(args)-1]
	var t *prove.Term
	switch e.Op {
	case model.Not:
		t = fr.Not(x.Term)
	case model.And:
		t = fr.And(x.Term, y.Term)
	case model.Or:
		t = fr.Or(x.Term, y.Term)
	case model.Eq:
		t = fr.equal(x, y, e.Args[0].Type())
	case model.Ne:
		t = fr.Not(fr.equal(x, y, e.Args[0].Type()))
	case model.Lt, model.Le, model.Gt, model.Ge:
		t = fr.In(fr.Sub(x.Term, y.Term), differences[e.Op])
	case model.Between:
		t = fr.And(fr.AtLeast(x.Term, args[1].Term), fr.AtLeast(y.Term, x.Term))
	case model.In:
		t = fr.contains(x, y, e.Args[1].Type())
	case model.IsNone:
		t = fr.Not(x.Present)
	case model.Coalesce:
		present := x.Present
		x.Present = nil
		if y.Present != nil {
			x.Present = fr.True
		}
		return fr.choose([]*prove.Term{present}, []Value{x, y}, e.Of)
	case model.Union, model.Difference, model.Intersect:
		return fr.combine(e.Op, x, y)
	case model.Count, model.Sum:
		t = fr.aggregate(e.Op, x, e.Args[0].Type())
	case model.Neg, model.Abs, model.Add, model.Sub, model.Mul, model.Div, model.Mod,
		model.Clamp, model.Min, model.Max, model.Rank:
		t = fr.arithmetic(e, args)
	case model.Floor, model.Ceil, model.Round:
		if len(args) == 1 {
			y.Term = fr.Const(e.Args[0].Type().(*model.Number).Den)
		}
		t = fr.round(e.Op, x.Term, y.Term)
	case model.Through, model.Concat, model.Any, model.Every, model.MinOf, model.MaxOf,
		model.Highest, model.Lowest, model.Nth, model.Members:
		return fr.onList(e, x, y)
	case model.AsDice, model.MakeDice, model.AddDice, model.SubDice,
		model.DiceModifier, model.DiceCount, model.DiceSides:
		return fr.onDice(e.Op, x, y)
	case model.Roll:
		t = fr.roll(x)
	case model.Rolls:
		return fr.rolls(x.Term, y)
	default:
		panic(unhandled.Case(e.Op))
	}
	return Value{Term: t}
}

// differences holds the values of x - y for which each comparison is true.
var differences = map[model.Op]runs.Set{
	model.Eq: runs.Only(0),
	model.Lt: runs.AtMost(-1), model.Le: runs.AtMost(0),
	model.Gt: runs.AtLeast(1), model.Ge: runs.AtLeast(0),
}

// Compare returns the formula "x op y" for numbers of any denominators, false where one is `none`.
func (fr *Frame) Compare(op model.Op, x *model.Var, y model.Expr) *prove.Term {
	a, b := fr.Var(x), fr.Expr(y)
	aDen, bDen := model.Base(x.Type).(*model.Number).Den, model.Base(y.Type()).(*model.Number).Den
	common := exact.GCD(aDen, bDen)
	difference := fr.Sub(fr.Scale(bDen/common, a.Term), fr.Scale(aDen/common, b.Term))
	return fr.And(fr.Present(a), fr.Present(b), fr.In(difference, differences[op]))
}

// Present returns the formula that v is not `none`.
func (en *Encoder) Present(v Value) *prove.Term {
	if v.Present == nil {
		return en.True
	}
	return v.Present
}
