package symbolic

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

const stepsPerCell = 600

// Budgets gives each function steps of its own, whatever the others have used. The zero value is ready to use.
type Budgets struct {
	cells map[*model.Func]int64
}

// For returns the steps that the questions about some functions may take:
// prove.Budget, and more for the largest table that each is or calls.
func (b *Budgets) For(funcs ...*model.Func) int64 {
	steps := int64(prove.Budget)
	for _, f := range funcs {
		steps += stepsPerCell * b.LargestTable(f)
	}
	return steps
}

// LargestTable returns the Cells of the largest table that f is or calls.
func (b *Budgets) LargestTable(f *model.Func) int64 {
	cells, known := b.cells[f]
	if known {
		return cells
	}
	cells = Cells(f)
	for _, callee := range walk.Callees(f) {
		cells = max(cells, b.LargestTable(callee))
	}
	if b.cells == nil {
		b.cells = map[*model.Func]int64{}
	}
	b.cells[f] = cells
	return cells
}

// Cells returns the number of conditions in a table, and 0 for a rule.
func Cells(f *model.Func) int64 {
	if f.Table == nil {
		return 0
	}
	return int64(len(f.Table.Rows) * len(f.Table.Columns))
}
