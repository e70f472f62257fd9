package verify

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A replay works a false condition out again, part by part, with the same faces.
type replay struct {
	ev    *eval.Evaluator
	faces *eval.Faces
}

// whyFalse returns the part of cond that is false, and words on the values of its sides to end a message with.
func (r replay) whyFalse(cond model.Expr) (span diag.Span, words string) {
	culprit := r.falsePart(cond)
	span = culprit.Where()
	if not, ok := culprit.(*model.Operation); ok && not.Op == model.Not {
		culprit = unfolded(not.Args[0])
	}
	sides := []model.Expr{culprit}
	if operation, ok := culprit.(*model.Operation); ok {
		sides = operation.Args
	}
	values := make([]model.Value, len(sides))
	for i, side := range sides {
		values[i], _ = r.ev.Expr(side)
		if values[i] == nil { // a side that `or` skipped
			return span, ""
		}
	}
	if len(values) != 2 {
		return span, fmt.Sprintf(": %s is %s", phrase.Quote(sides[0].Where().Text()), values[0])
	}
	return span, fmt.Sprintf(": the left side is %s, the right side is %s", values[0], values[1])
}

// falsePart leaves the faces at those of the part. Of an `or` it takes the last, as the others say when that is asked.
func (r replay) falsePart(cond model.Expr) model.Expr {
	cond = unfolded(cond)
	if choice, ok := cond.(*model.If); ok {
		if r.holds(choice.Cond) {
			return r.falsePart(choice.Then)
		}
		return r.falsePart(choice.Else)
	}
	both, ok := cond.(*model.Operation)
	if !ok || both.Op != model.And && both.Op != model.Or {
		return cond
	}
	used := r.faces.Used
	if !r.holds(both.Args[0]) && both.Op == model.And {
		r.faces.Used = used
		return r.falsePart(both.Args[0])
	}
	return r.falsePart(both.Args[1])
}

func (r replay) holds(cond model.Expr) bool {
	value, _ := r.ev.Expr(cond)
	return value == model.Bool(true)
}

func unfolded(e model.Expr) model.Expr {
	if literal, ok := e.(*model.Literal); ok && literal.From != nil && literal.Const == nil {
		return literal.From
	}
	return e
}
