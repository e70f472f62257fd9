package layout

const (
	maxEntries = 1 << 22
	// maxFillWork bounds the stretches that are written: rows that overlap
	// make filling an array cost more than its size.
	maxFillWork = 1 << 25
)

// An Array has an entry for each combination of slots, the last axis running fastest.
type Array struct {
	Axes []*Axis
	rows int
}

// NewArray returns nil where an array would be out of proportion to the table.
func NewArray(axes []*Axis, rows int) *Array {
	room := max(256, 16*rows)
	if rows > WordSize {
		room = min(64*rows, maxEntries)
	}
	if len(axes) > 1 && (size(axes) > room || fillWork(axes, rows) > maxFillWork) {
		return nil
	}
	spread(axes, 256)
	return &Array{Axes: axes, rows: rows}
}

// Len returns the number of entries.
func (a *Array) Len() int {
	entries := 1
	for _, axis := range a.Axes {
		entries *= axis.Slots()
	}
	return entries
}

func fillWork(axes []*Axis, rows int) int64 {
	var work int64
	for row := 0; row < rows; row++ {
		lines := int64(len(axes[len(axes)-1].stretches(row)))
		for _, axis := range axes[:len(axes)-1] {
			slots := 0
			for _, s := range axis.stretches(row) {
				slots += s.end - s.first
			}
			lines *= int64(slots)
		}
		work += lines
	}
	return work
}

// visit calls found for each stretch of entries that a row matches.
func (a *Array) visit(row int, found func(first, end int)) {
	box := make([][]stretch, len(a.Axes))
	for i, axis := range a.Axes {
		box[i] = axis.stretches(row)
	}
	var walk func(depth, base int)
	walk = func(depth, base int) {
		base *= a.Axes[depth].Slots()
		for _, s := range box[depth] {
			if depth == len(box)-1 {
				found(base+s.first, base+s.end)
				continue
			}
			for slot := s.first; slot < s.end; slot++ {
				walk(depth+1, base+slot)
			}
		}
	}
	walk(0, 0)
}

// NoRow marks an entry that no row matches, and so no valid input reaches.
const NoRow = -1

// Winners returns for each entry the first row, in the given order, that matches it.
func (a *Array) Winners(order []int) []int {
	winners := make([]int, a.Len())
	// Following skip leads to the next entry without a winner, so that each is written once.
	skip := make([]int, len(winners)+1)
	for i := range winners {
		winners[i], skip[i+1] = NoRow, i+1
	}
	nextOpen := func(i int) int {
		for skip[i] != i {
			skip[i] = skip[skip[i]]
			i = skip[i]
		}
		return i
	}
	for _, row := range order {
		a.visit(row, func(first, end int) {
			for i := nextOpen(first); i < end; i = nextOpen(i) {
				winners[i], skip[i] = row, i+1
			}
		})
	}
	return winners
}

// Sums returns for each entry the sum of the values of the rows that match it.
func (a *Array) Sums(values []int64) []int64 {
	changes := make([]int64, a.Len()+1)
	for row, value := range values {
		a.visit(row, func(first, end int) {
			changes[first] += value
			changes[end] -= value
		})
	}
	for i := 1; i < len(changes); i++ {
		changes[i] += changes[i-1]
	}
	return changes[:a.Len()]
}
