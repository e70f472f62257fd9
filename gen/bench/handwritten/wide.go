package handwritten

import (
	"math/bits"

	"github.com/rulec-lang/rulec/gen/bench/tables"
)

// WideRows is the length of the synthetic table.
const WideRows = 1500

// Nobody types 1,500 rows into a switch, so both of these read the table when the program starts.
var wideRows = tables.Wide(WideRows).Rows()

// WideInput has a value for each of tables.Columns.
type WideInput = [len(tables.Columns)]int

func checkWide(in WideInput) error {
	for i, value := range in {
		if c := &tables.Columns[i]; value < c.Low || value > c.High {
			return &InputError{c.Name, value}
		}
	}
	return nil
}

// PlainWide tests row after row.
func PlainWide(in WideInput) (int, error) {
	if err := checkWide(in); err != nil {
		return 0, err
	}
rows:
	for r := range wideRows {
		for i, cell := range &wideRows[r].Cells {
			if in[i] < cell.Low || in[i] > cell.High {
				continue rows
			}
		}
		return wideRows[r].Result, nil
	}
	return 0, nil
}

// A rowSet has a bit for each row.
type rowSet struct {
	words [(WideRows + 63) / 64]uint64
}

// wideIndex takes the rows in the order of the tree that made them, so that neighbours share a word.
var wideIndex = func() (index struct {
	results [WideRows]int8
	sets    []rowSet
	slots   [len(tables.Columns)][1001]struct{ set, used uint32 }
}) {
	rows := tables.Wide(WideRows).Leaves()
	for r, row := range rows {
		index.results[r] = int8(row.Result)
	}
	for i, c := range tables.Columns {
		for value := c.Low; value <= c.High; value++ {
			var set rowSet
			slot := &index.slots[i][value]
			for r, row := range rows {
				if row.Cells[i].Low <= value && value <= row.Cells[i].High {
					set.words[r/64] |= 1 << (r % 64)
					slot.used |= 1 << (r / 64)
				}
			}
			if len(index.sets) == 0 || set != index.sets[len(index.sets)-1] {
				index.sets = append(index.sets, set)
			}
			slot.set = uint32(len(index.sets) - 1)
		}
	}
	return index
}()

// BestWide intersects row masks, in the words that every column uses.
func BestWide(unit, terrain, weather uint8, night bool, level, morale, distance int) (int, error) {
	if unit-1 >= 8 || terrain-1 >= 6 || weather-1 >= 4 || uint(level-1) >= 30 || uint(morale) > 100 || uint(distance) > 1000 {
		return 0, checkWide(WideInput{int(unit), int(terrain), int(weather), oneIf(night), level, morale, distance})
	}
	slots, sets := &wideIndex.slots, wideIndex.sets
	a, b, c, d, e, f, g := slots[0][unit], slots[1][terrain], slots[2][weather], slots[3][oneIf(night)], slots[4][level], slots[5][morale], slots[6][distance]
	for used := a.used & b.used & c.used & d.used & e.used & f.used & g.used; used != 0; used &= used - 1 {
		w := bits.TrailingZeros32(used)
		rows := sets[a.set].words[w] & sets[b.set].words[w] & sets[c.set].words[w] & sets[d.set].words[w] &
			sets[e.set].words[w] & sets[f.set].words[w] & sets[g.set].words[w]
		if rows != 0 {
			return int(wideIndex.results[64*w+bits.TrailingZeros64(rows)]), nil
		}
	}
	return 0, nil
}
