package golden

import (
	"encoding/json"
	"strconv"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/golang"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// JSON returns a value as the generated types write it.
func JSON(v model.Value) []byte { return appendValue(nil, v, nil) }

// appendValues takes a usual value for each of the values, or nil.
func appendValues(out []byte, values, usual []model.Value) []byte {
	for i, v := range values {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendValue(out, v, itemOrNil(usual, i))
	}
	return out
}

func itemOrNil(values []model.Value, i int) model.Value {
	if values == nil {
		return nil
	}
	return values[i]
}

// appendValue writes the JSON of the generated types. Unlike model.JSON it has
// keys for texts, and the nearest float64 for fractions.
func appendValue(out []byte, v, usual model.Value) []byte {
	switch v := v.(type) {
	case model.Rat:
		if v.Den() == 1 {
			return strconv.AppendInt(out, v.Num(), 10)
		}
		nearest, _ := v.Big().Float64()
		return strconv.AppendFloat(out, nearest, 'f', -1, 64)
	case *model.Text:
		key, _ := json.Marshal(v.Key) // a string always has a JSON form
		return append(out, key...)
	case *model.Member:
		return append(append(append(out, '"'), v.Name...), '"')
	case model.SetValue:
		return appendValue(out, v.Members(), nil)
	case model.ListValue:
		return append(appendValues(append(out, '['), v, nil), ']')
	case *model.RecordValue:
		return appendRecord(out, v, fieldsOf(usual))
	case model.Bool, model.None, *model.DiceValue:
		return append(out, model.JSON(v, "")...)
	default:
		panic(unhandled.Case(v))
	}
}

// appendRecord leaves out the fields that have their usual value.
func appendRecord(out []byte, v *model.RecordValue, usual []model.Value) []byte {
	out = append(out, '{')
	separator := ""
	for i, field := range v.Fields {
		if usual == nil || !model.Equal(field, usual[i]) {
			out = append(out, separator+`"`+golang.JSONKey(v.Decl.Fields[i])+`": `...)
			out, separator = appendValue(out, field, itemOrNil(usual, i)), ", "
		}
	}
	return append(out, '}')
}

// fieldsOf returns nil for anything but a record.
func fieldsOf(v model.Value) []model.Value {
	if record, ok := v.(*model.RecordValue); ok {
		return record.Fields
	}
	return nil
}
