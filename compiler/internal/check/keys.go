package check

import (
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// keysOf returns the values that a cell matches, or nil unless they are plain data.
func keysOf(cond *model.Condition, column model.Type) *model.Keys {
	domain := eval.Keys(model.Base(column))
	if domain == nil {
		return nil
	}
	var matched []model.Run
	for _, choice := range cond.Choices {
		var all runs.Set
		for i, bound := range choice.Bounds {
			keys, ok := boundKeys(bound, model.Base(column))
			if !ok {
				return nil
			}
			if i > 0 {
				keys = keys.Intersect(all)
			}
			all = keys
		}
		matched = append(matched, all...)
	}
	keys := runs.Merge(matched)
	if cond.Negated {
		keys = keys.Complement()
	}
	return &model.Keys{Runs: keys.Intersect(domain), None: isOptional(column) && keys.Has(eval.NoneKey)}
}

func boundKeys(bound model.Bound, column model.Type) (keys runs.Set, ok bool) {
	literal, ok := bound.Value.(*model.Literal)
	if !ok {
		return nil, false
	}
	_, isSet := model.Base(literal.Of).(*model.Set)
	if literal.Value == (model.None{}) && (isSet || bound.Op != model.Eq && bound.Op != model.Ne) {
		return nil, false // a value is needed there, which the proofs must see
	}
	switch value := literal.Value.(type) {
	case model.Rat:
		return numberKeys(bound.Op, value, column.(*model.Number))
	case model.SetValue:
		var members []model.Run
		for _, member := range value.Members() {
			members = append(members, runs.Only(eval.Key(member, column))...)
		}
		keys = runs.Merge(members)
	case *model.Member:
		return numberKeys(bound.Op, model.NewRat(int64(value.Index), 1), inferred(0, int64(len(value.Enum.Members)), 1))
	case model.Bool, model.None:
		keys = runs.Only(eval.Key(value, column))
	default:
		panic(unhandled.Case(value))
	}
	if bound.Op == model.Ne {
		keys = keys.Complement()
	}
	return keys, true
}

func numberKeys(op model.Op, value model.Rat, column *model.Number) (runs.Set, bool) {
	den := exact.LCM(column.Den, value.Den())
	point := rescaled(pointType(value), den)
	if reachesLimit(point) || reachesLimit(rescaled(column, den)) {
		return nil, false // the comparison may overflow, which the proofs must see
	}
	down, up := exact.FloorDiv(point.Min, den/column.Den), exact.CeilDiv(point.Min, den/column.Den)
	switch op {
	case model.Eq:
		return runs.Between(up, down), true
	case model.Ne:
		return runs.Between(up, down).Complement(), true
	case model.Lt:
		return runs.Between(eval.NoneKey+1, up-1), true
	case model.Le:
		return runs.Between(eval.NoneKey+1, down), true
	case model.Gt:
		return runs.AtLeast(down + 1), true
	case model.Ge:
		return runs.AtLeast(up), true
	default:
		panic(unhandled.Case(op))
	}
}
