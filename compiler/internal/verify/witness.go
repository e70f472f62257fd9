package verify

import (
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A witness is an input, with a way for the dice to fall.
type witness struct {
	point  prove.Point
	inputs []model.Value
}

// find returns a witness for which a formula holds, or nil where there is none.
func (v *verifier) find(question *prove.Term) *witness {
	point, found := v.en.Find(question)
	if found && v.f.Random {
		v.frame.Rolls() // those that the question does not depend on need totals too
		point, found = v.en.Find(question)
	}
	if !found {
		return nil
	}
	return &witness{point, v.frame.Inputs(point)}
}

// load gives the evaluator dice that fall as the witness says.
func (v *verifier) load(w *witness) *symbolic.Fall {
	fall := symbolic.FallAt(w.point, v.frame.Rolls())
	v.ev.Roller = fall
	return fall
}

func (v *verifier) call(w *witness) (model.Value, *eval.Fault) {
	v.load(w)
	return v.ev.Call(v.f, w.inputs)
}

func (v *verifier) rows(w *witness) ([]int, *eval.Fault) {
	v.load(w)
	return v.ev.Rows(v.f, w.inputs)
}

// faces returns those that the dice show until the call ends.
func (v *verifier) faces(w *witness) []int64 {
	if !v.f.Random {
		return nil
	}
	fall := v.load(w)
	v.ev.Call(v.f, w.inputs)
	return fall.Faces
}

// shownBy adds a witness to a diagnostic.
func (v *verifier) shownBy(w *witness, d diag.Diagnostic) diag.Diagnostic {
	d.Example = diagnose.Example(v.f, w.inputs)
	var written []string
	for _, face := range v.faces(w) {
		written = append(written, strconv.FormatInt(face, 10))
	}
	if written != nil {
		flag := "--rolls " + strings.Join(written, ",")
		d.Notes = append(d.Notes, diag.Note{Message: "the dice fall as with `" + flag + "`"})
	}
	return d
}

// Making an example smaller is a courtesy, and gets few steps.
const shrinkingSteps, stepsPerShrink = prove.Budget / 5, prove.Budget / 200

// shrink brings each number of a witness in turn as near to 0 as it can, while a formula holds.
func (v *verifier) shrink(w *witness, holds *prove.Term) {
	v.en.Within(min(shrinkingSteps, (v.budget-v.en.Steps())/2), func() {
		for _, n := range v.frame.InputNumbers() {
			v.shrinkNumber(w, holds, n)
			holds = v.en.And(holds, v.en.In(n, runs.Only(w.point.Value(n))))
		}
	})
}

func (v *verifier) shrinkNumber(w *witness, holds, n *prove.Term) {
	size := func() int64 { return exact.Abs(w.point.Value(n)) }
	low, high := n.Bounds()
	least := max(0, low, -high)
	for target := least; least < size(); target = least + (size()-least)/2 {
		var smaller *witness
		small := v.en.In(n, runs.Between(-target, target))
		v.en.Within(stepsPerShrink, func() { smaller = v.find(v.en.And(holds, small)) })
		if smaller != nil {
			*w = *smaller
		} else {
			least = target + 1
		}
	}
}
