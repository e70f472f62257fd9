package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

// Of a list that takes more comparisons to sort, only the range of the items is known.
const mostComparisons = 20_000

// An order is the sign with which the first of some numbers is the greatest.
type order int64

const (
	ascending  order = -1
	descending order = 1
)

// foremost returns the first item of a list, which is not empty, once it is sorted.
func (en *Encoder) foremost(list Value, by order) Value {
	if len(list.Parts) == 0 {
		return Value{Term: en.Const(0)}
	}
	return en.network(list, by, 1)[0]
}

// sorted returns the first k items of a list once it is sorted.
func (en *Encoder) sorted(list Value, by order, k *prove.Term) Value {
	_, most := k.Bounds()
	return en.firstOf(en.network(list, by, int(max(most, 0))), en.Min(k, en.Length(list)))
}

// network sorts by insertion, and returns up to k candidates. Those that are not listed go last.
func (en *Encoder) network(list Value, by order, k int) []Value {
	if len(list.Parts) == 0 || k == 0 {
		return nil
	}
	s := &sorting{list: string(appendIDs(nil, []Value{list})), length: en.Length(list), by: by}
	s.bottom, s.top = exact.Inf, -exact.Inf
	for _, item := range list.Parts {
		low, high := en.Scale(int64(by), item.Term).Bounds()
		s.bottom, s.top = min(s.bottom, low), max(s.top, high)
	}
	tooLong := len(list.Parts)*min(k, len(list.Parts)) > mostComparisons
	for i, item := range list.Parts {
		next := en.If(list.Listed[i], en.Scale(int64(by), item.Term), en.Const(s.bottom))
		s.unsorted = append(s.unsorted, next)
		if tooLong {
			next, en.Approximate = en.Var(s.bottom, s.top), true
		} else {
			for j, held := range s.sorted {
				s.sorted[j], next = en.Max(held, next), en.Min(held, next)
			}
		}
		if len(s.sorted) < k {
			s.sorted = append(s.sorted, next)
		}
	}
	if !tooLong && !slices.ContainsFunc(en.sortings, s.same) {
		en.sortings = append(en.sortings, s)
	}
	sorted := make([]Value, len(s.sorted))
	for i, t := range s.sorted {
		sorted[i].Term = en.Scale(int64(by), t)
	}
	return sorted
}

// A sorting is a network. Its numbers are those of the list times the order, so that they always descend.
type sorting struct {
	list             string
	length           *prove.Term
	by               order
	bottom, top      int64
	unsorted, sorted []*prove.Term
}

func (s *sorting) same(other *sorting) bool {
	return s.list == other.list && s.by == other.by && len(s.sorted) == len(other.sorted)
}

// refutedBySorting reports whether f is ruled out by what holds of any sorted list. Going through the
// comparisons of a network instead would mean trying every order of the items.
func (en *Encoder) refutedBySorting(f *prove.Term) bool {
	sorted, groups := en.truthsOfSorting()
	f = en.Loosen(f, sorted)
	for _, truths := range groups {
		for i, truth := range truths {
			truths[i] = en.Loosen(truth, sorted)
		}
	}
	for {
		point, found := en.Prover.Find(f)
		if !found {
			return true
		}
		var broken []*prove.Term
		for i := 0; i < len(groups) && len(broken) == 0; i++ {
			broken = brokenAt(point, groups[i])
		}
		if len(broken) == 0 {
			return false
		}
		f = en.And(append(broken, f)...)
	}
}

// truthsOfSorting returns the numbers that sorting gives, and formulas about them that always hold, the cheapest first.
func (en *Encoder) truthsOfSorting() (sorted []*prove.Term, groups [][]*prove.Term) {
	var orders, firsts, sums []*prove.Term
	for i, s := range en.sortings {
		sorted, sums = append(sorted, s.sorted...), append(sums, en.keepsSum(s))
		orders = append(orders, en.descends(s)...)
		for _, t := range s.unsorted {
			firsts = append(firsts, en.AtLeast(s.sorted[0], t))
		}
		for _, other := range en.sortings[:i] {
			if s.list == other.list && s.by != other.by {
				orders = append(orders, en.meet(s, other)...)
			}
		}
	}
	return sorted, [][]*prove.Term{orders, firsts, sums}
}

func (en *Encoder) descends(s *sorting) (truths []*prove.Term) {
	for i, t := range s.sorted[1:] {
		truths = append(truths, en.AtLeast(s.sorted[i], t))
	}
	return truths
}

// keepsSum says that the items which are not kept make up the rest of the sum.
func (en *Encoder) keepsSum(s *sorting) *prove.Term {
	var products []prove.Product
	for _, t := range s.unsorted {
		products = append(products, prove.Product{Coef: 1, Term: t})
	}
	for _, t := range s.sorted {
		products = append(products, prove.Product{Coef: -1, Term: t})
	}
	rest, dropped := en.Sum(0, products...), int64(len(s.unsorted)-len(s.sorted))
	return en.In(rest, runs.Between(exact.Mul(dropped, s.bottom), exact.Mul(dropped, s.top)))
}

// meet compares the places from either end of one list.
func (en *Encoder) meet(a, b *sorting) (truths []*prove.Term) {
	for i, x := range a.sorted {
		for j, y := range b.sorted {
			ahead, last := en.Add(x, y), int64(i+j+1) // in a list of this length they are one item
			short := en.In(a.length, runs.Between(int64(max(i, j)+1), last))
			truths = append(truths,
				en.Or(en.In(a.length, runs.AtMost(last-1)), en.In(ahead, runs.AtLeast(0))),
				en.Or(en.Not(short), en.In(ahead, runs.AtMost(0))))
		}
	}
	return truths
}
