package inwords

import (
	"cmp"
	"math"

	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// figures are those that a rule has: in its formulas, cells, notes and types, and in those of all that it calls.
type figures struct {
	numbers map[number]bool
	dice    map[model.Dice]bool // without their bonus; a Count of 0 is any
	seen    map[model.Decl]bool
}

// A number has a sign where the rule shows whether it is added or taken away, and else 0.
type number struct {
	size float64
	sign int
}

func figuresOf(f *model.Func) figures {
	has := figures{map[number]bool{}, map[model.Dice]bool{}, map[model.Decl]bool{}}
	has.addFunc(f)
	return has
}

func (has figures) include(amount figure.Amount) bool {
	if count, sides := amount.Dice(); sides != 0 {
		return has.dice[model.Dice{Count: count, Sides: sides}] || has.dice[model.Dice{Sides: sides}]
	}
	if amount.Size() == 0 || amount.Size() == 1 && amount.Sign == 0 { // as in "1 point for every 5 kg"
		return true
	}
	for n := range has.numbers {
		if n.sign*amount.Sign >= 0 && amount.MayMean(n.size) {
			return true
		}
	}
	return false
}

func (has figures) isNew(d model.Decl) bool {
	seen := has.seen[d]
	has.seen[d] = true
	return !seen
}

func (has figures) addFunc(f *model.Func) {
	if !has.isNew(f) {
		return
	}
	for _, param := range f.Params {
		has.addType(param.Type)
	}
	has.addType(f.Result)
	walk.Roots(f, func(root model.Expr) { has.addExpr(root, 0) })
	for i := 0; f.Table != nil && i < len(f.Table.Rows); i++ {
		row := f.Table.Rows[i]
		for _, cell := range row.Cells {
			if cell.Cond != nil && cell.Cond.Keys != nil {
				has.addExpr(cell.Cond.Test, 0)
			}
		}
		if row.Note != nil {
			has.addValue(row.Note, 0)
		}
	}
}

// addExpr takes the sign that e has as a term of a sum, or 0 where it is none.
func (has figures) addExpr(e model.Expr, sign int) {
	operands := model.Operands(e)
	signs := make([]int, len(operands))
	switch e := e.(type) {
	case *model.Literal:
		if e.Signed || e.Const != nil && e.Const.Signed {
			sign = cmp.Or(sign, +1)
		}
		has.addValue(e.Value, sign)
		has.addParts(e)
	case *model.Convert:
		signs[0] = sign
	case *model.If:
		signs[1], signs[2] = sign, sign
	case *model.Operation:
		has.addOperation(e, cmp.Or(sign, +1), signs)
	case *model.Call:
		has.addFunc(e.Func)
	case nil, *model.Ref, *model.Select, *model.Compose, *model.With, *model.Comprehension:
	default:
		panic(unhandled.Case(e))
	}
	for i, operand := range operands {
		has.addExpr(operand, signs[i])
	}
}

// addParts adds what a constant was worked out from. A mere sign makes no other figure of it.
func (has figures) addParts(e *model.Literal) {
	if negation, ok := e.From.(*model.Operation); ok && negation.Op == model.Neg {
		if inner, ok := negation.Args[0].(*model.Literal); ok {
			has.addParts(inner)
			return
		}
	}
	has.addExpr(e.From, 0)
	if e.Const != nil && has.isNew(e.Const) {
		if literal, ok := e.Const.From.(*model.Literal); ok {
			has.addParts(literal)
		} else {
			has.addExpr(e.Const.From, 0)
		}
	}
}

// addOperation fills in the signs of the operands, and adds the die that `dice` builds.
func (has figures) addOperation(e *model.Operation, sign int, signs []int) {
	if e.Op == model.Add {
		signs[0], signs[1] = sign, sign
	}
	if e.Op == model.Sub {
		signs[0], signs[1] = sign, -sign
	}
	if e.Op == model.MakeDice {
		if sides, ok := e.Args[1].(*model.Literal); ok {
			has.dice[model.Dice{Sides: sides.Value.(model.Rat).Num()}] = true
		}
	}
}

func (has figures) addValue(v model.Value, sign int) {
	switch v := v.(type) {
	case model.Rat:
		n, _ := v.Big().Float64()
		if n < 0 {
			sign = -cmp.Or(sign, +1)
		}
		has.numbers[number{math.Abs(n), sign}] = true
	case *model.DiceValue:
		has.addValue(model.NewRat(v.Modifier, 1), +1)
		for _, term := range v.Terms {
			has.addTerm(term)
		}
	case *model.RecordValue:
		has.addValue(model.ListValue(v.Fields), 0)
	case model.ListValue:
		for _, item := range v {
			has.addValue(item, 0)
		}
	case *model.Text:
		for _, amount := range figure.Read(figure.Plain(v.In(v.Language)), v.Language).Amounts() {
			count, sides := amount.Dice()
			has.numbers[number{amount.Size(), amount.Sign}] = true
			has.dice[model.Dice{Count: count, Sides: sides}] = true
		}
	case model.Bool, model.None, *model.Member, model.SetValue:
	default:
		panic(unhandled.Case(v))
	}
}

// addTerm lets words speak of all the dice, of those that are kept, or of one.
func (has figures) addTerm(term model.DiceTerm) {
	if term.Kind == model.DigitDie {
		has.dice[model.Dice{Sides: 66}] = true
	}
	for _, count := range []int64{1, term.Count, term.Keep} {
		has.dice[model.Dice{Count: max(count, 1), Sides: term.Sides}] = true
		has.numbers[number{size: float64(count)}] = true
	}
	has.numbers[number{size: float64(term.Sides)}] = true
}

// addType adds dice, and the ends of a declared range.
func (has figures) addType(t model.Type) {
	if n, ok := model.Base(t).(*model.Number); ok && n.Kind == model.Bounded {
		has.addValue(model.ListValue{n.At(n.Min), n.At(n.Max)}, 0)
		if n.Rolled != nil {
			has.addValue(n.Rolled, 0)
		}
	}
	if record, ok := model.Base(t).(*model.Record); ok && has.isNew(record.Decl) {
		for _, field := range record.Decl.Fields {
			has.addType(field.Type)
		}
	}
}
