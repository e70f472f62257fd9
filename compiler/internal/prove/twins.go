package prove

import (
	"slices"
)

// A question about two calls of one rule, such as whether more armor can hurt more, holds
// every step of that rule twice. Searching it means going through the pairs of ways that
// the two can take. Ordering each pair of twins, from the inside out, takes one small proof each.

// The proof about one pair looks so many knots deep.
const twinLevels = 3

// An ordering says that one knot never exceeds another, where the plain conjuncts of a question hold.
type ordering struct{ less, more *Term }

// refutedInParts reports whether f is ruled out by small proofs that build on each other.
func (p *Prover) refutedInParts(f *Term) bool {
	finder := twinFinder{Prover: p, seen: map[[2]*Term]bool{}}
	for _, t := range p.termsIn(f, func(t *Term) bool { return t.op >= opIn }) {
		if t.op == opSum {
			finder.inSum(t)
		}
	}
	plain := p.And(slices.DeleteFunc(slices.Clone(f.conjuncts()), func(part *Term) bool { return part.branching })...)
	var known []ordering
	for _, pair := range finder.twins {
		for _, o := range [...]ordering{{pair[0], pair[1]}, {pair[1], pair[0]}} {
			if p.refutedNearTop(p.And(plain, p.Not(p.AtLeast(o.more, o.less))), twinLevels, known) {
				known = append(known, o)
			}
		}
	}
	return p.refutedNearTop(f, maxDepth, known)
}

// A twinFinder pairs knots that are built alike. A wrong pair costs only time.
type twinFinder struct {
	*Prover
	seen  map[[2]*Term]bool
	twins [][2]*Term // each after those inside it
}

func (tf *twinFinder) compare(a, b *Term) {
	if a == b || tf.seen[[2]*Term{a, b}] {
		return
	}
	tf.Spend(1 + len(a.args))
	tf.seen[[2]*Term{a, b}] = true
	if a.op < opIn && b.op < opIn && (a.isSum() || b.isSum()) {
		tf.inSum(tf.Sub(a, b))
		return
	}
	if !alike(a, b) {
		return
	}
	as, bs := a.args, b.args
	if a.op != opCase && a.op != opDiv { // the order of the operands does not matter
		as, bs = without(a.args, b.args), without(b.args, a.args)
	}
	for i := range min(len(as), len(bs)) {
		tf.compare(as[i], bs[i])
	}
	if a.isKnot() {
		tf.twins = append(tf.twins, [2]*Term{a, b})
	}
}

func alike(a, b *Term) bool { return a.op == b.op && len(a.args) == len(b.args) }

// inSum compares each knot of a sum with the next one of its kind and weight.
func (tf *twinFinder) inSum(sum *Term) {
	_, products := sum.linear()
	for len(products) > 1 {
		tf.Spend(len(products))
		first, rest := products[0], products[1:]
		twin := slices.IndexFunc(rest, func(other Product) bool {
			return other.Coef == -first.Coef && alike(first.Term, other.Term)
		})
		products = rest
		if twin >= 0 && first.Term.isKnot() {
			tf.compare(first.Term, rest[twin].Term)
			products = slices.Delete(rest, twin, twin+1)
		}
	}
}
