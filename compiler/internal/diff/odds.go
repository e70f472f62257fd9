package diff

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/odds"
	"github.com/rulec-lang/rulec/compiler/model"
)

// otherOdds says how the dice or cards of a type have changed, or returns "".
func (c *comparison) otherOdds(old, now *model.Number) string {
	switch {
	case old.Rolled != nil && now.Rolled != nil && !model.Equal(old.Rolled, now.Rolled):
		return fmt.Sprintf("was rolled with `%s` and is now rolled with `%s`", old.Rolled, now.Rolled)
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

// The work that goes into showing what a change does to the odds is bounded. The change is reported either way.
const (
	mostInputsForOdds = 16
	mostOutcomesRead  = 200
)

// changedInputDice shows what other dice do to a function that takes nothing else.
func (c *comparison) changedInputDice(old, now *model.Func) *Change {
	oldDice, newDice := diceOf(old), diceOf(now)
	if oldDice == nil || newDice == nil || slices.Equal(oldDice, newDice) {
		return nil
	}
	var r reckoner
	rolled := make([]model.Value, len(oldDice))
	return c.otherOutcome(r.outcomes(old, rolled), r.outcomes(now, rolled))
}

// diceOf returns nil unless every input is rolled.
func diceOf(f *model.Func) (dice []string) {
	for _, param := range f.Params {
		number, ok := param.Type.(*model.Number)
		if !ok || number.Rolled == nil {
			return nil
		}
		dice = append(dice, number.String())
	}
	return dice
}

// changedOdds looks for other odds of a random function, first at an input on which the versions differ.
func (c *comparison) changedOdds(old, now *model.Func, first input) *Change {
	inputs, drawer := []input{first}, domain.NewDrawer()
	for i := 1; i < mostInputsForOdds && len(old.Params) > 0; i++ {
		if in, shared := carryInput(old, now, drawer.Draw(domain.Types(old.Params))); shared {
			inputs = append(inputs, in)
		}
	}
	var r reckoner
	for _, in := range inputs {
		if change := c.otherOutcome(r.outcomes(old, in.old), r.outcomes(now, in.now)); change != nil {
			change.Example = diagnose.Example(now, in.now)
			return change
		}
	}
	return nil
}

// otherOutcome names a result whose probability has changed.
func (c *comparison) otherOutcome(before, after []odds.Outcome) *Change {
	if before == nil {
		return nil
	}
	for _, outcome := range after[:min(len(after), mostOutcomesRead)] {
		was, is := new(big.Rat), outcome.Probability
		isSame := func(old odds.Outcome) bool { return c.sameValue(old.Value, outcome.Value) }
		if at := slices.IndexFunc(before, isSame); at >= 0 {
			// One version may tell apart what the other does not, as by a new field.
			was = total(before, isSame)
			is = total(after, func(now odds.Outcome) bool { return c.sameValue(before[at].Value, now.Value) })
		}
		if is.Cmp(was) != 0 {
			const format = "the odds of `%s` were %s and are now %s"
			return &Change{Kind: Behavior, Message: fmt.Sprintf(format, outcome.Value, was.RatString(), is.RatString())}
		}
	}
	return nil
}

func total(outcomes []odds.Outcome, counts func(odds.Outcome) bool) *big.Rat {
	sum := new(big.Rat)
	for _, outcome := range outcomes {
		if counts(outcome) {
			sum.Add(sum, outcome.Probability)
		}
	}
	return sum
}
