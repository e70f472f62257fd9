package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// Of the refuted formulas with one shape, so many of the latest are compared with a new one.
const comparedRefutations = 8

// shape is equal for formulas that differ only in the sets of their units.
func (t *Term) shape() (h uint64) {
	for _, part := range t.conjuncts() {
		h = (h + uint64(part.subject().id)) * 0x9e3779b97f4a7c15
	}
	return h
}

func (p *Prover) noteRefuted(f *Term) {
	f.refuted = true
	alike := append(p.refuted[f.shape()], f)
	p.refuted[f.shape()] = alike[max(0, len(alike)-comparedRefutations):]
}

// isRefuted reports whether f is a refuted formula, or one with tighter units.
func (p *Prover) isRefuted(f *Term) bool {
	return f.refuted || slices.ContainsFunc(p.refuted[f.shape()], func(looser *Term) bool {
		p.Spend(len(f.args))
		return slices.EqualFunc(f.conjuncts(), looser.conjuncts(), func(a, b *Term) bool {
			covered := func(run model.Run) bool { return b.set.Covers(run.Low, run.High) }
			return a.subject() == b.subject() && all(a.set, covered)
		})
	})
}
