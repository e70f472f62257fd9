package verify

import (
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A layer is the rows that a table was declared with, or those of one amendment.
type layer struct {
	model.Layer
	start int
}

func (l layer) end() int { return l.start + l.Rows }

func layersOf(t *model.Table) (layers []layer) {
	if t.Layers == nil {
		return []layer{{Layer: model.Layer{Rows: len(t.Rows), Disjoint: t.Policy == model.Unique}}}
	}
	start := 0
	for _, l := range t.Layers {
		layers, start = append(layers, layer{l, start}), start+l.Rows
	}
	return layers
}

// writtenColumns leaves out the column that an amended `min` or `max` table has gained.
func writtenColumns(t *model.Table) int {
	if last := len(t.Columns) - 1; t.Layers != nil && t.Columns[last].Span == t.Span {
		return last
	}
	return len(t.Columns)
}

// asWritten returns, for each row of a layer, the formula that its cells match, whatever the layers above take.
func (v *verifier) asWritten(l layer) (conds []*prove.Term) {
	t := v.f.Table
	if writtenColumns(t) == len(t.Columns) {
		return v.frame.Rows()[l.start:l.end()]
	}
	for _, row := range t.Rows[l.start:l.end()] {
		cond := v.en.True
		for i, cell := range row.Cells[:writtenColumns(t)] {
			cond = v.en.And(cond, v.frame.Cell(t.Columns[i], cell.Cond))
		}
		conds = append(conds, cond)
	}
	return conds
}
