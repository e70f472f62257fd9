// Package odds works out exact distributions, without going through every way in which the dice can fall.
//
// A question is first turned into a term: what is left of it once all that is
// known has been worked out, by the evaluator. A die that nothing reads is in
// no term. The odds of a term are those of its operands, combined, where these
// are independent. Where they share something, the term is split by the values
// of that, and simplified for each. Equal terms are one object and keep their
// odds, so states that differ only in what is no longer read are merged.
package odds

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	mostOutcomes = 200_000
	sweepSteps   = 10 * DefaultSteps // for all the lines of a sweep
	mostTerms    = 200_000           // that are kept from one line for the next
)

// Options say how to answer a query. The zero Options give its exact odds.
type Options struct {
	Repeat  int // the number of calls, each on the result of the one before; the query must have its Next
	Samples int // above 0, the odds are estimated from so many falls of the dice
	Seed    uint64
}

// A Case is the distribution for one value of each sweep.
type Case struct {
	Given    []model.Value
	Outcomes []Outcome // in the order of their type
	Mean     *big.Rat
}

// An Outcome is a value that can come up.
type Outcome struct {
	Value       model.Value
	Probability *big.Rat
}

// OfCall returns the odds of a function's results on arguments of the right types, and the
// steps that this took. It returns no outcomes where a `require` refuses the call, or the given steps are too few.
func OfCall(f *model.Func, args []model.Value, steps int64) (outcomes []Outcome, spent int64) {
	g := newEngine()
	g.within(steps, func() {
		terms := make([]*term, len(args))
		for i, arg := range args {
			terms[i] = g.known(arg)
		}
		if d := g.odds(g.body(f, terms)); d.failure() == nil {
			outcomes = caseOf(d).Outcomes
		}
	})
	return outcomes, steps - g.left
}

type calculation struct {
	*check.Open
	Options
	*engine
	first, next *model.Func // Expr and Next, with the sweeps, the chances and Previous as parameters
	lines       [][]model.Value
	steps       int64 // left for them
	tried       int64 // the steps of all trials
	outcomes    int
}

func newCalculation(query *check.Open, options Options) *calculation {
	params := slices.Concat(query.SweptVars(), query.Chances, []*model.Var{query.Previous})
	return &calculation{
		Open: query, Options: options, engine: newEngine(), lines: query.Lines(), steps: sweepSteps,
		first: &model.Func{Params: params, Return: query.Expr}, next: &model.Func{Params: params, Return: query.Next},
	}
}

// OfQuery returns the distribution of a query for each value of its sweeps,
// but for those that name a card which the deck lacks.
func OfQuery(query *check.Open, options Options) (cases []Case, refusal *diag.Diagnostic) {
	c := newCalculation(query, options)
	for _, given := range c.lines {
		left, lack := pilesFor(query, given)
		if lack != nil {
			refusal = lack
			continue
		}
		if c.terms > mostTerms {
			c.engine = newEngine()
		}
		c.piles = left
		d, refusal := c.line(given)
		if refusal != nil {
			return nil, refusal
		}
		c.outcomes += len(d.outcomes)
		if c.outcomes > mostOutcomes {
			return nil, c.tooManyOutcomes()
		}
		cases = append(cases, caseOf(d))
		cases[len(cases)-1].Given = given
	}
	if len(cases) == 0 {
		return nil, refusal
	}
	return cases, nil
}

func (c *calculation) line(given []model.Value) (*distribution, *diag.Diagnostic) {
	if refusal := c.piles.overdrawn(c.Open); refusal != nil {
		return nil, refusal
	}
	if c.Samples > 0 {
		t := c.newTrials(given)
		t.sample()
		return t.results.done(), t.refusal
	}
	d, fault := c.exactly(given)
	switch {
	case d != nil:
		return d, nil
	case c.canTryAll(): // which also finds the dice that show a fault
		c.piles, _ = pilesFor(c.Open, given)
		t := c.newTrials(given)
		if !c.within(DefaultSteps, func() { t.tryAll(0, one) }) {
			return nil, c.tooLarge()
		}
		return t.results.done(), t.refusal
	case fault != nil:
		return nil, c.describe(fault, given)
	}
	return nil, c.tooLarge()
}

// exactly returns the odds of a line, or a fault, or neither where the budget is too small.
func (c *calculation) exactly(given []model.Value) (d *distribution, fault *eval.Fault) {
	defer func() {
		thrown := recover()
		if stopped, ok := thrown.(stop); ok {
			d, fault = nil, stopped.failure.fault
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	steps := min(c.steps, DefaultSteps)
	done := c.within(steps, func() { d = c.rounds(given) })
	c.steps -= steps - c.left
	if !done {
		return nil, nil
	}
	return d, nil
}

// rounds returns the odds after the last repetition.
func (c *calculation) rounds(given []model.Value) *distribution {
	d, after := c.round(c.Expr, given, nil), map[*term]*distribution{}
	for range c.Repeat - 1 {
		var m mixture
		for _, o := range d.outcomes {
			if after[o.term] == nil {
				after[o.term] = c.round(c.Next, given, o.term)
			}
			c.mixIn(&m, o.ways, after[o.term])
		}
		d = m.done()
	}
	return d
}

func (c *calculation) round(e model.Expr, given []model.Value, previous *term) *distribution {
	c.sources = max(c.sources, len(c.Chances))
	var args []*term
	for _, value := range given {
		args = append(args, c.known(value))
	}
	for i, v := range c.Chances {
		source := i + 1 // the same in every round and line, so that these share their terms
		if deck := deckOf(v); deck != nil {
			args = append(args, c.node(head{kind: card, source: source, deck: deck}))
		} else {
			args = append(args, c.node(head{kind: rolled, source: source}, c.known(v.Type.(*model.Number).Rolled)))
		}
	}
	d := c.solve(c.newFrame(c.first.Params, append(args, previous), asked).expr(e))
	if failure := d.failure(); failure != nil {
		panic(stop{failure})
	}
	return d
}

func (c *calculation) tooLarge() *diag.Diagnostic {
	return &diag.Diagnostic{
		Code: diag.Limit, Span: c.Expr.Where(), Message: "the dice of this fall in too many ways for exact odds",
		Hint: "estimate them with `--sample 100000`, or ask for less: one field of the result, or fewer dice",
	}
}

func (c *calculation) tooManyOutcomes() *diag.Diagnostic {
	return &diag.Diagnostic{
		Code: diag.Limit, Span: c.Expr.Where(),
		Message: fmt.Sprintf("this has more than %s different results", phrase.Number(mostOutcomes)),
		Hint:    "ask for less: one field of the result, whether it reaches some number, or narrower ranges",
	}
}

func caseOf(d *distribution) (c Case) {
	for _, o := range d.outcomes {
		c.Outcomes = append(c.Outcomes, Outcome{o.value, new(big.Rat).SetFrac(o.ways, d.total)})
	}
	slices.SortFunc(c.Outcomes, func(a, b Outcome) int { return compare(a.Value, b.Value) })
	if !d.allNumbers() {
		return c
	}
	c.Mean = new(big.Rat)
	for _, o := range d.outcomes {
		c.Mean.Add(c.Mean, new(big.Rat).Mul(o.value.(model.Rat).Big(), new(big.Rat).SetInt(o.ways)))
	}
	c.Mean.Quo(c.Mean, new(big.Rat).SetInt(d.total))
	return c
}
