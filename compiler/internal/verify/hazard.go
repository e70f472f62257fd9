package verify

import (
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
	for _, h := range hazards {
		if len(v.survived) > mostFaults && v.faulty {
			v.unsettled[v.f] = true
			return
		}
		strikes := h.Inherited
		if !h.Inherited {
			claim := "that " + phrase.Quote(h.Site.Where().Text()) + " never fails"
			v.attempt(h.Site.Where(), claim, func() { strikes = v.hazard(h, at) })
		}
		if strikes {
			v.faulty, v.en.Faults.Funcs[v.f] = true, true
			v.survived = append(v.survived, func() *prove.Term { return v.en.Not(v.en.And(v.reaches(at), h.Fails())) })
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

func (v *verifier) hazard(h symbolic.Hazard, at place) (strikes bool) {
	// The earlier rows of a `first` table are many, and seldom needed.
	question := v.en.And(h.Fails(), v.matches(at), v.assumptions())
	point, found := v.en.Find(question)
	if !found {
		return false
	}
	if whole := v.en.And(question, v.reaches(at)); whole != question {
		point, found = v.en.Find(whole)
		if !found {
			return false
		}
	}
	inputs := v.frame.Inputs(point)
	fault := v.run(inputs, at)
	v.confirm(fault != nil && fault.At == h.Site, inputs)
	d := diagnose.Fault(fault)
	if d.Code == diag.OutOfRange && len(v.diags) < mostFaults {
		v.suggestRange(&d, h, at, fault.Misfit)
	}
	v.en.Faults.Sites[h.Site] = true
	d.Example = diagnose.Example(v.f, inputs)
	v.diags = append(v.diags, d)
	return true
}

// run evaluates up to a place. A row's result is worked out alone, so that another row's fault cannot hide its own.
func (v *verifier) run(inputs []model.Value, at place) *eval.Fault {
	if !at.result {
		_, fault := v.ev.Call(v.f, inputs)
		return fault
	}
	_, fault := v.ev.Rows(v.f, inputs)
	if fault == nil {
		_, fault = v.ev.Expr(v.f.Table.Rows[at.row].Result)
		if fault != nil && fault.In == nil {
			fault.In = v.f
		}
	}
	return fault
}
