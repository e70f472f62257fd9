package layout

import "slices"

// A Split lays out a short table in which every row that matches counts. One
// branch on a column leaves few rows, and those are tested without a branch.
type Split struct {
	// Axis is the index of the axis that is branched on, or NoAxis where the
	// table is too short for that to pay. Then all rows are Before.
	Axis int
	// Before and After are the rows at the ends of the table that do not ask about the axis.
	Before, After []int
	Cases         []Case // but for slots that leave no row
}

// NoAxis marks a Split without a branch.
const NoAxis = -1

// A Case holds the rows, in order, that its slots leave between Before and After.
type Case struct{ Slots, Rows []int }

// What the steps of a call cost, in about a processor's cycles, where inputs cannot be predicted.
const (
	testCost   = 1
	rowCost    = 3  // of taking or leaving a row
	branchCost = 20 // on an input, which is known early
	// Row masks cost a loop whose end is known late, and a mask for each test.
	masksCost, maskedTestCost = 40, 2
)

// maxWrittenRows bounds the code, as a row is written in each case that leaves it.
const maxWrittenRows = 2 * WordSize

// NewSplit takes the number of tests that each row has beside its cells on the
// axes. It returns the cheapest split, or nil where row masks cost less.
func NewSplit(axes []*Axis, tests []int) *Split {
	if len(tests) > WordSize {
		return nil
	}
	var best *Split
	leastCost := masksCost
	for _, n := range tests {
		leastCost += maskedTestCost * n
	}
	for axis := NoAxis; axis < len(axes); axis++ {
		if axis != NoAxis && axes[axis].Slots() > WordSize {
			continue
		}
		s := splitOn(axes, axis, len(tests))
		if cost := s.cost(axes, tests); cost < leastCost && s.writtenRows() <= maxWrittenRows {
			best, leastCost = s, cost
		}
	}
	return best
}

func splitOn(axes []*Axis, axis, rows int) *Split {
	s := &Split{Axis: axis}
	asks := func(row int) bool { return axis != NoAxis && axes[axis].Cells[row] != nil }
	first, end := 0, rows
	for ; first < end && !asks(first); first++ {
		s.Before = append(s.Before, first)
	}
	for ; first < end && !asks(end-1); end-- {
		s.After = slices.Insert(s.After, 0, end-1)
	}
	if first == end {
		return s
	}
	left := make([][]int, axes[axis].Slots())
	for row := first; row < end; row++ {
		for _, matching := range axes[axis].stretches(row) {
			for slot := matching.first; slot < matching.end; slot++ {
				left[slot] = append(left[slot], row)
			}
		}
	}
	for slot, rows := range left {
		switch i := slices.IndexFunc(s.Cases, func(c Case) bool { return slices.Equal(c.Rows, rows) }); {
		case i >= 0:
			s.Cases[i].Slots = append(s.Cases[i].Slots, slot)
		case len(rows) > 0:
			s.Cases = append(s.Cases, Case{[]int{slot}, rows})
		}
	}
	return s
}

// cost takes all slots to be equally likely.
func (s *Split) cost(axes []*Axis, tests []int) int {
	costOf := func(rows []int) (cost int) {
		for _, row := range rows {
			cost += rowCost + testCost*tests[row]
			for i, a := range axes {
				if i != s.Axis && a.Cells[row] != nil {
					cost += testCost
				}
			}
		}
		return cost
	}
	common := costOf(s.Before) + costOf(s.After)
	if s.Axis == NoAxis {
		return common
	}
	inCases := 0
	for _, c := range s.Cases {
		inCases += len(c.Slots) * costOf(c.Rows)
	}
	return common + branchCost + inCases/axes[s.Axis].Slots()
}

func (s *Split) writtenRows() int {
	rows := len(s.Before) + len(s.After)
	for _, c := range s.Cases {
		rows += len(c.Rows)
	}
	return rows
}
