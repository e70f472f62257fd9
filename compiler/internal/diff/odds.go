package diff

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/odds"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
)

// otherOdds says how the dice or cards of a type have changed, or returns "".
func (c *comparison) otherOdds(old, now *model.Number) string {
	switch {
	case old.Dice != nil && now.Dice != nil && *old.Dice != *now.Dice:
		return fmt.Sprintf("was rolled with `%s` and is now rolled with `%s`", old.Dice, now.Dice)
	case old.Deck == nil || now.Deck == nil:
		return ""
	case !reflect.DeepEqual(old.Deck, now.Deck):
		return "is drawn from other cards"
	case !slices.Equal(c.deckNames(c.old, old.Deck), c.deckNames(c.new, now.Deck)):
		return "is drawn from another deck"
	}
	return ""
}

// deckNames returns the types of both versions that draw from one pile of cards.
func (c *comparison) deckNames(rs *model.RuleSet, deck *model.Deck) (names []string) {
	for _, decl := range rs.Decls {
		alias, ok := decl.(*model.Alias)
		if !ok || c.oldDecls[alias.Name] == nil || c.newDecls[alias.Name] == nil {
			continue
		}
		if number, ok := model.Base(alias.Type).(*model.Number); ok && number.Deck == deck {
			names = append(names, alias.Name)
		}
	}
	slices.Sort(names)
	return names
}

// mostFalls bounds the work that goes into showing what a reported change of dice does to a rule.
const mostFalls = 10_000

// changedOdds shows what other dice do to a function that takes nothing else.
func (c *comparison) changedOdds(old, now *model.Func) *Change {
	oldDice, newDice := diceOf(old), diceOf(now)
	if oldDice == nil || newDice == nil || slices.Equal(oldDice, newDice) {
		return nil
	}
	before, after := outcomes(c.old, old), outcomes(c.new, now)
	if before == nil {
		return nil
	}
	for _, outcome := range after {
		was := new(big.Rat)
		isSame := func(old odds.Outcome) bool { return c.sameValue(old.Value, outcome.Value) }
		if at := slices.IndexFunc(before, isSame); at >= 0 {
			was = before[at].Probability
		}
		if is := outcome.Probability; is.Cmp(was) != 0 {
			const format = "the odds of `%s` were %s and are now %s"
			message := fmt.Sprintf(format, outcome.Value, was.RatString(), is.RatString())
			return &Change{Kind: Behavior, Message: message}
		}
	}
	return nil
}

// diceOf returns nil unless every input is dice, with few ways to fall.
func diceOf(f *model.Func) (dice []model.Dice) {
	falls := int64(1)
	for _, param := range f.Params {
		number, ok := param.Type.(*model.Number)
		if !ok || number.Dice == nil {
			return nil
		}
		dice, falls = append(dice, *number.Dice), exact.Mul(falls, number.Max-number.Min+1)
	}
	if falls > mostFalls {
		return nil
	}
	return dice
}

// outcomes returns nil where there are no odds, as when a `require` refuses a roll.
func outcomes(rs *model.RuleSet, f *model.Func) []odds.Outcome {
	call, _ := dsl.ParseQuery(f.Name + "()")
	query, unknowns, _ := check.OpenQuery(rs, call)
	if query == nil {
		return nil
	}
	_, cases, _ := odds.Of(query, unknowns)
	if len(cases) == 0 {
		return nil
	}
	return cases[0].Outcomes
}
