// Package prove answers one question: is there an input for which a formula
// holds? It finds one, shows that there is none, or runs out of steps.
//
// Formulas are built over whole-number variables with finite ranges. Equal
// terms are one *Term, and every comparison is brought to the shape "form in
// set", so that `damage > ht / 2` and `2*damage <= ht` test one form and are
// seen at once to exclude each other.
//
// Find simplifies the formula under the comparisons that it must meet, solves
// parts without common variables apart, and otherwise splits a form at the
// median of its bounds. Where only arithmetic is left, variable elimination
// (linear.go) refutes it or proposes a point; failing both, a range is halved,
// which ends because ranges are finite. Rows (rows.go) does the same splitting
// on plain boxes, without rebuilding formulas, for the questions that take in a
// whole table, and hands what is left to Find. A search that does not end soon
// is followed by a proof in parts (twins.go), and by a search that reasons about
// products, quotients and long sums (reason.go).
package prove

import (
	"math/rand/v2"

	"github.com/rulec-lang/rulec/compiler/model"
)

// Budget is a fair number of steps for the questions about one rule: a few seconds of work. Reasoning comes on top.
const Budget = 30_000_000

const (
	// A new term costs memory as well as time.
	newTermSteps = 20
	// Terms are walked recursively.
	maxDepth = 20_000
	// About a millisecond.
	stepsBetweenLooks = 10_000
)

// A Prover owns a family of terms. It is not safe for concurrent use.
type Prover struct {
	True, False *Term
	// Stop, once it is closed, leaves no steps to any Within.
	Stop <-chan struct{}

	terms   map[uint64]*Term // by hash, chained through Term.sameHash
	count   int32
	vars    []*Term
	refuted map[uint64][]*Term // by shape
	trail   []assignment       // the values chosen on the way to the formula being solved
	coin    *rand.PCG          // if set, picks the side of a split to try first
	splits  int                // on that way

	reasoning, inAlgebra bool
	spare                int64                  // the steps left for reasoning
	spareForParts        int64                  // and for proofs in parts
	extents              map[[2]*Term]model.Run // of a number where a formula holds
	standIns             map[*Term]*Term        // in loosened formulas

	pass  uint32 // the current context of Term.known, and of what was derived from it
	visit uint32

	steps, limit int64
	nextLook     int64 // at Stop
	depth        int   // of calls to Within
}

// New returns a prover without variables.
func New() *Prover {
	p := &Prover{terms: map[uint64]*Term{}, refuted: map[uint64][]*Term{}, limit: Budget, spare: spareSteps}
	p.spareForParts = spareSteps
	p.extents, p.standIns = map[[2]*Term]model.Run{}, map[*Term]*Term{}
	p.True, p.False = p.intern(Term{op: opAnd}), p.intern(Term{op: opOr})
	p.True.negation, p.False.negation = p.False, p.True
	return p
}

type (
	outOfSteps struct{}
	outOfReach struct{} // a number or a nesting that the prover cannot hold
)

// Within runs work, which may take the given number of steps, and reports
// whether it finished. Terms may be built and asked about only inside it.
// Inside another Within, the outer limit holds too.
func (p *Prover) Within(steps int64, work func()) (finished bool) {
	outer := p.limit
	p.limit = p.steps + steps
	p.depth++
	if p.depth > 1 {
		p.limit = min(p.limit, outer)
	}
	defer func() {
		p.limit = outer
		p.depth--
		switch thrown := recover(); thrown {
		case nil, outOfSteps{}, outOfReach{}:
		default:
			panic(thrown)
		}
	}()
	work()
	return true
}

// Spend counts steps against the budget.
func (p *Prover) Spend(steps int) {
	p.steps += int64(steps)
	if p.steps > p.limit || p.steps > p.nextLook && p.stopped() {
		panic(outOfSteps{})
	}
}

func (p *Prover) stopped() bool {
	select {
	case <-p.Stop:
		return true
	default:
		p.nextLook = p.steps + stepsBetweenLooks
		return false
	}
}

// GiveUp ends the work of the innermost Within.
func (p *Prover) GiveUp() { panic(outOfReach{}) }

// Steps returns the steps taken so far.
func (p *Prover) Steps() int64 { return p.steps }
