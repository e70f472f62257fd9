package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

type op uint8

const (
	opConst op = iota // k
	opVar             // variable number k
	opSum             // k + coefs·args
	opMul             // args[0] * args[1]
	opDiv             // args[0] / args[1] rounded down; 0 for the divisor 0
	opMax             // of args[0] and args[1]
	opCase            // condition, value, condition, value, …, value otherwise
	opIn              // args[0] is in set
	opAnd
	opOr
)

// A Term is a whole number or a formula. Equal terms of a prover are the same pointer.
type Term struct {
	op        op
	branching bool // a Case or Max lies in it
	curved    bool // it is a product or a quotient by a variable, or a sum or quotient of one
	refuted   bool // it holds nowhere
	id, depth int32
	k         int64
	args      []*Term
	coefs     []int64
	set       runs.Set
	low, high int64 // of a number, over all inputs
	vars      varSet
	negation  *Term
	sameHash  *Term

	// Notes that hold for one pass or visit.
	knownIn, boundedIn, rewrittenIn, visited uint32
	known                                    runs.Set
	nowLow, nowHigh                          int64
	rewritten                                *Term
}

// A varSet has a bit for each variable in a term. Variables share bits where
// there are very many, which only makes terms look related that are not.
type varSet [3]uint64

func (s varSet) union(t varSet) varSet   { return varSet{s[0] | t[0], s[1] | t[1], s[2] | t[2]} }
func (s varSet) without(t varSet) varSet { return varSet{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2]} }
func (s varSet) meets(t varSet) bool     { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2] != 0 }

// ID orders the terms of a prover by age.
func (t *Term) ID() int { return int(t.id) }

// Bounds returns a range that holds every value of a number.
func (t *Term) Bounds() (low, high int64) { return t.low, t.high }

func byID(a, b *Term) int { return int(a.id - b.id) }

func (t *Term) hash() uint64 {
	h := uint64(t.op)
	mix := func(n int64) { h = (h ^ uint64(n)) * 0x9e3779b97f4a7c15; h ^= h >> 29 }
	mix(t.k << 4)
	for _, arg := range t.args {
		mix(int64(arg.id))
	}
	for _, coef := range t.coefs {
		mix(coef)
	}
	for _, run := range t.set {
		mix(run.Low)
		mix(run.High)
	}
	return h
}

func (t *Term) sameAs(shape *Term) bool {
	return t.op == shape.op && t.k == shape.k &&
		slices.Equal(t.args, shape.args) && slices.Equal(t.coefs, shape.coefs) && slices.Equal(t.set, shape.set)
}

func (p *Prover) intern(shape Term) *Term {
	p.Spend(1 + len(shape.args) + len(shape.set))
	h := shape.hash()
	for t := p.terms[h]; t != nil; t = t.sameHash {
		if t.sameAs(&shape) {
			return t
		}
	}
	p.Spend(newTermSteps)
	t := new(Term)
	*t = shape
	t.branching = t.op == opCase || t.op == opMax
	t.curved = t.op == opMul || t.op == opDiv && t.args[1].op != opConst
	for _, arg := range t.args {
		t.curved = t.curved || arg.curved && (t.op == opSum || t.op == opDiv)
		t.vars, t.depth = t.vars.union(arg.vars), max(t.depth, arg.depth+1)
		t.branching = t.branching || arg.branching
	}
	if t.depth > maxDepth {
		p.GiveUp()
	}
	if t.op < opIn {
		t.low, t.high = t.span((*Term).Bounds)
	}
	p.count++
	t.id, t.sameHash, p.terms[h] = p.count, p.terms[h], t
	return t
}

// Const returns the number n.
func (p *Prover) Const(n int64) *Term { return p.intern(Term{op: opConst, k: n}) }

// Var returns a new variable with the given range.
func (p *Prover) Var(low, high int64) *Term {
	if low == high {
		return p.Const(low)
	}
	n := len(p.vars)
	shape := Term{op: opVar, k: int64(n), low: low, high: high}
	shape.vars[n/64%len(shape.vars)] = 1 << (n % 64)
	p.vars = append(p.vars, p.intern(shape))
	return p.vars[n]
}
