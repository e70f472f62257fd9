package layout

// WordSize is the number of rows in a word of a mask.
const WordSize = 64

// maxMaskWords bounds the masks of one column. Past it, bands are merged.
const maxMaskWords = 1 << 17

// Words returns how many words hold so many bits.
func Words(bits int) int { return (bits + WordSize - 1) / WordSize }

// Masks says for each slot of an axis which rows may match there.
type Masks struct {
	// Rows has Words(rows) words for each slot, with a bit for each row.
	Rows []uint64
	// Summary has Words(Words(rows)) words for each slot, with a bit for each
	// word of Rows that is not zero.
	Summary []uint64
}

// NewMasks may change the axis: it spreads one that is short, and makes one
// Coarse whose masks would grow with the square of the table.
func NewMasks(a *Axis) Masks {
	words := Words(len(a.Cells))
	if words == 1 && len(a.Starts) > 2 {
		spread([]*Axis{a}, maxDirectKeys)
	}
	if room := max(WordSize, maxMaskWords/words); a.Slots() > room {
		a.coarsen(room)
	}

	m := Masks{Rows: make([]uint64, a.Slots()*words), Summary: make([]uint64, a.Slots()*Words(words))}
	// Mark where each row starts and stops matching, then carry that from slot to slot.
	for row := range a.Cells {
		for _, s := range a.stretches(row) {
			m.Rows[s.first*words+row/WordSize] ^= 1 << (row % WordSize)
			if s.end < a.Slots() {
				m.Rows[s.end*words+row/WordSize] ^= 1 << (row % WordSize)
			}
		}
	}
	for i := range m.Rows {
		if i >= words {
			m.Rows[i] ^= m.Rows[i-words]
		}
		if slot, word := i/words, i%words; m.Rows[i] != 0 {
			m.Summary[slot*Words(words)+word/WordSize] |= 1 << (word % WordSize)
		}
	}
	return m
}

func (a *Axis) coarsen(slots int) {
	a.Direct = false
	if len(a.Starts) < slots {
		return
	}
	kept := make([]int64, slots-1)
	for i := range kept {
		kept[i] = a.Starts[int64(i+1)*int64(len(a.Starts))/int64(slots)]
	}
	a.Starts, a.Coarse = kept, true
}
