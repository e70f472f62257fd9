package eval

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
)

// indexedRows is the size from which a table is not scanned. Golden tests
// call a table once for each row, which a scan would make quadratic.
const indexedRows = 64

// An index is a tree of boxes, each round the rows below it. It only rules
// rows out; whether one matches is still decided by its cells' tests.
type index struct {
	box         []model.Run
	first, last int // the least and greatest row inside
	left, right *index
}

func newIndex(t *model.Table) *index {
	leaves := make([]*index, len(t.Rows))
	for i, row := range t.Rows {
		leaves[i] = &index{box: rowBox(row), first: i, last: i}
	}
	return group(leaves)
}

func rowBox(row *model.Row) []model.Run {
	box := make([]model.Run, len(row.Cells))
	// A computed cell must be tested even if a later one fails, as it may hold a fault.
	computed := false
	for i, cell := range row.Cells {
		box[i] = model.Run{Low: -exact.Inf, High: exact.Inf}
		if cell.Cond == nil {
			continue
		}
		keys := cell.Cond.Keys
		computed = computed || keys == nil
		if computed || len(keys.Runs) == 0 {
			continue
		}
		box[i].High = keys.Runs[len(keys.Runs)-1].High
		if !keys.None {
			box[i].Low = keys.Runs[0].Low
		}
	}
	return box
}

func group(leaves []*index) *index {
	if len(leaves) == 1 {
		return leaves[0]
	}
	column, half := partingColumn(leaves), len(leaves)/2
	slices.SortFunc(leaves, func(a, b *index) int {
		p, q := a.box[column], b.box[column]
		return cmp.Or(cmp.Compare(p.Low, q.Low), cmp.Compare(p.High, q.High), cmp.Compare(a.first, b.first))
	})
	// Rows that begin alike stay together where the halves are still fair.
	for shift := 0; shift < half*3/4; shift++ {
		if at := half + shift; leaves[at].box[column].Low != leaves[at-1].box[column].Low {
			half = at
			break
		}
		if at := half - shift; leaves[at].box[column].Low != leaves[at-1].box[column].Low {
			half = at
			break
		}
	}
	left, right := group(leaves[:half]), group(leaves[half:])
	if right.first < left.first {
		left, right = right, left
	}
	box := slices.Clone(left.box)
	for i, run := range right.box {
		box[i] = model.Run{Low: min(box[i].Low, run.Low), High: max(box[i].High, run.High)}
	}
	return &index{box: box, first: left.first, last: max(left.last, right.last), left: left, right: right}
}

// partingColumn returns the column in which a sample of the rows is most often disjoint.
func partingColumn(leaves []*index) int {
	best, bestScore := 0, -1
	stride := len(leaves)/16 + 1
	for column := range leaves[0].box {
		score := 0
		for i := 0; i < len(leaves); i += stride {
			for j := i + stride; j < len(leaves); j += stride {
				if p, q := leaves[i].box[column], leaves[j].box[column]; p.High < q.Low || q.High < p.Low {
					score++
				}
			}
		}
		if score > bestScore {
			best, bestScore = column, score
		}
	}
	return best
}

// next returns the first row between after and before whose box holds the point, or before.
func (n *index) next(point []int64, after, before int) int {
	if n.last <= after || n.first >= before {
		return before
	}
	for i, run := range n.box {
		if point[i] < run.Low || point[i] > run.High {
			return before
		}
	}
	if n.left == nil {
		return n.first
	}
	return n.right.next(point, after, n.left.next(point, after, before))
}
