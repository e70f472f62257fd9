package lib

// putIf writes an item behind the count that room has if holds, and returns the new count. So as not to branch,
// it else writes it to the last place. The length of room is a power of two, which saves checking the index.
func putIf[T comparable](room []T, count int, holds bool, item T) int {
	taken := oneIf(holds)
	room[(count|(taken-1))&(len(room)-1)] = item
	return count + taken
}

// filled returns a list with the items that were put in room. Where that is its spare room, they are there already.
func filled[T comparable](list, room []T, count int) []T {
	if cap(list)-len(list) < len(room) {
		return append(list, room[:count]...)
	}
	return list[:len(list)+count]
}

// A listMatch compares two lists that are too long to hold. Each pass goes
// through both, and compares as many items as there is room for.
type listMatch[T comparable] struct {
	part        []T // of the left list
	end         int // of that part in the list
	left, right int // the items seen in this pass
	differs     bool
}

// nextPass reports whether the answer is still open.
func (m *listMatch[T]) nextPass() bool {
	m.differs = m.differs || m.left != m.right
	open := !m.differs && m.end <= m.left
	m.end, m.left, m.right = m.end+len(m.part), 0, 0
	return open
}

// keep takes the next item of the left list.
func (m *listMatch[T]) keep(item T) {
	if i := m.left - m.end + len(m.part); 0 <= i && i < len(m.part) {
		m.part[i] = item
	}
	m.left++
}

// compare takes the next item of the right list, once the left has been gone through.
func (m *listMatch[T]) compare(item T) {
	if i := m.right - m.end + len(m.part); 0 <= i && i < len(m.part) && m.part[i] != item {
		m.differs = true
	}
	m.right++
}

// sized is satisfied by numbers and by the members of an enum.
type sized interface {
	~int | ~int16 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// keepHighest takes an item into a descending list of at most k.
func keepHighest[T sized](kept []T, item T, k int) []T {
	i := len(kept)
	if i < k {
		kept = append(kept, item)
	}
	for ; i > 0 && kept[i-1] < item; i-- {
		if i < k {
			kept[i] = kept[i-1]
		}
		kept[i-1] = item
	}
	return kept
}

// keepLowest takes an item into an ascending list of at most k.
func keepLowest[T sized](kept []T, item T, k int) []T {
	i := len(kept)
	if i < k {
		kept = append(kept, item)
	}
	for ; i > 0 && kept[i-1] > item; i-- {
		if i < k {
			kept[i] = kept[i-1]
		}
		kept[i-1] = item
	}
	return kept
}

// nthOf returns item k of a list, counting from 1, or none.
func nthOf[T comparable](list []T, k int) Option[T] {
	if k < 1 || k > len(list) {
		return None[T]()
	}
	return Some(list[k-1])
}
