package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
)

const (
	glanceSteps  = prove.Budget / 500
	guessSteps   = prove.Budget / 20
	sortingSteps = prove.Budget / 10
)

// How much a guess takes for granted.
const (
	likeliest = iota
	likely
	lessLikely
	guessLevels
)

// ties hold the variables that stand for rolls and dice to what these can be. Every input has values
// that meet them all. Most proofs need few of them, so a question gets only those that its answer breaks.
type ties struct {
	facts       []*prove.Term // cheap to reason about
	definitions []*prove.Term // the rest of the truth
	// guesses are not true, but where they hold, the definitions are easy to meet.
	guesses [guessLevels][]*prove.Term
	uneven  []Roll // of dice that may skip totals
}

// Tied reports whether the prover alone may find points that are no real input, or no way for the dice to fall.
func (en *Encoder) Tied() bool { return len(en.facts)+len(en.definitions)+len(en.uneven) > 0 }

// Find is the prover's, for points that meet the ties.
func (en *Encoder) Find(f *prove.Term) (point prove.Point, found bool) {
	for guessed := false; ; {
		point, found = en.findUntied(f)
		if !found {
			return point, false
		}
		broken := brokenAt(point, en.facts)
		if len(broken) == 0 && !guessed && !en.isLikeliest(point) {
			guessed = true
			if guess, right := en.guess(f); right {
				return guess, true
			}
		}
		if len(broken) == 0 {
			broken = brokenAt(point, en.definitions)
		}
		if len(broken) == 0 {
			broken = en.skippedTotals(point)
		}
		if len(broken) == 0 {
			return point, true
		}
		f = en.And(append(broken, f)...)
	}
}

func (en *Encoder) findUntied(f *prove.Term) (point prove.Point, found bool) {
	if len(en.sortings) > 0 {
		refuted := false
		if en.Within(glanceSteps, func() { point, found = en.Prover.Find(f) }) {
			return point, found
		}
		en.Within(sortingSteps, func() { refuted = en.refutedBySorting(f) })
		if refuted {
			return point, false
		}
	}
	return en.Prover.Find(f)
}

func brokenAt(point prove.Point, formulas []*prove.Term) []*prove.Term {
	return slices.DeleteFunc(slices.Clone(formulas), point.Holds)
}

func (en *Encoder) isLikeliest(point prove.Point) bool {
	return len(brokenAt(point, slices.Concat(en.definitions, en.guesses[likeliest]))) == 0
}

// guess looks for a point among the dice that are easiest to find and to read.
func (en *Encoder) guess(f *prove.Term) (point prove.Point, found bool) {
	for _, guesses := range en.guesses {
		en.Within(guessSteps, func() {
			point, found = en.Prover.Find(en.And(slices.Concat(guesses, en.facts, en.definitions, []*prove.Term{f})...))
		})
		if found && len(en.skippedTotals(point)) == 0 {
			return point, true
		}
	}
	return point, false
}

// Possible reports whether Find finds a point.
func (en *Encoder) Possible(f *prove.Term) bool {
	_, found := en.Find(f)
	return found
}

// Extent returns a range that holds t wherever f holds. It is the least, but for ties that are hard to reason about.
func (en *Encoder) Extent(f, t *prove.Term) (low, high int64) {
	return en.Prover.Extent(en.And(f, en.And(en.facts...)), t)
}
