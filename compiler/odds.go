package compiler

import (
	"math/big"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/odds"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// An OddsTable holds a distribution for each value of the arguments that were given as ranges or as `*`.
type OddsTable struct {
	Swept []string // the names of those arguments
	Cases []OddsCase

	SweptLabels []*model.Text // for each of Swept; nil where it has none
	Label       *model.Text   // of the rule, table or field that is asked for; nil for any other expression
	Options     OddsOptions   // that it was made with
	// Defaulted are the fields that the call leaves out and so to chance, where Eval would give them a value.
	Defaulted []DefaultedField
}

// A DefaultedField is a field of dice or cards, and the value that a record literal gives it where it is left out.
type DefaultedField struct {
	Name  string
	Value model.Value
}

// An OddsCase is one distribution.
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

// OddsOptions say how to work out odds. The zero OddsOptions do what the function Odds does.
type OddsOptions struct {
	// Repeat is the number of calls, each with the result of the one before as its first argument.
	// Each rolls its own dice, and draws from whole decks.
	Repeat int
	// Samples, above 0, makes the odds estimates: the shares of so many trials, which Seed decides.
	Samples int
	Seed    uint64
}

// Odds returns the exact distribution of an expression over the dice that it rolls, and the
// dice and cards that its calls and records leave out. An argument may also be dice, a range or `*`.
// Cards of one deck are drawn without replacement, from those that the
// expression does not name. The table is nil where there are diagnostics.
func Odds(rs *model.RuleSet, call string) (*OddsTable, []diag.Diagnostic) {
	return OddsOptions{}.Odds(rs, call)
}

// Odds is the function Odds with options.
func (o OddsOptions) Odds(rs *model.RuleSet, call string) (*OddsTable, []diag.Diagnostic) {
	node, diags := dsl.ParseQuery(call)
	if len(diags) > 0 {
		return nil, diags
	}
	query, diags := check.OpenQuery(rs, node, o.Repeat > 1)
	if query == nil {
		return nil, diags
	}
	cases, refusal := odds.OfQuery(query, odds.Options(o))
	if refusal != nil {
		return nil, []diag.Diagnostic{*refusal}
	}
	table := &OddsTable{Label: walk.Label(query.Expr), Options: o}
	for _, v := range query.SweptVars() {
		table.Swept, table.SweptLabels = append(table.Swept, v.Name), append(table.SweptLabels, v.Label)
	}
	for _, field := range query.Defaulted {
		table.Defaulted = append(table.Defaulted, DefaultedField{field.Name, eval.LeftOut(field.Type)})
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
