package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/odds"
	"github.com/rulec-lang/rulec/compiler/model"
)

// oddsSteps bounds the work for one change, which is reported with its odds or without.
const oddsSteps = odds.DefaultSteps / 4

// A reckoner works out the odds for one change.
type reckoner struct{ spent int64 }

// outcomes rolls each argument that is nil with the dice of its type. It
// returns nil where a `require` may refuse the call, or the steps have run out.
func (r *reckoner) outcomes(f *model.Func, args []model.Value) []odds.Outcome {
	if slices.Contains(args, nil) {
		f, args = rollingInputs(f), nil
	}
	found, spent := odds.OfCall(f, args, oddsSteps-r.spent)
	r.spent += spent
	return found
}

// rollingInputs returns a rule that calls f with a roll for each input.
func rollingInputs(f *model.Func) *model.Func {
	call := &model.Call{Node: model.Node{Of: f.Result}, Func: f}
	for _, param := range f.Params {
		t := param.Type.(*model.Number)
		dice := &model.Literal{Node: model.Node{Of: &model.DiceType{Min: t.Min, Max: t.Max}}, Value: t.Rolled}
		roll := &model.Operation{Node: model.Node{Of: t}, Op: model.Roll, Args: []model.Expr{dice}}
		call.Args = append(call.Args, roll)
	}
	return &model.Func{Result: f.Result, Return: call, Random: true}
}
