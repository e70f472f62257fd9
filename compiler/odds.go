package compiler

import (
	"math/big"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/odds"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An OddsTable holds a distribution for each value of the arguments that were given as ranges.
type OddsTable struct {
	Swept []string // the names of those arguments
	Cases []OddsCase
}

// An OddsCase is one exact distribution.
type OddsCase struct {
	Given    []model.Value // a value for each of OddsTable.Swept
	Outcomes []Outcome     // those that can come up, in the order of their type
	Mean     *big.Rat      // nil unless every outcome is a number
}

// An Outcome is a value and how likely it is.
type Outcome struct {
	Value       model.Value
	Probability *big.Rat
}

// Odds returns the distribution of an expression over the dice and cards that
// its calls and records leave out. An argument may also be dice or a range.
// Cards of one deck are drawn without replacement, from those that the
// expression does not name. The table is nil where there are diagnostics.
func Odds(rs *model.RuleSet, call string) (*OddsTable, []diag.Diagnostic) {
	node, diags := dsl.ParseQuery(call)
	if len(diags) > 0 {
		return nil, diags
	}
	query, unknowns, diags := check.OpenQuery(rs, node)
	if query == nil {
		return nil, diags
	}
	ranges, cases, problem := odds.Of(query, unknowns)
	if problem != nil {
		return nil, []diag.Diagnostic{*problem}
	}
	table := &OddsTable{}
	for _, v := range ranges {
		table.Swept = append(table.Swept, v.Name)
	}
	for _, c := range cases {
		one := OddsCase{Given: c.Given, Mean: c.Mean}
		for _, outcome := range c.Outcomes {
			one.Outcomes = append(one.Outcomes, Outcome(outcome))
		}
		table.Cases = append(table.Cases, one)
	}
	return table, nil
}
