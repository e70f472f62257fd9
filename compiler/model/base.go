package model

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// A BaseSet is a rule set that another builds on with `use`. Its declarations stand among those of its user.
type BaseSet struct {
	Head               // of its `ruleset` line
	Language string    // of its rule files
	Use      diag.Span // the `use` line that first brought it in
	Sources  []*diag.Source
}

// BaseOf returns the base in whose rule files a span lies, or nil for the rule set's own.
func (rs *RuleSet) BaseOf(span diag.Span) *BaseSet {
	for _, base := range rs.Bases {
		if slices.Contains(base.Sources, span.Source) {
			return base
		}
	}
	return nil
}
