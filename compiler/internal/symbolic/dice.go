package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// As a Value, dice are a record of whole numbers and a list of terms, each a record too.
var (
	whole      = &model.Number{Step: 1, Den: 1}
	termLayout = &model.Record{Fields: []model.Type{whole, whole, whole, whole, whole}}
	diceLayout = &model.Record{Fields: []model.Type{whole, whole, whole, &model.List{Elem: termLayout}}}
)

// dice carry their least and greatest total, which is all that most proofs need of the terms.
type dice struct {
	modifier, low, high *prove.Term
	terms               []diceTerm
}

// A diceTerm is a model.DiceTerm where listed holds. Keep is negative for KeepLow, and negative is 0 or 1.
type diceTerm struct {
	listed, count, sides, kind, keep, negative *prove.Term
}

func (d dice) value() Value {
	var terms Value
	for _, t := range d.terms {
		fields := []Value{{Term: t.count}, {Term: t.sides}, {Term: t.kind}, {Term: t.keep}, {Term: t.negative}}
		terms.Parts, terms.Listed = append(terms.Parts, Value{Parts: fields}), append(terms.Listed, t.listed)
	}
	return Value{Parts: []Value{{Term: d.modifier}, {Term: d.low}, {Term: d.high}, terms}}
}

func diceOf(v Value) dice {
	d, terms := dice{modifier: v.Parts[0].Term, low: v.Parts[1].Term, high: v.Parts[2].Term}, v.Parts[3]
	for i, term := range terms.Parts {
		f := term.Parts
		d.terms = append(d.terms, diceTerm{terms.Listed[i], f[0].Term, f[1].Term, f[2].Term, f[3].Term, f[4].Term})
	}
	return d
}

func (en *Encoder) constantDice(value *model.DiceValue) dice {
	low, high := value.Bounds()
	d := dice{modifier: en.Const(value.Modifier), low: en.Const(low), high: en.Const(high)}
	for _, t := range value.Terms {
		if t.KeepLow {
			t.Keep = -t.Keep
		}
		d.terms = append(d.terms, diceTerm{
			listed: en.True, count: en.Const(t.Count), sides: en.Const(t.Sides), kind: en.Const(int64(t.Kind)),
			keep: en.Const(t.Keep), negative: en.Const(int64(bit(t.Negative))),
		})
	}
	return d
}

func (d dice) at(point prove.Point) *model.DiceValue {
	value := &model.DiceValue{Modifier: point.Value(d.modifier)}
	for _, t := range d.terms {
		if keep := point.Value(t.keep); point.Holds(t.listed) {
			value.Terms = append(value.Terms, model.DiceTerm{
				Count: point.Value(t.count), Sides: point.Value(t.sides), Kind: model.DieKind(point.Value(t.kind)),
				Keep: max(keep, -keep), KeepLow: keep < 0, Negative: point.Value(t.negative) == 1,
			})
		}
	}
	return value
}

// EqualDice returns the formula that two dice, neither of them `none`, are the same.
func (en *Encoder) EqualDice(x, y Value) *prove.Term {
	return en.equal(Value{Parts: x.Parts}, Value{Parts: y.Parts}, diceLayout)
}

func (en *Encoder) onDice(op model.Op, x, y Value) Value {
	switch op {
	case model.AsDice:
		return dice{modifier: x.Term, low: x.Term, high: x.Term}.value()
	case model.MakeDice:
		// Even where it is not reached, what is built must be dice that can be rolled.
		return en.plainDice(en.clamp(x.Term, 0, model.MaxDice), en.clamp(y.Term, 1, model.MaxSides)).value()
	case model.AddDice:
		return en.plus(diceOf(x), diceOf(y)).value()
	case model.SubDice:
		return en.plus(diceOf(x), en.negated(diceOf(y))).value()
	case model.DiceModifier:
		return Value{Term: diceOf(x).modifier}
	case model.DiceCount:
		count, _, plain := en.plain(diceOf(x))
		return Value{Term: count, Present: plain}
	case model.DiceSides:
		count, sides, plain := en.plain(diceOf(x))
		return Value{Term: sides, Present: en.And(plain, en.In(count, runs.AtLeast(1)))}
	default:
		panic(unhandled.Case(op))
	}
}

func (en *Encoder) plainDice(count, sides *prove.Term) dice {
	zero := en.Const(0)
	term := diceTerm{en.In(count, runs.AtLeast(1)), count, sides, en.Const(int64(model.PlainDie)), zero, zero}
	return dice{modifier: zero, low: count, high: en.Mul(count, sides), terms: []diceTerm{term}}
}

// merge returns the formula that two terms are there, and differ only in their count.
func (en *Encoder) merge(a, b diceTerm) *prove.Term {
	return en.And(a.listed, b.listed, en.Equal(a.sides, b.sides), en.Equal(a.kind, b.kind),
		en.Equal(a.negative, b.negative), en.is(a.keep, 0), en.is(b.keep, 0))
}

func (en *Encoder) plus(d, e dice) dice {
	sum := dice{en.Add(d.modifier, e.modifier), en.Add(d.low, e.low), en.Add(d.high, e.high), slices.Clone(d.terms)}
	for _, term := range e.terms {
		apart := term.listed
		for i, held := range d.terms {
			merges := en.merge(held, term)
			sum.terms[i].count = en.Add(sum.terms[i].count, en.If(merges, term.count, en.Const(0)))
			apart = en.And(apart, en.Not(merges))
		}
		if apart != en.False {
			term.listed = apart
			sum.terms = append(sum.terms, term)
		}
	}
	return sum
}

func (en *Encoder) negated(d dice) dice {
	d.modifier, d.low, d.high = en.Scale(-1, d.modifier), en.Scale(-1, d.high), en.Scale(-1, d.low)
	for i, term := range d.terms {
		d.terms[i].negative = en.Sub(en.Const(1), term.negative)
	}
	return d
}

// plain is model.DiceValue.Plain.
func (en *Encoder) plain(d dice) (count, sides, plain *prove.Term) {
	count, sides, plain = en.Const(0), en.Const(1), en.True
	others := en.False
	for i, t := range d.terms {
		if i == 0 {
			sides = t.sides
		}
		count, sides = en.If(t.listed, t.count, count), en.If(t.listed, t.sides, sides)
		alone := en.And(en.Not(others), en.is(t.kind, int64(model.PlainDie)), en.is(t.keep, 0), en.is(t.negative, 0))
		plain, others = en.And(plain, en.Or(en.Not(t.listed), alone)), en.Or(others, t.listed)
	}
	return count, sides, plain
}
