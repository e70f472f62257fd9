// Package odds works out exact distributions. Dice enter as the distribution
// of their total, so a hundred of them cost as much as one with many sides.
package odds

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

const (
	mostCombinations = 2_000_000
	mostCases        = 10_000
	mostOutcomes     = 200_000
	mostSteps        = 200_000_000 // of the evaluator
)

// A Case is the distribution for one value of each range.
type Case struct {
	Given    []model.Value
	Outcomes []Outcome
	Mean     *big.Rat
}

// An Outcome is a value that can come up.
type Outcome struct {
	Value       model.Value
	Probability *big.Rat
}

type calculation struct {
	query  model.Expr
	f      *model.Func // of the ranges, then the dice and cards
	ranges int
	shown  []check.ShownCard
	ev     *eval.Evaluator

	rolls    map[model.Dice][]*big.Int
	left     map[*model.Deck][]int64 // the cards not yet drawn, by value
	args     []model.Value
	tallies  map[string]*tally
	outcomes int
}

// A tally counts the equally likely ways in which a value comes up.
type tally struct {
	value model.Value
	ways  *big.Int
}

// Of returns the ranges of a query, and its distribution for each of their values.
func Of(query model.Expr, unknowns *check.Unknowns) (ranges []*model.Var, cases []Case, refusal *diag.Diagnostic) {
	ranges = slices.DeleteFunc(slices.Clone(unknowns.Vars), isChance)
	chances := slices.DeleteFunc(slices.Clone(unknowns.Vars), func(v *model.Var) bool { return !isChance(v) })
	c := &calculation{
		query: query, f: &model.Func{Params: slices.Concat(ranges, chances), Return: query},
		ranges: len(ranges), shown: unknowns.Shown,
		ev: eval.New(), rolls: map[model.Dice][]*big.Int{},
	}
	caseCount := domain.Combinations(domain.Types(ranges))
	combinations := caseCount
	for _, v := range chances {
		if deck := v.Type.(*model.Number).Deck; deck != nil {
			combinations = exact.Mul(combinations, int64(len(deck.Cards)))
		} else {
			combinations = exact.Mul(combinations, domain.Size(v.Type))
		}
	}
	switch {
	case caseCount > mostCases:
		return nil, nil, c.limit(fmt.Sprintf("the ranges make more than %d lines", mostCases))
	case combinations > mostCombinations:
		return nil, nil, c.limit("the dice, cards and ranges make more than 2 million combinations")
	}
	for n := range caseCount {
		one, refusal := c.distribution(domain.NthCombination(domain.Types(ranges), n))
		if refusal != nil {
			return nil, nil, refusal
		}
		cases = append(cases, one)
	}
	return ranges, cases, nil
}

func isChance(v *model.Var) bool {
	t := v.Type.(*model.Number)
	return t.Dice != nil || t.Deck != nil
}

func (c *calculation) limit(message string) *diag.Diagnostic {
	return &diag.Diagnostic{Code: diag.Limit, Span: c.query.Where(), Message: message,
		Hint: "give some of the dice or cards a value, or narrow the ranges"}
}

func (c *calculation) distribution(given []model.Value) (Case, *diag.Diagnostic) {
	c.args = append(slices.Clone(given), make([]model.Value, len(c.f.Params)-c.ranges)...)
	c.tallies, c.left = map[string]*tally{}, map[*model.Deck][]int64{}
	c.removeShown()
	if refusal := c.enumerate(c.ranges, big.NewInt(1)); refusal != nil {
		return Case{}, refusal
	}
	if len(c.tallies) == 0 {
		return Case{}, &diag.Diagnostic{Code: diag.OutOfRange, Span: c.query.Where(),
			Message: "this draws more cards than the deck holds", Hint: "draw fewer cards, or add cards to the deck"}
	}
	all, weighted := new(big.Int), new(big.Rat)
	tallies := make([]*tally, 0, len(c.tallies))
	for _, t := range c.tallies {
		all.Add(all, t.ways)
		tallies = append(tallies, t)
	}
	slices.SortFunc(tallies, func(a, b *tally) int { return compare(a.value, b.value) })
	result := Case{Given: given}
	for _, t := range tallies {
		result.Outcomes = append(result.Outcomes, Outcome{t.value, new(big.Rat).SetFrac(t.ways, all)})
		if number, ok := t.value.(model.Rat); !ok {
			weighted = nil
		} else if weighted != nil {
			weighted.Add(weighted, new(big.Rat).Mul(number.Big(), new(big.Rat).SetInt(t.ways)))
		}
	}
	if weighted != nil {
		result.Mean = weighted.Quo(weighted, new(big.Rat).SetInt(all))
	}
	return result, nil
}

func (c *calculation) cardsLeft(deck *model.Deck) []int64 {
	if c.left[deck] == nil {
		for _, card := range deck.Cards {
			c.left[deck] = append(c.left[deck], card.Count)
		}
	}
	return c.left[deck]
}

// removeShown takes the cards that the query names out of their decks, as far as these hold them.
func (c *calculation) removeShown() {
	for _, shown := range c.shown {
		value, _ := c.ev.Call(&model.Func{Params: c.f.Params[:c.ranges], Return: shown.Value}, c.args[:c.ranges])
		for i, card := range shown.Deck.Cards {
			if left := c.cardsLeft(shown.Deck); value == model.NewRat(card.Value, 1) && left[i] > 0 {
				left[i]--
			}
		}
	}
}

// enumerate goes through the values of the unknowns from next on, those before having come up in so many ways.
func (c *calculation) enumerate(next int, ways *big.Int) (refusal *diag.Diagnostic) {
	if next == len(c.args) {
		return c.count(ways)
	}
	t, product := c.f.Params[next].Type.(*model.Number), new(big.Int)
	if t.Deck == nil {
		if c.rolls[*t.Dice] == nil {
			c.rolls[*t.Dice] = totals(*t.Dice)
		}
		for i, count := range c.rolls[*t.Dice] {
			c.args[next] = t.At(t.Min + int64(i))
			refusal = c.enumerate(next+1, product.Mul(ways, count))
			if refusal != nil {
				break
			}
		}
		return refusal
	}
	left := c.cardsLeft(t.Deck)
	for i := 0; i < len(left) && refusal == nil; i++ {
		if left[i] > 0 {
			c.args[next] = t.At(t.Deck.Cards[i].Value)
			product.Mul(ways, big.NewInt(left[i]))
			left[i]--
			refusal = c.enumerate(next+1, product)
			left[i]++
		}
	}
	return refusal
}

func (c *calculation) count(ways *big.Int) *diag.Diagnostic {
	value, fault := c.ev.Call(c.f, c.args)
	if fault != nil {
		fault.In = nil
		d := diagnose.Fault(fault)
		d.Example = diagnose.Example(c.f, c.args)
		return &d
	}
	key := value.String()
	if c.tallies[key] == nil {
		c.tallies[key] = &tally{value, new(big.Int)}
		c.outcomes++
	}
	c.tallies[key].ways.Add(c.tallies[key].ways, ways)
	switch {
	case c.ev.Steps > mostSteps:
		return c.limit("working this out for every combination of dice and cards takes too long")
	case c.outcomes > mostOutcomes:
		return c.limit(fmt.Sprintf("this has more than %d different results", mostOutcomes))
	}
	return nil
}
