package golden

import (
	"math"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A refusal has a value for each parameter or field, and is wrong in one input.
type refusal struct {
	input  string
	values []model.Value
}

// A refuser finds the refusals of one function.
type refuser struct {
	isTester func(*model.RecordDecl) bool
	tested   map[*model.RecordDecl]bool
}

// refusals returns the nearest wrong values on each side of each input. Of a
// record that is tested elsewhere one will do, to show that it is checked here too.
func (s *Suite) refusals(f *model.Func, valid []model.Value) []refusal {
	isTester := func(record *model.RecordDecl) bool { return s.testers[record] == f }
	return refuser{isTester, map[*model.RecordDecl]bool{}}.among(f.Params, valid, true)
}

func (r refuser) among(vars []*model.Var, valid []model.Value, all bool) (found []refusal) {
	for i, v := range vars {
		for _, wrong := range r.wrongValues(v.Type, valid[i]) {
			values := slices.Clone(valid)
			values[i] = wrong.value
			found = append(found, refusal{v.Name + wrong.path, values})
			if !all {
				return found
			}
		}
	}
	return found
}

// A wrongValue is wrong in the field at a path such as ".wound.damage", or as a whole.
type wrongValue struct {
	path  string
	value model.Value
}

func (r refuser) wrongValues(t model.Type, valid model.Value) (found []wrongValue) {
	switch t := t.(type) {
	case *model.Number:
		for _, n := range wrongNumbers(t) {
			found = append(found, wrongValue{value: n})
		}
	case *model.DiceType:
		for _, n := range wrongNumbers(&model.Number{Min: t.Min, Max: t.Max, Step: 1, Den: 1}) {
			found = append(found, wrongValue{value: &model.DiceValue{Modifier: n.Num()}})
		}
	case *model.Enum:
		found = append(found, wrongValue{value: model.None{}}) // null leaves the zero, which is no member
	case *model.Optional:
		if _, isEnum := t.Elem.(*model.Enum); !isEnum {
			return r.wrongValues(t.Elem, valid)
		}
	case *model.Record:
		all := r.isTester(t.Decl) && !r.tested[t.Decl]
		r.tested[t.Decl] = true
		for _, inside := range r.among(t.Decl.Fields, fieldsOf(valid), all) {
			record := &model.RecordValue{Decl: t.Decl, Fields: inside.values}
			found = append(found, wrongValue{"." + inside.input, record})
		}
	case model.BoolType, *model.Set: // JSON has no way to write a wrong one
	default:
		panic(unhandled.Case(t))
	}
	return found
}

// wrongNumbers leaves out what the Go type cannot hold on every machine.
func wrongNumbers(t *model.Number) []model.Rat {
	limit := int64(model.MaxScaled / 2)
	if t.Den == 1 {
		limit = math.MaxInt32
	}
	var wrong []model.Rat
	if t.Min > t.Step-limit {
		wrong = append(wrong, t.At(t.Min-t.Step))
	}
	if t.Max < limit-t.Step {
		wrong = append(wrong, t.At(t.Max+t.Step))
	}
	switch {
	case t.Min == t.Max || t.Min <= t.Step-limit || t.Max >= limit-t.Step:
	case t.Den != 1:
		wrong = append(wrong, model.NewRat(2*t.Min+t.Step, 2*t.Den))
	case t.Step != 1:
		wrong = append(wrong, t.At(t.Min+1))
	}
	return wrong
}

// validValues leaves no record out, so that each field has a value to fall back on.
func validValues(vars []*model.Var) model.ListValue {
	values := make(model.ListValue, len(vars))
	for i, v := range vars {
		values[i] = validValue(v.Type)
	}
	return values
}

func validValue(t model.Type) model.Value {
	switch t := t.(type) {
	case *model.Number:
		return t.At(t.Min)
	case *model.DiceType:
		return &model.DiceValue{Modifier: t.Min}
	case *model.Enum:
		return t.Members[0]
	case *model.Set:
		return model.SetValue{Enum: t.Enum}
	case *model.Record:
		return &model.RecordValue{Decl: t.Decl, Fields: validValues(t.Decl.Fields)}
	case *model.Optional:
		if record, ok := t.Elem.(*model.Record); ok {
			return validValue(record)
		}
		return model.None{}
	case model.BoolType:
		return model.Bool(false)
	default:
		panic(unhandled.Case(t))
	}
}
