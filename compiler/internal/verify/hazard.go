package verify

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Each fault is assumed away in the next question, so the questions grow.
const mostFaults = 200

// A place is where in a table some expressions stand.
type place struct {
	row    int
	result bool // in the row's result, and not its cells
}

var always = place{row: -1}

// hazards proves that none of them strikes, or reports those that do.
func (v *verifier) hazards(hazards []symbolic.Hazard, at place) {
	if v.safe {
		return
	}
	for len(hazards) > 0 {
		if len(v.survived) > mostFaults && v.faulty {
			v.unsettled[v.f] = true
			return
		}
		struck := 0
		if site := hazards[0].Site.Where(); !hazards[0].Inherited {
			struck = none
			v.attempt(site, "that "+phrase.Quote(site.Text())+" never fails", func() { struck = v.hazard(hazards, at) })
		}
		if struck != none {
			h := hazards[struck]
			v.faulty, v.en.Faults.Funcs[v.f] = true, true
			v.survived = append(v.survived, func() *prove.Term { return v.en.Not(v.en.And(v.reaches(at), h.Fails())) })
		}
		if struck > 0 {
			hazards = slices.Delete(hazards, struck, struck+1)
		} else {
			hazards = hazards[1:]
		}
	}
}

// matches returns the formula that the row matches, where the place is its result.
func (v *verifier) matches(at place) *prove.Term {
	if at.result {
		return v.frame.Rows()[at.row]
	}
	return v.en.True
}

// reaches returns the formula that evaluation comes to a place.
func (v *verifier) reaches(at place) *prove.Term {
	if at == always {
		return v.en.True
	}
	return v.en.And(v.matches(at), v.frame.NoneBefore(at.row, v.f.Table.Policy == model.First))
}

const none = -1

// hazard looks for an input on which the first of the hazards strikes, and returns the index
// of the one that does so first on that input: in a list, a later one may, at an earlier item.
func (v *verifier) hazard(hazards []symbolic.Hazard, at place) (struck int) {
	// The earlier rows of a `first` table are many, and seldom needed.
	question := v.en.And(hazards[0].Fails(), v.matches(at), v.assumptions())
	w := v.find(question)
	if w == nil {
		return none
	}
	whole := v.en.And(question, v.reaches(at))
	if whole != question {
		w = v.find(whole)
		if w == nil {
			return none
		}
	}
	if v.f.Random && !v.faulty { // a small input seldom rolls many dice
		v.shrink(w, whole)
	}
	fault := v.run(w, at)
	struck = slices.IndexFunc(hazards, func(h symbolic.Hazard) bool {
		if h.Inherited {
			return h.Repeated() && fault != nil && fault.In != v.f && w.point.Holds(h.Fails())
		}
		return fault != nil && fault.At == h.Site
	})
	v.confirm(struck == 0 || struck > 0 && hazards[0].Repeated(), w.inputs)
	if h := hazards[struck]; !h.Inherited {
		d := diagnose.Fault(fault)
		if d.Code == diag.OutOfRange && fault.Misfit != nil && len(v.diags) < mostFaults {
			v.suggestRange(&d, h, at, fault.Misfit)
		}
		v.en.Faults.Sites[h.Site] = true
		v.diags = append(v.diags, v.shownBy(w, d))
	}
	return struck
}

// run evaluates up to a place. A row's result is worked out alone, so that another row's fault cannot hide its own.
func (v *verifier) run(w *witness, at place) *eval.Fault {
	if !at.result {
		_, fault := v.call(w)
		return fault
	}
	v.ev.Roller = symbolic.FallAt(w.point, v.frame.RollsInRow(at.row))
	_, fault := v.ev.Rows(v.f, w.inputs)
	if fault == nil {
		_, fault = v.ev.Expr(v.f.Table.Rows[at.row].Result)
		if fault != nil && fault.In == nil {
			fault.In = v.f
		}
	}
	return fault
}
