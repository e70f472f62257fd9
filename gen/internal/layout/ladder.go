package layout

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// MaxLadderRows bounds a chain of picks, each of which waits for the one before.
const MaxLadderRows = 4

// SuitsLadder reports whether a table that gives one row had best test them all and pick a
// result: it is short, and no array of constants can answer, as it computes a cell or a result.
func SuitsLadder(rows []*model.Row) bool {
	computes := func(row *model.Row) bool {
		_, isConstant := ConstantOf(row.Result)
		return !isConstant || slices.ContainsFunc(row.Cells, IsComputed)
	}
	return 2 <= len(rows) && len(rows) <= MaxLadderRows && slices.ContainsFunc(rows, computes)
}
