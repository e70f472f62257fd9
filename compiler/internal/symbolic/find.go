package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
)

const guessSteps = prove.Budget / 20

// How much a guess takes for granted.
const (
	likeliest = iota
	likely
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
	guessed := false
	for {
		point, found = en.Prover.Find(f)
		if !found {
			return point, false
		}
		if facts := brokenAt(point, en.facts); len(facts) > 0 {
			f = en.And(append(facts, f)...)
			continue
		}
		broken := brokenAt(point, en.definitions)
		if len(broken) > 0 && !guessed {
			guessed = true
			if guess, right := en.guess(f); right {
				return guess, true
			}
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

func brokenAt(point prove.Point, formulas []*prove.Term) []*prove.Term {
	return slices.DeleteFunc(slices.Clone(formulas), point.Holds)
}

func (en *Encoder) guess(f *prove.Term) (point prove.Point, found bool) {
	for _, guesses := range en.guesses {
		en.Within(guessSteps, func() {
			point, found = en.Find(en.And(slices.Concat(guesses, en.facts, en.definitions, []*prove.Term{f})...))
		})
		if found {
			break
		}
	}
	return point, found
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
