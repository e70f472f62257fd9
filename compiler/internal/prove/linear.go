package prove

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
)

// Fourier–Motzkin elimination, with every row rounded to whole numbers. Rows
// may be dropped where they grow too many or too large: that can only lose a
// refutation, and a proposed point is tested anyway.
const (
	mostUnknowns = 40
	mostRows     = 120
)

// A row says that coefs·unknowns lies from low to high.
type row struct {
	coefs     []int64
	low, high int64
	// These are set by add.
	hash uint64 // of coefs
	size int    // how many of them are not 0
}

// An elimination records how to find the value of an unknown from those that outlived it.
type elimination struct {
	unknown int
	rows    []row   // that bound it
	shift   []int64 // or: it was replaced by itself plus shift·unknowns
}

// refuted reports whether the facts contradict each other.
func (s *system) refuted() bool {
	if len(s.unknowns) > mostUnknowns {
		return false
	}
	limit := s.p.steps + s.worthwhile()
	for _, f := range s.facts {
		k, products := f.term.linear()
		var room [mostUnknowns]int64
		r := row{coefs: room[:len(s.unknowns)], low: lowerSum(f.low, -k), high: -lowerSum(-f.high, k)}
		for _, product := range products {
			r.coefs[s.column[product.Term]] = product.Coef
		}
		if !s.add(r) {
			return true
		}
	}
	for len(s.rows) > 0 && s.p.steps < limit {
		if !s.eliminateOne() {
			return true
		}
	}
	return false
}

// worthwhile returns the steps that elimination may take: fewer where there are few points left to try.
func (s *system) worthwhile() int64 {
	const least, most = 2000, 200_000
	return min(max(least, s.points()/8), most)
}

// points returns how many combinations of values the variables and choices have.
func (s *system) points() int64 {
	points := int64(1)
	for _, t := range s.unknowns {
		if low, high := s.p.bounds(t); t.op == opVar || t.branching {
			points = exact.Mul(points, exact.Add(exact.Add(high, -low), 1))
		}
	}
	return points
}

// lowerSum adds two lower bounds; one that is open or too large leaves the sum open.
func lowerSum(a, b int64) int64 {
	if sum := exact.Add(a, b); !exact.IsInf(a) && !exact.IsInf(b) && !exact.IsInf(sum) {
		return sum
	}
	return -exact.Inf
}

// add enters a row in lowest terms, and reports whether the rows can still hold.
// It overwrites the coefficients, and keeps a copy of them.
func (s *system) add(r row) bool {
	s.p.Spend(1 + (len(r.coefs)+len(s.rows))/4)
	var divisor int64
	for _, coef := range r.coefs {
		if coef != 0 && divisor != 1 {
			divisor = exact.GCD(divisor, coef)
		}
	}
	if divisor == 0 {
		return r.low <= 0 && 0 <= r.high
	}
	if r.coefs[slices.IndexFunc(r.coefs, func(coef int64) bool { return coef != 0 })] < 0 {
		r.negate()
	}
	if divisor > 1 {
		r.divide(divisor)
	}
	r.summarise()
	for i := range s.rows {
		if old := &s.rows[i]; old.hash == r.hash && slices.Equal(old.coefs, r.coefs) {
			old.low, old.high = max(r.low, old.low), min(r.high, old.high)
			return old.low <= old.high
		}
	}
	if !exact.IsInf(r.low) || !exact.IsInf(r.high) {
		coefs := make([]int64, len(r.coefs)) // slices.Clone would move the caller's to the heap
		copy(coefs, r.coefs)
		s.rows = append(s.rows, row{coefs, r.low, r.high, r.hash, r.size})
	}
	return r.low <= r.high
}

func (r *row) negate() {
	for i, coef := range r.coefs {
		r.coefs[i] = -coef
	}
	r.low, r.high = -r.high, -r.low
}

func (r *row) divide(divisor int64) {
	for i, coef := range r.coefs {
		if coef != 0 {
			r.coefs[i] /= divisor
		}
	}
	if !exact.IsInf(r.low) {
		r.low = exact.CeilDiv(r.low, divisor)
	}
	if !exact.IsInf(r.high) {
		r.high = exact.FloorDiv(r.high, divisor)
	}
}

func (r *row) summarise() {
	hash, size := uint64(0), 0
	for _, coef := range r.coefs {
		hash, size = 33*hash+uint64(coef), size+int(bit(coef != 0))
	}
	r.hash, r.size = hash, size
}

// take removes the rows that hold an unknown, and returns them with its coefficient positive.
func (s *system) take(unknown int) (taken []row) {
	s.rows = slices.DeleteFunc(s.rows, func(r row) bool {
		if r.coefs[unknown] < 0 {
			r.negate()
		}
		if r.coefs[unknown] != 0 {
			taken = append(taken, r)
		}
		return r.coefs[unknown] != 0
	})
	return taken
}

func (s *system) eliminateOne() (consistent bool) {
	if i := slices.IndexFunc(s.rows, func(r row) bool { return r.low == r.high }); i >= 0 {
		return s.useEquation(s.rows[i])
	}
	unknown := s.cheapest()
	taken := s.take(unknown)
	s.eliminated = append(s.eliminated, elimination{unknown: unknown, rows: taken})
	for i, a := range taken {
		for _, b := range taken[:i] {
			if !s.cancel(a, b, unknown) {
				return false
			}
		}
	}
	if len(s.rows) > mostRows {
		slices.SortStableFunc(s.rows, func(a, b row) int { return cmp.Compare(a.size, b.size) })
		s.rows = s.rows[:mostRows]
	}
	return true
}

// cancel adds the difference of two rows, scaled so that the unknown drops out.
func (s *system) cancel(a, b row, unknown int) (consistent bool) {
	common := exact.GCD(a.coefs[unknown], b.coefs[unknown])
	m, n := b.coefs[unknown]/common, a.coefs[unknown]/common
	var room [mostUnknowns]int64
	r := row{
		coefs: room[:len(a.coefs)],
		low:   lowerSum(exact.Mul(m, a.low), exact.Mul(-n, b.high)),
		high:  -lowerSum(exact.Mul(-m, a.high), exact.Mul(n, b.low)),
	}
	for i := range r.coefs {
		if a.coefs[i]|b.coefs[i] == 0 {
			continue
		}
		r.coefs[i] = lowerSum(exact.Mul(m, a.coefs[i]), exact.Mul(-n, b.coefs[i]))
		if exact.IsInf(r.coefs[i]) {
			return true
		}
	}
	return s.add(r)
}

// cheapest returns the unknown to eliminate next: one that loses no whole-number
// information if there is one, and among those the one in the fewest rows.
func (s *system) cheapest() (best int) {
	s.p.Spend(len(s.rows) * len(s.unknowns) / 4)
	leastCost := -1
	var uses, steep [mostUnknowns]int
	for i := range s.rows {
		for unknown, coef := range s.rows[i].coefs {
			uses[unknown] += int(bit(coef != 0))
			steep[unknown] += int(bit(exact.Abs(coef) > 1))
		}
	}
	for unknown := range s.unknowns {
		cost := uses[unknown] + min(steep[unknown], 2)*mostRows
		if uses[unknown] > 0 && (leastCost < 0 || cost < leastCost) {
			best, leastCost = unknown, cost
		}
	}
	return best
}

// useEquation eliminates an unknown that has the coefficient ±1 in it. Where
// there is none, a step of Euclid's algorithm brings one nearer.
func (s *system) useEquation(equation row) (consistent bool) {
	unknown := -1
	for i, coef := range equation.coefs {
		if coef != 0 && (unknown < 0 || exact.Abs(coef) < exact.Abs(equation.coefs[unknown])) {
			unknown = i
		}
	}
	if equation.coefs[unknown] < 0 {
		equation.coefs = slices.Clone(equation.coefs) // take negates those of the row itself
		equation.negate()
	}
	taken := s.take(unknown)
	if equation.coefs[unknown] == 1 {
		s.eliminated = append(s.eliminated, elimination{unknown: unknown, rows: []row{equation}})
		return !slices.ContainsFunc(taken, func(r row) bool { return !s.cancel(r, equation, unknown) })
	}
	shift := make([]int64, len(equation.coefs))
	for i, coef := range equation.coefs {
		if i != unknown {
			shift[i] = -(coef / equation.coefs[unknown])
		}
	}
	s.eliminated = append(s.eliminated, elimination{unknown: unknown, shift: shift})
	untouched := s.rows
	s.rows = nil // the equation stays first, so that the next step is on it again
	slices.SortStableFunc(taken, func(a, b row) int {
		return int(bit(slices.Equal(b.coefs, equation.coefs)) - bit(slices.Equal(a.coefs, equation.coefs)))
	})
	for _, r := range append(taken, untouched...) {
		r.coefs = slices.Clone(r.coefs)
		for i := range r.coefs {
			r.coefs[i] = lowerSum(r.coefs[i], exact.Mul(r.coefs[unknown], shift[i]))
		}
		if !slices.ContainsFunc(r.coefs, exact.IsInf) && !s.add(r) {
			return false
		}
	}
	return true
}

// propose returns values for the variables that may meet the facts, after refuted has said no.
func (s *system) propose() []assignment {
	values := make([]int64, len(s.unknowns))
	dot := func(coefs []int64) int64 {
		var total exact.Total
		for i, coef := range coefs {
			total.AddProduct(coef, values[i])
		}
		return total.Value()
	}
	for i := len(s.eliminated) - 1; i >= 0; i-- {
		e := s.eliminated[i]
		if e.shift != nil {
			values[e.unknown] = exact.Add(values[e.unknown], dot(e.shift))
			continue
		}
		low, high := int64(-exact.Inf), int64(exact.Inf)
		for _, r := range e.rows {
			rest := dot(r.coefs)
			low = max(low, exact.CeilDiv(lowerSum(r.low, -rest), r.coefs[e.unknown]))
			high = min(high, exact.FloorDiv(-lowerSum(-r.high, rest), r.coefs[e.unknown]))
		}
		values[e.unknown] = max(low, min(0, high))
	}
	var proposal []assignment
	for i, t := range s.unknowns {
		if t.op == opVar {
			low, high := s.p.bounds(t)
			proposal = append(proposal, assignment{t, max(low, min(values[i], high))})
		}
	}
	return proposal
}
