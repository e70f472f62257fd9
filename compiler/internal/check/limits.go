package check

import (
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

const (
	maxNesting     = 200
	maxSteps       = 1_000_000_000 // of a range, to either side of 0
	maxStepDen     = 1_000_000
	maxSetMembers  = 64
	maxRangeItems  = 1_000 // that a `for` goes through
	maxListItems   = 100_000
	maxDeckCards   = 1_000_000
	maxRecordSize  = 10_000    // values, with those of nested records
	maxCallsPerRun = 1_000_000 // rules that each call the one before twice would never finish

	// These two keep the checker's own stack in bounds until maxNesting can be judged.
	maxPending   = 4*maxNesting + 10
	maxExprDepth = 100_000
)

func (c *checker) reportChain(span diag.Span) {
	if !c.tooDeep {
		c.report(diag.Limit, span, "declarations build on each other more than %d levels deep here", maxNesting).
			hint("shorten the chain, for instance by merging steps into one rule with `let` lines")
	}
	c.tooDeep = true
}

func (c *checker) affordable(calls int64, span diag.Span) bool {
	if calls > maxCallsPerRun {
		c.report(diag.Limit, span,
			"working this out once can take more than a million calls of other rules, or items of lists").
			hint("where a rule makes the same call twice, make it once and name the result with `let`")
	}
	return calls <= maxCallsPerRun
}

// meetsLimits checks the work that an expression without inputs can set off, and its sums of dice.
func (c *checker) meetsLimits(e model.Expr, span diag.Span) bool {
	return c.affordable(c.callsIn(e), span) && c.fewTerms(c.termsIn(e), span)
}

// callsIn returns the most calls that working out e can set off, or some more than the limit.
func (c *checker) callsIn(e model.Expr) int64 {
	var calls int64
	switch e := e.(type) {
	case *model.If:
		return exact.Add(c.callsIn(e.Cond), max(c.callsIn(e.Then), c.callsIn(e.Else)))
	case *model.Call:
		calls = 1 + c.calls[e.Func]
	case *model.Comprehension: // each item counts as a call, since `for` inside `for` grows as fast
		each := exact.Add(1, exact.Add(c.callsIn(e.Filter), c.callsIn(e.Value)))
		items := int64(mostItems(e.Source.Type()))
		return min(exact.Add(c.callsIn(e.Source), exact.Mul(items, each)), maxCallsPerRun+1)
	case nil:
		return 0
	case *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.Operation, *model.Compose, *model.With:
	}
	for _, operand := range model.Operands(e) {
		calls = exact.Add(calls, c.callsIn(operand))
	}
	return calls
}

func (c *checker) callsOf(f *model.Func) int64 {
	calls := c.callsIn(f.Return)
	for _, step := range f.Steps {
		calls += c.callsIn(walk.Step(step))
	}
	if f.Table == nil {
		return calls
	}
	for _, column := range f.Table.Columns {
		calls += c.callsIn(column.Value)
	}
	var results int64
	for _, row := range f.Table.Rows {
		for _, cell := range row.Cells {
			if cell.Cond != nil && cell.Cond.Keys == nil {
				calls += c.callsIn(cell.Cond.Test)
			}
		}
		if f.Table.Policy == model.Unique || f.Table.Policy == model.First {
			results = max(results, c.callsIn(row.Result))
		} else {
			results += c.callsIn(row.Result)
		}
	}
	return calls + results
}
