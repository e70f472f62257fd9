package verify

import (
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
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
		d.Notes = append(d.Notes, diag.Note{Message: "the dice fall as with `--rolls " + strings.Join(written, ",") + "`"})
	}
	return d
}
