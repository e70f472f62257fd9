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
		r := row{coefs: make([]int64, len(s.unknowns)), low: lowerSum(f.low, -k), high: -lowerSum(-f.high, k)}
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
func (s *system) add(r row) bool {
	s.p.Spend(1 + (len(r.coefs)+len(s.rows))/4)
	var divisor int64
	for _, coef := range r.coefs {
		divisor = exact.GCD(divisor, coef)
	}
	if divisor == 0 {
		return r.low <= 0 && 0 <= r.high
	}
	if r.coefs[slices.IndexFunc(r.coefs, func(coef int64) bool { return coef != 0 })] < 0 {
		r = r.negated()
	}
	for i := range r.coefs {
		r.coefs[i] /= divisor
	}
	if !exact.IsInf(r.low) {
		r.low = exact.CeilDiv(r.low, divisor)
	}
	if !exact.IsInf(r.high) {
		r.high = exact.FloorDiv(r.high, divisor)
	}
	if i := slices.IndexFunc(s.rows, func(old row) bool { return slices.Equal(old.coefs, r.coefs) }); i >= 0 {
		r.low, r.high = max(r.low, s.rows[i].low), min(r.high, s.rows[i].high)
		s.rows[i] = r
	} else if !exact.IsInf(r.low) || !exact.IsInf(r.high) {
		s.rows = append(s.rows, r)
	}
	return r.low <= r.high
}

func (r row) negated() row {
	coefs := make([]int64, len(r.coefs))
	for i, coef := range r.coefs {
		coefs[i] = -coef
	}
	return row{coefs, -r.high, -r.low}
}

func (r row) size() (n int) {
	for _, coef := range r.coefs {
		n += int(bit(coef != 0))
	}
	return n
}

// take removes the rows that hold an unknown, and returns them with its coefficient positive.
func (s *system) take(unknown int) (taken []row) {
	s.rows = slices.DeleteFunc(s.rows, func(r row) bool {
		if r.coefs[unknown] < 0 {
			r = r.negated()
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
		slices.SortStableFunc(s.rows, func(a, b row) int { return cmp.Compare(a.size(), b.size()) })
		s.rows = s.rows[:mostRows]
	}
	return true
}

// cancel adds the difference of two rows, scaled so that the unknown drops out.
func (s *system) cancel(a, b row, unknown int) (consistent bool) {
	common := exact.GCD(a.coefs[unknown], b.coefs[unknown])
	m, n := b.coefs[unknown]/common, a.coefs[unknown]/common
	r := row{
		coefs: make([]int64, len(a.coefs)),
		low:   lowerSum(exact.Mul(m, a.low), exact.Mul(-n, b.high)),
		high:  -lowerSum(exact.Mul(-m, a.high), exact.Mul(n, b.low)),
	}
	for i := range r.coefs {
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
	for unknown := range s.unknowns {
		uses, steep := 0, 0
		for _, r := range s.rows {
			uses += int(bit(r.coefs[unknown] != 0))
			steep += int(bit(exact.Abs(r.coefs[unknown]) > 1))
		}
		if cost := uses + min(steep, 2)*mostRows; uses > 0 && (leastCost < 0 || cost < leastCost) {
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
		equation = equation.negated()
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
