package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
)

// A Product is a number times a constant.
type Product struct {
	Coef int64
	Term *Term
}

// Sum returns k plus the products.
func (p *Prover) Sum(k int64, products ...Product) *Term {
	var constant exact.Total
	constant.AddProduct(k, 1)
	flat := make([]Product, 0, len(products)+2)
	for _, product := range products {
		t := product.Term
		if !t.isSum() {
			flat = append(flat, product)
			continue
		}
		constant.AddProduct(product.Coef, t.k)
		for i, arg := range t.args {
			flat = append(flat, Product{p.finite(exact.Mul(product.Coef, t.coefs[i])), arg})
		}
	}
	slices.SortFunc(flat, func(a, b Product) int { return byID(a.Term, b.Term) })
	sum := Term{op: opSum, k: constant.Value()}
	for i := 0; i < len(flat); {
		t, coef := flat[i].Term, int64(0)
		for ; i < len(flat) && flat[i].Term == t; i++ {
			coef = p.finite(exact.Add(coef, flat[i].Coef))
		}
		if coef != 0 {
			sum.args, sum.coefs = append(sum.args, t), append(sum.coefs, coef)
		}
	}
	switch {
	case len(sum.args) == 0:
		return p.Const(sum.k)
	case len(sum.args) == 1 && sum.coefs[0] == 1 && sum.k == 0:
		return sum.args[0]
	}
	p.finite(sum.k)
	return p.intern(sum)
}

func (p *Prover) finite(n int64) int64 {
	if exact.IsInf(n) {
		p.GiveUp()
	}
	return n
}

// linear returns a number as a constant plus products of terms that are no sums.
func (t *Term) linear() (k int64, products []Product) {
	if !t.isSum() {
		return 0, []Product{{1, t}}
	}
	products = make([]Product, len(t.args))
	for i, arg := range t.args {
		products[i] = Product{t.coefs[i], arg}
	}
	return t.k, products
}

// isSum counts a constant as a sum of no products.
func (t *Term) isSum() bool { return t.op == opSum || t.op == opConst }

// factor returns a number that is not constant as k + coef*form, with the
// form the same for all numbers that differ only in k and coef.
func (p *Prover) factor(t *Term) (k, coef int64, form *Term) {
	if t.op != opSum {
		return 0, 1, t
	}
	for _, c := range t.coefs {
		coef = exact.GCD(coef, c)
	}
	if t.coefs[0] < 0 {
		coef = -coef
	}
	if coef == 1 && t.k == 0 {
		return 0, 1, t
	}
	_, products := t.linear()
	for i := range products {
		products[i].Coef /= coef
	}
	return t.k, coef, p.Sum(0, products...)
}

// Add returns a + b.
func (p *Prover) Add(a, b *Term) *Term { return p.Sum(0, Product{1, a}, Product{1, b}) }

// Sub returns a - b.
func (p *Prover) Sub(a, b *Term) *Term { return p.Sum(0, Product{1, a}, Product{-1, b}) }

// Scale returns coef * t.
func (p *Prover) Scale(coef int64, t *Term) *Term {
	if coef == 1 {
		return t
	}
	return p.Sum(0, Product{coef, t})
}

// Mul returns a * b.
func (p *Prover) Mul(a, b *Term) *Term {
	switch {
	case a.op == opConst:
		return p.Scale(a.k, b)
	case b.op == opConst:
		return p.Scale(b.k, a)
	}
	if len(a.coefs) <= 1 && len(b.coefs) <= 1 && a != b {
		if expanded := p.multiplyOut(a, b); expanded != nil {
			return expanded
		}
	}
	// Sums stay whole, since what is known of them, or that a square is never negative, would be lost.
	aCoef, a := p.withoutCoef(a)
	bCoef, b := p.withoutCoef(b)
	return p.Scale(p.finite(exact.Mul(aCoef, bCoef)), p.product(a, b))
}

func (p *Prover) product(a, b *Term) *Term { return p.intern(Term{op: opMul, args: ordered(a, b)}) }

// withoutCoef returns t as a multiple of a number in lowest terms.
func (p *Prover) withoutCoef(t *Term) (coef int64, rest *Term) {
	k, coef, form := p.factor(t)
	common := exact.GCD(k, coef)
	if coef < 0 {
		common = -common
	}
	return common, p.Sum(k/common, Product{coef / common, form})
}

// multiplyOut returns a * b as a sum of products of terms that are no sums, or nil where that is long or large.
func (p *Prover) multiplyOut(a, b *Term) *Term {
	const mostProducts = 16
	aK, aProducts := a.linear()
	bK, bProducts := b.linear()
	if len(aProducts)*len(bProducts) > mostProducts || exact.Mul(a.weight(), b.weight()) > exact.Inf/4 {
		return nil
	}
	products := []Product{{aK, b}}
	for _, x := range aProducts {
		products = append(products, Product{x.Coef * bK, x.Term})
		for _, y := range bProducts {
			products = append(products, Product{x.Coef * y.Coef, p.product(x.Term, y.Term)})
		}
	}
	return p.Sum(0, products...)
}

// weight is the size that a number could reach if none of its parts cancelled.
func (t *Term) weight() int64 {
	k, products := t.linear()
	weight := exact.Abs(k)
	for _, product := range products {
		weight = exact.Add(weight, exact.Mul(exact.Abs(product.Coef), max(1, -product.Term.low, product.Term.high)))
	}
	return weight
}

func ordered(a, b *Term) []*Term {
	if a.id > b.id {
		a, b = b, a
	}
	return []*Term{a, b}
}

// Div returns a / b rounded down, and 0 where b is 0.
func (p *Prover) Div(a, b *Term) *Term {
	switch {
	case b.op != opConst:
		return p.quotient(a, b)
	case b.k == 0:
		return b
	case b.k < 0:
		return p.Div(p.Scale(-1, a), p.Const(-b.k))
	}
	// Multiples of the divisor come out whole, and common factors cancel.
	k, products := a.linear()
	var whole, rest []Product
	common := b.k
	for _, product := range products {
		if product.Coef%b.k == 0 {
			whole = append(whole, Product{product.Coef / b.k, product.Term})
		} else {
			rest, common = append(rest, product), exact.GCD(common, product.Coef)
		}
	}
	quotient := exact.FloorDiv(k, b.k)
	if len(rest) > 0 {
		for i := range rest {
			rest[i].Coef /= common
		}
		dividend := p.Sum((k-quotient*b.k)/common, rest...)
		whole = append(whole, Product{1, p.quotient(dividend, p.Const(b.k/common))})
	}
	return p.Sum(quotient, whole...)
}

func (p *Prover) quotient(a, b *Term) *Term {
	t := p.intern(Term{op: opDiv, args: []*Term{a, b}})
	if t.low == t.high {
		return p.Const(t.low)
	}
	return t
}

// Max returns the greater of a and b.
func (p *Prover) Max(a, b *Term) *Term {
	switch difference := p.Sub(a, b); {
	case difference.low >= 0:
		return a
	case difference.high <= 0:
		return b
	}
	return p.intern(Term{op: opMax, args: ordered(a, b)})
}

// Min returns the lesser of a and b.
func (p *Prover) Min(a, b *Term) *Term { return p.Scale(-1, p.Max(p.Scale(-1, a), p.Scale(-1, b))) }

// Abs returns the size of t.
func (p *Prover) Abs(t *Term) *Term {
	switch {
	case t.low >= 0:
		return t
	case t.high <= 0:
		return p.Scale(-1, t)
	}
	return p.Max(p.Const(0), p.Max(t, p.Scale(-1, t))) // the outer one gives it its lower bound
}

// If returns then where cond holds, and else otherwise.
func (p *Prover) If(cond, then, otherwise *Term) *Term { return p.Case([]*Term{cond, then, otherwise}) }

// Case takes conditions and numbers in turn, and one more number. It returns
// the number after the first condition that holds, or else the last. It reuses the slice.
func (p *Prover) Case(args []*Term) *Term {
	p.Spend(len(args))
	kept, otherwise := args[:0], args[len(args)-1]
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] == p.True {
			otherwise = args[i+1]
			break
		}
		if args[i] != p.False {
			kept = append(kept, args[i], args[i+1])
		}
	}
	for len(kept) > 0 && kept[len(kept)-1] == otherwise {
		kept = kept[:len(kept)-2]
	}
	if len(kept) == 0 {
		return otherwise
	}
	cond, then := kept[0], kept[1]
	if len(kept) == 2 && cond.op == opIn && then.op == opConst && otherwise.op == opConst {
		// A choice by a yes-or-no variable is linear in it.
		if flag, step := cond.args[0], exact.Add(then.k, -otherwise.k); flag.isFlag() && !exact.IsInf(step) {
			if cond.set.Has(1) {
				return p.Sum(otherwise.k, Product{step, flag})
			}
			return p.Sum(then.k, Product{-step, flag})
		}
	}
	return p.intern(Term{op: opCase, args: slices.Concat(kept, []*Term{otherwise})})
}
