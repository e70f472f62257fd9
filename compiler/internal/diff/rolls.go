package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A pairOfCalls is both versions on one input and one fall of the dice.
type pairOfCalls struct {
	old, now  *symbolic.Frame
	fallAlike *prove.Term // says that the same dice at the same turn give the same total
	otherDice *prove.Term // says that the versions do not roll the same dice in the same order
}

func (q *question) apply(oldArgs, newArgs []symbolic.Value) pairOfCalls {
	en := q.en
	calls := pairOfCalls{old: en.Apply(q.oldFunc, oldArgs), now: en.Apply(q.now, newArgs), fallAlike: en.True}
	before := calls.old.Rolls()
	en.RollAgain()
	after := calls.now.Rolls()
	if !slices.EqualFunc(before, after, func(a, b symbolic.Roll) bool { return a.Total == b.Total }) {
		return q.pairByTurn(en.Apply(q.oldFunc, oldArgs), en.Apply(q.now, newArgs))
	}
	// Mostly the rolls stand in the same places, and then all that rests on them is one term in both.
	var shifts []*prove.Term
	for i, roll := range before {
		shifts = append(shifts, en.Differ(roll.Reached, after[i].Reached))
	}
	calls.otherDice = en.Or(shifts...)
	return calls
}

// pairByTurn gives each version totals of its own, and ties every two that may come at the same turn.
func (q *question) pairByTurn(old, now *symbolic.Frame) pairOfCalls {
	en := q.en
	before, after := old.Rolls(), now.Rolls()
	oldTurns, newTurns := q.turns(before), q.turns(after)
	var ties []*prove.Term
	differences := []*prove.Term{en.Differ(oldTurns[len(before)], newTurns[len(after)])}
	for i, was := range before {
		en.Spend(len(after))
		for j, is := range after {
			together := en.And(was.Reached, is.Reached, en.Not(en.Differ(oldTurns[i], newTurns[j])))
			if together == en.False {
				continue
			}
			sameDice := en.EqualDice(was.Dice, is.Dice)
			ties = append(ties, en.Not(en.And(together, sameDice, en.Differ(was.Total, is.Total))))
			differences = append(differences, en.And(together, en.Not(sameDice)))
		}
	}
	return pairOfCalls{old, now, en.And(ties...), en.Or(differences...)}
}

// turns returns how many rolls are made before each, and last how many in all.
func (q *question) turns(rolls []symbolic.Roll) []*prove.Term {
	en := q.en
	turns := []*prove.Term{en.Const(0)}
	for i, roll := range rolls {
		turns = append(turns, en.Add(turns[i], en.If(roll.Reached, en.Const(1), en.Const(0))))
	}
	return turns
}

// facesAt returns faces that give the totals of a call at a point.
func (q *question) facesAt(point prove.Point, call *symbolic.Frame, args []model.Value) []int64 {
	fall := symbolic.FallAt(point, call.Rolls())
	q.evaluator.Roller = fall
	_, _ = q.evaluator.Call(call.Func, args) // after a fault, the faces so far are as good as any
	return fall.Faces
}
