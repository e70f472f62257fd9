package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
)

// anyDice returns dice of a type with so many terms of so many dice. Their totals are not tied to the terms.
func (en *Encoder) anyDice(t *model.DiceType, terms int, count int64) dice {
	reach := int64(terms) * count * model.MaxSides * (model.MaxExplosions + 1)
	d := dice{modifier: en.Var(t.Min-reach, t.Max+reach), low: en.Var(t.Min, t.Max), high: en.Var(t.Min, t.Max)}
	listed := en.Var(0, int64(terms))
	for i := range int64(terms) {
		d.terms = append(d.terms, diceTerm{
			listed: en.In(listed, runs.AtLeast(i+1)), count: en.Var(1, count), sides: en.Var(1, model.MaxSides),
			kind: en.Var(0, int64(model.DigitDie)), keep: en.Var(1-count, count-1), negative: en.Var(0, 1),
		})
	}
	en.facts = append(en.facts, en.AtLeast(d.high, d.low))
	return d
}

// inputDice returns any dice that a caller may pass.
func (en *Encoder) inputDice(t *model.DiceType) dice {
	d := en.anyDice(t, model.MaxInputTerms, model.MaxDice)
	low, high := d.modifier, d.modifier
	var definition []*prove.Term
	for i, term := range d.terms {
		least, greatest := en.termBounds(term)
		low, high = en.Add(low, least), en.Add(high, greatest)
		definition = append(definition, en.Or(en.Not(term.listed), en.canBeWritten(term)))
		for _, earlier := range d.terms[:i] {
			definition = append(definition, en.Not(en.merge(earlier, term)))
		}
	}
	definition = append(definition, en.Equal(d.low, low), en.Equal(d.high, high))
	en.definitions = append(en.definitions, en.And(definition...))

	// An example reads best with the dice that people own.
	_, _, plain := en.plain(d)
	en.guesses[likeliest] = append(en.guesses[likeliest], plain, d.terms[0].listed)
	usual := runs.Set{{Low: 4, High: 4}, {Low: 6, High: 6}, {Low: 8, High: 8}, {Low: 10, High: 10}, {Low: 20, High: 20}}
	for _, level := range []int{likeliest, likely} {
		en.guesses[level] = append(en.guesses[level], en.In(d.terms[0].sides, usual))
	}
	for level := range en.guesses {
		en.guesses[level] = append(en.guesses[level], en.Not(d.terms[1].listed))
	}
	return d
}

func (en *Encoder) canBeWritten(t diceTerm) *prove.Term {
	fate, digit := en.is(t.kind, int64(model.FateDie)), en.is(t.kind, int64(model.DigitDie))
	return en.And(en.Not(en.AtLeast(en.Abs(t.keep), t.count)),
		en.Or(en.Not(fate), en.is(t.sides, 3)),
		en.Or(en.Not(digit), en.And(en.is(t.sides, 6), en.is(t.keep, 0))))
}

// termBounds returns the least and the greatest that a term adds to a total.
func (en *Encoder) termBounds(t diceTerm) (low, high *prove.Term) {
	counted := en.If(en.is(t.keep, 0), t.count, en.Abs(t.keep))
	times := func(n int64) *prove.Term { return en.Scale(n, counted) }
	fate, digit := en.is(t.kind, int64(model.FateDie)), en.is(t.kind, int64(model.DigitDie))
	explodes := en.is(t.kind, int64(model.ExplodingDie))
	const rolls = model.MaxExplosions + 1
	top := en.Mul(counted, t.sides)
	alwaysExplodes := en.And(explodes, en.is(t.sides, 1))
	low = en.Case([]*prove.Term{fate, times(-1), digit, times(11), alwaysExplodes, times(rolls), counted})
	high = en.Case([]*prove.Term{fate, counted, digit, times(66), explodes, en.Scale(rolls, top), top})
	signed := func(added, subtracted *prove.Term) *prove.Term {
		return en.If(t.listed, en.If(en.is(t.negative, 0), added, en.Scale(-1, subtracted)), en.Const(0))
	}
	return signed(low, high), signed(high, low)
}
