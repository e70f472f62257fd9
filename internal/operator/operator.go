// Package operator holds the one table of the model's operators. What an
// operator means is said by the evaluator; this is what every phase must know
// of it besides.
package operator

import (
	"math"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Facts are a row of the table.
type Facts struct {
	Op           model.Op
	Fewest, Most int // operands
	Laziness     Laziness
	Fault        Fault
}

// Many is the Most of an operator that takes any number of operands.
const Many = math.MaxInt

// Laziness says for which values of the first operand the others are worked out.
type Laziness int

// The kinds of laziness.
const (
	Strict Laziness = iota // for all
	IfTrue
	IfFalse
	IfNone
)

// A Fault is the way in which an operator can fail although its operands did not.
type Fault int

// The faults.
const (
	Never       Fault = iota
	Overflow          // where the range of the result reaches model.MaxScaled
	ZeroDivisor       // where there is a second operand, and that is 0
	EmptyList         // where the operand has no item
)

var table = []Facts{
	{model.Not, 1, 1, Strict, Never},
	{model.And, 2, 2, IfTrue, Never},
	{model.Or, 2, 2, IfFalse, Never},

	{model.Eq, 2, 2, Strict, Never},
	{model.Ne, 2, 2, Strict, Never},
	{model.Lt, 2, 2, Strict, Never},
	{model.Le, 2, 2, Strict, Never},
	{model.Gt, 2, 2, Strict, Never},
	{model.Ge, 2, 2, Strict, Never},
	{model.In, 2, 2, Strict, Never},
	{model.Between, 3, 3, Strict, Never},

	{model.IsNone, 1, 1, Strict, Never},
	{model.Coalesce, 2, 2, IfNone, Never},

	{model.Neg, 1, 1, Strict, Never},
	{model.Add, 2, 2, Strict, Overflow},
	{model.Sub, 2, 2, Strict, Overflow},
	{model.Mul, 2, 2, Strict, Overflow},
	{model.Div, 2, 2, Strict, Overflow}, // its divisor is a constant other than 0
	{model.Mod, 2, 2, Strict, ZeroDivisor},
	{model.Min, 2, Many, Strict, Never},
	{model.Max, 2, Many, Strict, Never},
	{model.Abs, 1, 1, Strict, Never},
	{model.Clamp, 3, 3, Strict, Never},
	{model.Rank, 1, 1, Strict, Never},

	{model.Floor, 1, 2, Strict, ZeroDivisor},
	{model.Ceil, 1, 2, Strict, ZeroDivisor},
	{model.Round, 1, 2, Strict, ZeroDivisor},

	{model.Union, 2, 2, Strict, Never},
	{model.Difference, 2, 2, Strict, Never},
	{model.Intersect, 2, 2, Strict, Never},
	{model.Count, 1, 1, Strict, Never},
	{model.Sum, 1, 1, Strict, Never}, // the checker refuses a list whose sum could overflow

	{model.Through, 2, 2, Strict, Never},
	{model.Concat, 2, 2, Strict, Never},
	{model.Any, 1, 1, Strict, Never},
	{model.Every, 1, 1, Strict, Never},
	{model.MinOf, 1, 1, Strict, EmptyList},
	{model.MaxOf, 1, 1, Strict, EmptyList},
	{model.Highest, 2, 2, Strict, Never},
	{model.Lowest, 2, 2, Strict, Never},
	{model.Nth, 2, 2, Strict, Never},
	{model.Members, 1, 1, Strict, Never},

	// The checker refuses dice that could have too many terms, or totals past 32 bits.
	{model.AsDice, 1, 1, Strict, Never},
	{model.MakeDice, 2, 2, Strict, Never},
	{model.AddDice, 2, 2, Strict, Never},
	{model.SubDice, 2, 2, Strict, Never},
	{model.DiceModifier, 1, 1, Strict, Never},
	{model.DiceCount, 1, 1, Strict, Never},
	{model.DiceSides, 1, 1, Strict, Never},
	{model.Roll, 1, 1, Strict, Never},
	{model.Rolls, 2, 2, Strict, Never},
}

var byOp = func() map[model.Op]*Facts {
	index := map[model.Op]*Facts{}
	for i := range table {
		index[table[i].Op] = &table[i]
	}
	return index
}()

// Rolls reports whether an operator rolls dice, so that working it out twice, or not at all, changes what follows.
func Rolls(op model.Op) bool { return op == model.Roll || op == model.Rolls }

// All returns the table.
func All() []Facts { return slices.Clone(table) }

// Of returns the row of an operator, and panics where it has none.
func Of(op model.Op) Facts {
	facts := byOp[op]
	if facts == nil {
		panic(unhandled.Case(op))
	}
	return *facts
}

// FaultOf returns how an operation can fail, as far as the types of its operands tell.
func FaultOf(e *model.Operation) Fault {
	fault, possible := Of(e.Op).Fault, false
	switch fault {
	case Never:
	case Overflow:
		result := e.Of.(*model.Number)
		possible = result.Min == -model.MaxScaled || result.Max == model.MaxScaled
	case ZeroDivisor:
		divisor := e.Args[len(e.Args)-1].Type().(*model.Number)
		possible = len(e.Args) == 2 && divisor.Min <= 0 && 0 <= divisor.Max
	case EmptyList:
		possible = true
	}
	if !possible {
		return Never
	}
	return fault
}
