// Package runs holds sets of whole numbers as lists of runs.
package runs

import (
	"cmp"
	"slices"
	"sort"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A Set is ascending runs with room between them. Sets are never changed in
// place. An end at ±exact.Inf is open.
type Set []model.Run

// Between returns the numbers from low to high, which may be none.
func Between(low, high int64) Set {
	if low > high {
		return nil
	}
	return Set{{Low: low, High: high}}
}

// Only returns the set of one number.
func Only(n int64) Set { return Between(n, n) }

// AtMost returns the numbers up to n.
func AtMost(n int64) Set { return Between(-exact.Inf, n) }

// AtLeast returns the numbers from n.
func AtLeast(n int64) Set { return Between(n, exact.Inf) }

// Merge returns the numbers in any of the runs, which it reorders and reuses.
func Merge(list []model.Run) Set {
	slices.SortFunc(list, func(a, b model.Run) int { return cmp.Compare(a.Low, b.Low) })
	merged := list[:0]
	for _, r := range list {
		switch last := len(merged) - 1; {
		case r.Low > r.High:
		case last >= 0 && r.Low <= exact.Add(merged[last].High, 1):
			merged[last].High = max(merged[last].High, r.High)
		default:
			merged = append(merged, r)
		}
	}
	return merged
}

// Low returns the least number of a set that is not empty.
func (s Set) Low() int64 { return s[0].Low }

// High returns the greatest number of a set that is not empty.
func (s Set) High() int64 { return s[len(s)-1].High }

// From returns the runs that reach n or lie above it.
func (s Set) From(n int64) Set {
	if len(s) > 0 && s[0].High >= n {
		return s
	}
	return s[sort.Search(len(s), func(i int) bool { return s[i].High >= n }):]
}

// Meets reports whether the set has a number from low to high.
func (s Set) Meets(low, high int64) bool {
	s = s.From(low)
	return len(s) > 0 && s[0].Low <= high
}

// Covers reports whether the set has every number from low to high.
func (s Set) Covers(low, high int64) bool {
	s = s.From(high)
	return len(s) > 0 && s[0].Low <= low
}

// Has reports whether the set has n.
func (s Set) Has(n int64) bool { return s.Meets(n, n) }

// Around returns the run that holds n, which the set must have.
func (s Set) Around(n int64) Set { return s.From(n)[:1] }

// Nearest returns the number of a set, which is not empty, that is closest to n.
func (s Set) Nearest(n int64) int64 {
	above := s.From(n)
	if len(above) == 0 {
		return s.High()
	}
	best := max(above[0].Low, n)
	if below := len(s) - len(above) - 1; below >= 0 && exact.Add(n, -s[below].High) < exact.Add(best, -n) {
		return s[below].High
	}
	return best
}

// Intersect returns the numbers in both sets.
func (s Set) Intersect(t Set) Set {
	if len(s) < len(t) {
		s, t = t, s
	}
	var both Set
	for _, r := range t {
		for _, q := range s.From(r.Low) {
			if q.Low > r.High {
				break
			}
			both = append(both, model.Run{Low: max(q.Low, r.Low), High: min(q.High, r.High)})
		}
	}
	return both
}

// Complement returns the numbers that are not in the set.
func (s Set) Complement() Set {
	rest := make(Set, 0, len(s)+1)
	next := int64(-exact.Inf)
	for _, r := range s {
		if r.Low > next {
			rest = append(rest, model.Run{Low: next, High: r.Low - 1})
		}
		if r.High == exact.Inf {
			return rest
		}
		next = r.High + 1
	}
	return append(rest, model.Run{Low: next, High: exact.Inf})
}

// Without returns the numbers of s that are not in t.
func (s Set) Without(t Set) Set { return s.Intersect(t.Complement()) }

// Trim returns the least and greatest number of the set from low to high, where it must have one.
func (s Set) Trim(low, high int64) (int64, int64) {
	s = s.From(low)
	last := sort.Search(len(s), func(i int) bool { return s[i].Low > high }) - 1
	return max(low, s[0].Low), min(high, s[last].High)
}
