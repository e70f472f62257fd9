package layout

import (
	"cmp"
	"slices"
)

// Cluster shares out rows among words, so that rows which match similar inputs
// have the same word and the summary leaves few words to read.
func Cluster(columns []*Column) (words [][]int) {
	rows := make([]int, len(columns[0].Cells))
	for i := range rows {
		rows[i] = i
	}
	var divide func(rows []int)
	divide = func(rows []int) {
		if len(rows) <= WordSize {
			slices.Sort(rows)
			words = append(words, rows)
			return
		}
		left := bestCut(columns, rows)
		divide(rows[:left])
		divide(rows[left:])
	}
	divide(rows)
	return words
}

// An extent reaches from the least key that a row matches to the greatest.
type extent struct {
	row       int
	low, high int64
}

// bestCut sorts rows by some column, and returns where to part them: near the
// middle, and where few rows of the left part reach into the right one.
func bestCut(columns []*Column, rows []int) (left int) {
	const reachCost = 64 // of one such row, against one row off the middle
	var best []extent
	leastCost := 0
	for _, c := range columns {
		extents := c.extents(rows)
		highs := make([]int64, len(extents))
		for i, e := range extents {
			highs[i] = e.high
		}
		slices.Sort(highs)
		for cut := (len(rows) + 7) / 8; cut < len(rows)-len(rows)/8; cut++ {
			ended, _ := slices.BinarySearch(highs, extents[cut].low)
			cost := reachCost*(cut-ended) + max(cut, len(rows)-cut)
			if extents[cut].low == extents[cut-1].low { // a poor cut, but there must be one
				cost = reachCost*len(rows) + max(cut, len(rows)-cut)
			}
			if best == nil || cost < leastCost {
				best, leastCost, left = extents, cost, cut
			}
		}
	}
	for i, e := range best {
		rows[i] = e.row
	}
	return left
}

func (c *Column) extents(rows []int) []extent {
	extents := make([]extent, len(rows))
	for i, row := range rows {
		extents[i] = extent{row, c.Low, c.High}
		if cell := c.Cells[row]; cell != nil {
			extents[i] = extent{row, cell[0].Low, cell[len(cell)-1].High}
		}
	}
	slices.SortFunc(extents, func(a, b extent) int { return cmp.Or(cmp.Compare(a.low, b.low), a.row-b.row) })
	return extents
}
