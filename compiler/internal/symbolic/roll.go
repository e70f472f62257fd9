package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A Roll is one total that a call may ask of the dice.
type Roll struct {
	Dice    Value
	Total   *prove.Term
	Reached *prove.Term
	// Row is the row of the called table in whose result it lies, and else -1.
	Row int
}

// A series holds the totals of the rolls of one value of dice.
type series struct {
	totals []*prove.Term
	used   int
}

// RollAgain lets the next rolls of any dice have the totals of their first rolls, in that order.
// Two versions of a function fall alike where it comes between the calls of their Rolls.
func (en *Encoder) RollAgain() {
	for _, s := range en.series {
		s.used = 0
	}
}

// roll returns an unknown total of the dice.
func (en *Encoder) roll(v Value) *prove.Term {
	key := string(appendIDs(nil, v.Parts))
	if en.series[key] == nil {
		en.series[key] = &series{}
	}
	s := en.series[key]
	if s.used == len(s.totals) {
		s.totals = append(s.totals, en.newTotal(diceOf(v)))
	}
	s.used++
	return s.totals[s.used-1]
}

func (en *Encoder) newTotal(d dice) *prove.Term {
	low, _ := d.low.Bounds()
	_, high := d.high.Bounds()
	total := en.Var(low, high)
	if inside := en.And(en.AtLeast(total, d.low), en.AtLeast(d.high, total)); inside != en.True {
		en.facts = append(en.facts, inside)
	}
	if slices.ContainsFunc(d.terms, func(t diceTerm) bool { return en.is(t.kind, int64(model.PlainDie)) != en.True }) {
		en.uneven = append(en.uneven, Roll{Dice: d.value(), Total: total})
	}
	return total
}

// skippedTotals returns, for each roll whose dice skip its total at a point, what those dice can show.
func (en *Encoder) skippedTotals(point prove.Point) (facts []*prove.Term) {
	for _, roll := range en.uneven {
		d := diceOf(roll.Dice)
		terms := &model.DiceValue{Terms: d.at(point).Terms}
		en.Spend(100)
		shows := en.In(en.Sub(roll.Total, d.modifier), domain.Totals(terms))
		if !point.Holds(shows) {
			same := en.equal(roll.Dice.Parts[3], en.constantDice(terms).value().Parts[3], diceLayout.Fields[3])
			facts = append(facts, en.Or(en.Not(same), shows))
		}
	}
	return facts
}

func (en *Encoder) rolls(n *prove.Term, dice Value) Value {
	_, most := en.clamp(n, 0, model.MaxDice).Bounds()
	totals := make([]Value, most)
	for i := range totals {
		totals[i].Term = en.roll(dice)
	}
	return en.firstOf(totals, n)
}

// Rolls returns every roll that the call may make, in the order of evaluation.
func (fr *Frame) Rolls() []Roll {
	if fr.rolled != nil || !fr.Func.Random {
		return fr.rolled
	}
	rolls := []Roll{}
	for _, step := range fr.Func.Steps {
		rolls = fr.appendRolls(rolls, walk.Step(step), fr.True, -1)
	}
	if t := fr.Func.Table; t != nil {
		for _, column := range t.Columns {
			rolls = fr.appendRolls(rolls, column.Value, fr.True, -1)
		}
		for i, row := range t.Rows {
			if walk.Rolls(row.Result) {
				rolls = fr.appendRolls(rolls, row.Result, fr.applies(i), i)
			}
		}
	}
	fr.rolled = fr.appendRolls(rolls, fr.Func.Return, fr.True, -1)
	return fr.rolled
}

// RollsInRow returns the rolls of the call, were it to work out the result of this row and of no other.
func (fr *Frame) RollsInRow(row int) []Roll {
	rolls := slices.DeleteFunc(slices.Clone(fr.Rolls()), func(roll Roll) bool { return roll.Row >= 0 })
	return fr.appendRolls(rolls, fr.Func.Table.Rows[row].Result, fr.True, row)
}

func (fr *Frame) appendRolls(rolls []Roll, e model.Expr, reached *prove.Term, row int) []Roll {
	if reached == fr.False || !walk.Rolls(e) {
		return rolls
	}
	if each, ok := e.(*model.Comprehension); ok {
		rolls = fr.appendRolls(rolls, each.Source, reached, row)
		for _, item := range fr.items(each) {
			listed := fr.And(reached, item.reached)
			if each.Filter != nil {
				rolls = item.appendRolls(rolls, each.Filter, listed, row)
				listed = fr.And(listed, item.Expr(each.Filter).Term)
			}
			rolls = item.appendRolls(rolls, each.Value, listed, row)
		}
		return rolls
	}
	operands := model.Operands(e)
	for i, operand := range operands {
		rolls = fr.appendRolls(rolls, operand, fr.And(reached, fr.goesOn(laziness(e, i), operands[0])), row)
	}
	for _, roll := range fr.ownRolls(e) {
		roll.Reached, roll.Row = fr.And(reached, roll.Reached), row
		rolls = append(rolls, roll)
	}
	return rolls
}

// ownRolls returns those that an expression makes once its operands are worked out.
func (fr *Frame) ownRolls(e model.Expr) (rolls []Roll) {
	if call, ok := e.(*model.Call); ok && call.Func.Random {
		return fr.callee(call).Rolls()
	}
	operation, ok := e.(*model.Operation)
	if !ok || !operator.Rolls(operation.Op) {
		return nil
	}
	dice, totals := fr.Expr(operation.Args[len(operation.Args)-1]), fr.Expr(e)
	if operation.Op == model.Roll {
		totals = fr.listOf([]Value{totals})
	}
	for i, total := range totals.Parts {
		rolls = append(rolls, Roll{Dice: dice, Total: total.Term, Reached: totals.Listed[i]})
	}
	return rolls
}

// A Fall is an eval.Roller that gives the totals at a point, and keeps faces that show them.
type Fall struct {
	Faces  []int64 // of the rolls so far
	totals []int64
}

// FallAt returns how the dice fall at a point, which must have been found after the rolls were asked for.
func FallAt(point prove.Point, rolls []Roll) *Fall {
	fall := &Fall{}
	for _, roll := range rolls {
		if point.Holds(roll.Reached) {
			fall.totals = append(fall.totals, point.Value(roll.Total))
		}
	}
	return fall
}

// Roll returns the next total, if the dice can show it.
func (f *Fall) Roll(_ *model.Operation, dice *model.DiceValue) (total int64, ok bool) {
	if len(f.totals) == 0 {
		return 0, false
	}
	total, f.totals = f.totals[0], f.totals[1:]
	faces, ok := domain.Faces(dice, total)
	f.Faces = append(f.Faces, faces...)
	return total, ok
}
