package layout

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// maxLadderRows bounds a chain of picks, each of which waits for the one before.
const maxLadderRows = 4

// SuitsLadder reports whether a table that gives one row had best test them all and pick a
// result: it is short, and no array of constants can answer, as it computes a cell or a result.
func SuitsLadder(rows []*model.Row) bool {
	computes := func(row *model.Row) bool {
		isComputed := func(cell model.Cell) bool { return cell.Cond != nil && cell.Cond.Keys == nil }
		return !isConstant(row.Result) || slices.ContainsFunc(row.Cells, isComputed)
	}
	return 2 <= len(rows) && len(rows) <= maxLadderRows && slices.ContainsFunc(rows, computes)
}

func isConstant(e model.Expr) bool {
	if convert, ok := e.(*model.Convert); ok {
		return isConstant(convert.X)
	}
	_, ok := e.(*model.Literal)
	return ok
}
