package prove

import "github.com/rulec-lang/rulec/compiler/model"

// A division is a cut through the box.
type division struct {
	column int
	cut    int64
	bounds int // inside the box, in the column that has most; 0 where every row spans the box
}

// divide cuts at the median bound of the column with the most bounds, unless
// a bound that many rows share separates them more cleanly.
func (r *Rows) divide(rows []int32) (best division) {
	r.p.Spend(len(rows) + len(r.forms)/8)
	for column := range r.cuts {
		r.cuts[column] = r.cuts[column][:0]
	}
	for _, row := range rows {
		for _, test := range r.rows[row].tests {
			box := r.box[test.column]
			r.cuts[test.column] = appendCuts(r.cuts[test.column], test.set, box.Low, box.High)
		}
	}
	for column, cuts := range r.cuts {
		if len(cuts) > best.bounds {
			best = division{column: column, bounds: len(cuts)}
		}
	}
	if best.bounds == 0 {
		return best
	}
	r.p.Spend(best.bounds / 4)
	best.cut = median(r.cuts[best.column])
	if len(r.forms) == 1 {
		return best
	}
	leastCost := r.cost(best, rows)
	for column, cuts := range r.cuts {
		if len(cuts) <= best.bounds/4 {
			continue
		}
		d := division{column, commonest(cuts), best.bounds}
		if cost := r.cost(d, rows); cost < leastCost {
			best, leastCost = d, cost
		}
	}
	return best
}

// commonest returns the cut that occurs most often in an even sample of cuts, which it reorders.
func commonest(cuts []int64) (best int64) {
	cuts = sortedSample(cuts)
	most, start := 0, 0
	for i, cut := range cuts {
		if cut != cuts[start] {
			start = i
		}
		if i-start >= most {
			best, most = cut, i-start+1
		}
	}
	return best
}

// cost judges a division on a sample of the rows: those that it cuts through count most, and then uneven halves.
func (r *Rows) cost(d division, rows []int32) int {
	var sizes [2]int
	for i := 0; i < len(rows); i += 1 + len(rows)/sampleSize {
		for side, part := range r.sides(d) {
			sizes[side] += int(bit(r.reaches(rows[i], d.column, part)))
		}
	}
	r.p.Spend(sizes[0]/8 + sizes[1]/8)
	return 2*(sizes[0]+sizes[1]) + max(sizes[0], sizes[1])
}

func (r *Rows) sides(d division) [2]model.Run {
	return [2]model.Run{{Low: r.box[d.column].Low, High: d.cut}, {Low: d.cut + 1, High: r.box[d.column].High}}
}

// halves visits both sides of a division with the rows that reach them, while visit returns true.
func (r *Rows) halves(d division, rows []int32, visit func(rows []int32) bool) bool {
	whole := r.box[d.column]
	r.narrowed = append(r.narrowed, d.column)
	more := true
	for _, half := range r.sides(d) {
		r.box[d.column] = half
		more = visit(r.inPart(rows, d.column, half))
		if !more {
			break
		}
	}
	r.box[d.column], r.narrowed = whole, r.narrowed[:len(r.narrowed)-1]
	return more
}

func (r *Rows) inPart(rows []int32, column int, part model.Run) []int32 {
	kept := make([]int32, 0, len(rows)/2+1)
	for _, row := range rows {
		if r.reaches(row, column, part) {
			kept = append(kept, row)
		}
	}
	return kept
}

func (r *Rows) reaches(row int32, column int, part model.Run) bool {
	for _, test := range r.rows[row].tests {
		if test.column == column {
			return test.set.Meets(part.Low, part.High)
		}
	}
	return true
}
