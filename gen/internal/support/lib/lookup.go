package lib

// oneIf turns a truth value into a number. It compiles to no branch.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// rowsUnless returns the rows that a condition rules out, without a branch.
func rowsUnless(holds bool, rows uint64) uint64 { return rows * uint64(oneIf(!holds)) }

// both is a && b without a branch. The comparison keeps Go from jumping on each operand before it has merged the two.
func both(a, b bool) bool {
	no := false
	return (a && b) != no
}

// either is a || b without a branch, in the manner of both.
func either(a, b bool) bool {
	no := false
	return (a || b) != no
}

// An integer is a number, a member or the mask of a set.
type integer interface {
	~int | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// pick returns then if holds, and else otherwise, without a branch.
func pick[N integer](holds bool, then, otherwise N) N {
	picked := int64(otherwise) // Go moves no single byte on a condition
	if holds {
		picked = int64(then)
	}
	return N(picked)
}

// pickTruth is pick for truth values.
func pickTruth(holds, then, otherwise bool) bool {
	return pick(holds, oneIf(then), oneIf(otherwise)) != 0
}

// pickSet is pick for valid sets.
func pickSet[E Enum](holds bool, then, otherwise Set[E]) Set[E] {
	return Set[E]{mask: pick(holds, then.mask, otherwise.mask)}
}

// pickOption is pick for options.
func pickOption[N integer](holds bool, then, otherwise Option[N]) Option[N] {
	return Option[N]{pick(holds, then.value, otherwise.value), pick(holds, oneIf(then.ok), oneIf(otherwise.ok)) != 0}
}

// someIf is pickOption between a value and none.
func someIf[N integer](holds bool, value N) Option[N] {
	return Option[N]{value & -N(oneIf(holds)), holds}
}

// memberOr is Option.Or without the branch that Go takes for a member.
func memberOr[E integer](o Option[E], fallback E) E { return pick(o.ok, o.value, fallback) }

// A band is so many neighbouring values of a column, with the entry that they share.
type band[N ~int8 | ~uint8 | ~uint16] struct {
	width int
	entry N
}

// spreadBands repeats the entry of each band as often as the band is wide.
func spreadBands[N ~int8 | ~uint8 | ~uint16](bands []band[N]) (entries []N) {
	for _, b := range bands {
		for range b.width {
			entries = append(entries, b.entry)
		}
	}
	return entries
}

// findBand returns how many of the ascending starts are at most key. No branch depends on key.
func findBand[N int | int64](starts []N, key N) int {
	band := 0
	for n := len(starts); n > 1; n -= n / 2 {
		band += n / 2 & -oneIf(starts[band+n/2-1] <= key)
	}
	return band + oneIf(starts[band] <= key)
}

// findBand32 is findBand for starts that are packed in four bytes each.
func findBand32(starts string, key uint32) int {
	band := 0
	for n := len(starts) / 4; n > 1; n -= n / 2 {
		band += n / 2 & -oneIf(unpack32(starts, band+n/2-1) <= key)
	}
	return band + oneIf(unpack32(starts, band) <= key)
}

// findBand64 is findBand for starts that are packed in eight bytes each.
func findBand64(starts string, key uint64) int {
	band := 0
	for n := len(starts) / 8; n > 1; n -= n / 2 {
		band += n / 2 & -oneIf(unpack64(starts, band+n/2-1) <= key)
	}
	return band + oneIf(unpack64(starts, band) <= key)
}

// inRuns reports whether key is in one of a row's runs. The runs are packed as
// pairs of ends, and firsts says where those of each row begin.
func inRuns(runs, firsts string, row int, key uint64) bool {
	for i := int(unpack32(firsts, row)); i < int(unpack32(firsts, row+1)); i++ {
		if unpack64(runs, 2*i) <= key && key <= unpack64(runs, 2*i+1) {
			return true
		}
	}
	return false
}

// unpack16 returns entry i of a table that is packed in two bytes an entry, low byte first.
func unpack16(table string, i int) uint16 {
	b := table[2*i : 2*i+2]
	return uint16(b[0]) | uint16(b[1])<<8
}

// unpack32 returns entry i of a table that is packed in four bytes an entry, low byte first.
func unpack32(table string, i int) uint32 {
	b := table[4*i : 4*i+4]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

// unpack64 returns entry i of a table that is packed in eight bytes an entry, low byte first.
func unpack64(table string, i int) uint64 {
	b := table[8*i : 8*i+8]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// unpackMasks returns all entries of a table that is packed in eight bytes an entry.
func unpackMasks(table string) []uint64 {
	masks := make([]uint64, len(table)/8)
	for i := range masks {
		masks[i] = unpack64(table, i)
	}
	return masks
}
