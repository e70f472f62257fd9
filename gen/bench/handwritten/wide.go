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

// The tree that made the table has 32 subtrees of under 64 rows. Each gets a
// word of the masks, so that an input has rows in just one of them.
const wideWords = 32

type wideSlot struct {
	used uint32 // the words of rows that are not zero
	rows *[wideWords]uint64
}

var wideIndex = func() (index struct {
	results [wideWords][64]int8
	slots   [len(tables.Columns)][1001]wideSlot
}) {
	subtrees := []*tables.Tree{tables.Wide(WideRows)}
	for len(subtrees) < wideWords {
		subtrees = append(subtrees[1:], subtrees[0].Below, subtrees[0].Above)
	}
	for word, subtree := range subtrees {
		for bit, row := range subtree.Leaves() {
			index.results[word][bit] = int8(row.Result)
			for i, cell := range row.Cells {
				for value := cell.Low; value <= cell.High; value++ {
					slot := &index.slots[i][value]
					if slot.rows == nil {
						slot.rows = new([wideWords]uint64)
					}
					slot.used |= 1 << word
					slot.rows[word] |= 1 << bit
				}
			}
		}
	}
	for i, c := range tables.Columns { // equal neighbours share their masks, to stay in the cache
		for value, slots := c.Low+1, &index.slots[i]; value <= c.High; value++ {
			if *slots[value].rows == *slots[value-1].rows {
				slots[value] = slots[value-1]
			}
		}
	}
	return index
}()

// BestWide intersects row masks, in the word that every column uses.
func BestWide(unit, terrain, weather uint8, night bool, level, morale, distance int) (int, error) {
	if unit-1 >= 8 || terrain-1 >= 6 || weather-1 >= 4 || uint(level-1) >= 30 || uint(morale) > 100 || uint(distance) > 1000 {
		return 0, checkWide(WideInput{int(unit), int(terrain), int(weather), oneIf(night), level, morale, distance})
	}
	slots := &wideIndex.slots
	a, b, c, d, e, f, g := &slots[0][unit], &slots[1][terrain], &slots[2][weather], &slots[3][oneIf(night)], &slots[4][level], &slots[5][morale], &slots[6][distance]
	w := bits.TrailingZeros32(a.used&b.used&c.used&d.used&e.used&f.used&g.used) % wideWords
	row := bits.TrailingZeros64(a.rows[w]&b.rows[w]&c.rows[w]&d.rows[w]&e.rows[w]&f.rows[w]&g.rows[w]) % 64
	return int(wideIndex.results[w][row]), nil
}
