package golden

import (
	"fmt"
	"math"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// maxRefusals keeps the file of a huge record from growing with its square.
const maxRefusals = 256

// A refusal is a value that is wrong in one place.
type refusal struct {
	input string
	value model.Value
}

// appendRefusals adds the nearest wrong values on each side of each input.
func appendRefusals(out []byte, f *model.Func) []byte {
	for _, r := range refusalsAmong(f.Params, "") {
		out = fmt.Appendf(appendValues(out, r.value.(model.ListValue)), " -> refuses %s\n", r.input)
	}
	return out
}

// refusalsAmong gives lists with a value for each parameter or field.
func refusalsAmong(vars []*model.Var, prefix string) []refusal {
	valid := validValues(vars)
	var found []refusal
	for i := 0; i < len(vars) && len(found) < maxRefusals; i++ {
		for _, r := range refusals(vars[i].Type, prefix+vars[i].Name) {
			values := slices.Clone(valid)
			values[i] = r.value
			found = append(found, refusal{r.input, values})
		}
	}
	return found
}

func refusals(t model.Type, input string) []refusal {
	var found []refusal
	switch t := t.(type) {
	case *model.Number:
		for _, n := range wrongNumbers(t) {
			found = append(found, refusal{input, n})
		}
	case *model.Enum:
		found = append(found, refusal{input, model.None{}}) // null leaves the zero, which is no member
	case *model.Optional:
		if _, isEnum := t.Elem.(*model.Enum); !isEnum {
			return refusals(t.Elem, input)
		}
	case *model.Record:
		for _, r := range refusalsAmong(t.Decl.Fields, input+".") {
			found = append(found, refusal{r.input, &model.RecordValue{Decl: t.Decl, Fields: r.value.(model.ListValue)}})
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

func validValues(vars []*model.Var) model.ListValue {
	values := make(model.ListValue, len(vars))
	for i, v := range vars {
		switch t := v.Type.(type) {
		case *model.Number:
			values[i] = t.At(t.Min)
		case *model.Enum:
			values[i] = t.Members[0]
		case *model.Set:
			values[i] = model.SetValue{Enum: t.Enum}
		case *model.Record:
			values[i] = &model.RecordValue{Decl: t.Decl, Fields: validValues(t.Decl.Fields)}
		case *model.Optional:
			values[i] = model.None{}
		case model.BoolType:
			values[i] = model.Bool(false)
		default:
			panic(unhandled.Case(t))
		}
	}
	return values
}
