package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Of the items of a longer list, about so many are looked at.
const fewItems = 8

// Turns visits each formula in an expression at whose bounds its value may
// take a turn, with the formula that this part is worked out.
func (fr *Frame) Turns(root model.Expr, visit func(turn, reached *prove.Term)) {
	follow(root, nil, func(e model.Expr, path *branch) {
		if each, ok := e.(*model.Comprehension); ok && each.Filter != nil {
			path = &branch{outer: path, each: each}
		}
		for _, turn := range turnsOf(e) {
			items := fr.along(path)
			for i, item := range items {
				if i%(len(items)/fewItems+1) == 0 || i == len(items)-1 {
					visit(turn(item.Frame), item.reached)
				}
			}
		}
	})
}

// A turn is built only when asked for, so that a call is written out only where it matters.
type turn func(*Frame) *prove.Term

func truthOf(e model.Expr) []turn {
	return []turn{func(fr *Frame) *prove.Term { return fr.Expr(e).Term }}
}

func turnsOf(e model.Expr) []turn {
	switch e := e.(type) {
	case *model.If:
		return truthOf(e.Cond)
	case *model.Comprehension:
		if e.Filter != nil {
			return truthOf(e.Filter)
		}
	case *model.Operation:
		return operationTurns(e)
	case *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.Call, *model.Compose, *model.With:
	default:
		panic(unhandled.Case(e))
	}
	return nil
}

func operationTurns(e *model.Operation) (turns []turn) {
	first := e.Args[0]
	switch e.Op {
	case model.Min, model.Max, model.Clamp:
		for _, other := range e.Args[1:] {
			tie := func(fr *Frame) *prove.Term { return fr.Equal(fr.Expr(first).Term, fr.Expr(other).Term) }
			turns = append(turns, tie)
		}
	case model.Abs, model.Floor, model.Ceil, model.Round, model.Mod, model.MakeDice, model.Rolls:
		return []turn{func(fr *Frame) *prove.Term { return fr.is(fr.Expr(first).Term, 0) }}
	case model.Coalesce:
		return []turn{func(fr *Frame) *prove.Term { return fr.Expr(first).Present }}
	case model.Nth, model.DiceCount, model.DiceSides:
		return []turn{func(fr *Frame) *prove.Term { return fr.Expr(e).Present }}
	case model.Highest, model.Lowest:
		kept := e.Args[1]
		return []turn{func(fr *Frame) *prove.Term { return fr.Equal(fr.Length(fr.Expr(first)), fr.Expr(kept).Term) }}
	case model.Eq, model.Ne, model.Lt, model.Le, model.Gt, model.Ge, model.In, model.Between, model.IsNone:
		return truthOf(e)
	case model.Not, model.And, model.Or, model.Neg, model.Add, model.Sub, model.Mul, model.Div, model.Rank,
		model.Union, model.Difference, model.Intersect, model.Count, model.Sum,
		model.Through, model.Concat, model.Any, model.Every, model.MinOf, model.MaxOf, model.Members,
		model.AsDice, model.AddDice, model.SubDice, model.DiceModifier, model.Roll:
	default:
		panic(unhandled.Case(e.Op))
	}
	return turns
}
