package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/odds"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A reckoner works out the odds for one change.
type reckoner struct{}

func (*reckoner) outcomes(f *model.Func, args []model.Value) []odds.Outcome {
	call, unknowns := &model.Call{Node: model.Node{Of: f.Result}, Func: f}, &check.Unknowns{}
	for i, param := range f.Params {
		var arg model.Expr = &model.Literal{Node: model.Node{Of: param.Type}, Value: args[i]}
		if args[i] == nil {
			v := &model.Var{Type: param.Type}
			arg, unknowns.Vars = &model.Ref{Node: model.Node{Of: param.Type}, Var: v}, append(unknowns.Vars, v)
		}
		call.Args = append(call.Args, arg)
	}
	isUneven := func(v *model.Var) bool { return v.Type.(*model.Number).Dice == nil }
	if f.Random || slices.ContainsFunc(unknowns.Vars, isUneven) {
		return nil
	}
	_, cases, _ := odds.Of(call, unknowns)
	if len(cases) == 0 {
		return nil
	}
	return cases[0].Outcomes
}
