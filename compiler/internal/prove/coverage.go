package prove

import "slices"

const (
	// With this few rows in a tangled box, Find does better: it sees which boxes are empty.
	fewTangledRows = 48
	// This few rows are compared in pairs.
	fewRows = 8
	// The walk that marks winning rows may take this many steps for each row.
	winnerStepsPerRow = 500
)

// Uncovered calls visit, while it returns true, with formulas that between
// them hold for just the valid inputs that match no row. A formula may hold nowhere.
func (r *Rows) Uncovered(visit func(part *Term) bool) { r.uncovered(r.start(), visit) }

func (r *Rows) uncovered(rows []int32, visit func(part *Term) bool) bool {
	if slices.ContainsFunc(rows, r.covers) {
		return true
	}
	if d := r.divide(rows); d.bounds > 0 && (!r.tangled || len(rows) > fewTangledRows) {
		return r.halves(d, rows, func(rows []int32) bool { return r.uncovered(rows, visit) })
	}
	return visit(r.inBox(r.negations(rows)...))
}

func (r *Rows) negations(rows []int32) []*Term {
	negations := make([]*Term, len(rows))
	for i, row := range rows {
		negations[i] = r.p.Not(r.rows[row].cond)
	}
	return negations
}

// Overlaps calls visit, while it returns true, once for each pair of rows that both match some valid input.
func (r *Rows) Overlaps(visit func(earlier, later int, at Point) bool) {
	asked := map[[2]int32]bool{}
	ask := func(i, j int32) bool {
		pair := [2]int32{min(i, j), max(i, j)}
		if !r.touch(i, j) || asked[pair] {
			return true
		}
		r.p.Spend(newTermSteps)
		asked[pair] = true
		point, found := r.p.Find(r.p.And(r.assume, r.rows[i].cond, r.rows[j].cond))
		return !found || visit(int(pair[0]), int(pair[1]), point)
	}
	r.pairs(r.start(), ask)
}

// pairs asks about every two rows that meet in the box, and perhaps others.
func (r *Rows) pairs(rows []int32, ask func(i, j int32) bool) bool {
	var d division
	if len(rows) > fewRows {
		d = r.divide(rows)
	}
	// Where hardly any row has a bound to split at, halves would be no smaller.
	splitting := d.bounds > len(rows)/8
	var others []int32
	for i, row := range rows {
		if splitting && !r.spans(row) {
			others = append(others, row)
			continue
		}
		for _, group := range [...][]int32{others, rows[i+1:]} {
			if slices.ContainsFunc(group, func(other int32) bool { return !ask(row, other) }) {
				return false
			}
		}
	}
	return !splitting || r.halves(d, others, func(rows []int32) bool { return r.pairs(rows, ask) })
}

// reaching returns a formula for the valid inputs on which a row matches and no earlier one does.
func (r *Rows) reaching(row int) *Term {
	var earlier []int32
	for i := range int32(row) {
		if r.touch(i, int32(row)) {
			earlier = append(earlier, i)
		}
	}
	return r.p.And(append(r.negations(earlier), r.assume, r.rows[row].cond)...)
}

// Winners calls visit for each row that is the first to match some valid
// input, with a formula that holds somewhere, and only for such inputs.
func (r *Rows) Winners(visit func(row int, where func() *Term)) {
	w := winners{Rows: r, won: make([]bool, len(r.rows)), undecided: make([]bool, len(r.rows)), visit: visit}
	finished := r.p.Within(winnerStepsPerRow*int64(len(r.rows)), func() { w.walk(r.start()) })
	for row := range r.rows {
		if w.won[row] || finished && !w.undecided[row] {
			continue
		}
		if reaching := r.reaching(row); r.p.Possible(reaching) {
			visit(row, func() *Term { return reaching })
		}
	}
}

type winners struct {
	*Rows
	won, undecided []bool
	visit          func(row int, where func() *Term)
}

func (w *winners) walk(rows []int32) bool {
	if last := slices.IndexFunc(rows, w.covers); last >= 0 {
		rows = rows[:last+1]
	}
	if len(rows) == 0 {
		return true
	}
	// No earlier row reaches the box, so the first wins wherever it matches in it.
	first := w.rows[rows[0]]
	where := func() *Term { return w.inBox(first.cond) }
	if !w.won[rows[0]] && (!w.tangled && !first.partial || w.p.Possible(where())) {
		w.visit(int(rows[0]), where)
		w.won[rows[0]] = true
	}
	for len(rows) > 1 && w.won[rows[len(rows)-1]] {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 1 {
		return true
	}
	if d := w.divide(rows); d.bounds > 0 {
		return w.halves(d, rows, w.walk)
	}
	for _, row := range rows {
		w.undecided[row] = true
	}
	return true
}
