package layout

import (
	"math/bits"
	"slices"
)

// A Split lays out a short table in which every row that matches counts. One
// branch on a column leaves few rows, and those are taken without a branch.
type Split struct {
	// Axis is the index of the axis that is branched on, or NoAxis where the
	// table is too short for that to pay. Then all rows are Before.
	Axis int
	// Before and After are the rows at the ends of the table that do not depend on the axis.
	Before, After []Candidate
	Cases         []Case // but for slots that leave no row
}

// NoAxis marks a Split without a branch.
const NoAxis = -1

// A Case holds the rows, in order, that its slots leave between Before and After.
type Case struct {
	Slots []int
	Rows  []Candidate
}

// A Candidate is a row that may match, with the indexes of its tests that are still open.
type Candidate struct {
	Row   int
	Tests []int
}

// A Test is something that a row asks beside its cells on the axes. For each
// axis it has the verdict of each key, or nil where the axis settles nothing.
type Test [][]Verdict

func (t Test) verdict(axes []*Axis, axis, slot int) (verdict Verdict) {
	if axis == NoAxis || t[axis] == nil {
		return Open
	}
	keys := axes[axis].Keys(slot)
	for _, v := range t[axis][keys.Low : keys.High+1] {
		verdict |= v
	}
	return verdict
}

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

// NewSplit takes the tests of each of at most WordSize rows. It returns the
// cheapest split, or nil where row masks cost less.
func NewSplit(axes []*Axis, tests [][]Test) *Split {
	var best *Split
	leastCost := masksCost
	for _, ofRow := range tests {
		leastCost += maskedTestCost * len(ofRow)
	}
	for axis := NoAxis; axis < len(axes); axis++ {
		if axis != NoAxis && axes[axis].Slots() > WordSize {
			continue
		}
		s := splitOn(axes, axis, tests)
		if cost := s.cost(axes); cost < leastCost && s.writtenRows() <= maxWrittenRows {
			best, leastCost = s, cost
		}
	}
	return best
}

func splitOn(axes []*Axis, axis int, tests [][]Test) *Split {
	s := &Split{Axis: axis}
	depends := func(row int) bool {
		isSettled := func(t Test) bool { return slices.Contains(t[axis], Holds) || slices.Contains(t[axis], Fails) }
		return axis != NoAxis && (axes[axis].Cells[row] != nil || slices.ContainsFunc(tests[row], isSettled))
	}
	// candidate reports false where one of the tests fails in the slot.
	candidate := func(row, axis, slot int) (Candidate, bool) {
		c := Candidate{Row: row}
		for i, test := range tests[row] {
			switch verdict := test.verdict(axes, axis, slot); {
			case verdict&Holds == 0:
				return c, false
			case verdict == Open:
				c.Tests = append(c.Tests, i)
			}
		}
		return c, true
	}
	first, end := 0, len(tests)
	for ; first < end && !depends(first); first++ {
		row, _ := candidate(first, NoAxis, 0)
		s.Before = append(s.Before, row)
	}
	for ; first < end && !depends(end-1); end-- {
		row, _ := candidate(end-1, NoAxis, 0)
		s.After = slices.Insert(s.After, 0, row)
	}
	if first == end {
		return s
	}
	left := make([][]Candidate, axes[axis].Slots())
	for row := first; row < end; row++ {
		for _, matching := range axes[axis].stretches(row) {
			for slot := matching.first; slot < matching.end; slot++ {
				if c, ok := candidate(row, axis, slot); ok {
					left[slot] = append(left[slot], c)
				}
			}
		}
	}
	for slot, rows := range left {
		s.addCase(slot, rows)
	}
	return s
}

func (s *Split) addCase(slot int, rows []Candidate) {
	same := func(a, b Candidate) bool { return a.Row == b.Row && slices.Equal(a.Tests, b.Tests) }
	switch i := slices.IndexFunc(s.Cases, func(c Case) bool { return slices.EqualFunc(c.Rows, rows, same) }); {
	case i >= 0:
		s.Cases[i].Slots = append(s.Cases[i].Slots, slot)
	case len(rows) > 0:
		s.Cases = append(s.Cases, Case{[]int{slot}, rows})
	}
}

// cost takes all slots to be equally likely.
func (s *Split) cost(axes []*Axis) int {
	costOf := func(rows []Candidate) (cost int) {
		for _, c := range rows {
			cost += rowCost + testCost*len(c.Tests)
			for i, a := range axes {
				if i != s.Axis && a.Cells[c.Row] != nil {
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

// Room returns the places that a list needs while it is filled without a branch: one for each row that a call meets.
// Where it stays within the longest list, that is rounded to the next higher power of two, which leaves a last place
// for the rows that do not match. Callers set only so much aside, and what lies behind may be another thread's.
func (s *Split) Room(longest int) (places int, hasLast bool) {
	for _, c := range s.Cases {
		places = max(places, len(c.Rows))
	}
	places += len(s.Before) + len(s.After)
	if higher := 1 << bits.Len(uint(places)); higher <= longest {
		return higher, true
	}
	return places, false
}
