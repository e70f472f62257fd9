// Package layout works out how a table's rows are found quickly, as plain
// numbers: it cuts columns into bands, fills arrays and row masks, picks a
// column to branch on, and finds the conditions that this column settles.
package layout

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// A Column is a column of conditions whose values are whole keys from Low to High.
type Column struct {
	Low, High int64
	// Named is set where keys stand for members or truth values, which are
	// better not gathered into bands.
	Named bool
	// Cells holds the keys that each row matches: nil for all of them.
	Cells [][]model.Run
}

// Span returns High-Low, which may not fit an int64.
func (c *Column) Span() uint64 { return uint64(c.High) - uint64(c.Low) }

// An Axis turns the keys of a column into slots, counted from 0.
type Axis struct {
	*Column
	// Starts holds the first key of each band but the first. Unless the axis
	// is Coarse, no cell tells the keys of one band apart.
	Starts []int64
	Direct bool // each key has a slot of its own; else each band has
	Coarse bool
}

// maxDirectKeys bounds a number's range that is written out key by key.
const maxDirectKeys = 256

// NewAxis cuts a column into bands at the bounds of its cells.
func NewAxis(c *Column) *Axis {
	a := &Axis{Column: c}
	for _, cell := range c.Cells {
		for _, run := range cell {
			if run.Low > c.Low {
				a.Starts = append(a.Starts, run.Low)
			}
			if run.High < c.High {
				a.Starts = append(a.Starts, run.High+1)
			}
		}
	}
	slices.Sort(a.Starts)
	a.Starts = slices.Compact(a.Starts)
	a.Direct = c.Named && c.Span() < maxDirectKeys || c.Span() == uint64(len(a.Starts))
	return a
}

// Slots returns the number of slots.
func (a *Axis) Slots() int {
	if a.Direct {
		return int(a.Span()) + 1
	}
	return len(a.Starts) + 1
}

// Slot returns the slot of a key.
func (a *Axis) Slot(key int64) int {
	if a.Direct {
		return int(key - a.Low)
	}
	band, isStart := slices.BinarySearch(a.Starts, key)
	if isStart {
		band++
	}
	return band
}

// Keys returns the keys of a slot.
func (a *Axis) Keys(slot int) model.Run {
	if a.Direct {
		return model.Run{Low: a.Low + int64(slot), High: a.Low + int64(slot)}
	}
	keys := model.Run{Low: a.Low, High: a.High}
	if slot > 0 {
		keys.Low = a.Starts[slot-1]
	}
	if slot < len(a.Starts) {
		keys.High = a.Starts[slot] - 1
	}
	return keys
}

// A stretch is the slots from first up to, but without, end.
type stretch struct{ first, end int }

// stretches returns the slots in which a row may match, ascending and apart.
func (a *Axis) stretches(row int) []stretch {
	if a.Cells[row] == nil {
		return []stretch{{0, a.Slots()}}
	}
	var found []stretch
	for _, run := range a.Cells[row] {
		next := stretch{a.Slot(run.Low), a.Slot(run.High) + 1}
		if last := len(found) - 1; last >= 0 && next.first <= found[last].end {
			found[last].end = next.end
		} else {
			found = append(found, next)
		}
	}
	return found
}

// spread gives each key of a short range its own slot, which saves finding its
// band, as long as the axes together have no more than room slots.
func spread(axes []*Axis, room int) {
	for _, a := range axes {
		if !a.Direct && a.Span() < maxDirectKeys && size(axes)/a.Slots()*(int(a.Span())+1) <= room {
			a.Direct = true
		}
	}
}

// size returns the product of the axes' slots, or maxEntries+1 where that is less.
func size(axes []*Axis) int {
	product := int64(1)
	for _, a := range axes {
		product = min(product*int64(a.Slots()), maxEntries+1)
	}
	return int(product)
}
