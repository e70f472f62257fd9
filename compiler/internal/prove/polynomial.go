package prove

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"
)

// An atom stands for a term that is neither a sum nor a product.
type atom rune

// A monomial is a product of atoms, in ascending order. The empty one is 1.
type monomial string

func (m monomial) times(n monomial) monomial {
	atoms := []rune(m + n)
	slices.Sort(atoms)
	return monomial(atoms)
}

// over returns m / n, if n divides it.
func (m monomial) over(n monomial) (monomial, bool) {
	rest := string(m)
	for _, x := range n {
		before, after, found := strings.Cut(rest, string(x))
		if !found {
			return "", false
		}
		rest = before + after
	}
	return monomial(rest), true
}

func (m monomial) degree() int      { return utf8.RuneCountInString(string(m)) }
func (m monomial) power(x atom) int { return strings.Count(string(m), string(x)) }

// A polynomial holds the coefficients that are not 0. Neither it nor they change once it is built.
type polynomial map[monomial]*big.Int

func constant(n int64) polynomial { return polynomial{}.add("", big.NewInt(n)) }

// add is for building a polynomial.
func (f polynomial) add(m monomial, coef *big.Int) polynomial {
	if old := f[m]; old != nil {
		coef = new(big.Int).Add(old, coef)
	}
	f[m] = coef
	if coef.Sign() == 0 {
		delete(f, m)
	}
	return f
}

func (f polynomial) plus(g polynomial) polynomial {
	sum := maps.Clone(f)
	for m, coef := range g {
		sum.add(m, coef)
	}
	return sum
}

func (f polynomial) minus(g polynomial) polynomial { return f.plus(g.negated()) }
func (f polynomial) negated() polynomial           { return f.times(constant(-1)) }

func (f polynomial) times(g polynomial) polynomial {
	product := polynomial{}
	for m, a := range f {
		for n, b := range g {
			product.add(m.times(n), new(big.Int).Mul(a, b))
		}
	}
	return product
}

// leading returns the greatest monomial, in an order that multiplying keeps.
func (f polynomial) leading() (greatest monomial) {
	for m := range f {
		if cmp.Or(m.degree()-greatest.degree(), cmp.Compare(m, greatest)) > 0 {
			greatest = m
		}
	}
	return greatest
}

// over returns f / g, or nil if that leaves a remainder.
func (f polynomial) over(g polynomial) polynomial {
	quotient, lead := polynomial{}, g.leading()
	for len(f) > 0 {
		top := f.leading()
		m, divides := top.over(lead)
		coef, remainder := new(big.Int).QuoRem(f[top], g[lead], new(big.Int))
		if !divides || remainder.Sign() != 0 {
			return nil
		}
		quotient.add(m, coef)
		f = f.minus(g.times(polynomial{m: coef}))
	}
	return quotient
}

// lowestTerms returns a polynomial with smaller coefficients that is at least 0 for the same whole numbers.
func (f polynomial) lowestTerms() polynomial {
	common := new(big.Int)
	for m, coef := range f {
		if m != "" {
			common.GCD(nil, nil, common, coef)
		}
	}
	if common.BitLen() <= 1 {
		return f
	}
	reduced := polynomial{}
	for m, coef := range f {
		reduced.add(m, new(big.Int).Div(coef, common)) // rounds the constant down
	}
	return reduced
}

// powersOf returns the coefficient of each power of x, from the 0th to the highest.
func (f polynomial) powersOf(x atom) []polynomial {
	coefs := []polynomial{{}}
	for m, coef := range f {
		power := m.power(x)
		for len(coefs) <= power {
			coefs = append(coefs, polynomial{})
		}
		coefs[power].add(monomial(strings.ReplaceAll(string(m), string(x), "")), coef)
	}
	return coefs
}

func (f polynomial) derivative(x atom) polynomial {
	slope := polynomial{}
	for m, coef := range f {
		if rest, has := m.over(monomial(x)); has {
			slope.add(rest, new(big.Int).Mul(coef, big.NewInt(int64(m.power(x)))))
		}
	}
	return slope
}

func (f polynomial) has(x atom) bool {
	for m := range f {
		if m.power(x) > 0 {
			return true
		}
	}
	return false
}

// atoms returns those of f in ascending order.
func (f polynomial) atoms() (atoms []atom) {
	for m := range f {
		for _, x := range m {
			atoms = append(atoms, atom(x))
		}
	}
	slices.Sort(atoms)
	return slices.Compact(atoms)
}

// An interval is the numbers from low to high.
type interval struct{ low, high *big.Int }

func (a interval) times(b interval) interval {
	corners := make([]*big.Int, 0, 4)
	for _, x := range [...]*big.Int{a.low, a.high} {
		corners = append(corners, new(big.Int).Mul(x, b.low), new(big.Int).Mul(x, b.high))
	}
	return interval{slices.MinFunc(corners, (*big.Int).Cmp), slices.MaxFunc(corners, (*big.Int).Cmp)}
}

// span returns a range that holds every value of f, given that of each atom.
func (f polynomial) span(of func(atom) interval) interval {
	sum := interval{new(big.Int), new(big.Int)}
	for m, coef := range f {
		product := interval{coef, coef}
		for atoms := []rune(m); len(atoms) > 0; atoms = atoms[1:] {
			factor := of(atom(atoms[0]))
			if len(atoms) > 1 && atoms[1] == atoms[0] {
				factor, atoms = factor.times(factor), atoms[1:]
				if factor.low.Sign() < 0 {
					factor.low = new(big.Int)
				}
			}
			product = product.times(factor)
		}
		sum.low.Add(sum.low, product.low)
		sum.high.Add(sum.high, product.high)
	}
	return sum
}
