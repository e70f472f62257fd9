package domain

import (
	"cmp"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Totals returns all that the dice can show.
func Totals(dice *model.DiceValue) runs.Set {
	sums := partialTotals(dice)
	return sums[len(sums)-1]
}

// partialTotals returns what the modifier and the first n dice that count can show, for each n from 0.
func partialTotals(dice *model.DiceValue) []runs.Set {
	sums := []runs.Set{runs.Only(dice.Modifier)}
	for _, term := range dice.Terms {
		die := shownBy(term)
		for range cmp.Or(term.Keep, term.Count) {
			sums = append(sums, add(sums[len(sums)-1], sign(term), die))
		}
	}
	return sums
}

func sign(term model.DiceTerm) int64 {
	if term.Negative {
		return -1
	}
	return 1
}

// add returns every a + sign*b.
func add(as runs.Set, sign int64, bs runs.Set) runs.Set {
	var sums []model.Run
	for _, a := range as {
		for _, b := range bs {
			low, high := sign*b.Low, sign*b.High
			sums = append(sums, model.Run{Low: a.Low + min(low, high), High: a.High + max(low, high)})
		}
	}
	return runs.Merge(sums)
}

// shownBy returns what one die of a term can come to.
func shownBy(term model.DiceTerm) runs.Set {
	var shown []model.Run
	switch term.Kind {
	case model.PlainDie:
		return runs.Between(1, term.Sides)
	case model.FateDie:
		return runs.Between(-1, 1)
	case model.DigitDie:
		for tens := int64(10); tens <= 60; tens += 10 {
			shown = append(shown, runs.Between(tens+1, tens+6)...)
		}
	case model.ExplodingDie:
		for before := range int64(model.MaxExplosions + 1) {
			shown = append(shown, runs.Between(before*term.Sides+1, (before+1)*term.Sides-1)...)
		}
		shown = append(shown, runs.Only((model.MaxExplosions+1)*term.Sides)...)
	default:
		panic(unhandled.Case(term.Kind))
	}
	return runs.Merge(shown)
}

// Faces returns faces, in the order of rolling, with which the dice show a total, or false where they cannot.
func Faces(dice *model.DiceValue, total int64) (faces []int64, ok bool) {
	sums := partialTotals(dice)
	left := len(sums) - 1
	if !sums[left].Has(total) {
		return nil, false
	}
	for i := len(dice.Terms) - 1; i >= 0; i-- {
		term := dice.Terms[i]
		die, counted := shownBy(term), cmp.Or(term.Keep, term.Count)
		for n := range term.Count {
			shows := die.Low() // so that a die which is dropped displaces none
			if n < counted {
				left--
				needed := add(runs.Only(sign(term)*total), -sign(term), sums[left])
				shows = die.Intersect(needed).Low()
				total -= sign(term) * shows
			} else if term.KeepLow {
				shows = die.High()
			}
			faces = append(facesOf(term, shows), faces...)
		}
	}
	return faces, true
}

// facesOf returns the faces with which one die of a term comes to a number.
func facesOf(term model.DiceTerm, shows int64) (faces []int64) {
	switch term.Kind {
	case model.PlainDie, model.FateDie:
	case model.DigitDie:
		return []int64{shows / 10, shows % 10}
	case model.ExplodingDie:
		for ; shows > term.Sides; shows -= term.Sides {
			faces = append(faces, term.Sides)
		}
	default:
		panic(unhandled.Case(term.Kind))
	}
	return append(faces, shows)
}
